driftless_glob(eventSources math pool motion sim)
add_library(driftless_events OBJECT ${eventSources})
target_include_directories(driftless_events PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(driftless_events PRIVATE driftless_dependencies)
# GCC packs the two halves of a Vec2 through memory, and the processor then stalls on reading them back.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT DRIFTLESS_SANITIZERS)
    target_compile_options(driftless_events PRIVATE -fno-tree-slp-vectorize)
endif()

driftless_glob(coreSources parallel effect format gravity analysis render cost)
if(DRIFTLESS_RUNTIME_ONLY)
    # A game has its own renderer, and needs neither charts nor the manual's tables.
    set(pixelDrawing "framing|placed_shading|placement|raster|renderer|sprite_scatter|texture")
    list(FILTER coreSources EXCLUDE REGEX "/core/(analysis/|cost/|format/(schema|reference)|render/(${pixelDrawing}))")
endif()
# In one unit with the rest of its folder, it would pull the analysis into the library that games link.
set_source_files_properties(render/framing.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(driftless_core STATIC ${coreSources} $<TARGET_OBJECTS:driftless_events>)
target_include_directories(driftless_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(driftless_core PUBLIC driftless_dependencies)

add_subdirectory(api)

if(DRIFTLESS_RUNTIME_ONLY)
    return()
endif()

driftless_glob(exchangeSources exchange)
include(${PROJECT_SOURCE_DIR}/cmake/web_player.cmake)
add_library(driftless_exchange STATIC ${exchangeSources} ${webPlayerSource})
target_link_libraries(driftless_exchange
    PUBLIC driftless_core
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml TIFF::TIFF JPEG::JPEG PNG::PNG ZLIB::ZLIB
            GIF::GIF PkgConfig::WebP PkgConfig::Exif)
