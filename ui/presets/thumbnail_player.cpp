#include "ui/presets/thumbnail_player.h"

#include "core/analysis/timing.h"
#include "core/render/framing.h"

namespace driftless {
namespace {

/// Seconds of an effect that a thumbnail may play to get started. Bodies cost far more than particles.
double thumbnailLeadIn(const Effect& effect) {
    return effect.gravity ? 0.5 : std::min(showcaseSpan(effect), 4.0);
}

constexpr int leadInSamples = 9;
constexpr double gravityThumbnailSeconds = 12;

Rgba8 backdropOf(const Background& background) {
    return background.type == BackgroundType::Color ? packed(background.color) | 0xff000000 : 0;
}

} // namespace

QImage ThumbnailPlayer::next(double seconds, QSize size, const Progress& progress) {
    if (!simulation_ && !start(progress))
        return {};
    const double time = secondsOf(simulation_->time());
    const bool over = simulation_->finished() || (effect_->gravity && time > gravityThumbnailSeconds);
    if (!(over ? simulation_->seek(0, serialExecutor(), progress)
               : simulation_->advance(seconds, serialExecutor(), progress)))
        return {};

    Image canvas(size.width(), size.height(), backdropOf(effect_->background));
    simulation_->takeSnapshot(snapshot_);
    renderer_.draw(snapshot_, textures_, viewFitting(content_, canvas.width, canvas.height), canvas);
    return QImage(reinterpret_cast<const uchar*>(canvas.pixels.data()), canvas.width, canvas.height,
                  QImage::Format_RGBA8888_Premultiplied)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

bool ThumbnailPlayer::start(const Progress& progress) {
    content_ = showcaseBounds(*effect_, progress);
    textures_ = TextureLoader().load(*effect_, {}).textures;

    Simulation& simulation = simulation_.emplace(compile(*effect_));
    Nanos fullestMoment = 0;
    std::size_t mostSprites = 0;
    for (int sample = 1; sample <= leadInSamples; ++sample) {
        const Nanos moment = nanosOf(thumbnailLeadIn(*effect_) * sample / leadInSamples);
        if (!simulation.seek(moment, serialExecutor(), progress))
            return false;
        simulation.takeSnapshot(snapshot_);
        if (snapshot_.spriteCount() >= mostSprites) {
            mostSprites = snapshot_.spriteCount();
            fullestMoment = moment;
        }
    }
    return simulation.seek(fullestMoment, serialExecutor(), progress);
}

} // namespace driftless
