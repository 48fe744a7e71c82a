#include "ui/presets/thumbnail_player.h"

#include "core/analysis/timing.h"
#include "core/effect/groups.h"
#include "core/render/framing.h"

#include <set>

namespace driftless {
namespace {

/// Seconds of an effect that a thumbnail may play to get started. Bodies cost far more than particles.
double thumbnailLeadIn(const Effect& effect) {
    return effect.gravity ? 0.5 : std::min(showcaseSpan(effect), 4.0);
}

constexpr double gravityThumbnailSeconds = 12;

Rgba8 backdropOf(const Background& background) {
    return background.type == BackgroundType::Color ? packed(background.color) | 0xff000000 : 0;
}

/// When the effect may be at its fullest: at even steps, and soon after each burst or start of an emitter,
/// which may flash between two steps or come after the last.
std::set<Nanos> promisingMoments(const Effect& definition) {
    constexpr int steps = 9;
    constexpr std::size_t mostMoments = 24;
    constexpr double latest = 30; // s
    std::set<Nanos> moments;
    for (int step = 1; step <= steps; ++step)
        moments.insert(nanosOf(thumbnailLeadIn(definition) * step / steps));
    if (definition.gravity)
        return moments;
    const Effect effect = flattened(definition);
    for (const Emitter& emitter : effect.emitters) {
        const auto addAfter = [&](double birth) {
            double time = birth + std::min(emitter.lifetime.min, effect.duration) / 4 - effect.prewarm;
            if (effect.loop && time < 0)
                time -= effect.duration * std::floor(time / effect.duration);
            if (emitter.enabled && time >= 0 && time <= latest && moments.size() < mostMoments)
                moments.insert(nanosOf(time));
        };
        if (emitter.emission.rate > 0)
            addAfter(windowOf(emitter, effect.duration).min);
        for (const Burst& burst : emitter.emission.bursts)
            addAfter(burst.time);
    }
    return moments;
}

/// How far a picture is from its bare backdrop. Particles that have faded or left the view count for nothing.
std::int64_t fullnessOf(const Image& picture, Rgba8 backdrop) {
    std::int64_t sum = 0;
    for (const Rgba8 pixel : picture.pixels)
        for (const int shift : {0, 8, 16, 24})
            sum +=
                std::abs(static_cast<int>(pixel >> shift & 255) - static_cast<int>(backdrop >> shift & 255));
    return sum;
}

} // namespace

Image ThumbnailPlayer::draw(QSize size, Rgba8 backdrop) {
    Image canvas(size.width(), size.height(), backdrop);
    simulation_->takeSnapshot(snapshot_);
    renderer_.draw(snapshot_, textures_, viewFitting(content_, canvas.width, canvas.height), canvas);
    return canvas;
}

QImage ThumbnailPlayer::next(double seconds, QSize size, const Progress& progress) {
    if (!simulation_ && !start(progress))
        return {};
    const double time = secondsOf(simulation_->time());
    const bool over = simulation_->finished() || (effect_->gravity && time > gravityThumbnailSeconds);
    if (!(over ? simulation_->seek(0, serialExecutor(), progress)
               : simulation_->advance(seconds, serialExecutor(), progress)))
        return {};

    const Image canvas = draw(size, daylight_ ? packed(daylightSky) : backdropOf(effect_->background));
    return QImage(reinterpret_cast<const uchar*>(canvas.pixels.data()), canvas.width, canvas.height,
                  QImage::Format_RGBA8888_Premultiplied)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

bool ThumbnailPlayer::start(const Progress& progress) {
    content_ = showcaseBounds(*effect_, progress);
    textures_ = TextureLoader().load(*effect_, {}).textures;

    Simulation& simulation = simulation_.emplace(compile(*effect_));
    const Rgba8 backdrop = backdropOf(effect_->background);
    Nanos fullestMoment = 0;
    std::int64_t fullest = 0;
    for (const Nanos moment : promisingMoments(*effect_)) {
        if (!simulation.seek(moment, serialExecutor(), progress))
            return false;
        const std::int64_t fullness = fullnessOf(draw({48, 48}, backdrop), backdrop);
        if (fullness >= fullest) {
            fullest = fullness;
            fullestMoment = moment;
        }
    }
    return simulation.seek(fullestMoment, serialExecutor(), progress);
}

} // namespace driftless
