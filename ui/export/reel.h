#pragma once

#include "core/exchange/export/export.h"

#include <QImage>

namespace driftless {

/// One take of an export, drawn for looking at.
struct Reel {
    ExportPlan plan; ///< trimmed
    Bounds view;
    /// Evenly spread over the plan's. A large export has fewer and smaller ones here.
    std::vector<QImage> frames;
    std::vector<QImage> light; ///< the additive layer of each of `frames`, if there are two layers
    bool isReduced = false;
    Problems problems;

    std::size_t indexFor(std::int64_t planned) const { return planned * frames.size() / plan.frames; }
};

/// Nothing if `progress` cancels.
std::optional<Reel> makeReel(const Effect& effect, const std::filesystem::path& folder,
                             const ExportPlan& plan, const Take& take, const Progress& progress);

} // namespace driftless
