#pragma once

#include "core/effect/look.h"
#include "core/exchange/import/json_place.h"

// The forms that a value of a Phaser emitter's config can take, as far as they are data.

namespace driftless {

/// A number, a list to pick from, {min, max}, {random}, {start, end, ease} or {values}, over a particle's
/// life.
LifeValue phaserLifeValue(const JsonPlace& value, double otherwise);

/// What the value is at birth.
Range phaserRange(const JsonPlace& value, double otherwise);

/// Sets the look's color from `color` and `colorEase`, or else from `tint`.
void convertPhaserColor(const JsonPlace& config, Look& look);

} // namespace driftless
