driftless_glob(uiSources .)
# An object library, so that the linker keeps the embedded resources.
add_library(driftless_ui OBJECT ${uiSources})
set_target_properties(driftless_ui PROPERTIES AUTOMOC ON)
target_link_libraries(driftless_ui
    PUBLIC driftless_exchange Qt6::Widgets Qt6::Svg Qt6::Charts Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(driftless_ui PRIVATE DRIFTLESS_VERSION="${PROJECT_VERSION}")
target_precompile_headers(driftless_ui PRIVATE <QtWidgets> <filesystem> <span> <thread> <variant>)
driftless_compile_lightly(driftless_ui)

file(GLOB resourceFiles CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/presets/*
     ${PROJECT_SOURCE_DIR}/resources/themes/*)
if(resourceFiles)
    qt_add_resources(driftless_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resourceFiles})
endif()

find_program(DRIFTLESS_LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM stem)
    set(catalog ${CMAKE_CURRENT_BINARY_DIR}/${stem}.qm)
    add_custom_command(OUTPUT ${catalog} DEPENDS ${translation} VERBATIM
                       COMMAND ${DRIFTLESS_LRELEASE} -silent ${translation} -qm ${catalog})
    list(APPEND catalogs ${catalog})
endforeach()
qt_add_resources(driftless_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogs})

# The manual is part of the program, so that Help works wherever it runs. Its pictures change far less often than its text.
set(docs ${PROJECT_SOURCE_DIR}/docs)
file(GLOB manualPages CONFIGURE_DEPENDS ${docs}/*.md ${docs}/examples/*.*)
file(GLOB manualPictures CONFIGURE_DEPENDS ${docs}/images/*.png ${docs}/images/*.jpg)
qt_add_resources(driftless_ui manual PREFIX /manual BASE ${docs} FILES ${manualPages})
qt_add_resources(driftless_ui manualPictures PREFIX /manual BASE ${docs} FILES ${manualPictures} OPTIONS --no-compress)
