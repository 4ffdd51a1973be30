# What lightsout-files links, both in this build and once it is installed.
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_path(JANSSON_INCLUDE_DIR jansson.h REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)
if(NOT TARGET lightsout::jansson)
    add_library(lightsout::jansson UNKNOWN IMPORTED)
    set_target_properties(lightsout::jansson PROPERTIES IMPORTED_LOCATION ${JANSSON_LIBRARY}
                          INTERFACE_INCLUDE_DIRECTORIES ${JANSSON_INCLUDE_DIR})
endif()
