#include "core/math/random.h"
#include "core/parallel/instruction_sets.h"
#include "core/parallel/thread_pool.h"
#include "core/render/builtin_sprites.h"
#include "core/render/compositing.h"
#include "core/render/texture.h"
#include "tests/support/drawn_scenes.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace driftless {

/// The vector kernels against a pixel-by-pixel renderer in doubles, and against each other.
class RasterReferenceTest : public QObject {
    Q_OBJECT

    static constexpr int width = 150;
    static constexpr int height = 71;
    static constexpr Rgba8 background = 0xff604020;
    static constexpr std::array blends{Blend::Normal, Blend::Additive, Blend::Multiply, Blend::Screen};

    static std::vector<Sprite> scatter(int count, Range size) {
        std::vector<Sprite> sprites;
        for (int index = 0; index < count; ++index) {
            const auto draw = [&](int channel, Range range) {
                return static_cast<float>(range.at(uniform(subkey(7, index), channel)));
            };
            sprites.push_back({draw(0, {-5, width + 5}), draw(1, {-5, height + 5}),
                               draw(2, size) * (index % 3 == 0 ? -1.0F : 1.0F),
                               draw(3, size) * (index % 5 == 0 ? -1.0F : 1.0F), draw(4, {-7, 7}),
                               static_cast<Rgba8>(subkey(9, index))});
        }
        return sprites;
    }

    /// It is round, so that skipping a sprite's transparent corners is put to the test.
    static Image noise(int side, TexelFormat format) {
        Image image(side, side);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const auto color = static_cast<Rgba8>(subkey(3, y * side + x));
                const Rgba8 gray = format == TexelFormat::Mask ? 255 : color & 255;
                if (length({2.0 * x + 1 - side, 2.0 * y + 1 - side}) < side)
                    image.at(x, y) =
                        format == TexelFormat::Color ? color : (color & 0xff000000) | gray * 0x010101;
            }
        }
        return image;
    }

    /// Outside the image it reads the edge, or nothing if `fadesOut`.
    static Color bilinear(const Image& image, double x, double y, bool fadesOut) {
        const auto texel = [&](int right, int down) {
            const int column = static_cast<int>(std::floor(x)) + right;
            const int row = static_cast<int>(std::floor(y)) + down;
            if (fadesOut && (column < 0 || row < 0 || column >= image.width || row >= image.height))
                return Color{0, 0, 0, 0};
            return unpacked(premultiplied(
                image.at(std::clamp(column, 0, image.width - 1), std::clamp(row, 0, image.height - 1))));
        };
        const double across = x - std::floor(x);
        return mix(mix(texel(0, 0), texel(1, 0), across), mix(texel(0, 1), texel(1, 1), across),
                   y - std::floor(y));
    }

    static double blended(Blend blend, double source, double alpha, double under) {
        switch (blend) {
        case Blend::Normal:
            return source + under * (1 - alpha);
        case Blend::Additive:
            return source + under;
        case Blend::Multiply:
            return source * under + under * (1 - alpha);
        case Blend::Screen:
            break;
        }
        return 1 - (1 - source) * (1 - under);
    }

    static Image reference(const std::vector<Sprite>& sprites, const Image& texture, Blend blend,
                           bool stamped) {
        Image canvas(width, height);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                Color pixel = unpacked(background);
                for (const Sprite& sprite : sprites) {
                    const Vec2 local = rotated({x + 0.5 - sprite.x, height - y - 0.5 - sprite.y},
                                               {std::cos(sprite.rotation), -std::sin(sprite.rotation)});
                    const auto cover = [](double place, double size) {
                        return std::clamp(std::abs(size) / 2 + 0.5 - std::abs(place), 0.0, 1.0);
                    };
                    if (cover(local.x, sprite.width * 2) * cover(local.y, sprite.height * 2) == 0)
                        continue;
                    const Color tint = unpacked(sprite.color);
                    const double alpha =
                        tint.a * (stamped ? 1 : cover(local.x, sprite.width) * cover(local.y, sprite.height));
                    const Color source =
                        Color{tint.r * alpha, tint.g * alpha, tint.b * alpha, alpha} *
                        bilinear(texture, (0.5 + local.x / sprite.width) * texture.width - 0.5,
                                 (0.5 - local.y / sprite.height) * texture.height - 0.5, stamped);
                    for (double Color::*channel : {&Color::r, &Color::g, &Color::b})
                        pixel.*channel = blended(blend, source.*channel, source.a, pixel.*channel);
                }
                canvas.at(x, y) = packed(pixel);
            }
        }
        return canvas;
    }

    static void compareWithReference(const std::vector<Sprite>& sprites, int side, bool stamped,
                                     int tolerance) {
        for (const Blend blend : blends) {
            for (const TexelFormat format : {TexelFormat::Mask, TexelFormat::Gray, TexelFormat::Color}) {
                const Image texture = noise(side, format);
                const Image expected = reference(sprites, texture, blend, stamped);
                for (const std::string& set : availableInstructionSets()) {
                    QVERIFY(useInstructionSet(set));
                    const int difference = largestDifference(
                        drawnOver({width, height, background}, {spriteLayer(sprites, {0, blend})}, texture),
                        expected);
                    QVERIFY2(difference <= tolerance,
                             (set + " is off by " + std::to_string(difference)).c_str());
                }
                useInstructionSet({});
            }
        }
    }

    static std::vector<Layer> everything() {
        std::vector<Layer> layers;
        for (const Blend blend : blends) {
            for (const Filter filter : {Filter::Linear, Filter::Nearest}) {
                layers.push_back(spriteLayer(scatter(150, {0.2, 26}), {0, blend, filter}));
                std::vector<StripVertex> strip;
                for (const Sprite& point : scatter(12, {-3, 3}))
                    strip.push_back({point.x, point.y, point.width, 0, point.color});
                layers.push_back(stripLayer(strip, {0, blend, filter, true}));
            }
        }
        return layers;
    }

