# The language level and the warnings that all of the project's C shares.
function(lightsout_compile_options target)
    # web/wasm/Makefile reads this line too.
    set(warnings -Wall -Wextra -Wconversion -Wshadow -Wvla -Wmissing-prototypes)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON)
    target_compile_definitions(${target} PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)
    list(TRANSFORM warnings REPLACE ".*-prototypes" "$<$<COMPILE_LANGUAGE:C>:\\0>")
    target_compile_options(${target} PRIVATE ${warnings}
                           $<$<BOOL:${LIGHTSOUT_WERROR}>:-Werror>)
    # On Windows GCC checks formats against a printf that is not the one in use, and does not align
    # the stack for the vectors that it keeps there.
    if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE -Wno-format -Wa,-muse-unaligned-vector-move)
    endif()
endfunction()

# Sets `variable` to the C files in the given folders of the project, without other systems' ports.
function(lightsout_sources variable)
    list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*.c")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    if(WIN32)
        set(foreign posix)
    elseif(APPLE)
        set(foreign "windows|posix/linux")
    else()
        set(foreign "windows|posix/macos")
    endif()
    list(FILTER sources EXCLUDE REGEX "/system/(${foreign})(/[^/]*)?\\.c$")
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Sets `variable` to a C file with the translations, for a target of the current folder.
function(lightsout_catalogue variable)
    file(GLOB_RECURSE translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)
    set(script ${PROJECT_SOURCE_DIR}/cmake/catalogue.cmake)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/generated/catalogue.c)
    add_custom_command(OUTPUT ${catalogue}
                       COMMAND ${CMAKE_COMMAND} -DPO_DIR=${PROJECT_SOURCE_DIR}/po
                               -DOUTPUT=${catalogue} -P ${script}
                       DEPENDS ${translations} ${script} VERBATIM)
    set(${variable} ${catalogue} PARENT_SCOPE)
endfunction()
