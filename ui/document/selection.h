#pragma once

#include <cstddef>
#include <string>

namespace driftless {

enum class ItemKind { Effect, Emitter, Collider, Field, Gravity, Body };

/// The item that the outline marks, the inspector shows and the preview gives handles to.
struct Selection {
    ItemKind kind = ItemKind::Effect;
    std::size_t index = 0;

    /// Its path in the effect, such as "emitters[2]" or "gravity.bodies[0]".
    std::string path() const;

    bool operator==(const Selection&) const = default;
};

} // namespace driftless
