#pragma once

#include "core/effect/effect.h"

#include <functional>

// Changes that touch more than one place in an effect.

namespace driftless {

/// `wanted`, or `wanted` with a number after it if an emitter already has that name.
std::string unusedEmitterName(const Effect& effect, std::string_view wanted);

/// Also updates the children and fields that refer to it.
void renameEmitter(Effect& effect, std::size_t index, const std::string& name);

/// Also drops the children that refer to it. A field that acted on it alone is disabled, not widened.
void removeEmitter(Effect& effect, std::size_t index);

/// Multiplies every length, or every span of time, so that the effect is the same but larger or slower.
void scaleEffect(Effect& effect, double factor);
void retimeEffect(Effect& effect, double factor);

/// Visits every image path that is not empty.
void forEachImagePath(Effect& effect, const std::function<void(std::string& path)>& visit);

} // namespace driftless
