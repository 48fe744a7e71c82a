#pragma once

#include "core/effect/item_id.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace driftless {

struct Effect;

enum class ItemKind { Effect, Emitter, Collider, Field, Gravity, Body, Group, Path };

/// An item that the outline marks, the inspector shows and the preview gives handles to.
struct Selection {
    ItemKind kind = ItemKind::Effect;
    std::size_t index = 0;

    /// Its path in the effect, such as "emitters[2]" or "gravity.bodies[0]".
    std::string path() const;
    /// The item that holds the place at `path`: "emitters[2].motion.drag" gives that emitter.
    static Selection containing(std::string_view path);

    /// None for the kinds that have no id, and for an item that `effect` lacks.
    ItemId idIn(const Effect& effect) const;
    static std::optional<Selection> ofItem(const Effect& effect, ItemId id);

    /// This item if `effect` has it, or else the closest one that it has.
    Selection nearestIn(const Effect& effect) const;

    auto operator<=>(const Selection&) const = default;
};

using Selections = std::vector<Selection>;

std::size_t itemCount(const Effect& effect, ItemKind kind);

} // namespace driftless
