#pragma once

#include "core/math/vec2.h"
#include "ui/playback/probe.h"

#include <vector>

namespace driftless {

/// The body or the particle nearest to `point`, if it is within `reach`, among the emitters that are shown.
std::optional<Followed> pickAt(const Simulation& simulation, Vec2 point, double reach,
                               const std::vector<bool>& shown);

} // namespace driftless
