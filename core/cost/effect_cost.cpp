#include "core/cost/effect_cost.h"

#include "core/analysis/isolation.h"
#include "core/cost/overdraw.h"
#include "core/gravity/gravity_system.h"

#include <chrono>

namespace driftless {
namespace {

/// What one part has in one frame.
struct FrameCounts {
    double alive = 0;
    double vertices = 0;
    double overdraw = 0;
};

/// Until `finishMeans`, the means hold sums.
void tally(Cost& cost, const FrameCounts& counts) {
    const auto add = [](MeanAndPeak& figure, double value) {
        figure = {figure.mean + value, std::max(figure.peak, value)};
    };
    add(cost.alive, counts.alive);
    add(cost.vertices, counts.vertices);
    add(cost.overdraw, counts.overdraw);
}

void finishMeans(EffectCost& cost) {
    const auto frames = static_cast<double>(cost.run.frames);
    const auto divide = [frames](Cost& part) {
        for (MeanAndPeak* figure : {&part.alive, &part.vertices, &part.overdraw})
            figure->mean /= frames;
    };
    divide(cost.total);
    std::ranges::for_each(cost.emitters, divide);
    if (cost.gravity)
        divide(*cost.gravity);
    cost.meanBodies /= frames;
}

/// Of an emitter's layers, or with `noEmitter` of the gravity system's own.
FrameCounts drawnBy(std::int32_t emitter, FramePlayer& player) {
    const auto isOwn = [emitter](const Layer& layer) { return layer.emitter == emitter; };
    double area = 0;
    bool draws = false;
    for (const Layer& layer : player.snapshot().layers) {
        area += isOwn(layer) ? filledArea(layer) : 0;
        draws |= isOwn(layer) && layer.sprites.count + layer.strips.count > 0;
    }
    const double scale = player.simulation().effect().pixelsPerMeter;
    return {.vertices = draws ? static_cast<double>(player.vertexCount(isOwn)) : 0,
            .overdraw = area * scale * scale / pixelsInScreen};
}

void countFrame(FramePlayer& player, EffectCost& cost) {
    const Simulation& simulation = player.simulation();
    FrameCounts total;
    const auto add = [&](Cost& part, std::int32_t emitter, double alive) {
        FrameCounts counts = drawnBy(emitter, player);
        counts.alive = alive;
        tally(part, counts);
        total = {total.alive + alive, total.vertices + counts.vertices, total.overdraw + counts.overdraw};
    };
    double listedBodies = simulation.gravity() ? static_cast<double>(simulation.gravity()->size()) : 0;
    cost.meanBodies += listedBodies;
    for (std::size_t index = 0; index < cost.emitters.size(); ++index) {
        const auto alive = static_cast<double>(simulation.counters(index).alive);
        add(cost.emitters[index], static_cast<std::int32_t>(index), alive);
        listedBodies -= simulation.effect().emitters[index].body ? alive : 0;
    }
    if (cost.gravity)
        add(*cost.gravity, noEmitter, listedBodies);
    tally(cost.total, total);
    ++cost.run.frames;
}

/// All but the times.
std::optional<EffectCost> countFrames(FramePlayer& player, const CostOptions& options) {
    const Simulation& simulation = player.simulation();
    EffectCost cost{.run = {options.run.warmUp, 0}};
    cost.emitters.resize(simulation.effect().emitters.size());
    if (simulation.effect().gravity)
        cost.gravity.emplace();
    if (!player.start(options.run.warmUp))
        return {};
    const auto start = std::chrono::steady_clock::now();
    bool isOver = false;
    while (!isOver && !cost.isCutShort) {
        if (!player.step())
            return {};
        countFrame(player, cost);
        isOver = cost.run.frames >= options.run.frames || simulation.finished();
        cost.isCutShort = !isOver && std::chrono::steady_clock::now() - start >=
                                         std::chrono::duration<double>(options.patience);
    }
    finishMeans(cost);
    cost.stateHash = simulation.stateHash();
    return cost;
}

/// What is left of `isolated(effect, part)` without that part.
Effect withoutPart(Effect effect, std::optional<std::size_t> emitter) {
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        Emitter& gone = effect.emitters[index];
        if (emitter ? index != *emitter : !gone.body)
            continue;
        gone.enabled = false;
        gone.capacity = 1;
        gone.children.clear();
        for (Emitter& parent : effect.emitters)
            std::erase_if(parent.children, [&](const Child& child) { return child.emitter == gone.name; });
    }
    if (!emitter && effect.gravity)
        effect.gravity->bodies = {};
    return effect;
}

/// Times the parts of an effect.
class PartTimer {
public:
    PartTimer(Effect effect, FrameRun run, Executor& executor, const Progress& progress)
        : effect_(std::move(effect)), run_(run), executor_(executor), progress_(progress) {
        // Otherwise it cannot be taken apart. After the warm-up it costs the same.
        effect_.seamless = false;
    }

