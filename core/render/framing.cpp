#include "core/render/framing.h"

#include "core/analysis/timing.h"
#include "core/effect/textures.h"
#include "core/math/angle.h"
#include "core/render/sprite_scatter.h"
#include "core/sim/output/snapshot.h"
#include "core/sim/simulation.h"

namespace driftless {
namespace {

/// The share of a layer's weight that a showcase may leave out on each side.
constexpr double strayShare = 0.012;

Bounds withSomeSize(Bounds bounds) {
    if (bounds.empty() || !isFinite(bounds.size()))
        return {{-1, -1}, {1, 1}};
    const double longest = std::max(bounds.size().x, bounds.size().y);
    const double least = longest > 0 ? longest / 200 : 1;
    bounds.include(bounds.center(), std::max(least, length(bounds.center()) * 1e-6));
    return bounds;
}

/// Calls look(snapshot) at evenly spaced times, ends included, until `progress` cancels.
template <typename Look>
void watch(const Effect& effect, Range times, int steps, const Progress& progress, const Look& look) {
    Simulation simulation(compile(effect));
    Snapshot snapshot;
    for (int step = 0; step <= steps; ++step) {
        const Progress part = [&](double fraction) {
            return keepGoing(progress, (step + fraction) / (steps + 1));
        };
        const Nanos time =
            std::clamp<Nanos>(nanosOf(times.at(step / std::max(1.0, 1.0 * steps))), 0, endOfTime);
        if (!part(0) || !simulation.seek(time, serialExecutor(), part))
            return;
        simulation.takeSnapshot(snapshot);
        look(snapshot);
    }
}

constexpr double plenty = 3000;

/// The same effect with a few thousand particles at most in each emitter. Bodies act on each other, so they
/// stay.
Effect thinned(Effect effect) {
    for (Emitter& emitter : effect.emitters) {
        if (emitter.body || static_cast<double>(emitter.capacity) <= plenty)
            continue;
        Emission& emission = emitter.emission;
        emission.rate = std::min(emission.rate, plenty / std::clamp(emitter.lifetime.max, 0.1, 60.0));
        emission.perMeter = std::min(emission.perMeter, plenty);
        emission.minAlive = std::min(emission.minAlive, static_cast<std::int64_t>(plenty));
        for (Burst& burst : emission.bursts)
            burst.count = {std::min(burst.count.min, plenty), std::min(burst.count.max, plenty)};
        emitter.capacity = std::min(emitter.capacity, static_cast<std::int64_t>(4 * plenty));
    }
    return effect;
}

constexpr double affordablePairs = 5e7;

/// With many bodies the tree takes over, at a cost like that of 2,000 pairs for each.
double pairsPerTick(double bodies) {
    return 1 + bodies * std::min(bodies, 2000.0);
}

/// How long the effect can be played for a fraction of a second's work.
double affordableSeconds(const Effect& effect) {
    constexpr double mostTicks = 7200;
    if (!effect.gravity)
        return mostTicks / std::max(effect.tickRate, 120.0);
    auto bodies = static_cast<double>(effect.gravity->bodies.size());
    for (const Emitter& emitter : effect.emitters) {
        if (!emitter.body || !emitter.enabled)
            continue;
        bodies += emitter.emission.rate * effect.duration;
        for (const Burst& burst : emitter.emission.bursts)
            bodies += burst.count.max * static_cast<double>(burst.repeats);
    }
    return std::min(mostTicks, affordablePairs / pairsPerTick(bodies)) / effect.tickRate;
}

/// How far from its center a sprite still catches the eye, as a share of its size.
double visibleReach(const TextureSource& texture) {
    if (!texture.path.empty())
        return 0.45;
    switch (texture.sprite) {
    case BuiltinSprite::Glow:
        return 0.16;
    case BuiltinSprite::SoftDisc:
    case BuiltinSprite::Smoke:
        return 0.35;
    default:
        return 0.47;
    }
}

/// A layer among hundreds has little say in the view, and its marks of all moments are kept at once.
void addMarks(const Layer& layer, std::size_t layers, double visible, ViewMarks& marks) {
    const std::size_t marksPerLayer = std::clamp<std::size_t>(12'000 / layers, 16, 600);
    const auto add = [&](Vec2 center, Vec2 reach, Rgba8 color, std::size_t stride) {
        if (color >> 24 != 0 && isFinite(center) && isFinite(reach))
            marks.push_back({center, reach, static_cast<double>((color >> 24) * stride)});
    };
    const SpriteColumns& sprites = layer.sprites;
    // The outer half of a halo is faint.
    if (layer.shading && layer.shading->glow)
        visible += layer.shading->glow->shape.radius / 2;
    for (std::size_t index = 0, stride = sprites.count / marksPerLayer + 1; index < sprites.count;
         index += stride) {
        const Sprite sprite = sprites[index];
        const Vec2 turn = directionOfRadians(sprite.rotation);
        const Vec2 toCenter{(0.5 - sprites.pivotX) * sprite.width, (0.5 - sprites.pivotY) * sprite.height};
        // Most sprites are round.
        const Vec2 reach{length({turn.x * sprite.width, turn.y * sprite.height}),
                         length({turn.y * sprite.width, turn.x * sprite.height})};
        add(Vec2{sprite.x, sprite.y} + rotated(toCenter, turn), reach * visible, sprite.color, stride);
    }
    const std::size_t vertices = layer.strips.count == 0 ? 0 : layer.strips.ends[layer.strips.count - 1];
    for (std::size_t index = 0, stride = (vertices / marksPerLayer) | 1; index < vertices; index += stride) {
        add(layer.grownVertex(index), {}, layer.strips.vertices[index].color, stride);
    }
}

Bounds bulkOf(const ViewMarks& marks) {
    if (marks.empty())
        return {};
    const auto edge = [&](double Vec2::*axis, double side) {
        return side * quantile(marks, 1 - strayShare, [&](const ViewMark& mark) {
                   return side * mark.center.*axis + mark.reach.*axis;
               });
    };
    return {{edge(&Vec2::x, -1), edge(&Vec2::y, -1)}, {edge(&Vec2::x, 1), edge(&Vec2::y, 1)}};
}

/// One body of three that leaves is a third of the weight, so it is told by how far it gets from the start.
void dropEscapes(ViewMarks& marks, const Bounds& start) {
    const auto distance = [&](const ViewMark& mark) { return length(mark.center - start.center()); };
    const double fence = std::max(1.1 * length(start.size()), 2 * quantile(marks, 0.4, distance));
    std::erase_if(marks, [&](const ViewMark& mark) { return distance(mark) > fence; });
}

/// Holds nothing for an effect whose picture is more than these marks tell.
SpriteScatter scatterOf(const Effect& effect, const std::vector<ViewMarks>& layers, double moments) {
    const auto drawsMore = [](const Emitter& emitter) {
        return static_cast<double>(emitter.capacity) > plenty || emitter.look.trail || emitter.look.ribbon ||
               emitter.look.arc;
    };
    ViewMarks marks;
    if (!effect.gravity && std::none_of(effect.emitters.begin(), effect.emitters.end(), drawsMore))
        for (const ViewMarks& layer : layers)
            marks.insert(marks.end(), layer.begin(), layer.end());
    return {std::move(marks), moments};
}

} // namespace

Bounds effectBounds(const Effect& effect, double from, double to, const Progress& progress) {
    double room = 0;
    for (const Emitter& emitter : effect.emitters)
        room += static_cast<double>(emitter.capacity);
    // A crowd's outline changes slowly, so it needs fewer looks than a few particles do.
    const double mostSteps = std::clamp(5e6 / (room + 1), 12.0, 600.0);
    const int steps = to > from ? static_cast<int>(std::min(std::ceil((to - from) * 60), mostSteps)) : 0;
    Bounds bounds;
    watch(effect, {from, std::max(from, to)}, steps, progress,
          [&](const Snapshot& snapshot) { bounds.include(snapshot.bounds()); });
    return withSomeSize(bounds);
}

Bounds showcaseBounds(const Effect& effect, const Progress& progress) {
    Effect sample = thinned(effect);
    const double seconds = affordableSeconds(effect);
    sample.prewarm = std::min(sample.prewarm, seconds);
    sample.seamless = false;

    const std::vector<TextureSource> textures = texturesOf(effect);
    std::vector<ViewMarks> layers;
    std::vector<bool> ofBodies;
    Bounds start;
    constexpr int steps = 47;
    const double span = std::min(showcaseSpan(sample), seconds);
    // Splits can make far more bodies than the file tells of.
    double pairs = 0;
    const Progress inBudget = [&](double fraction) {
        return pairs < 2 * affordablePairs && keepGoing(progress, fraction);
    };
    watch(sample, {0, span}, steps, inBudget, [&](const Snapshot& snapshot) {
        layers.resize(std::max(layers.size(), snapshot.layers.size()));
        ofBodies.resize(layers.size());
        const bool starting = start.empty();
        std::size_t bodies = 0;
        for (std::size_t index = 0; index < snapshot.layers.size(); ++index) {
            const Layer& layer = snapshot.layers[index];
            addMarks(layer, snapshot.layers.size(), visibleReach(textures[layer.material.texture]),
                     layers[index]);
            ofBodies[index] = layer.emitter < 0 || sample.emitters[layer.emitter].body;
            if (starting && ofBodies[index])
                start.include(bulkOf(layers[index]));
            if (ofBodies[index])
                bodies = std::max(bodies, layer.sprites.count);
        }
        pairs += pairsPerTick(static_cast<double>(bodies)) * span / steps * effect.tickRate;
    });

    Bounds bounds;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        if (ofBodies[index] && !start.empty())
            dropEscapes(layers[index], start);
        bounds.include(bulkOf(layers[index]));
    }
    bounds = scatterOf(effect, layers, steps + 1).closedIn(withSomeSize(bounds));
    const Vec2 margin = bounds.size() * (effect.gravity ? 0.1 : 0.05);
    return {bounds.min - margin, bounds.max + margin};
}

Bounds pictureBounds(const Effect& effect, const Snapshot& snapshot) {
    const Bounds showcase = showcaseBounds(effect);
    Bounds whole = showcase;
    whole.include(snapshot.bounds());
    const std::vector<TextureSource> textures = texturesOf(effect);
    std::vector<ViewMarks> layers;
    for (const Layer& layer : snapshot.layers)
        addMarks(layer, snapshot.layers.size(), visibleReach(textures[layer.material.texture]),
                 layers.emplace_back());
    const SpriteScatter scatter = scatterOf(effect, layers, 1);
    if (!scatter.isLostIn(whole))
        return whole;
    return scatter.showsIn(showcase) ? showcase : scatter.closedIn(whole);
}

Bounds viewFitting(const Bounds& content, int width, int height) {
    const Bounds sized = withSomeSize(content);
    const Vec2 picture{std::max(width, 1) * 1.0, std::max(height, 1) * 1.0};
    const Vec2 half = picture * (std::max(sized.size().x / picture.x, sized.size().y / picture.y) / 2);
    return {sized.center() - half, sized.center() + half};
}

} // namespace driftless
