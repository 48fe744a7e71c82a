set(testEnvironment QT_QPA_PLATFORM=offscreen QTEST_FUNCTION_TIMEOUT=900000)
if(WIN32)
    # Wine hands on a variable of Qt only under this prefix.
    list(APPEND testEnvironment WINEQT_QPA_PLATFORM=offscreen WINEQT_FORCE_STDERR_LOGGING=1)
endif()
if(DRIFTLESS_SANITIZERS STREQUAL thread)
    # It halts, since a program that a test kills would never get to fail at its end.
    list(APPEND testEnvironment
         "TSAN_OPTIONS=halt_on_error=1 suppressions='${CMAKE_CURRENT_SOURCE_DIR}/thread_sanitizer.supp'")
endif()
# Declared in every build, so that clang-tidy reads them.
add_library(web_extras OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/runtimes/web/wasm/extras.cpp)
target_link_libraries(web_extras PRIVATE driftless_api)
add_library(thread_sanitizer_clone OBJECT EXCLUDE_FROM_ALL thread_sanitizer_clone.cpp)

# Few programs, since each costs a link. CTest still sees each file, named *_test.cpp, as a test of its own.
function(driftless_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "THREADED" "" "FOLDERS;FILES;LIBRARIES;HEADERS")
    if(arg_FOLDERS)
        driftless_glob(sources ${arg_FOLDERS})
    else()
        list(TRANSFORM arg_FILES PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE sources)
    endif()
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name} PRIVATE driftless_test_support ${arg_LIBRARIES})
    target_precompile_headers(${name} PRIVATE <QTest> <filesystem> <span> <variant> ${arg_HEADERS})
    if(DRIFTLESS_SANITIZERS STREQUAL thread)
        target_link_libraries(${name} PRIVATE thread_sanitizer_clone)
    endif()
    driftless_compile_lightly(${name})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        add_test(NAME ${name}.${stem} COMMAND ${name} ${stem})
        set_tests_properties(${name}.${stem} PROPERTIES ENVIRONMENT "${testEnvironment}" TIMEOUT 900)
        # ThreadSanitizer runs the tests with this label.
        file(STRINGS ${source} startsThreads REGEX "ThreadPool|std::j?thread")
        if(arg_THREADED OR startsThreads)
            set_tests_properties(${name}.${stem} PROPERTIES LABELS threads)
        endif()
    endforeach()
endfunction()

driftless_glob(supportSources support)
if(WIN32)
    list(FILTER supportSources INCLUDE REGEX "/(foreign_files|playing|project_paths|test_registry)\\.")
endif()
add_library(driftless_test_support STATIC ${supportSources})
target_link_libraries(driftless_test_support PUBLIC driftless_exchange Qt6::Gui Qt6::Test)
set_property(SOURCE support/project_paths.cpp PROPERTY COMPILE_DEFINITIONS
    DRIFTLESS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DRIFTLESS_BINARY_DIR="${PROJECT_BINARY_DIR}")
driftless_compile_lightly(driftless_test_support)

driftless_test_program(app_tests THREADED FOLDERS app)
add_dependencies(app_tests driftless_cli)
if(WIN32)
    # Of the rest, only what depends on the system's rules for files. tests/portable covers the simulation.
    if(DRIFTLESS_EDITOR)
        driftless_test_program(ui_tests LIBRARIES driftless_ui HEADERS <QtWidgets>
            FILES ui/main.cpp ui/support/child_editor.cpp ui/support/editor_driver.cpp
                  ui/shell/image_safety_test.cpp ui/shell/image_sweeper_test.cpp ui/shell/work_safety_test.cpp)
        qt_import_plugins(ui_tests INCLUDE Qt6::QOffscreenIntegrationPlugin)
    endif()
    return()
endif()

driftless_test_program(core_tests FOLDERS core LIBRARIES driftless_api)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Gles REQUIRED IMPORTED_TARGET egl glesv2)
add_library(gles_renderer OBJECT ${PROJECT_SOURCE_DIR}/docs/examples/gles_renderer.c)
target_link_libraries(gles_renderer PUBLIC driftless_api PkgConfig::Gles)
driftless_test_program(shader_tests FOLDERS shader LIBRARIES driftless_api gles_renderer)
target_sources(shader_tests PRIVATE core/main.cpp)
# Mesa keeps memory until the program ends.
set_property(TEST shader_tests.likeness_test shader_tests.reference_shader_test APPEND PROPERTY
             ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
if(DRIFTLESS_EDITOR)
    driftless_test_program(ui_tests THREADED FOLDERS ui LIBRARIES driftless_ui HEADERS <QtWidgets>)
    add_dependencies(ui_tests driftless_editor)
endif()
add_test(NAME manual COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/check_manual.py $<TARGET_FILE:driftless_cli>)
add_subdirectory(install)
