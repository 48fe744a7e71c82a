#include "core/sim/draw/take_snapshot.h"

#include "core/sim/draw/body_layers.h"
#include "core/sim/draw/offset_kernel.h"
#include "core/sim/draw/particle_arcs.h"
#include "core/sim/draw/particle_pictures.h"
#include "core/sim/draw/particle_strips.h"
#include "core/sim/look/sprite_kernel.h"

namespace driftless {
namespace {

constexpr std::size_t spritesPerJob = 32 * SpriteBlock::most;

void describeColumns(SpriteColumns& sprites, const EmitterPlayer& player, bool transformed) {
    const LookProgram& program = player.program().drawing;
    const Look& look = program.look;
    const ParticlePool& pool = player.population().store();
    reserveSprites(sprites, pool.handles.capacity());
    sprites.count = pool.size();
    sprites.hasHeight = look.height || program.stretches || program.flips ||
                        pool.floats.has(FloatColumn::Scale) || transformed;
    sprites.aspect = static_cast<float>(look.aspect);
    sprites.hasRotation = program.rotates || pool.floats.has(FloatColumn::Turn) || transformed;
    describeCells(sprites, program.pictures.front());
    sprites.hasShade = program.shading.has_value();
    sprites.shade.reserve(sprites.hasShade ? pool.handles.capacity() : 0);
    sprites.hasRank = program.needsOrder;
    sprites.pivotX = static_cast<float>(look.pivot.x);
    sprites.pivotY = static_cast<float>(look.pivot.y);
}

/// Gives each particle that has stopped a velocity along its last heading, too small to stretch its sprite.
void keepHeadings(const Population& population, Nanos now, SpriteBlock& block) {
    constexpr auto least = static_cast<float>(leastSpeed);
    const bool sticks = population.store().motion().collision.response == CollisionResponse::Stick;
    for (std::size_t row = 0; row < block.count; ++row) {
        const bool moves = std::abs(block.velocityX[row]) + std::abs(block.velocityY[row]) > 2 * least;
        if (moves && !(sticks && population.isStuck(block.first + row)))
            continue;
        const Vec2 heading = normalizedOr(population.headingAt(block.first + row, {now}), {1, 0});
        block.velocityX[row] = static_cast<float>(heading.x) * least * least;
        block.velocityY[row] = static_cast<float>(heading.y) * least * least;
    }
}

/// Takes a block from the particles' coordinates to the snapshot's.
void applyPoses(const ParticleScene& scene, const SpriteBlock& block, SpriteColumns& sprites) {
    const ParticleStore& store = scene.player.population().store();
    Pose pose = scene.poseAt(block.first);
    const bool varies = store.posesDiffer();
    if (!varies && pose == Pose{})
        return;
    const EmitterProgram& program = scene.player.program();
    const bool onlyOriginsDiffer =
        store.sharesAxes() && program.placement != Placement::World && !program.motion.isGrouped;
    const std::size_t end = block.first + block.count;
    for (std::size_t index = block.first; index < end; ++index) {
        if (varies && !onlyOriginsDiffer)
            pose = scene.poseAt(index);
        else if (varies)
            pose.origin = scene.view.point(
                {store.poses.at(PoseColumn::X, index), store.poses.at(PoseColumn::Y, index)});
        const Vec2 position = pose.point({sprites.x[index], sprites.y[index]});
        sprites.x[index] = static_cast<float>(position.x);
        sprites.y[index] = static_cast<float>(position.y);
        if (pose.onlyMoves())
            continue;
        const auto scale = static_cast<float>(pose.spriteScale());
        sprites.width[index] *= std::abs(scale);
        sprites.height[index] *= scale;
        sprites.rotation[index] = static_cast<float>(pose.spriteTurn()) +
                                  (scale < 0 ? -sprites.rotation[index] : sprites.rotation[index]);
    }
}

void fillSprites(const ParticleScene& scene, SpriteColumns& sprites, Executor& executor) {
    const EmitterProgram& program = scene.player.program();
    const ParticleStore& store = scene.player.population().store();
    const bool byVelocity = program.drawing.look.align == Alignment::Velocity;
    const bool turnsWithBeam = program.motion.beamEnd && !byVelocity;
    describeColumns(sprites, scene.player,
                    !store.sharesAxes() || !scene.poseAt(0).onlyMoves() || turnsWithBeam);
    const SpriteMoment moment{scene.now, store.anchored(), byVelocity};
    parallelFor(executor, sprites.count, spritesPerJob, [&](std::size_t begin, std::size_t end) {
        SpriteBlock block;
        for (block.first = begin; block.first < end; block.first += SpriteBlock::most) {
            block.count = std::min(SpriteBlock::most, end - block.first);
            block.ahead = std::min(2 * SpriteBlock::most, sprites.count - block.first - block.count);
            placeSprites(store, moment, block, sprites);
            if (program.motion.clock || program.motion.addsOffset() || program.motion.aims())
                placeSpritesExactly(store, moment, block, sprites);
            if (byVelocity)
                keepHeadings(scene.player.population(), scene.now, block);
            shadeSprites(store, program.drawing, scene.tint, scene.player.nextSerial(), block, sprites);
            if (program.drawing.hasCells)
                writeFrames(store, program.drawing, scene.now, block, sprites);
            for (std::size_t row = block.first; program.drawing.flips && row < block.first + block.count;
                 ++row)
                flipAtRandom(store.tags[TagColumn::LookKey][row], program.drawing.look.flipChance, row,
                             sprites);
            for (std::size_t row = block.first; turnsWithBeam && row < block.first + block.count; ++row)
                sprites.rotation[row] += static_cast<float>(store.beamTurnAt(row));
            for (std::size_t row = 0; sprites.hasShade && row < block.count; ++row)
                sprites.shade[block.first + row] = program.drawing.shading->valuesAt(
                    store.tags[TagColumn::LookKey][block.first + row], block.life[row], block.age[row]);
            applyPoses(scene, block, sprites);
        }
    });
}

void fillParticleLayers(const EffectState& state, const EmitterPlayer& player, Nanos now, const Pose& view,
                        LayerCursor& layers, StripScratch& scratch, Executor& executor) {
    const EmitterProgram& program = player.program();
    const LookProgram& drawing = program.drawing;
    const Look& look = drawing.look;
    ParticleScene scene{player, drawing.tintUnder(state.tintWhileDrawing()), now, view};
    const auto layerFor = [&](const DrawState& material, const std::optional<MaterialProgram>& shading) {
        Layer& layer = layers.next(program.index, material);
        if (shading)
            shading->shade(layer, scene.tint);
        return &layer;
    };
    Layer* trails = drawing.trail ? layerFor(drawing.trail->material, drawing.trail->shading) : nullptr;
    Layer* ribbon = drawing.ribbon ? layerFor(drawing.ribbon->material, drawing.ribbon->shading) : nullptr;
    Layer& own = *layerFor(drawing.material, drawing.shading);
    SpriteColumns& sprites = own.sprites;

    const ParticleStore& store = player.population().store();
    if (store.size() == 0 && player.population().deadTrails().size() == 0) {
        // The layers only get their room.
        scene.commonPose = Pose{};
    } else if (program.isLocal) {
        scene.local = program.posesAt(state.host, {now})
                          .toWorld(program.placement)
                          .shifted(player.outOfLocalSpace({}, {now}, state.host).position);
        scene.commonPose = view * *scene.local;
    } else if (!store.posesDiffer()) {
        scene.commonPose = scene.poseAt(0);
    }
    fillSprites(scene, sprites, executor);
    if (trails != nullptr)
        fillTrails(scene, sprites, scratch, *trails);
    if (ribbon != nullptr)
        fillRibbon(scene, sprites, scratch, *ribbon);
    sprites.hasRank = program.drawing.material.blend != Blend::Additive;
    if (!look.showSprite || look.arc)
        sprites.count = 0;
    const std::span<Layer> pictures = dealPictures(store, drawing, own, layers);
    for (std::size_t picture = 0; look.showSprite && look.arc && picture < pictures.size(); ++picture)
        fillArcs(scene, sprites, picture, scratch, pictures[picture].strips);
}

void recolorLayers(const EffectState& state, Snapshot& snapshot) {
    const CompiledEffect& effect = *state.effect;
    const Recolor variant =
        state.variant ? effect.effect.variants[*state.variant].recolor.values() : Recolor{};
    for (Layer& layer : snapshot.layers) {
        const ResolvedGroup& group =
            layer.emitter == noEmitter ? effect.groups[""] : effect.emitters[layer.emitter].group;
        const Recolor change = group.recolor.then(variant);
        if (change == Recolor{} && state.host.tint == Color{})
            continue;
        if (layer.shading)
            recolor(*layer.shading, change, state.host.tint);
        // Neighbors often differ only in alpha.
        constexpr Rgba8 alpha = 0xff000000;
        Rgba8 last = 1;
        Rgba8 result = 0;
        const auto apply = [&](Rgba8& color) {
            if (std::exchange(last, color | alpha) != (color | alpha))
                result = packed(recolored(unpacked(color), change) * state.host.tint) & ~alpha;
            color = result |
                    ((state.host.tint.a == 1 ? color : packed(unpacked(color) * state.host.tint)) & alpha);
        };
        std::ranges::for_each(layer.sprites.color.first(layer.sprites.count), apply);
        for (StripVertex& vertex : layer.strips.vertices.first(
                 layer.strips.count > 0 ? layer.strips.ends[layer.strips.count - 1] : 0))
            apply(vertex.color);
    }
}

} // namespace

void fillSnapshot(EffectState& state, Nanos now, const Pose& view, Snapshot& snapshot, Executor& executor) {
    std::size_t count = state.gravity ? BodyLayers::ownLayers : 0;
    for (const EmitterProgram& program : state.effect->emitters)
        count += program.drawing.pictures.size() + (program.makesBodies()
                                                        ? BodyLayers::layersPerEmitter
                                                        : 0U + program.drawing.look.trail.has_value() +
                                                              program.drawing.look.ribbon.has_value());
    LayerCursor layers(snapshot, count);

    std::optional<BodyLayers> bodies;
    if (state.gravity)
        bodies.emplace(state, now, view * state.bodyPoseAt({now}), layers);
    for (EmitterPlayer& player : state.players) {
        player.lookAt({now}, state);
        if (player.program().makesBodies())
            bodies->addEmitter(player.program(), layers);
        else
            fillParticleLayers(state, player, now, view, layers, snapshot.scratch, executor);
    }
    if (bodies)
        bodies->finish(layers);
    if (state.effect->recolors)
        recolorLayers(state, snapshot);
}

} // namespace driftless
