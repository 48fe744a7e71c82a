# Three components, for `cmake --install build --component NAME`: runtime, cli and editor.
include(CMakePackageConfigHelpers)
set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
set(packageDir ${CMAKE_INSTALL_LIBDIR}/cmake/Driftless)
set(dataDir ${CMAKE_INSTALL_DATADIR}/driftless)
set(docDir ${CMAKE_INSTALL_DATADIR}/doc/driftless)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)
install(TARGETS driftless_runtime EXPORT Driftless FILE_SET HEADERS
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Driftless NAMESPACE Driftless:: FILE DriftlessConfig.cmake DESTINATION ${packageDir})
write_basic_package_version_file(DriftlessConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/DriftlessConfigVersion.cmake DESTINATION ${packageDir})
install(FILES ${PROJECT_BINARY_DIR}/shaders/driftless.vert ${PROJECT_BINARY_DIR}/shaders/driftless.frag
        DESTINATION ${dataDir}/shaders)

# Relative to the .pc file itself, so that the prefix can be chosen when installing.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
           OUTPUT_VARIABLE includeFromLib)
configure_file(${packaging}/driftless.pc.in driftless.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/driftless.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(DRIFTLESS_RUNTIME_ONLY)
    return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cli)
install(TARGETS driftless_cli)
install(FILES ${packaging}/driftless.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY resources/presets DESTINATION ${dataDir})
install(FILES resources/schema/driftless-effect.schema.json DESTINATION ${dataDir})
install(DIRECTORY docs DESTINATION ${docDir})
install(FILES README.md CHANGELOG.md DESTINATION ${docDir} OPTIONAL)

if(DRIFTLESS_EDITOR)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
    install(TARGETS driftless_editor)
    install(FILES ${packaging}/driftless-editor.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${packaging}/driftless.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES resources/icons/driftless.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME driftless)
# Debian wants an address, and the project has none.
set(DRIFTLESS_MAINTAINER "The Driftless project <nobody@driftless.invalid>" CACHE STRING "Named in the Debian package")
set(CPACK_PACKAGE_CONTACT ${DRIFTLESS_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION "An editor, a command line that exports sprite sheets and animations,\nand a C library that plays effects in games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_files.cmake)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${packaging}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
if(DRIFTLESS_EDITOR)
    # Found at run time, so dpkg-shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-translations-l10n, fonts-wqy-microhei")
endif()
include(CPack)
