# Builds one static library for scripts/package/windows_libraries.sh: LIBRARY, from its sources in SOURCE.
cmake_minimum_required(VERSION 3.25)
project(WindowsLibrary LANGUAGES C CXX)
include(CMakePackageConfigHelpers)

# Installs the targets, so that find_package(PACKAGE) gives them.
function(install_package package namespace version)
    install(TARGETS ${ARGN} EXPORT ${package} OBJECTS DESTINATION lib INCLUDES DESTINATION include)
    install(EXPORT ${package} NAMESPACE ${namespace}:: FILE ${package}Config.cmake DESTINATION lib/cmake/${package})
    write_basic_package_version_file(${package}ConfigVersion.cmake VERSION ${version} COMPATIBILITY AnyNewerVersion)
    install(FILES ${PROJECT_BINARY_DIR}/${package}ConfigVersion.cmake DESTINATION lib/cmake/${package})
endfunction()

include(${LIBRARY}.cmake)
