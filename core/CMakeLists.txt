driftless_glob(coreSources math parallel effect format pool motion gravity sim analysis render)
if(DRIFTLESS_RUNTIME_ONLY)
    # A game has its own renderer, and needs neither charts nor the manual's tables.
    list(FILTER coreSources EXCLUDE REGEX
         "/core/(analysis/|format/(schema|reference)|render/(raster|renderer|framing|placement|sprite_scatter))")
endif()
add_library(driftless_core STATIC ${coreSources})
target_include_directories(driftless_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(driftless_core PUBLIC driftless_dependencies)

add_subdirectory(api)

# GCC packs the two halves of a Vec2 through memory, and the processor then stalls on reading them back.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT DRIFTLESS_SANITIZERS)
    driftless_glob(eventSources math pool motion sim)
    set_source_files_properties(${eventSources} PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()

if(DRIFTLESS_RUNTIME_ONLY)
    return()
endif()

driftless_glob(exchangeSources exchange)
add_library(driftless_exchange STATIC ${exchangeSources})
target_link_libraries(driftless_exchange
    PUBLIC driftless_core
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB PNG::PNG JPEG::JPEG TIFF::TIFF
            GIF::GIF PkgConfig::WebP PkgConfig::Exif)
