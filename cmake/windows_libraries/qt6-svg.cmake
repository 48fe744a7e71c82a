include(qt_module.cmake)
find_package(ZLIB REQUIRED)
add_qt_module(Svg ${SOURCE}/src/svg generator)
target_link_libraries(Svg PUBLIC Qt6::Gui PRIVATE $<BUILD_INTERFACE:ZLIB::ZLIB>)

# The plug-in through which a style sheet shows SVG files. A program takes it with Q_IMPORT_PLUGIN(QSvgPlugin).
file(GLOB plugin ${SOURCE}/src/plugins/imageformats/svg/*.cpp ${SOURCE}/src/plugins/imageformats/svg/*.h)
target_sources(Svg PRIVATE ${plugin})
target_compile_definitions(Svg PRIVATE QT_STATICPLUGIN)
file(CONFIGURE OUTPUT svg_plugin_import.cpp CONTENT "#include <QtPlugin>\nQ_IMPORT_PLUGIN(QSvgPlugin)\n")
install(FILES ${PROJECT_BINARY_DIR}/svg_plugin_import.cpp DESTINATION lib)
target_sources(Svg INTERFACE
    $<INSTALL_INTERFACE:$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<INSTALL_PREFIX>/lib/svg_plugin_import.cpp>>)
install_package(Qt6Svg Qt6 ${Qt6_VERSION} Svg)
