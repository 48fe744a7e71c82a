#pragma once

#include "core/effect/effect.h"
#include "core/effect/field.h"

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

/// Changes every text of this role, such as `GroupName`, that is `before`.
void renameReferences(Effect& effect, FieldRole role, const std::string& before, const std::string& after);

// Both also reach the tracks and the variants that refer to the parameter.
void renameParameter(Effect& effect, std::size_t index, const std::string& name);
void removeParameter(Effect& effect, std::size_t index);

/// Makes every simulation of the effect play this variant, as a game would. A seamless effect takes its
/// values as the defaults, so that it still repeats.
void chooseVariant(Effect& effect, std::size_t variant);

/// Multiplies every length, or every span of time, so that the effect is the same but larger or slower.
void scaleEffect(Effect& effect, double factor);
void retimeEffect(Effect& effect, double factor);

/// Visits every image path that is not empty.
void forEachImagePath(Effect& effect, const std::function<void(std::string& path)>& visit);

} // namespace driftless