private slots:
    void cleanup() { useInstructionSet({}); }

    void largeSpritesMatchTheReference() { compareWithReference(scatter(20, {21, 70}), 16, false, 1); }

    /// A stamp misplaces a pixel by up to 1/16 of a texel on each axis, and this texture has full contrast.
    void smallSpritesMatchTheReference() {
        compareWithReference(scatter(40, {7, 9.9}), 8, true, 2 * 255 / 16);
    }

    void everyInstructionSetAndThreadCountGivesTheSameBytes() {
        ThreadPool pool(3);
        const std::vector<Layer> layers = everything();
        for (const Image& texture : {builtinSpriteImage(BuiltinSprite::Leaf), noise(13, TexelFormat::Mask)}) {
            const Image expected = drawnOver({width, height}, layers, texture);
            QVERIFY(channelSum(expected, 0) > 500);
            for (const std::string& set : availableInstructionSets()) {
                QVERIFY(useInstructionSet(set));
                QVERIFY2(drawnOver({width, height}, layers, texture, pool) == expected, set.c_str());
            }
            useInstructionSet({});
        }
    }

    void slotOrderChangesNoPixel() {
        const Image texture = noise(16, TexelFormat::Color);
        std::vector<Sprite> sprites = scatter(6000, {1, 28});
        for (Sprite& sprite : sprites)
            sprite.color &= 0x0fffffff;
        std::vector<std::uint32_t> ranks(sprites.size());
        std::iota(ranks.begin(), ranks.end(), 0);
        std::shuffle(ranks.begin(), ranks.end(), std::mt19937(1));
        std::vector<Sprite> shuffled(sprites.size());
        std::transform(ranks.begin(), ranks.end(), shuffled.begin(),
                       [&](std::uint32_t rank) { return sprites[rank]; });

        const Layer under = spriteLayer(scatter(50, {20, 40}));
        for (const Blend blend : blends) {
            Layer layer = spriteLayer(shuffled, {0, blend});
            layer.sprites.hasRank = blend != Blend::Additive;
            layer.sprites.rank.reserve(ranks.size());
            std::copy(ranks.begin(), ranks.end(), layer.sprites.rank.data());
            QVERIFY(drawnOver({width, height}, {under, layer}, texture) ==
                    drawnOver({width, height}, {under, spriteLayer(sprites, {0, blend})}, texture));
        }
    }

    void aStraightExportOverBlackMatchesThePreviewOverBlack() {
        const Image texture = builtinSpriteImage(BuiltinSprite::Glow);
        const Image transparent = drawnOver({width, height}, everything(), texture);
        const Image exported = unpremultiplied(transparent);
        QVERIFY(premultiplied(exported) == transparent);
        QVERIFY(composited(premultiplied(exported), 0xff000000) ==
                drawnOver({width, height, 0xff000000}, everything(), texture));
    }
};

DRIFTLESS_TEST(RasterReferenceTest)

} // namespace driftless

#include "raster_reference_test.moc"
