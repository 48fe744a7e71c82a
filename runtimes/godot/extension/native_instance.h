#pragma once

#include "runtimes/godot/extension/binding.h"

namespace driftless::godot {

/// A playing effect, in meters and with y down. Its methods are those of driftless.h.
NativeClass nativeInstanceClass();

} // namespace driftless::godot
