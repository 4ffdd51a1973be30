# The Python package: its extension module, and beside it in the build folder a copy of its sources.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)

file(GLOB sources CONFIGURE_DEPENDS native/*.c ${PROJECT_SOURCE_DIR}/i18n/*.c)
list(APPEND sources ../io/map.c ../io/shape.c ../io/drawing/outline.c ../io/drawing/scene.c
     ../io/drawing/scene_svg.c)
lightsout_catalogue(catalogue)
Python_add_library(python_engine MODULE ${sources} ${catalogue})
lightsout_compile_options(python_engine)
set(package ${CMAKE_CURRENT_BINARY_DIR}/lightsout)
set_target_properties(python_engine PROPERTIES OUTPUT_NAME _engine.abi3 C_VISIBILITY_PRESET hidden
                      LIBRARY_OUTPUT_DIRECTORY ${package})
target_include_directories(python_engine PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(python_engine PRIVATE lightsout_static Threads::Threads m)
if(NOT APPLE)
    target_link_options(python_engine PRIVATE LINKER:--exclude-libs,ALL)
endif()

if(SKBUILD)
    install(TARGETS python_engine DESTINATION lightsout)
else()
    file(GLOB modules CONFIGURE_DEPENDS lightsout/*.py)
    file(COPY ${modules} DESTINATION ${package})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${modules})
endif()
