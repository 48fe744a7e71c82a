#pragma once

#include "core/effect/effect.h"

// Small effects for the tests of exporting and of the runtime.

namespace driftless {

/// One white square, a meter wide, that stands still at the origin.
inline Effect stillSquare(double opacity = 1) {
    Emitter emitter{.name = "square", .capacity = 1, .lifetime = 100};
    emitter.emission.bursts = {{.count = 1}};
    emitter.look.sprite = BuiltinSprite::Square;
    emitter.look.size = {1};
    emitter.look.opacity = {opacity};
    Effect effect{.duration = 1, .loop = false, .emitters = {emitter}};
    effect.exportSettings = {.length = 1,
                             .frames = 1,
                             .width = 32,
                             .height = 32,
                             .framing = Framing::Manual,
                             .viewMin = {-1, -1},
                             .viewMax = {1, 1}};
    return effect;
}

/// A looping spray of glowing particles that outlive its cycle, at a rate that does not divide it.
inline Effect glowingSpray() {
    Emitter emitter{.name = "spray", .seed = 5, .capacity = 200, .lifetime = Range{0.6, 1.4}};
    emitter.emission.rate = 41.3;
    emitter.motion.speed = Range{1, 2};
    emitter.motion.spread = 60;
    emitter.motion.drag = 0.5;
    emitter.motion.acceleration = {0, -2};
    emitter.look.blend = Blend::Additive;
    emitter.look.size = {0.4};
    emitter.look.color = Gradient::line({1, 0.8, 0.2, 0.6}, {0.2, 0.3, 1, 0.1});
    Effect effect{.name = "Spray", .duration = 0.7, .prewarm = 1, .emitters = {emitter}};
    effect.exportSettings = {.frames = 6, .width = 40, .height = 32};
    return effect;
}

} // namespace driftless
