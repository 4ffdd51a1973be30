# Each folder here is one group of benchmarks. Their programs go to bench/ in the build folder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
file(GLOB groups CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(group IN LISTS groups)
    get_filename_component(folder ${group} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
