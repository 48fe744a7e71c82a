#pragma once

#include "runtimes/godot/extension/binding.h"

#include <driftless/driftless.hpp>

#include <memory>
#include <optional>

namespace driftless::godot {

/// A parsed file and the atlas of its pictures.
struct NativeEffect : Native {
    static constexpr const char* className = "DriftlessNativeEffect";

    const runtime::Effect& parsed() const;
    const runtime::Atlas& packed() const;

    std::optional<runtime::Effect> effect;
    std::optional<runtime::Atlas> atlas;
};

NativeClass nativeEffectClass();

} // namespace driftless::godot
