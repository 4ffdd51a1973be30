# The lightsout command, on the public header alone.

set(CMAKE_FIND_LIBRARY_SUFFIXES ${dependency_suffixes})
find_library(NCURSESW_LIBRARY ncursesw REQUIRED)
find_library(TINFO_LIBRARY tinfo)
set(CMAKE_FIND_LIBRARY_SUFFIXES ${system_suffixes})

lightsout_catalogue(catalogue)

# Everything but main(), for the command, the MPI program and the tests.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/i18n/*.c
     ${PROJECT_SOURCE_DIR}/io/*.c ${PROJECT_SOURCE_DIR}/judge/*.c ${PROJECT_SOURCE_DIR}/cli/*.c)
list(REMOVE_ITEM sources ${PROJECT_SOURCE_DIR}/cli/main.c)
list(FILTER sources EXCLUDE REGEX "/io/files/[^/]*$")
add_library(lightsout_front STATIC ${sources} ${catalogue})
lightsout_compile_options(lightsout_front)
target_include_directories(lightsout_front PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(lightsout_front PUBLIC lightsout_files lightsout::jansson PNG::PNG
                      ${NCURSESW_LIBRARY} Threads::Threads m)
if(TINFO_LIBRARY)
    target_link_libraries(lightsout_front PUBLIC ${TINFO_LIBRARY})
endif()

add_executable(lightsout ${PROJECT_SOURCE_DIR}/cli/main.c)
lightsout_compile_options(lightsout)
target_link_libraries(lightsout PRIVATE lightsout_front)
