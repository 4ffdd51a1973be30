include(CMakePackageConfigHelpers)

set(libraries lightsout_static)
if(LIGHTSOUT_SHARED)
    list(APPEND libraries lightsout_shared)
endif()
install(TARGETS ${libraries} EXPORT lightsout)
install(FILES ${PROJECT_SOURCE_DIR}/include/lightsout.h TYPE INCLUDE)
if(LIGHTSOUT_COMMAND)
    install(TARGETS lightsout)
endif()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/lightsout)
install(EXPORT lightsout NAMESPACE lightsout:: FILE lightsout-targets.cmake
        DESTINATION ${package_dir})
write_basic_package_version_file(lightsout-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_SOURCE_DIR}/cmake/lightsout-config.cmake
        ${PROJECT_BINARY_DIR}/lightsout-config-version.cmake DESTINATION ${package_dir})

# Paths in lightsout.pc start from the file itself, so an installed tree can be moved.
file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${PROJECT_SOURCE_DIR}/cmake/lightsout.pc.in lightsout.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/lightsout.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET lightsout_files)
    install(TARGETS lightsout_files EXPORT lightsout-files)
    install(FILES ${PROJECT_SOURCE_DIR}/include/lightsout_files.h TYPE INCLUDE)
    install(EXPORT lightsout-files NAMESPACE lightsout:: DESTINATION ${package_dir}
            FILE files-targets.cmake)
    install(FILES ${PROJECT_SOURCE_DIR}/cmake/lightsout-decoders.cmake DESTINATION ${package_dir})
    configure_file(${PROJECT_SOURCE_DIR}/cmake/lightsout-files.pc.in lightsout-files.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/lightsout-files.pc
            DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

if(LIGHTSOUT_COMMAND)
    include(${PROJECT_SOURCE_DIR}/packaging/package.cmake)
endif()
