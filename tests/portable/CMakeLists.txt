# The tests that run wherever the runtime does. They need no Qt, and run in the project's root folder.
file(GLOB portableSources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(portable_tests ${portableSources} ${PROJECT_SOURCE_DIR}/app/cli/state_json.cpp)
target_link_libraries(portable_tests PRIVATE driftless_core Driftless::driftless)
driftless_compile_lightly(portable_tests)
if(EMSCRIPTEN)
    target_link_options(portable_tests PRIVATE -sNODERAWFS -sEXIT_RUNTIME)
endif()
if(NOT WIN32)
    # Windows looks for the library beside the program, in bin.
    set_target_properties(portable_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()

foreach(name math files hashes)
    add_test(NAME portable_tests.${name} COMMAND portable_tests ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(portable_tests.${name} PROPERTIES TIMEOUT 3600)
endforeach()

if((CMAKE_SYSTEM_NAME STREQUAL Linux OR MINGW) AND NOT DRIFTLESS_STATIC AND NOT DRIFTLESS_SANITIZERS)
    add_test(NAME portable_tests.library
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_library.sh ${CMAKE_OBJDUMP} $<TARGET_FILE:driftless_runtime>
                     $<TARGET_FILE:driftless_core> $<BOOL:${DRIFTLESS_RUNTIME_ONLY}>)
endif()
