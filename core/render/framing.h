#pragma once

#include "core/effect/effect.h"
#include "core/math/bounds.h"
#include "core/parallel/progress.h"

namespace driftless {

/// What the effect covers between two times, in seconds. Never empty.
Bounds effectBounds(const Effect& effect, double from, double to, const Progress& progress = {});

/// The smallest view around `content` that has the shape of a picture of this size.
Bounds viewFitting(const Bounds& content, int width, int height);

} // namespace driftless
