add_test(NAME install
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_install.sh ${PROJECT_BINARY_DIR} $<BOOL:${DRIFTLESS_EDITOR}>
                 ${DRIFTLESS_SANITIZERS})
set_tests_properties(install PROPERTIES TIMEOUT 900)

add_executable(old_game release_1_0/old_game.c)
target_link_libraries(old_game PRIVATE driftless_runtime m)
set_target_properties(old_game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_test(NAME old_game COMMAND old_game)
add_test(NAME release_1_0
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_release_1_0.py ${PROJECT_BINARY_DIR} ${DRIFTLESS_SANITIZERS})

# Never built here. It tells the linter and code editors how to read the examples.
find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)
file(GLOB exampleSources ${PROJECT_SOURCE_DIR}/docs/examples/*.c ${PROJECT_SOURCE_DIR}/docs/examples/*.cpp)
add_library(driftless_examples OBJECT EXCLUDE_FROM_ALL ${exampleSources})
target_link_libraries(driftless_examples PRIVATE Driftless::driftless SDL2::SDL2 SDL2_image::SDL2_image)
