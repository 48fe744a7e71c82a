# The GDExtension. scripts/godot.sh has Godot write the header, and puts the library into the add-on.
driftless_glob(extensionSources extension)
add_library(driftless_godot MODULE ${extensionSources})
target_include_directories(driftless_godot PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(driftless_godot SYSTEM PRIVATE ${DRIFTLESS_GODOT_INTERFACE})
target_link_libraries(driftless_godot PRIVATE driftless_runtime)
set_target_properties(driftless_godot PROPERTIES PREFIX "")

if(DRIFTLESS_STATIC AND LINUX)
    # A player's machine may have an older C++ library, and another extension may hold another release of ours.
    target_link_options(driftless_godot PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
endif()
if(DRIFTLESS_STATIC)
    target_link_options(driftless_godot PRIVATE $<$<CONFIG:Release>:-s>)
endif()
