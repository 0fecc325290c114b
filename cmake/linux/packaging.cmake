set(app_id org.catmaze.CatMaze)
set(desktop_files ${PROJECT_SOURCE_DIR}/cmake/linux)

install(TARGETS catmaze)
install(FILES ${desktop_files}/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop_files}/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES cmake/catmaze.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

# Debian wants a changelog, and wants it and the manual page compressed without a time stamp.
set(packed ${PROJECT_BINARY_DIR}/packed)
set(maintainer "The Cat Maze developers <maintainers@catmaze.invalid>")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
file(WRITE ${packed}/changelog "catmaze (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
    "  * Cat Maze ${PROJECT_VERSION}.\n\n -- ${maintainer}  ${today}\n")
configure_file(${desktop_files}/catmaze.6 ${packed}/catmaze.6 COPYONLY)
execute_process(COMMAND gzip -9 --no-name --keep --force changelog catmaze.6
    WORKING_DIRECTORY ${packed} COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${packed}/catmaze.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${packed}/changelog.gz DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DESCRIPTION "A maze game for children, and for students and teachers of A*.
Pick a cat and lead it through ever larger mazes to a mouse, in English or
Chinese. The same program generates and solves mazes on the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" would require /usr/games, which is not on every script's PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
# dpkg-shlibdeps finds the libraries, but cannot know about the fonts.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-quicksand, fonts-wqy-microhei")
include(CPack)
