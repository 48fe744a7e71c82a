#pragma once

#include <cstdint>

namespace driftless {

/// Tells an emitter, a collider, a field, a group or a path from the others in its effect, whatever its name
/// and place. It is not saved: `identifyItems` gives it out when an effect is opened or edited.
enum class ItemId : std::uint64_t { None };

/// Holds an item's id, and takes no part in comparing items: an item equals its copy.
struct Identity {
    ItemId id = ItemId::None;

    bool operator==(const Identity& /*other*/) const { return true; }
};

} // namespace driftless
