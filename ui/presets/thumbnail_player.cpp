#include "ui/presets/thumbnail_player.h"

#include "core/render/framing.h"
#include "core/sim/timing.h"

namespace driftless {
namespace {

/// Seconds of an effect that a thumbnail may play to get started. Bodies cost far more than particles.
double thumbnailLeadIn(const Effect& effect) {
    return effect.gravity ? 0.5 : std::min(showcaseSpan(effect), 4.0);
}

constexpr double gravityThumbnailSeconds = 12;

} // namespace

QImage ThumbnailPlayer::next(double seconds, QSize size, const Progress& progress) {
    if (!simulation_ && !start(progress))
        return {};
    const double time = secondsOf(simulation_->time());
    const bool over = simulation_->finished() || (effect_->gravity && time > gravityThumbnailSeconds);
    if (!over)
        simulation_->advance(seconds);
    else if (!simulation_->seek(0, serialExecutor(), progress))
        return {};

    Image canvas(size.width(), size.height());
    simulation_->takeSnapshot(snapshot_);
    renderer_.draw(snapshot_, textures_, viewFitting(content_, canvas.width, canvas.height), canvas);
    return QImage(reinterpret_cast<const uchar*>(canvas.pixels.data()), canvas.width, canvas.height,
                  QImage::Format_RGBA8888_Premultiplied)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

bool ThumbnailPlayer::start(const Progress& progress) {
    const double leadIn = thumbnailLeadIn(*effect_);
    content_ = showcaseBounds(*effect_, progress);
    textures_ = TextureLoader().load(*effect_, {}).textures;

    // A loop is best shown once it has filled up, and a one-shot soon after it goes off.
    const double moment = effect_->loop ? leadIn * 0.6 : leadIn * 0.15;
    return simulation_.emplace(compile(*effect_)).seek(nanosOf(moment), serialExecutor(), progress);
}

} // namespace driftless
