#include "core/exchange/import/designer_effect.h"

namespace driftless {
namespace {

/// Above this many a second, each free slot is as good as refilled at once.
constexpr double boundlessRate = 1e6;
/// A one-shot of at most so many frames is worked out frame by frame.
constexpr std::int64_t mostCountedFrames = 60;

struct DesignerPool {
    double capacity = 0;
    Range lives;     ///< s, as drawn: a particle that draws 0 or less is never seen
    double rate = 0; ///< 1/s, of those too

    double shareOutliving(double seconds) const {
        if (!lives.varies())
            return lives.max > seconds ? 1 : 0;
        return std::clamp((lives.max - seconds) / (lives.max - lives.min), 0.0, 1.0);
    }
};

DesignerPool poolOf(DesignerSettings& settings, DesignerEngine engine) {
    constexpr double starlingCapacity = 16383;
    double count = std::floor(settings.number("maxParticles"));
    double lifespan = settings.number("particleLifespan");
    double unit = 1;
    switch (engine) {
    case DesignerEngine::Cocos:
        break;
    case DesignerEngine::Solar2d:
        count = count == 0 ? 1 : count;
        lifespan = lifespan == 0 ? 0.05 : lifespan;
        break;
    case DesignerEngine::Starling:
        count = std::min(count, starlingCapacity);
        lifespan = std::max(lifespan, 0.01);
        break;
    case DesignerEngine::Egret:
        lifespan = std::max(lifespan, 0.01);
        unit = 0.001;
        break;
    }
    const double stated = settings.number("emissionRate");
    const double perLifespan = engine == DesignerEngine::Starling ? std::max(count - 1, 1.0) : count;
    const double rate = engine == DesignerEngine::Cocos && stated > 0 ? stated
                        : lifespan > 0                                ? perLifespan / (lifespan * unit)
                                                                      : endless;
    return {count, scaledRange(settings.around(lifespan, "particleLifespanVariance"), unit), rate};
}

/// An emitter looks at its clock after it has emitted, so it runs for a whole frame at least.
std::int64_t framesOfEmission(double duration, DesignerEngine engine) {
    if (!isCocosKin(engine) || duration > 60)
        return std::max<std::int64_t>(1, std::llround(std::ceil(duration / engineFrame - 1e-6)));
    // The rounding of this sum decides a duration that is a whole number of frames.
    std::int64_t frames = 0;
    for (float elapsed = 0; elapsed <= static_cast<float>(duration); ++frames)
        elapsed += static_cast<float>(engineFrame);
    return frames;
}

/// The mean births in each frame of cocos2d's loop. It banks what a full pool holds back, and a particle that
/// is never seen still takes a slot for its frame.
std::vector<double> birthsByFrame(const DesignerPool& pool, std::int64_t frames) {
    std::vector<double> births;
    double owed = 0;
    while (std::ssize(births) < frames) {
        double free = pool.capacity;
        for (std::size_t age = 1; age <= births.size(); ++age)
            free -= births[births.size() - age] * pool.shareOutliving(static_cast<double>(age) * engineFrame);
        owed += std::min(pool.rate * engineFrame, pool.capacity) * std::clamp(free, 0.0, 1.0);
        births.push_back(std::clamp(free, 0.0, owed));
        owed -= births.back();
    }
    return births;
}

void emitByFrame(const std::vector<double>& births, double seenShare, Emission& emission) {
    if (births.size() == 1) {
        emission.bursts.push_back({.count = std::round(std::floor(births.front() + 1e-6) * seenShare)});
        return;
    }
    const auto [least, most] = std::minmax_element(births.begin(), births.end());
    emission.rate = *most / engineFrame * seenShare;
    if (*least > 0.99 * *most)
        return;
    emission.rateOverTime.keys.clear();
    for (std::size_t frame = 0; frame < births.size(); ++frame)
        emission.rateOverTime.keys.push_back(
            {(static_cast<double>(frame) + 0.5) / static_cast<double>(births.size()), births[frame] / *most});
}

} // namespace

void convertDesignerEmission(DesignerSettings& settings, DesignerEngine engine, Conversion& conversion) {
    Emitter& emitter = conversion.effect.emitters.back();
    Emission& emission = emitter.emission;
    const DesignerPool pool = poolOf(settings, engine);
    emitter.capacity = std::max<std::int64_t>(static_cast<std::int64_t>(pool.capacity), 1);
    emitter.lifetime = notBelowZero(pool.lives);

    const double duration = settings.number("duration", -1) * (engine == DesignerEngine::Egret ? 0.001 : 1);
    const std::int64_t frames = duration < 0 ? 0 : framesOfEmission(duration, engine);
    if (frames == 0)
        conversion.effect.duration = std::max(1.0, std::ceil(emitter.lifetime.max));
    else
        playOnce(conversion.effect, emitter, static_cast<double>(frames) * engineFrame);

    const double seenShare = pool.shareOutliving(0);
    if (pool.capacity < 1 || seenShare == 0)
        return conversion.report.note("maxParticles",
                                      msg("The count or the lifespan is 0, so no particle is ever seen, "
                                          "in the original either. Raise Rate and Lifetime to see some."));
    if (isCocosKin(engine) && frames > 0 && frames <= mostCountedFrames)
        return emitByFrame(birthsByFrame(pool, frames), seenShare, emission);
    if (pool.rate > boundlessRate) {
        emission.minAlive = emitter.capacity;
        return;
    }
    emission.rate = pool.rate * seenShare;
    if (!isCocosKin(engine))
        emitOneAtTheStart(emitter);
}

} // namespace driftless
