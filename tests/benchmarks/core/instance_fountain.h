#pragma once

#include "core/effect/effect.h"

namespace driftless {

/// A fountain that keeps this many particles alive.
inline Effect fountainOfInstance(std::int64_t particles) {
    Emitter emitter{.name = "fountain", .capacity = particles * 3 / 2, .lifetime = Range{1, 2}};
    emitter.emission.rate = static_cast<double>(particles) / 1.5;
    emitter.motion.speed = Range{2, 4};
    emitter.motion.spread = 30;
    emitter.motion.drag = 0.5;
    emitter.motion.acceleration = {0, -0.981};
    emitter.look.blend = Blend::Additive;
    emitter.look.size.curve = {{{0, 0.5}, {0.5, 1}, {1, 0.2}}};
    emitter.look.color = {{{0, {1, 1, 1, 1}}, {0.5, {1, 0.5, 0, 1}}, {1, {1, 0, 0, 0}}}};
    return {.emitters = {emitter}};
}

} // namespace driftless
