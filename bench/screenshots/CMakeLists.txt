file(GLOB painter CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/support/painter/*.c)
add_executable(read_paintings read_paintings.c ${painter})
lightsout_compile_options(read_paintings)
target_include_directories(read_paintings PRIVATE ${PROJECT_SOURCE_DIR}/tests
                           ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(read_paintings PRIVATE lightsout_static m)
