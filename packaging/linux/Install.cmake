# What cmake --install and the two .deb packages hold. Each program is a component of its own.
include(GNUInstallDirs)
set(source ${PROJECT_SOURCE_DIR}/packaging)
set(made ${PROJECT_BINARY_DIR}/manuals)
set(data ${CMAKE_INSTALL_DATADIR})
file(MAKE_DIRECTORY ${made})

set(CPACK_PACKAGE_CONTACT "Maze Race developers <developers@mazerace.example>" CACHE STRING "Who maintains the packages")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)

file(GLOB writers CONFIGURE_DEPENDS ${source}/manuals/*.c)
add_program(make-manual "${writers}" USES common)
set_target_properties(make-manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${made})

set(manuals)
macro(add_manual name)
    add_custom_command(OUTPUT ${made}/${name} COMMAND make-manual ${name} > ${made}/${name} DEPENDS make-manual)
    list(APPEND manuals ${made}/${name})
endmacro()

macro(add_compressed name)
    add_custom_command(OUTPUT ${made}/${name}.gz COMMAND gzip -9nkf ${made}/${name} DEPENDS ${made}/${name})
    list(APPEND manuals ${made}/${name}.gz)
endmacro()

macro(install_program name component)
    set(package ${name})
    add_manual(${name})
    add_manual(${name}.6)
    add_compressed(${name}.6)
    configure_file(${source}/linux/debian/changelog.in ${made}/${name}.changelog @ONLY)
    add_compressed(${name}.changelog)

    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME ${component})
    install(TARGETS ${name})
    install(FILES ${made}/${name}.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(FILES ${made}/${name} DESTINATION ${data}/bash-completion/completions)
    install(FILES ${made}/${name}.changelog.gz DESTINATION ${data}/doc/${name} RENAME changelog.gz)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/${name} RENAME copyright)
    install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${data}/doc/${name})
endmacro()

install_program(mazerace-server server)
add_manual(server.ini)
install(CODE "set(source [[${source}]])\nset(made [[${made}]])\nset(bindir [[${CMAKE_INSTALL_BINDIR}]])")
install(SCRIPT ${source}/linux/install_service.cmake)

if(MAZERACE_CLIENT)
    install_program(mazerace game)
    install(FILES ${source}/linux/mazerace.desktop DESTINATION ${data}/applications)
    install(FILES ${source}/linux/games.mazerace.MazeRace.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ${source}/icon.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME mazerace.svg)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples DESTINATION ${data}/doc/mazerace
            USE_SOURCE_PERMISSIONS REGEX "__pycache__|/images/.*py$" EXCLUDE)
endif()

add_manual(reference.md)
add_custom_target(manuals ALL DEPENDS ${manuals})
add_custom_target(update-docs DEPENDS manuals VERBATIM
    COMMAND sed -i -e "/^<!-- Made from the settings table/{r ${made}/reference.md" -e "q}"
            ${PROJECT_SOURCE_DIR}/docs/settings.md)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "multiplayer maze race for the LAN")

set(CPACK_DEBIAN_GAME_PACKAGE_NAME mazerace)
# The section "games" would require /usr/games, which is not on root's PATH, and this program has operators' commands.
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS "fonts-quicksand, fonts-dejavu-core")
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS "fonts-noto-cjk, fonts-noto-color-emoji")
set(CPACK_DEBIAN_GAME_DESCRIPTION "One player hosts, friends on the LAN join, and everybody races through the
same maze to the exit. It has bots, spectating, replays and a snake mode.")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME mazerace-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The dedicated server, which needs nothing graphical. Its systemd unit stays
off until it is enabled.")
file(GLOB CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${source}/linux/debian/conffiles ${source}/linux/debian/p*)
include(CPack)
