#include "core/sim/draw/take_snapshot.h"

#include "core/sim/draw/body_layers.h"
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
    sprites.hasHeight =
        look.height || program.stretches || pool.floats.has(FloatColumn::Scale) || transformed;
    sprites.aspect = static_cast<float>(look.aspect);
    sprites.hasRotation = program.rotates || pool.floats.has(FloatColumn::Turn) || transformed;
    sprites.hasFrame = look.flipbook.has_value();
    if (look.flipbook) {
        sprites.frameColumns = static_cast<std::uint32_t>(look.flipbook->columns);
        sprites.frameRows = static_cast<std::uint32_t>(look.flipbook->rows);
    }
    sprites.hasRank = program.needsOrder;
    sprites.pivotX = static_cast<float>(look.pivot.x);
    sprites.pivotY = static_cast<float>(look.pivot.y);
}

/// The kernel knows neither a motion clock nor an offset.
void placeOneByOne(const ParticleStore& store, Nanos now, SpriteBlock& block, SpriteColumns& sprites) {
    for (std::size_t row = 0; row < block.count; ++row) {
        const auto [position, velocity] = store.stateAt(block.first + row, {now});
        sprites.x[block.first + row] = static_cast<float>(position.x);
        sprites.y[block.first + row] = static_cast<float>(position.y);
        block.velocityX[row] = static_cast<float>(velocity.x);
        block.velocityY[row] = static_cast<float>(velocity.y);
    }
}

void moveIntoWorld(const EmitterFrame& frame, const SpriteBlock& block, SpriteColumns& sprites) {
    const Vec2 origin = frame.toWorld({}).position;
    const Vec2 xAxis = frame.transform.applyToVector({1, 0});
    const Vec2 yAxis = frame.transform.applyToVector({0, 1});
    const auto scale = static_cast<float>(frame.spriteScale());
    const auto turn = static_cast<float>(frame.spriteTurn());
    const bool onlyMoves = frame.transform.onlyMoves();
    for (std::size_t index = block.first; index < block.first + block.count; ++index) {
        const Vec2 position = origin + xAxis * sprites.x[index] + yAxis * sprites.y[index];
        sprites.x[index] = static_cast<float>(position.x);
        sprites.y[index] = static_cast<float>(position.y);
        if (!onlyMoves) {
            sprites.width[index] *= std::abs(scale);
            sprites.height[index] *= scale;
            sprites.rotation[index] = turn + (scale < 0 ? -sprites.rotation[index] : sprites.rotation[index]);
        }
    }
}

void fillSprites(const ParticleScene& scene, SpriteColumns& sprites, Executor& executor) {
    const EmitterProgram& program = scene.player.program();
    const ParticleStore& store = scene.player.population().store();
    describeColumns(sprites, scene.player, scene.frame && !scene.frame->transform.onlyMoves());
    const Placement placement{scene.now, store.anchored(), store.uniform,
                              program.drawing.look.align == Alignment::Velocity};
    const auto born = static_cast<std::uint32_t>(scene.player.counters().born);
    parallelFor(executor, sprites.count, spritesPerJob, [&](std::size_t begin, std::size_t end) {
        SpriteBlock block;
        for (block.first = begin; block.first < end; block.first += SpriteBlock::most) {
            block.count = std::min(SpriteBlock::most, end - block.first);
            block.ahead = std::min(2 * SpriteBlock::most, sprites.count - block.first - block.count);
            placeSprites(store, placement, block, sprites);
            if (program.motion.clock || program.motion.addsOffset())
                placeOneByOne(store, scene.now, block, sprites);
            shadeSprites(store, program.drawing, scene.host.tint, born, block, sprites);
            if (scene.frame)
                moveIntoWorld(*scene.frame, block, sprites);
        }
    });
}

void fillParticleLayers(const EffectState& state, const EmitterPlayer& player, Nanos now, LayerCursor& layers,
                        Buffer<std::uint32_t>& scratch, Executor& executor) {
    const EmitterProgram& program = player.program();
    const Look& look = program.drawing.look;
    Layer* trails = look.trail ? &layers.next(program.index, program.drawing.trailMaterial) : nullptr;
    Layer* ribbon = look.ribbon ? &layers.next(program.index, program.drawing.ribbonMaterial) : nullptr;
    SpriteColumns& sprites = layers.next(program.index, program.drawing.material).sprites;

    ParticleScene scene{player, state.host, now};
    if (program.isLocal)
        scene.frame = program.frameAt(state.host, {now});
    fillSprites(scene, sprites, executor);
    if (trails != nullptr)
        fillTrails(scene, sprites, scratch, trails->strips);
    if (ribbon != nullptr)
        fillRibbon(scene, sprites, scratch, ribbon->strips);
    sprites.hasRank = look.blend != Blend::Additive;
    if (!look.showSprite)
        sprites.count = 0;
}

} // namespace

void fillSnapshot(const EffectState& state, Nanos now, Snapshot& snapshot, Executor& executor) {
    std::size_t count = state.gravity ? BodyLayers::ownLayers : 0;
    for (const EmitterProgram& program : state.effect->emitters)
        count += program.makesBodies()
                     ? BodyLayers::layersPerEmitter
                     : 1U + program.drawing.look.trail.has_value() + program.drawing.look.ribbon.has_value();
    LayerCursor layers(snapshot, count);

    std::optional<BodyLayers> bodies;
    if (state.gravity)
        bodies.emplace(state, now, layers);
    for (const EmitterPlayer& player : state.players) {
        if (player.program().makesBodies())
            bodies->addEmitter(player.program(), layers);
        else
            fillParticleLayers(state, player, now, layers, snapshot.scratch, executor);
    }
    if (bodies)
        bodies->finish(layers);
}

} // namespace driftless
