# liblightsout, static and shared. It needs libc and threads alone.
lightsout_sources(sources src)

# A kernel file is named for its instruction set. Only such files get more than the baseline, and the
# library calls them only after asking the processor.
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" LIGHTSOUT_X86_64)
check_symbol_exists(__aarch64__ "" LIGHTSOUT_AARCH64)
if(NOT LIGHTSOUT_X86_64)
    list(FILTER sources EXCLUDE REGEX "/avx(2|512)\\.c$")
endif()
if(NOT LIGHTSOUT_AARCH64)
    list(FILTER sources EXCLUDE REGEX "/neon\\.c$")
endif()
set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt -mpclmul)
if(LIGHTSOUT_EMULATE_AVX512)
    set(avx512_flags ${avx2_flags} -Wno-psabi)
else()
    set(avx512_flags ${avx2_flags} -mavx512f -mavx512bw -mavx512dq -mavx512vl)
endif()
foreach(source IN LISTS sources)
    if(source MATCHES "/(avx2|avx512)\\.c$")
        set_source_files_properties(${source} PROPERTIES
                                    COMPILE_OPTIONS "${${CMAKE_MATCH_1}_flags}")
    endif()
endforeach()

add_library(lightsout_objects OBJECT ${sources})
lightsout_compile_options(lightsout_objects)
set_target_properties(lightsout_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                      C_VISIBILITY_PRESET hidden)
if(NOT APPLE AND NOT WIN32)
    target_compile_options(lightsout_objects PRIVATE -fno-semantic-interposition)
endif()
# A project that fetches the library and names no build type would get it unoptimised.
if(NOT CMAKE_C_FLAGS MATCHES "(^| )-O")
    target_compile_options(lightsout_objects PRIVATE $<$<CONFIG:>:-O3>)
endif()
target_include_directories(lightsout_objects PRIVATE ${PROJECT_SOURCE_DIR}/include
                           ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(lightsout_objects PRIVATE
                           $<$<BOOL:${LIGHTSOUT_EMULATE_AVX512}>:LO_EMULATE_AVX512>)
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/base/version.c PROPERTIES
                            COMPILE_DEFINITIONS LO_VERSION="${PROJECT_VERSION}")

find_package(Threads REQUIRED)

function(lightsout_library target kind export_name)
    add_library(${target} ${kind} $<TARGET_OBJECTS:lightsout_objects>)
    add_library(lightsout::${export_name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME lightsout EXPORT_NAME ${export_name})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_link_libraries(${target} PRIVATE Threads::Threads)
endfunction()

lightsout_library(lightsout_static STATIC lightsout)
if(LIGHTSOUT_SHARED)
    lightsout_library(lightsout_shared SHARED shared)
    set_target_properties(lightsout_shared PROPERTIES VERSION ${PROJECT_VERSION}
                          SOVERSION 1)
    set(symbols ${PROJECT_SOURCE_DIR}/packaging/lightsout.map)
    if(WIN32)
        file(STRINGS ${symbols} exports REGEX "^ +lightsout_.*;")
        string(REGEX REPLACE "[\\;]+" "\n" exports "${exports}")
        file(GENERATE OUTPUT lightsout.def CONTENT "EXPORTS\n${exports}")
        target_sources(lightsout_shared PRIVATE ${PROJECT_BINARY_DIR}/lightsout.def)
        target_link_options(lightsout_shared PRIVATE -static)
        set_target_properties(lightsout_shared PROPERTIES PREFIX "")
    elseif(NOT APPLE)
        target_link_options(lightsout_shared PRIVATE LINKER:--version-script=${symbols})
        set_target_properties(lightsout_shared PROPERTIES LINK_DEPENDS ${symbols})
    endif()
endif()
