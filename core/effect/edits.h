#pragma once

#include "core/effect/effect.h"

#include <functional>

// Changes that touch more than one place in an effect.

namespace driftless {

/// Gives a new id to each item that has none, or the same as an earlier one because it is a copy.
void identifyItems(Effect& effect);
/// For another reading of the same file, where only names tell which item is which.
void identifyItemsByName(Effect& effect, const Effect& earlier);

/// Its place in a list of emitters, colliders or fields.
template <typename Item>
std::optional<std::size_t> indexOfItem(const std::vector<Item>& items, ItemId id) {
    for (std::size_t index = 0; index < items.size() && id != ItemId::None; ++index)
        if (items[index].identity.id == id)
            return index;
    return std::nullopt;
}

/// `wanted`, or `wanted` with a number after it if an emitter already has that name.
std::string unusedEmitterName(const Effect& effect, std::string_view wanted);

/// Also updates the children and fields that refer to it.
void renameEmitter(Effect& effect, std::size_t index, const std::string& name);

/// Also drops the children that refer to it. A field that acted on it alone is disabled, not widened.
void removeEmitter(Effect& effect, std::size_t index);

// Both also reach the tracks that the parameter drives.
void renameParameter(Effect& effect, std::size_t index, const std::string& name);
void removeParameter(Effect& effect, std::size_t index);

/// Multiplies every length, or every span of time, so that the effect is the same but larger or slower.
void scaleEffect(Effect& effect, double factor);
void retimeEffect(Effect& effect, double factor);

/// Visits every image path that is not empty.
void forEachImagePath(Effect& effect, const std::function<void(std::string& path)>& visit);

} // namespace driftless
