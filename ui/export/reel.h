#pragma once

#include "core/exchange/export/export.h"

#include <QImage>

namespace driftless {

/// An export, drawn for looking at.
struct Reel {
    ExportPlan plan;
    QPointF origin; ///< the effect's, as a share of a frame from its top left
    /// Evenly spread over the plan's. A large export has fewer and smaller ones here.
    std::vector<QImage> frames;
    bool isReduced = false;
    Problems problems;

    const QImage& frameFor(std::int64_t planned) const {
        return frames[planned * frames.size() / plan.frames];
    }
};

/// Nothing if `progress` cancels.
std::optional<Reel> makeReel(const Effect& effect, const std::filesystem::path& folder,
                             const ExportPlan& plan, const Progress& progress);

} // namespace driftless
