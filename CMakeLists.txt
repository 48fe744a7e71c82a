cmake_minimum_required(VERSION 3.25)
project(Driftless VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "2D particle effects that are the same at any frame rate")

include(CMakeDependentOption)
option(DRIFTLESS_RUNTIME_ONLY "Build only the library that games link" OFF)
cmake_dependent_option(DRIFTLESS_STATIC "Make it a static library" OFF DRIFTLESS_RUNTIME_ONLY OFF)
cmake_dependent_option(DRIFTLESS_EDITOR "Build the editor, which needs Qt" ON "NOT DRIFTLESS_RUNTIME_ONLY" OFF)
option(DRIFTLESS_TESTS "Build the tests, which need Qt unless only the runtime is built" OFF)
cmake_dependent_option(DRIFTLESS_BENCHMARKS "Build the benchmarks" OFF "NOT DRIFTLESS_RUNTIME_ONLY" OFF)
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ${PROJECT_IS_TOP_LEVEL})
option(DRIFTLESS_WERROR "Treat warnings as errors" OFF)
set(DRIFTLESS_GODOT_INTERFACE "" CACHE PATH "The folder of gdextension_interface.h, to build Godot's extension")
set(DRIFTLESS_SANITIZERS "" CACHE STRING "A list for -fsanitize=, such as address,undefined")

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(core)
if(DRIFTLESS_EDITOR)
    add_subdirectory(ui)
endif()

if(DRIFTLESS_GODOT_INTERFACE)
    add_subdirectory(runtimes/godot)
endif()

# All that is installed, without tests and benchmarks.
add_custom_target(driftless_programs)
add_dependencies(driftless_programs driftless_runtime)
if(NOT DRIFTLESS_RUNTIME_ONLY)
    add_subdirectory(app)
    add_dependencies(driftless_programs driftless_cli)
endif()
if(DRIFTLESS_EDITOR)
    add_dependencies(driftless_programs driftless_editor)
endif()

include(cmake/install.cmake)

if(DRIFTLESS_TESTS)
    enable_testing()
    add_subdirectory(tests/portable)
    if(NOT DRIFTLESS_RUNTIME_ONLY)
        add_subdirectory(tests)
    endif()
endif()
if(DRIFTLESS_BENCHMARKS)
    add_subdirectory(tests/benchmarks)
endif()

include(cmake/unity.cmake)
