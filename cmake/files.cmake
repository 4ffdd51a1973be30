# liblightsout-files: the library's decoder, on Jansson, libpng and libjpeg-turbo. It is static only.

# Loading six shared libraries takes longer than solving a contest problem, so for the command
# their archives come first where the system has them.
set(system_suffixes ${CMAKE_FIND_LIBRARY_SUFFIXES})
if(LIGHTSOUT_COMMAND AND LIGHTSOUT_STATIC_DEPENDENCIES)
    list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()
set(dependency_suffixes ${CMAKE_FIND_LIBRARY_SUFFIXES})
include(${CMAKE_CURRENT_LIST_DIR}/lightsout-decoders.cmake)
set(CMAKE_FIND_LIBRARY_SUFFIXES ${system_suffixes})

lightsout_sources(sources io/files io/system)
add_library(lightsout_files STATIC ${sources})
add_library(lightsout::files ALIAS lightsout_files)
lightsout_compile_options(lightsout_files)
set_target_properties(lightsout_files PROPERTIES OUTPUT_NAME lightsout-files EXPORT_NAME files
                      POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(lightsout_files PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(lightsout_files PUBLIC lightsout_static PRIVATE lightsout::jansson PNG::PNG
                      JPEG::JPEG)
