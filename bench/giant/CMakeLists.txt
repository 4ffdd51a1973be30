add_executable(giant_board board.c)
lightsout_compile_options(giant_board)
target_include_directories(giant_board PRIVATE ${PROJECT_SOURCE_DIR}/src)

# NTL is a peer for the benchmark alone.
enable_language(CXX)
find_path(NTL_INCLUDE_DIR NTL/GF2X.h REQUIRED)
find_library(NTL_LIBRARY ntl REQUIRED)
add_executable(giant_ntl ntl_nullity.cc)
target_include_directories(giant_ntl SYSTEM PRIVATE ${NTL_INCLUDE_DIR})
target_link_libraries(giant_ntl PRIVATE ${NTL_LIBRARY} Threads::Threads)
