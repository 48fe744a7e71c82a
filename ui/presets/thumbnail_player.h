#pragma once

#include "core/exchange/image/texture_loader.h"
#include "core/parallel/progress.h"
#include "core/sim/simulation.h"

#include <QImage>

namespace driftless {

/// Plays one effect over and over into small pictures. For one thread at a time. Construction is free.
class ThumbnailPlayer {
public:
    explicit ThumbnailPlayer(std::shared_ptr<const Effect> effect) : effect_(std::move(effect)) {}

    /// The premultiplied picture `seconds` after the last one. The first is of its fullest moment. Null if
    /// `progress` cancels.
    QImage next(double seconds, QSize size, const Progress& progress);

private:
    bool start(const Progress& progress);
    Image draw(QSize size);

    std::shared_ptr<const Effect> effect_;
    std::optional<Simulation> simulation_;
    TextureSet textures_;
    Bounds content_;
    Snapshot snapshot_;
    Renderer renderer_;
};

} // namespace driftless
