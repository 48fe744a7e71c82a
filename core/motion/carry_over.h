#pragma once

#include "core/motion/contact.h"

namespace driftless {

/// Takes a particle from the surfaces `before` to those `after`, at one instant. It stays on a surface that
/// carried it, unless that one is gone or drops away faster than `weight` can follow.
///
/// A glide only moves a collider, so one that also turns or grows takes its new shape at once. A particle
/// that this would swallow is pushed out, and gets the speed of that change over `changeSeconds`.
void carryOver(Phase2& state, ContactState& contact, const Surfaces& before, const Obstacles& after,
               double weight, double changeSeconds);

} // namespace driftless
