#include "runtimes/godot/extension/native_effect.h"
#include "runtimes/godot/extension/native_instance.h"

#ifdef _WIN32
#define DRIFTLESS_GODOT_ENTRY __declspec(dllexport)
#else
#define DRIFTLESS_GODOT_ENTRY __attribute__((visibility("default")))
#endif

/// The `entry_symbol` of driftless.gdextension.
extern "C" DRIFTLESS_GODOT_ENTRY GDExtensionBool
driftless_godot_start(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                      GDExtensionInitialization* setup) {
    using namespace driftless::godot;
    static std::array classes{nativeEffectClass(), nativeInstanceClass()};
    engine = {find, library};
    setup->minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE;
    setup->initialize = [](void*, GDExtensionInitializationLevel level) {
        if (level == GDEXTENSION_INITIALIZATION_SCENE)
            for (NativeClass& native : classes)
                registerClass(native);
    };
    setup->deinitialize = [](void*, GDExtensionInitializationLevel level) {
        if (level == GDEXTENSION_INITIALIZATION_SCENE)
            for (const NativeClass& native : classes)
                unregisterClass(native);
    };
    return 1;
}
