# The lightsout command, on the public header alone.

set(CMAKE_FIND_LIBRARY_SUFFIXES ${dependency_suffixes})
# The ncurses that comes with macOS has wide characters under its plain name.
find_library(NCURSESW_LIBRARY NAMES ncursesw ncurses REQUIRED)
find_path(NCURSESW_INCLUDE_DIR curses.h PATH_SUFFIXES ncursesw REQUIRED)
find_library(TINFO_LIBRARY tinfo)
set(CMAKE_FIND_LIBRARY_SUFFIXES ${system_suffixes})

lightsout_catalogue(catalogue)

file(GLOB_RECURSE lesson_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*)
set(lessons ${CMAKE_CURRENT_BINARY_DIR}/generated/lessons.c)
add_custom_command(OUTPUT ${lessons}
                   COMMAND ${CMAKE_COMMAND} -DLESSONS_DIR=${PROJECT_SOURCE_DIR}/lessons
                           -DOUTPUT=${lessons} -P ${CMAKE_CURRENT_LIST_DIR}/lessons.cmake
                   DEPENDS ${lesson_files} ${CMAKE_CURRENT_LIST_DIR}/lessons.cmake VERBATIM)

# Everything but main(), for the command, the MPI program and the tests.
lightsout_sources(sources i18n io judge cli)
list(REMOVE_ITEM sources ${PROJECT_SOURCE_DIR}/cli/main.c)
list(FILTER sources EXCLUDE REGEX "/io/(files|system/[^/]*)/[^/]*$")
add_library(lightsout_front STATIC ${sources} ${catalogue} ${lessons})
lightsout_compile_options(lightsout_front)
target_include_directories(lightsout_front PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(lightsout_front PRIVATE NCURSES_WIDECHAR=1)
target_include_directories(lightsout_front SYSTEM PRIVATE ${NCURSESW_INCLUDE_DIR})
target_link_libraries(lightsout_front PUBLIC lightsout_files lightsout::jansson PNG::PNG
                      ${NCURSESW_LIBRARY} Threads::Threads m)
if(TINFO_LIBRARY)
    target_link_libraries(lightsout_front PUBLIC ${TINFO_LIBRARY})
endif()

add_executable(lightsout ${PROJECT_SOURCE_DIR}/cli/main.c)
lightsout_compile_options(lightsout)
target_link_libraries(lightsout PRIVATE lightsout_front)

if(WIN32)
    enable_language(RC)
    target_sources(lightsout PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/lightsout.rc)
    target_compile_definitions(lightsout_front PRIVATE NCURSES_STATIC)
    target_link_libraries(lightsout_front PUBLIC ntdll psapi)
    target_link_options(lightsout PRIVATE -static LINKER:--stack,8388608)
endif()
