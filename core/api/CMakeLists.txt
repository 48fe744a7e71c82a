# The tests link these objects directly, so that they see the same core as the rest of the tests do.
driftless_glob(apiSources .)
add_library(driftless_api OBJECT ${apiSources})
target_include_directories(driftless_api PUBLIC include)
target_link_libraries(driftless_api PUBLIC driftless_core)
target_compile_definitions(driftless_api PRIVATE DRIFTLESS_VERSION="${PROJECT_VERSION}")

if(DRIFTLESS_STATIC)
    add_library(driftless_runtime STATIC $<TARGET_OBJECTS:driftless_api> $<TARGET_OBJECTS:driftless_core>
                $<TARGET_OBJECTS:driftless_events>)
    target_link_libraries(driftless_runtime INTERFACE ${CMAKE_THREAD_LIBS_INIT})
else()
    add_library(driftless_runtime SHARED)
    target_link_libraries(driftless_runtime PRIVATE driftless_api)
    if(WIN32)
        target_compile_definitions(driftless_api PRIVATE DRIFTLESS_EXPORTS)
        set_target_properties(driftless_runtime PROPERTIES PREFIX "")
    elseif(NOT APPLE)
        # Hidden visibility alone would still export the standard library's templates.
        target_link_options(driftless_runtime PRIVATE
            LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:--as-needed)
        set_target_properties(driftless_runtime PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    endif()
endif()
add_library(Driftless::driftless ALIAS driftless_runtime)
target_sources(driftless_runtime PUBLIC FILE_SET HEADERS BASE_DIRS include
               FILES include/driftless/driftless.h include/driftless/driftless.hpp)
set_target_properties(driftless_runtime PROPERTIES
    OUTPUT_NAME driftless EXPORT_NAME driftless VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
