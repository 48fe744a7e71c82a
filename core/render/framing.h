#pragma once

#include "core/effect/effect.h"
#include "core/math/bounds.h"
#include "core/parallel/progress.h"

namespace driftless {

struct Snapshot;

/// All that the effect covers between two times, in seconds, as an export needs. Never empty.
Bounds effectBounds(const Effect& effect, double from, double to, const Progress& progress = {});

/// A view that shows the effect well, with a margin: it leaves out stray particles and escaping bodies, and
/// closes in on sprites that fly too far to be seen all at once. A
/// heavy effect is judged from a sample, so this takes a fraction of a second. Never empty.
Bounds showcaseBounds(const Effect& effect, const Progress& progress = {});

/// The showcase, widened to hold all of one moment unless that would leave nothing to see.
Bounds pictureBounds(const Effect& effect, const Snapshot& snapshot);

/// The smallest view around `content` that has the shape of a picture of this size.
Bounds viewFitting(const Bounds& content, int width, int height);

} // namespace driftless
