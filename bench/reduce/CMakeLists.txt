# M4RI is a peer for the benchmark alone.
find_path(M4RI_INCLUDE_DIR m4ri/m4ri.h REQUIRED)
find_library(M4RI_LIBRARY m4ri REQUIRED)
add_executable(reduce_m4ri versus_m4ri.c)
lightsout_compile_options(reduce_m4ri)
target_include_directories(reduce_m4ri PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(reduce_m4ri SYSTEM PRIVATE ${M4RI_INCLUDE_DIR})
target_link_libraries(reduce_m4ri PRIVATE lightsout_static ${M4RI_LIBRARY} m)
