add_executable(search_timer search_timer.c search_puzzles.c)
lightsout_compile_options(search_timer)
target_include_directories(search_timer PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(search_timer PRIVATE lightsout_static Threads::Threads)

add_executable(search_listing search_listing.c search_puzzles.c)
lightsout_compile_options(search_listing)
target_include_directories(search_listing PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(search_listing PRIVATE lightsout_static)
# It is the scalar baseline.
target_compile_options(search_listing PRIVATE -fno-tree-vectorize)
