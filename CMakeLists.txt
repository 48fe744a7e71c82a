cmake_minimum_required(VERSION 3.25)
project(Driftless VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "2D particle effects that are the same at any frame rate")

option(DRIFTLESS_EDITOR "Build the editor, which needs Qt" ON)
option(DRIFTLESS_TESTS "Build the tests, which need Qt" OFF)
option(DRIFTLESS_BENCHMARKS "Build the benchmarks" OFF)
option(DRIFTLESS_WERROR "Treat warnings as errors" OFF)
set(DRIFTLESS_SANITIZERS "" CACHE STRING "A list for -fsanitize=, such as address,undefined")

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(core)
if(DRIFTLESS_EDITOR)
    add_subdirectory(ui)
endif()
add_subdirectory(app)

# All that is installed, without tests and benchmarks.
add_custom_target(driftless_programs)
add_dependencies(driftless_programs driftless_cli driftless_runtime)
if(DRIFTLESS_EDITOR)
    add_dependencies(driftless_programs driftless_editor)
endif()

include(cmake/install.cmake)

if(DRIFTLESS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(DRIFTLESS_BENCHMARKS)
    add_subdirectory(tests/benchmarks)
endif()

include(cmake/unity.cmake)
