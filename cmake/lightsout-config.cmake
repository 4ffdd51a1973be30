include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/lightsout-targets.cmake)

# Only those who ask for the file layer need Jansson, libpng and libjpeg.
if("files" IN_LIST lightsout_FIND_COMPONENTS)
    include(${CMAKE_CURRENT_LIST_DIR}/lightsout-decoders.cmake)
    include(${CMAKE_CURRENT_LIST_DIR}/files-targets.cmake)
endif()
