#pragma once

#include "core/parallel/executor.h"
#include "core/render/placed_shading.h"

// The first half of drawing: a layer's sprites and strips, moved from the world onto the canvas. There x runs
// right and y runs down, in pixels, and the center of the top left pixel is (0, 0).

namespace driftless {

/// The canvas is drawn in tiles, each by one thread. A band is a row of tiles.
constexpr int tileWidth = 128;
constexpr int tileHeight = 64;

struct CanvasView {
    CanvasView(const Bounds& view, int columns, int rows)
        : width(columns), height(rows), corner{view.min.x, view.max.y}, scale{columns / view.size().x,
                                                                              -rows / view.size().y} {}

    Vec2 offsetOf(Vec2 world) const { return {world.x * scale.x, world.y * scale.y}; }
    Vec2 pixelOf(Vec2 world) const { return offsetOf(world - corner) - Vec2{0.5, 0.5}; }

    int width;
    int height;
    Vec2 corner; ///< the world at the canvas's top left
    Vec2 scale;  ///< pixels per meter
    double metersPerPixel = 1 / scale.x;
    bool isEven = std::abs(scale.y * metersPerPixel + 1) < 1e-6; ///< both axes have the same scale
};

/// The pixels that a sprite or a segment may touch, ends included, and the texture level that it needs.
struct PixelBox {
    std::int32_t left = 0;
    std::int32_t top = 0;
    std::int32_t right = -1;
    std::int32_t bottom = -1;
    LevelCode level = 0;

    bool empty() const { return right < left; }
};

/// Nothing is drawn thinner than a pixel: it is widened to one, and fades by as much.
struct alignas(64) PlacedSprite {
    float x; ///< of the center
    float y;
    /// How far a pixel is from the center line, toward the texture's right and toward its bottom, per pixel
    /// of x and y.
    float rightPerX;
    float rightPerY;
    float downPerX;
    float downPerY;
    float width;
    float height;
    float fade;
    Rgba8 color;
    std::uint32_t frame : 31;
    bool isSheared : 1;
    PixelBox footprint; ///< a copy, so that drawing reads one cache line
};

/// A strip's cross section, with half a pixel more at either end for its soft edge.
struct Rib {
    std::array<float, 2> x; ///< left and right, as are the other pairs
    std::array<float, 2> y;
    std::array<Rgba8, 2> color;
    float width; ///< without the soft edges
    float fade;
    float u;
    std::uint32_t frame;
};

/// The pixels that one length of the picture takes between two ribs.
inline float pictureLength(const Rib& a, const Rib& b) {
    const double run = length({b.x[0] + b.x[1] - a.x[0] - a.x[1], b.y[0] + b.y[1] - a.y[0] - a.y[1]}) / 2;
    return static_cast<float>(run) / std::max(std::abs(b.u - a.u), 1e-6F);
}

/// A sprite or a segment in a band's list, with the tiles of the band that it touches.
struct BandEntry {
    std::uint32_t index;
    std::uint16_t firstTile;
    std::uint16_t lastTile;
};

/// A layer's sprites or its strips, ready to draw. It keeps its memory from frame to frame.
struct PlacedLayer {
    DrawState material;
    bool isStrips = false;
    bool hasMaterial = false;
    bool isShaded = false; ///< it goes through the fragment function
    PlacedShading shading;
    Vec2 growth{1, 1}; ///< sprites and ribs are larger than their pictures by this
    std::size_t count = 0;
    Buffer<PixelBox> footprints; ///< in drawing order
    Buffer<PlacedSprite> sprites;
    Buffer<Rib> ribs; ///< segment i lies between ribs i and i + 1

    std::vector<std::shared_ptr<const TextureLevel>> levels; ///< by code; only those in use
    TexelFormat format = TexelFormat::Color;                 ///< of the levels
    Buffer<BandEntry> entries;
    std::vector<std::size_t> bandEnds;

    std::span<const BandEntry> band(std::size_t index) const {
        const std::size_t begin = index == 0 ? 0 : bandEnds[index - 1];
        return {entries.data() + begin, bandEnds[index] - begin};
    }
};

/// Some room to spare, so that a growing effect does not allocate on every frame.
template <typename T>
void makeRoom(Buffer<T>& buffer, std::size_t count) {
    if (count > buffer.size())
        buffer.reserve(count + count / 4);
}

// Whatever is invisible, off the canvas or not finite gets an empty footprint.

/// `order` is empty if the columns' own order will do.
void placeSprites(const SpriteColumns& sprites, std::span<const std::uint32_t> order,
                  const CanvasView& viewport, PlacedLayer& layer, Executor& executor);
void placeStrips(const Strips& strips, const CanvasView& viewport, PlacedLayer& layer, Executor& executor);

} // namespace driftless
