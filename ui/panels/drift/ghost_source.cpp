#include "ui/panels/drift/ghost_source.h"

#include "core/analysis/ghosts.h"
#include "core/sim/output/snapshot.h"

namespace driftless {

namespace {

/// A color that few effects have, on the preview's canvas, which is dark in both themes.
constexpr Color ghostTint{1, 0.3, 0.85, 0.9};

/// About as wide as the particles, but never lost among them and never a cloud that hides them.
float ghostWidth(const SpriteColumns& sprites, std::span<const Vec2> positions) {
    Bounds bounds;
    for (const Vec2 position : positions)
        bounds.include(position);
    const double extent = bounds.empty() ? 0 : length(bounds.size());
    double widths = 0;
    for (std::size_t index = 0; index < sprites.count; ++index)
        widths += std::abs(sprites.width[index]);
    const double mean = sprites.count == 0 ? 0.05 : widths / static_cast<double>(sprites.count);
    const bool spreadOut = std::isfinite(extent) && positions.size() > 8 && extent > mean;
    return static_cast<float>(spreadOut ? std::clamp(mean, extent / 90, extent / 30) : mean);
}

void fillGhostLayer(Layer& layer, const Layer& model, std::span<const Vec2> positions) {
    layer.emitter = model.emitter;
    layer.material = {model.material.texture, Blend::Normal, model.material.filter};
    SpriteColumns& sprites = layer.sprites;
    if (sprites.x.size() < positions.size()) {
        for (Buffer<float>* column : {&sprites.x, &sprites.y, &sprites.width})
            *column = Buffer<float>(2 * positions.size());
        sprites.color = Buffer<Rgba8>(2 * positions.size());
    }
    sprites.count = 0;
    const float width = ghostWidth(model.sprites, positions);
    for (const Vec2 position : positions) {
        sprites.x[sprites.count] = static_cast<float>(position.x);
        sprites.y[sprites.count] = static_cast<float>(position.y);
        sprites.width[sprites.count] = width;
        sprites.color[sprites.count++] = packed(ghostTint);
    }
}

} // namespace

GhostSource ghostSource(std::shared_ptr<const Effect> effect, std::size_t emitter, StepMethod method,
                        FrameRate rate) {
    // Made on the playing thread, since a large pool takes a while.
    const auto ghosts = std::make_shared<std::optional<Ghosts>>();
    return [=, effect = std::move(effect)](const Simulation& simulation, const Snapshot& shown,
                                           Snapshot& drawn) {
        // An emitter's trails come before its sprites.
        const Layer* model = nullptr;
        for (const Layer& layer : shown.layers)
            model = layer.emitter == static_cast<std::int32_t>(emitter) ? &layer : model;
        drawn.layers.resize(model ? 1 : 0);
        if (!model)
            return;
        Ghosts& made = *ghosts ? **ghosts : ghosts->emplace(*effect, emitter, method, rate);
        fillGhostLayer(drawn.layers.front(), *model, made.positionsAt(simulation.time()));
    };
}

} // namespace driftless
