#pragma once

#include "core/exchange/export/export_plan.h"
#include "core/parallel/progress.h"
#include "core/render/renderer.h"

namespace driftless {

/// Calls look(snapshot, frame, isLast) for each moment that goes into a frame. False if that or `progress`
/// stopped it.
bool playMoments(const Effect& effect, const ExportPlan& plan, Executor& executor, const Progress& progress,
                 const std::function<bool(Snapshot& snapshot, std::int64_t frame, bool isLast)>& look);

/// Gets each frame in order. Returning false stops the work.
using FrameSink = std::function<bool(std::int64_t index, Image frame)>;

/// Plays the effect of one take and draws the plan's frames. False if `progress` or `sink` stopped it. An
/// additive layer is opaque, and black where it adds nothing.
bool drawFrames(const Effect& effect, const ExportPlan& plan, const Bounds& view, const TextureSet& textures,
                const FrameSink& sink, Executor& executor = serialExecutor(), const Progress& progress = {},
                FrameLayer layer = FrameLayer::Whole);

/// Reports a part of a job, from 0 to 1, as the stretch from `from` to `to` of the whole.
Progress progressBetween(const Progress& whole, double from, double to);
/// The same, for one of `count` equal parts.
Progress progressOfPart(const Progress& whole, std::size_t index, std::size_t count);

} // namespace driftless
