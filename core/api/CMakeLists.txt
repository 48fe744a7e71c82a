# The tests link these objects directly, so that they see the same core as the rest of the tests do.
driftless_glob(apiSources .)
add_library(driftless_api OBJECT ${apiSources})
target_include_directories(driftless_api PUBLIC include)
target_link_libraries(driftless_api PUBLIC driftless_core)
target_compile_definitions(driftless_api PRIVATE DRIFTLESS_VERSION="${PROJECT_VERSION}")

# The reference shader is put together from its parts, as two files to install and as text in the library.
set(shaders ${PROJECT_SOURCE_DIR}/resources/shaders)
foreach(part vertex_functions lookups material)
    file(READ ${shaders}/${part}.glsl ${part})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders}/${part}.glsl)
endforeach()
set(fragment_functions "${lookups}\n${material}")
foreach(stage vert frag)
    configure_file(${shaders}/driftless.${stage}.in ${PROJECT_BINARY_DIR}/shaders/driftless.${stage} @ONLY)
    file(READ ${PROJECT_BINARY_DIR}/shaders/driftless.${stage} ${stage})
endforeach()
configure_file(${shaders}/shader_texts.h.in ${PROJECT_BINARY_DIR}/shaders/shader_texts.h @ONLY)
target_include_directories(driftless_api PRIVATE ${PROJECT_BINARY_DIR}/shaders)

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
