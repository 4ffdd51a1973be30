# The manual, the completions, and the .deb that `cpack` makes.
set(here ${PROJECT_SOURCE_DIR}/packaging)

if(NOT CMAKE_CROSSCOMPILING)
    add_executable(make_manual ${here}/manual.c)
    lightsout_compile_options(make_manual)
    target_link_libraries(make_manual PRIVATE lightsout_front)
    add_custom_command(OUTPUT lightsout.1.gz COMMAND make_manual > lightsout.1
                       COMMAND gzip -9nf lightsout.1 DEPENDS make_manual)
    add_custom_target(manual ALL DEPENDS lightsout.1.gz)
    install(FILES ${PROJECT_BINARY_DIR}/lightsout.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
install(FILES ${here}/lightsout.bash RENAME lightsout
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Debian's zsh looks in the first under /usr, and every zsh in the second under /usr/local.
if(CMAKE_INSTALL_PREFIX STREQUAL "/usr" AND EXISTS /etc/debian_version)
    install(FILES ${here}/_lightsout DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
    install(FILES ${here}/debian/lintian-overrides RENAME lightsout
            DESTINATION ${CMAKE_INSTALL_DATADIR}/lintian/overrides)
else()
    install(FILES ${here}/_lightsout DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endif()
install(FILES README.md README.ko.md TYPE DOC)
install(FILES LICENSE RENAME copyright TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The lightsout contributors")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "proven fewest presses for switch puzzles")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${here}/debian/triggers)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A command and a C library that solve Lights Out and other puzzles where a
press changes several lights at once, or show why there is no solution.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
