add_executable(order_timer order_timer.c)
lightsout_compile_options(order_timer)
target_include_directories(order_timer PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(order_timer PRIVATE lightsout_static)
