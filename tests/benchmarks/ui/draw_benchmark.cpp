// 100,000 textured, tinted, rotated sprites of 8 pixels at 1280x720: ours against Qt's painter.
// Qt's fragments cannot be tinted, so it only scales, turns and fades them.

#include "core/math/angle.h"
#include "core/math/random.h"
#include "core/parallel/thread_pool.h"
#include "core/render/builtin_sprites.h"
#include "core/render/renderer.h"
#include "core/sim/look/material_program.h"

#include <QPainter>
#include <QPixmap>

#include <benchmark/benchmark.h>

namespace driftless {
namespace {

constexpr int drawnWidth = 1280;
constexpr int drawnHeight = 720;
constexpr std::size_t drawnSprites = 100'000;
constexpr float drawnSize = 8;
constexpr Rgba8 drawnBackground = 0xff181412;

/// A meter is a pixel. Slots are not in birth order, so normal blending pays for its sort. Larger sprites
/// are fewer, and cover the same area.
Snapshot scatteredSprites(Blend blend, float size = drawnSize) {
    const auto count = static_cast<std::size_t>(drawnSprites * double{drawnSize * drawnSize} / (size * size));
    Snapshot snapshot;
    Layer& layer = snapshot.layers.emplace_back();
    layer.material.blend = blend;
    SpriteColumns& sprites = layer.sprites;
    sprites.count = count;
    sprites.hasRotation = true;
    sprites.hasRank = blend != Blend::Additive;
    for (Buffer<float>* column : {&sprites.x, &sprites.y, &sprites.width, &sprites.rotation})
        column->reserve(count);
    sprites.color.reserve(count);
    sprites.rank.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const auto draw = [key = subkey(1, index)](int channel) { return uniform(key, channel); };
        sprites.x[index] = static_cast<float>(draw(0) * drawnWidth);
        sprites.y[index] = static_cast<float>(draw(1) * drawnHeight);
        sprites.width[index] = size;
        sprites.rotation[index] = static_cast<float>(draw(2) * 360 * radiansPerDegree);
        sprites.color[index] = packed({draw(3), draw(4), draw(5), 0.1 + 0.8 * draw(6)});
        sprites.rank[index] = index * 7919 % count;
    }
    return snapshot;
}

/// Erosion with a colored edge, and a gradient map of four bands, at all ages.
void giveMaterial(Layer& layer) {
    const Material material{.erosion = Erosion{.edgeWidth = 0.1},
                            .gradientMap = GradientMap{.bands = 4, .shift = Curve::line(0, -0.3)}};
    const MaterialProgram program(material, ShadedShape::Sprite, layer.material, {});
    program.shade(layer, {});
    layer.sprites.hasShade = true;
    layer.sprites.shade.reserve(layer.sprites.count);
    for (std::uint32_t index = 0; index < layer.sprites.count; ++index)
        layer.sprites.shade[index] = program.valuesAt(index, uniform(subkey(1, index), 7), 0);
}

void timeDrawing(benchmark::State& state, const Snapshot& snapshot, BuiltinSprite sprite) {
    const TextureSet textures{builtinTexture(sprite)};
    ThreadPool pool(static_cast<int>(state.range(0)));
    Renderer renderer;
    Image canvas(drawnWidth, drawnHeight);
    const auto frame = [&] {
        std::fill(canvas.pixels.begin(), canvas.pixels.end(), drawnBackground);
        renderer.draw(snapshot, textures, {{0, 0}, {drawnWidth, drawnHeight}}, canvas, pool);
    };
    frame();
    while (state.KeepRunning())
        frame();
}

/// The soft disc is white, which is the fast case for us; smoke is shaded, and at this size costs what
/// any color image does.
void drawOurs(benchmark::State& state, Blend blend, BuiltinSprite sprite) {
    timeDrawing(state, scatteredSprites(blend), sprite);
}

void drawSized(benchmark::State& state, BuiltinSprite sprite, bool hasMaterial) {
    Snapshot snapshot = scatteredSprites(Blend::Normal, static_cast<float>(state.range(1)));
    if (hasMaterial)
        giveMaterial(snapshot.layers[0]);
    timeDrawing(state, snapshot, sprite);
}

void drawQt(benchmark::State& state, Blend blend, BuiltinSprite sprite) {
    // Qt has no mipmaps, so it gets a texture near the size that is drawn, as a careful user would give it.
    constexpr int side = 16;
    const Image image = builtinSpriteImage(sprite);
    const QPixmap pixmap =
        QPixmap::fromImage(QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width,
                                  image.height, QImage::Format_RGBA8888)
                               .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    const Snapshot snapshot = scatteredSprites(blend);
    std::vector<QPainter::PixmapFragment> fragments;
    fragments.reserve(drawnSprites);
    for (std::size_t index = 0; index < drawnSprites; ++index) {
        const Sprite drawn = snapshot.layers[0].sprites[index];
        fragments.push_back(QPainter::PixmapFragment::create(
            {drawn.x, drawnHeight - drawn.y}, pixmap.rect(), drawnSize / side, drawnSize / side,
            -drawn.rotation / radiansPerDegree, unpacked(drawn.color).a));
    }
    QImage canvas(drawnWidth, drawnHeight, QImage::Format_ARGB32_Premultiplied);
    while (state.KeepRunning()) {
        canvas.fill(drawnBackground);
        QPainter painter(&canvas);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        if (blend == Blend::Additive)
            painter.setCompositionMode(QPainter::CompositionMode_Plus);
        painter.drawPixmapFragments(fragments.data(), static_cast<int>(fragments.size()), pixmap);
    }
}

void inMilliseconds(benchmark::internal::Benchmark* family) {
    family->Unit(benchmark::kMillisecond)->UseRealTime();
}

void onOneAndTwoThreads(benchmark::internal::Benchmark* family) {
    family->Apply(inMilliseconds)->ArgName("threads")->Arg(1)->Arg(2);
}

void smallAndLarge(benchmark::internal::Benchmark* family) {
    family->Apply(inMilliseconds)->ArgNames({"threads", "size"})->Args({1, 8})->Args({1, 64});
}

BENCHMARK_CAPTURE(drawSized, smoke, BuiltinSprite::Smoke, false)->Apply(smallAndLarge);
BENCHMARK_CAPTURE(drawSized, smokeEroded, BuiltinSprite::Smoke, true)->Apply(smallAndLarge);
BENCHMARK_CAPTURE(drawSized, softDisc, BuiltinSprite::SoftDisc, false)->Apply(smallAndLarge);
BENCHMARK_CAPTURE(drawSized, softDiscEroded, BuiltinSprite::SoftDisc, true)->Apply(smallAndLarge);
BENCHMARK_CAPTURE(drawOurs, additive, Blend::Additive, BuiltinSprite::SoftDisc)->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(drawOurs, normal, Blend::Normal, BuiltinSprite::SoftDisc)->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(drawOurs, additiveColored, Blend::Additive, BuiltinSprite::Smoke)
    ->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(drawOurs, normalColored, Blend::Normal, BuiltinSprite::Smoke)->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(drawQt, additive, Blend::Additive, BuiltinSprite::SoftDisc)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(drawQt, normal, Blend::Normal, BuiltinSprite::SoftDisc)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(drawQt, additiveColored, Blend::Additive, BuiltinSprite::Smoke)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(drawQt, normalColored, Blend::Normal, BuiltinSprite::Smoke)->Apply(inMilliseconds);

} // namespace
} // namespace driftless
