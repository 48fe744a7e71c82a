#pragma once

#include "core/analysis/frame_schedule.h"
#include "core/analysis/step_method.h"
#include "core/effect/effect.h"
#include "ui/playback/probe.h"

#include <memory>

namespace driftless {

/// Draws an emitter's ghosts with its own sprite, in one tint. The emitter must pass `checkComparable`.
GhostSource ghostSource(std::shared_ptr<const Effect> effect, std::size_t emitter, StepMethod method,
                        FrameRate rate);

} // namespace driftless
