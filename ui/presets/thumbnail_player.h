#pragma once

#include "core/exchange/image/texture_loader.h"
#include "core/parallel/progress.h"
#include "core/sim/simulation.h"

#include <QImage>

namespace driftless {

/// Behind thumbnails by daylight. On white, added light would vanish.
constexpr Color daylightSky{0x8f / 255.0, 0xb6 / 255.0, 0xe0 / 255.0, 1};

/// Plays one effect over and over into small pictures. For one thread at a time. Construction is free.
class ThumbnailPlayer {
public:
    /// With `byDay` it is drawn on a blue sky, whatever its own background.
    explicit ThumbnailPlayer(std::shared_ptr<const Effect> effect, bool byDay = false)
        : effect_(std::move(effect)), daylight_(byDay) {}

    /// The premultiplied picture `seconds` after the last one. The first is of its fullest moment. Null if
    /// `progress` cancels.
    QImage next(double seconds, QSize size, const Progress& progress);

private:
    bool start(const Progress& progress);
    Image draw(QSize size, Rgba8 backdrop);

    std::shared_ptr<const Effect> effect_;
    bool daylight_;
    std::optional<Simulation> simulation_;
    TextureSet textures_;
    Bounds content_;
    Snapshot snapshot_;
    Renderer renderer_;
};

} // namespace driftless
