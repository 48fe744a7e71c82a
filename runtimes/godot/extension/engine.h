#pragma once

#include <gdextension_interface.h>

namespace driftless::godot {

/// Set once, when Godot loads the library.
struct Engine {
    GDExtensionInterfaceGetProcAddress find = nullptr;
    GDExtensionClassLibraryPtr library = nullptr;
};

inline Engine engine;

} // namespace driftless::godot

/// A function of gdextension_interface.h, by the end of its type's name and by its own name.
#define GODOT_FUNCTION(Type, name)                                                                           \
    ([] {                                                                                                    \
        static const auto found = reinterpret_cast<GDExtensionInterface##Type>(engine.find(#name));          \
        return found;                                                                                        \
    }())