    /// Without an emitter, of the bodies.
    std::optional<MeanAndPeak> of(std::optional<std::size_t> emitter) {
        const Effect alone = isolated(effect_, emitter);
        std::optional<std::vector<double>> with = timesOf(alone);
        const std::optional<std::vector<double>> without = timesOf(withoutPart(alone, emitter));
        if (!with || !without)
            return {};
        std::ranges::transform(*with, *without, with->begin(), std::minus());
        const MeanAndPeak added = meanAndPeakOf(*with);
        return MeanAndPeak{std::max(added.mean, 0.0), added.peak};
    }

private:
    /// Most parts are compared with the same effect: the one in which nothing plays.
    std::optional<std::vector<double>> timesOf(const Effect& effect) {
        for (const auto& [known, times] : timed_)
            if (known == effect)
                return times;
        return timed_
            .emplace_back(effect, FramePlayer(effect, executor_, progress_).time(run_, FrameWork::Triangles))
            .second;
    }

    Effect effect_;
    FrameRun run_;
    Executor& executor_;
    const Progress& progress_;
    std::vector<std::pair<Effect, std::optional<std::vector<double>>>> timed_;
};

std::optional<EffectCost> measureWhole(const Effect& effect, const CostOptions& options, Executor& executor,
                                       const Progress& progress) {
    FramePlayer player(effect, executor, progress);
    std::optional<EffectCost> cost = countFrames(player, options);
    const auto times = cost ? player.time(cost->run, FrameWork::Triangles) : std::nullopt;
    if (!times)
        return {};
    cost->total.seconds = meanAndPeakOf(*times);
    return cost;
}

} // namespace

MeanAndPeak meanAndPeakOf(std::span<const double> frames) {
    MeanAndPeak figure;
    for (const double value : frames)
        figure = {figure.mean + value / static_cast<double>(frames.size()), std::max(figure.peak, value)};
    return figure;
}

std::optional<EffectCost> measureCost(const Effect& effect, const CostOptions& options, Executor& executor,
                                      const Progress& progress) {
    std::optional<EffectCost> cost = measureWhole(effect, options, executor, progress);
    if (!cost)
        return {};
    std::vector<std::pair<Cost*, std::optional<std::size_t>>> parts;
    if (cost->gravity)
        parts.emplace_back(&*cost->gravity, std::nullopt);
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        if (effect.emitters[index].body)
            continue;
        cost->emitters[index].seconds.emplace();
        if (effect.emitters[index].enabled)
            parts.emplace_back(&cost->emitters[index], index);
    }
    PartTimer timer(effect, cost->run, executor, progress);
    for (const auto& [part, emitter] : parts) {
        part->seconds = parts.size() == 1 ? cost->total.seconds : timer.of(emitter);
        if (!part->seconds)
            return {};
    }
    return cost;
}

} // namespace driftless
