# Each file in unit/ (the library) and front/ (io, judge) is a cmocka program, each test_*.py in
# cli/ drives the command, and each C file in ../examples must build and exit with 0.
find_path(CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)

file(GLOB_RECURSE support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
lightsout_compile_options(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}
                           ${PROJECT_SOURCE_DIR}/src)
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_support PUBLIC lightsout_static ${CMOCKA_LIBRARY} m)

function(add_c_tests pattern prefix library)
    file(GLOB programs CONFIGURE_DEPENDS ${pattern})
    foreach(program IN LISTS programs)
        get_filename_component(stem ${program} NAME_WE)
        string(REGEX REPLACE "^test_" "" stem ${stem})
        add_executable(${prefix}_${stem} ${program})
        lightsout_compile_options(${prefix}_${stem})
        target_link_libraries(${prefix}_${stem} PRIVATE ${library} ${ARGN})
        add_test(NAME ${prefix}_${stem} COMMAND ${prefix}_${stem})
    endforeach()
endfunction()

add_c_tests("unit/test_*.c;unit/*/test_*.c" unit test_support)
add_c_tests(../examples/*.c example lightsout_static)

# The rest needs Linux. Other systems' commands are tested by scripts/test-ports.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()
add_c_tests(linux/test_*.c unit test_support)

add_executable(faults faults/test_faults.c faults/scenarios.c faults/allocations.c)
lightsout_compile_options(faults)
target_link_libraries(faults PRIVATE test_support Threads::Threads)
target_link_options(faults PRIVATE
                    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc,--wrap=free)
add_test(NAME faults COMMAND faults)

if(LIGHTSOUT_COMMAND)
    add_c_tests(front/test_*.c front lightsout_front test_support)
    add_subdirectory(fuzz)

    if(LIGHTSOUT_PYTHON)
        find_package(Python REQUIRED COMPONENTS Interpreter)
        add_test(NAME python COMMAND Python::Interpreter -B -m pytest -q -rpfEs -p no:cacheprovider
                                     ${CMAKE_CURRENT_SOURCE_DIR}/python)
        set_tests_properties(python PROPERTIES ENVIRONMENT
                             "LIGHTSOUT=$<TARGET_FILE:lightsout>;PYTHONPATH=${PROJECT_BINARY_DIR}/python")
    endif()

    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cli
         cli/test_*.py)
    foreach(script IN LISTS scripts)
        get_filename_component(module ${script} NAME_WE)
        string(REGEX REPLACE "^test_" "cli_" name ${module})
        add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest -v ${script}
                 WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
        set_tests_properties(${name} PROPERTIES ENVIRONMENT LIGHTSOUT=$<TARGET_FILE:lightsout>
                             TIMEOUT 1500)
        # The longest start first, so that no core stands idle at the end.
        if(name MATCHES "slow_install|slow_package|judge|limits")
            set_tests_properties(${name} PROPERTIES COST 100)
        endif()
    endforeach()
endif()
