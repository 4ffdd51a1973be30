add_executable(fewest_race race.c)
lightsout_compile_options(fewest_race)
target_include_directories(fewest_race PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fewest_race PRIVATE lightsout_static)
