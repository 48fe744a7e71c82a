#pragma once

#include "core/render/image.h"
#include "core/sim/output/shading.h"

#include <array>
#include <bit>
#include <deque>
#include <map>
#include <memory>
#include <mutex>

namespace driftless {

/// Names a reduction of a texture. Its two axes shrink independently, in half octaves, so that a long thin
/// spark stays sharp along its length.
using LevelCode = std::uint16_t;

constexpr int levelsPerAxis = 32;
constexpr int levelCodes = levelsPerAxis * levelsPerAxis;

/// The level with about one texel a pixel, for a texture drawn at this size in pixels.
inline LevelCode levelFor(float width, float height) {
    // A float's exponent and first mantissa bit count half octaves: 1, 1.5, 2, 3, 4, 6, ...
    const auto step = [](float size) {
        return (std::bit_cast<std::uint32_t>(std::clamp(size * 1.2F, 1.0F, 16384.0F)) >> 22) - 2 * 127;
    };
    return static_cast<LevelCode>(step(width) * levelsPerAxis + step(height));
}

/// The same for a material. The shader repeats this, so its steps keep clear of round sizes, at which the two
/// would round apart.
inline LevelCode materialLevelFor(float width, float height) {
    return levelFor(width * 0.98F, height * 0.98F);
}

/// The texture at its own size.
constexpr LevelCode fullLevel = 28 * levelsPerAxis + 28;

constexpr int stampDetail = 8;

/// What a word of a level holds. The fewer channels, the more neighbors fit, and the fewer loads a filter
/// takes.
enum class TexelFormat {
    Mask, ///< for white: the alpha of a texel, and of those to the right, below, and below right
    Gray, ///< the premultiplied gray and the alpha of a texel, and of the one below
    Color ///< one premultiplied color
};

/// Every cell of a texture at one size, stacked from top to bottom, so that no filter mixes two cells.
/// For tiling, each row ends in a copy of its first texel, and each cell in a copy of its first row.
struct TextureLevel {
    int width = 0;  ///< of a cell
    int height = 0; ///< of a cell
    TexelFormat format = TexelFormat::Color;
    std::vector<std::uint32_t> texels;
    /// The ellipse that fits a cell, scaled by this, holds all that is not transparent.
    float reach = 2;
    /// So does the cell itself, with its width and its height scaled by these.
    std::array<float, 2> extent{2, 2};
    /// Laid out like `texels`: in how many steps, straight or diagonal, a texel of the cell that is not
    /// transparent is reached. Empty unless that tells much more than `reach` does.
    std::vector<std::uint8_t> clearance;

    /// Small levels also come filtered ahead of time, `stampDetail` entries to a texel, fading to transparent
    /// over a texel's width at the edges. Drawing from the stamp takes one load a pixel and no mixing.
    /// Entries are premultiplied colors. A gray one has no need of green, which holds how much the gray
    /// changes over a texel. Empty if the level is large.
    std::vector<std::uint32_t> stamp;

    int stride() const { return width + 1; }
    std::size_t cellTexels() const { return static_cast<std::size_t>(height + 1) * stride(); }
    int stampWidth() const { return (width + 1) * stampDetail + 1; }
    int stampHeight() const { return (height + 1) * stampDetail + 1; }
};

/// An image to draw with. Levels are made when first asked for, by any thread.
class Texture {
public:
    /// Unless it `skipsClearParts`, its levels claim to show everywhere. The tests require the same pixels
    /// both ways.
    explicit Texture(Image straightAlpha, bool skipsClearParts = true);

    /// For the image taken as a grid of this many cells.
    std::shared_ptr<const TextureLevel> level(int columns, int rows, LevelCode code) const;
    /// The reduction that the shader reads from an atlas, if the image repeats `tiling` times in the size of
    /// `code`. A material's hard edges would show any other.
    std::shared_ptr<const TextureLevel> atlasLevel(CellGrid grid, LevelCode code,
                                                   std::array<float, 2> tiling = {1, 1}) const;
    /// The whole of `haloImage`, which is a mask.
    std::shared_ptr<const TextureLevel> halo(CellGrid grid, const HaloShape& shape) const;
    TexelFormat format() const { return format_; }

private:
    std::shared_ptr<const TextureLevel> levelOfSize(int columns, int rows, int width, int height) const;
    TextureLevel makeLevel(int columns, int rows, int width, int height) const;
    /// Counts a new level, and first forgets the others if they have piled up.
    void book(const TextureLevel& level) const;
    const Image& sourceFor(int columns, int rows, int width, int height) const;

    Image image_; ///< premultiplied
    TexelFormat format_;
    bool skipsClearParts_;

    mutable std::mutex mutex_;
    mutable std::deque<Image> halves_; ///< of a large image: a half, a quarter, and so on
    mutable std::map<std::array<int, 4>, std::shared_ptr<const TextureLevel>> levels_;
    struct Halo {
        CellGrid grid;
        HaloShape shape;
        std::shared_ptr<const TextureLevel> level;
    };
    mutable std::vector<Halo> halos_;
    mutable std::size_t keptTexels_ = 0;
};

} // namespace driftless
