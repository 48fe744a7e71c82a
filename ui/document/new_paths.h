#pragma once

#include "core/effect/effect.h"
#include "ui/document/selection.h"

namespace driftless {

/// Names the path and adds it. If `selected` is an emitter, that rides it, in place of any other. Returns
/// what to select: the emitter, or else the path.
Selection addRiddenPath(Effect& effect, CurvedPath path, Selection selected);

} // namespace driftless
