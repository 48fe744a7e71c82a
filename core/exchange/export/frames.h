#pragma once

#include "core/exchange/export/export_plan.h"
#include "core/parallel/progress.h"
#include "core/render/renderer.h"

namespace driftless {

/// The part of the world that the frames show. It has their shape, so nothing is stretched.
Bounds exportView(const Effect& effect, const ExportPlan& plan, const TextureSet& textures,
                  Executor& executor = serialExecutor(), const Progress& progress = {});

/// Gets each frame in order. Returning false stops the work.
using FrameSink = std::function<bool(std::int64_t index, Image frame)>;

/// Plays the effect and draws the plan's frames. False if `progress` or `sink` stopped it.
bool drawFrames(const Effect& effect, const ExportPlan& plan, const Bounds& view, const TextureSet& textures,
                const FrameSink& sink, Executor& executor = serialExecutor(), const Progress& progress = {});

/// Reports a part of a job, from 0 to 1, as the stretch from `from` to `to` of the whole.
Progress progressBetween(const Progress& whole, double from, double to);

} // namespace driftless
