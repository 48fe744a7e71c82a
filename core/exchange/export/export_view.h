#pragma once

#include "core/exchange/export/export_plan.h"
#include "core/parallel/progress.h"
#include "core/render/renderer.h"

// What the frames of an export show, in all of its takes. A result means nothing once `progress` has
// canceled.

namespace driftless {

/// The least alpha, of 255, that fitting and trimming count as something to see.
constexpr Rgba8 faintestVisible = 4;

/// The part of the world that the frames show. It has their shape, so nothing is stretched.
Bounds exportView(const Effect& effect, const ExportPlan& plan, const TextureSet& textures,
                  Executor& executor = serialExecutor(), const Progress& progress = {});

/// What the plan's options leave of it. An export that shows nothing at all is kept whole.
Trim measureTrim(const Effect& effect, const ExportPlan& plan, const Bounds& view, const TextureSet& textures,
                 Executor& executor = serialExecutor(), const Progress& progress = {});

/// `settings` and `view` are those from before the trim.
Bounds trimmedView(const Bounds& view, const ExportSettings& settings, const Trim& trim);

} // namespace driftless
