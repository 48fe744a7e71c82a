#pragma once

#include "core/pool/particle_pool.h"
#include "core/sim/look/look_program.h"

// A look's values for one thing at a time, in doubles. Bodies are drawn with these; particles go through the
// vector kernel, which gives the same to a float's precision.

namespace driftless {

/// Uniform in [0, 1).
double lookDraw(std::uint32_t key, LookChannel channel, std::uint32_t offset = 0);

/// `life` runs from 0 to 1.
double lifeValueAt(const LifeValue& overLife, LookChannel channel, std::uint32_t key, double life);

LookRow lookDrawsOf(const Look& look, std::uint32_t key);
/// Without the opacity.
Color colorAt(const Look& look, std::uint32_t key, double life);

} // namespace driftless
