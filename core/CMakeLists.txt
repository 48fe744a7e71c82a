driftless_glob(coreSources math parallel effect format pool motion gravity sim analysis render)
add_library(driftless_core STATIC ${coreSources})
target_include_directories(driftless_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(driftless_core
    PUBLIC tl::expected Threads::Threads
    PRIVATE hwy::hwy fmt::fmt utf8cpp)
target_include_directories(driftless_core SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIRS})
# SSSE3 gains little over the portable fallback, and every instruction set costs a compile of each kernel.
target_compile_definitions(driftless_core PRIVATE HWY_DISABLED_TARGETS=HWY_SSSE3)

add_subdirectory(api)

# GCC packs the two halves of a Vec2 through memory, and the processor then stalls on reading them back.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT DRIFTLESS_SANITIZERS)
    driftless_glob(eventSources math pool motion sim)
    set_source_files_properties(${eventSources} PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()

driftless_glob(exchangeSources exchange)
add_library(driftless_exchange STATIC ${exchangeSources})
target_link_libraries(driftless_exchange
    PUBLIC driftless_core
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB PNG::PNG JPEG::JPEG TIFF::TIFF
            GIF::GIF PkgConfig::WebP PkgConfig::Exif)
