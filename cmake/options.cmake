# The language level and the warnings that all of the project's C shares.
function(lightsout_compile_options target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON)
    target_compile_definitions(${target} PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wvla
                           $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>
                           $<$<BOOL:${LIGHTSOUT_WERROR}>:-Werror>)
endfunction()
