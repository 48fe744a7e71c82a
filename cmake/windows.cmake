# What makes the programs Windows programs.
enable_language(RC)

# The version that Explorer shows. A program also gets the icon and the manifest.
function(driftless_add_windows_resources target fileName description)
    set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
    get_target_property(type ${target} TYPE)
    string(COMPARE EQUAL ${type} EXECUTABLE IS_PROGRAM)
    configure_file(${packaging}/windows.rc.in ${target}.rc @ONLY)
    # In a target of its own, since the resource compiler does not take the options of C++.
    add_library(${target}_resources OBJECT ${PROJECT_BINARY_DIR}/${target}.rc)
    set_target_properties(${target}_resources PROPERTIES COMPILE_OPTIONS "")
    set_property(SOURCE ${PROJECT_BINARY_DIR}/${target}.rc PROPERTY OBJECT_DEPENDS
                 ${packaging}/driftless.ico ${packaging}/windows.manifest)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_resources>)
endfunction()

if(NOT DRIFTLESS_STATIC)
    driftless_add_windows_resources(driftless_runtime driftless.dll "Driftless runtime")
endif()
if(DRIFTLESS_RUNTIME_ONLY)
    return()
endif()

driftless_add_windows_resources(driftless_cli driftless.exe "Driftless command line")
if(DRIFTLESS_EDITOR)
    driftless_add_windows_resources(driftless_editor driftless-editor.exe Driftless)
    # MinGW starts a program with a window at main, like any other.
    set_target_properties(driftless_editor PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint "${MINGW}")
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # std::codecvt<wchar_t, char, int>::do_in; see core/exchange/output/utf8_paths.cpp.
    set(conversion _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
    target_compile_definitions(driftless_exchange PRIVATE DRIFTLESS_NARROW_TO_WIDE="__wrap_${conversion}")
    target_link_options(driftless_exchange INTERFACE LINKER:--wrap=${conversion},--undefined=__wrap_${conversion})
endif()
