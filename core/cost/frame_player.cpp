#include "core/cost/frame_player.h"

#include "core/analysis/timing.h"
#include "core/effect/groups.h"
#include "core/effect/textures.h"
#include "core/render/builtin_sprites.h"

#include <chrono>

namespace driftless {
namespace {

constexpr double longestWait = 60; // s

/// Until the first particles have died. An effect that never gets there, or one of bodies alone, has no
/// steadier state than its start.
double steadyAfter(const Effect& effect) {
    if (effect.emitters.empty())
        return 0;
    double opening = 0;
    for (const Emitter& emitter : effect.emitters)
        if (emitter.emission.rate > 0)
            opening = std::max(opening, windowOf(emitter, effect.duration).min);
    const double steady = opening + longestLife(effect) - effect.prewarm;
    const bool reached = std::isfinite(steady) && (effect.loop || steady < effect.duration - effect.prewarm);
    return reached ? std::clamp(steady, 0.0, longestWait) : 0;
}

std::int64_t framesIn(double seconds) {
    return static_cast<std::int64_t>(std::ceil(seconds * costFrameRate));
}

Likeness likenessFor(const Effect& effect, const Snapshot& snapshot) {
    if (std::ranges::none_of(snapshot.layers, [](const Layer& layer) { return layer.shading.has_value(); }))
        return {};
    std::vector<Image> images;
    for (const TextureSource& source : texturesOf(effect))
        images.push_back(source.path.empty() ? builtinSpriteImage(source.sprite) : Image());
    return {bakeLikenesses({&snapshot, 1}, images)};
}

} // namespace

bool isMeasuredWhole(const Effect& effect) {
    return !effect.loop && showcaseSpan(effect) <= longestWait;
}

FrameRun typicalRunOf(const Effect& effect) {
    constexpr double longestCycle = 20; // s
    if (isMeasuredWhole(effect))
        return {0, framesIn(showcaseSpan(effect))};
    return {steadyAfter(flattened(effect)), framesIn(std::min(effect.duration, longestCycle))};
}

FramePlayer::FramePlayer(const Effect& effect, Executor& executor, Progress progress)
    : simulation_(compile(effect)), executor_(executor), progress_(std::move(progress)) {
    simulation_.takeSnapshot(snapshot_);
    likeness_ = likenessFor(effect, snapshot_);
}

bool FramePlayer::start(double warmUp) {
    const double wholeFrames = static_cast<double>(framesIn(warmUp)) / costFrameRate;
    if (!keepGoing(progress_, 0) || !simulation_.seek(nanosOf(wholeFrames), executor_, progress_))
        return false;
    simulation_.takeSnapshot(snapshot_, executor_);
    return true;
}

bool FramePlayer::step() {
    if (!keepGoing(progress_, 0) || !simulation_.advance(1 / costFrameRate, executor_, progress_))
        return false;
    simulation_.takeSnapshot(snapshot_, executor_);
    return true;
}

std::size_t FramePlayer::vertexCount(const std::function<bool(const Layer&)>& counts) {
    std::vector<std::pair<std::size_t, std::size_t>> sizes;
    for (Layer& layer : snapshot_.layers) {
        sizes.emplace_back(layer.sprites.count, layer.strips.count);
        if (!counts(layer))
            layer.sprites.count = layer.strips.count = 0;
    }
    buildTriangles();
    for (std::size_t index = 0; index < sizes.size(); ++index)
        std::tie(snapshot_.layers[index].sprites.count, snapshot_.layers[index].strips.count) = sizes[index];
    return triangles_.vertices().size();
}

std::optional<std::vector<double>> FramePlayer::time(FrameRun run, FrameWork work) {
    using Clock = std::chrono::steady_clock;
    constexpr int mostRounds = 5;
    const Clock::time_point enough = Clock::now() + std::chrono::milliseconds(400);
    std::vector<double> best(static_cast<std::size_t>(run.frames), endless);
    for (int round = 0; round < mostRounds && (round == 0 || Clock::now() < enough); ++round) {
        if (!start(run.warmUp))
            return {};
        if (work == FrameWork::Triangles)
            buildTriangles();
        for (double& seconds : best) {
            const Clock::time_point before = Clock::now();
            if (!step())
                return {};
            if (work == FrameWork::Triangles)
                buildTriangles();
            seconds = std::min(seconds, std::chrono::duration<double>(Clock::now() - before).count());
        }
    }
    return best;
}

void FramePlayer::buildTriangles() {
    const TriangleSource source{&snapshot_, {}, &likeness_};
    triangles_.build({&source, 1});
}

} // namespace driftless
