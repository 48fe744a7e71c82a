#pragma once

#include "core/effect/effect.h"
#include "core/math/bounds.h"
#include "core/parallel/progress.h"

namespace driftless {

/// All that the effect covers between two times, in seconds, as an export needs. Never empty.
Bounds effectBounds(const Effect& effect, double from, double to, const Progress& progress = {});

/// A view that shows the effect well, with a margin: it leaves out stray particles and escaping bodies. A
/// heavy effect is judged from a sample, so this takes a fraction of a second. Never empty.
Bounds showcaseBounds(const Effect& effect, const Progress& progress = {});

/// The smallest view around `content` that has the shape of a picture of this size.
Bounds viewFitting(const Bounds& content, int width, int height);

} // namespace driftless
