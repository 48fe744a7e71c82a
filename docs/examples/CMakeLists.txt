# A project of its own, which builds against an installed Driftless.
cmake_minimum_required(VERSION 3.16)
project(DriftlessExamples C CXX)
set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 17)

find_package(Driftless 1.0 REQUIRED)

add_executable(minimal minimal.c)
target_link_libraries(minimal PRIVATE Driftless::driftless)

add_executable(impacts impacts.cpp)
target_link_libraries(impacts PRIVATE Driftless::driftless)

find_package(SDL2 CONFIG)
find_package(SDL2_image CONFIG)
if(SDL2_FOUND)
    add_executable(coin_hunt coin_hunt.cpp)
    target_link_libraries(coin_hunt PRIVATE Driftless::driftless SDL2::SDL2)
endif()
if(SDL2_FOUND AND SDL2_image_FOUND)
    add_executable(sdl_game sdl_game.c)
    target_link_libraries(sdl_game PRIVATE Driftless::driftless SDL2::SDL2 SDL2_image::SDL2_image)
    find_library(GLES_LIBRARY GLESv2)
    if(GLES_LIBRARY)
        add_executable(gles_game gles_game.c gles_renderer.c)
        target_link_libraries(gles_game PRIVATE Driftless::driftless SDL2::SDL2 SDL2_image::SDL2_image ${GLES_LIBRARY})
    endif()
endif()
