#pragma once

#include "core/effect/look.h"
#include "core/math/bounds.h"
#include "core/math/buffer.h"
#include "core/sim/output/rank_order.h"
#include "core/sim/output/shading.h"

// What an effect looks like at one moment, in world meters, as floats. It refers to nothing else, so it can
// be handed to another thread. Taking one into the same Snapshot again allocates nothing.

namespace driftless {

struct DrawState {
    std::uint32_t texture = 0; ///< an index into texturesOf(effect)
    Blend blend = Blend::Normal;
    Filter filter = Filter::Linear;
    bool repeats = false; ///< the texture tiles along u

    bool operator==(const DrawState&) const = default;
};

/// A part of a texture. (0, 0) is its top left and (1, 1) its bottom right.
struct UvRect {
    float left = 0;
    float top = 0;
    float right = 1;
    float bottom = 1;
};

struct Sprite {
    float x = 0;
    float y = 0;
    float width = 0;    ///< negative if mirrored
    float height = 0;   ///< negative if mirrored
    float rotation = 0; ///< radians, counterclockwise about the pivot
    Rgba8 color = 0;    ///< straight alpha
    UvRect uv;
};

/// Sprites in no particular order, a column for each value. A column whose flag is off holds nothing.
struct SpriteColumns {
    std::size_t count = 0;
    Buffer<float> x;
    Buffer<float> y;
    Buffer<float> width;
    Buffer<Rgba8> color;

    bool hasHeight = false; ///< otherwise the height is width x aspect
    Buffer<float> height;
    float aspect = 1;

    bool hasRotation = false;
    Buffer<float> rotation;

    bool hasFrame = false;
    Buffer<std::uint32_t> frame;
    std::uint32_t frameColumns = 1;
    std::uint32_t frameRows = 1;

    /// Only with frames: a sprite shows mix(frame, nextFrame, frameBlend), premultiplied.
    bool hasFrameBlend = false;
    Buffer<std::uint32_t> nextFrame;
    Buffer<float> frameBlend;

    bool hasShade = false;
    Buffer<ShadeValues> shade;

    /// Where order shows, sprites must be drawn by rising rank. Ranks are distinct. Otherwise the blend is
    /// additive, or the columns are already in drawing order.
    bool hasRank = false;
    Buffer<std::uint32_t> rank;

    /// The point of a sprite that sits at (x, y), from its bottom left (0, 0) to its top right (1, 1).
    float pivotX = 0.5F;
    float pivotY = 0.5F;

    Sprite operator[](std::size_t index) const;
    ShadeValues shadeAt(std::size_t index) const { return hasShade ? shade[index] : ShadeValues{}; }
};

struct StripVertex {
    float x = 0;
    float y = 0;
    float u = 0;
    float v = 0;
    Rgba8 color = 0; ///< straight alpha
};

/// A point of a strip's center line, while that strip is built.
struct StripJoint {
    Vec2 center;
    Vec2 onward; ///< of length 1; the last joint has that of the one before
    double halfWidth = 0;
    std::array<Vec2, 2> edge; ///< left and right
    // The joints up to this one that share a vertex, on the side that is being laid.
    std::uint32_t fanStart = 0;
    bool isHairpin = false;
};

/// Triangle strips, in drawing order. Each is a run of vertices in pairs, left (v = 0) and right (v = 1),
/// which share their u and their color.
struct Strips {
    std::size_t count = 0;
    /// Strip i has the vertices from ends[i - 1], or 0, up to ends[i].
    Buffer<std::uint32_t> ends;
    Buffer<StripVertex> vertices;
    Buffer<StripJoint> joints; ///< room for building one strip

    /// With frames, u and v run over a strip's cell.
    bool hasFrame = false;
    Buffer<std::uint32_t> frame; ///< one for each strip
    std::uint32_t frameColumns = 1;
    std::uint32_t frameRows = 1;

    bool hasShade = false;
    Buffer<ShadeValues> shade; ///< one for each pair of vertices

    ShadeValues shadeAt(std::size_t vertex) const { return hasShade ? shade[vertex / 2] : ShadeValues{}; }
    std::size_t vertexCount() const { return count == 0 ? 0 : ends[count - 1]; }

    std::span<const StripVertex> operator[](std::size_t index) const {
        const std::size_t begin = index == 0 ? 0 : ends[index - 1];
        return {vertices.data() + begin, ends[index] - begin};
    }
};

/// Sprites or strips of one material.
struct Layer {
    std::int32_t emitter = -1; ///< its index in the effect, or -1 for a layer of the gravity system
    DrawState material;
    std::optional<Shading> shading; ///< if its look has a `Material`
    SpriteColumns sprites;
    Strips strips;

    bool empty() const { return sprites.count == 0 && strips.count == 0; }
    /// The width and the height of what is drawn, over those of the picture.
    Vec2 growth() const {
        return shading ? Vec2{1 + 2.0 * shading->margin[0], 1 + 2.0 * shading->margin[1]} : Vec2{1, 1};
    }
    /// Where a strip's vertex is drawn.
    Vec2 grownVertex(std::size_t index) const;
};

/// Room for putting strips in order while a snapshot is taken.
struct StripScratch {
    Buffer<std::uint32_t> numbers;
    Buffer<std::uint32_t> ranks;
    RankOrder order;

    void reserve(std::size_t strips) {
        numbers.reserve(strips);
        ranks.reserve(strips);
        order.reserve(strips);
    }
};

struct Snapshot {
    std::vector<Layer> layers; ///< from back to front
    StripScratch scratch;

    std::size_t spriteCount() const;
    /// Holds everything that is not fully transparent.
    Bounds bounds() const;
};

} // namespace driftless
