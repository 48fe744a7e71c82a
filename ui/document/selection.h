#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace driftless {

struct Effect;

enum class ItemKind { Effect, Emitter, Collider, Field, Gravity, Body };

/// The item that the outline marks, the inspector shows and the preview gives handles to.
struct Selection {
    ItemKind kind = ItemKind::Effect;
    std::size_t index = 0;

    /// Its path in the effect, such as "emitters[2]" or "gravity.bodies[0]".
    std::string path() const;
    /// The item that holds the place at `path`: "emitters[2].motion.drag" gives that emitter.
    static Selection containing(std::string_view path);

    /// This item if `effect` has it, or else the closest one that it has.
    Selection nearestIn(const Effect& effect) const;

    bool operator==(const Selection&) const = default;
};

std::size_t itemCount(const Effect& effect, ItemKind kind);

} // namespace driftless
