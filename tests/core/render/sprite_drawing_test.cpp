#include "core/render/builtin_sprites.h"
#include "core/render/compositing.h"
#include "core/render/renderer.h"
#include "tests/support/drawn_scenes.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <numbers>

namespace driftless {

class SpriteDrawingTest : public QObject {
    Q_OBJECT

    static constexpr Rgba8 white = 0xffffffff;
    static constexpr Rgba8 red = 0xff0000ff;
    static constexpr Rgba8 green = 0xff00ff00;
    static constexpr Rgba8 blue = 0xffff0000;
    const Image solid_{32, 32, white};

    /// Red and green above, blue and white below.
    static Image quarters(int side) {
        Image image(side, side);
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                image.at(x, y) = std::array{red, green, blue, white}[y * 2 / side * 2 + x * 2 / side];
        return image;
    }

private slots:
    void aTextureAtItsOwnSizeIsCopied() {
        for (const int side : {2, 8, 16, 100})
            for (const Filter filter : {Filter::Linear, Filter::Nearest}) {
                const auto size = static_cast<float>(side);
                const Layer layer =
                    spriteLayer({{size / 2, size / 2, size, size, 0, white}}, {0, Blend::Normal, filter});
                QVERIFY(drawnOver({side, side}, {layer}, quarters(side)) == quarters(side));
            }
    }

    void turnsCounterclockwiseAndMirrors() {
        const auto topLeft = [](float width, float height, float rotation) {
            return drawnOver({32, 32}, {spriteLayer({{16, 16, width, height, rotation, white}})},
                             quarters(32))
                .at(8, 8);
        };
        QCOMPARE(topLeft(32, 32, std::numbers::pi_v<float> / 2), green);
        QCOMPARE(topLeft(-32, 32, 0), green);
        QCOMPARE(topLeft(32, -32, 0), blue);
        QCOMPARE(topLeft(-32, -32, 0), white);
    }

    void thePivotSitsOnTheParticle() {
        Layer layer = spriteLayer({{8, 0, 8, 4, std::numbers::pi_v<float> / 2, white}});
        layer.sprites.pivotX = 0;
        layer.sprites.pivotY = 0;
        const Image image = drawnOver({8, 8}, {layer}, solid_);
        QCOMPARE(channelSum(image, 3), 32.0);
        QCOMPARE(image.at(4, 0), white);
        QCOMPARE(image.at(7, 7), white);
    }

    void aViewOfAnotherShapeStretchesSprites() {
        Image canvas(200, 40);
        Renderer().draw({{spriteLayer({{0, 0, 1, 0.5, 0.7F, white}})}}, {makeTexture(solid_)},
                        {{-1, -1}, {1, 1}}, canvas);
        QVERIFY(std::abs(channelSum(canvas, 3) - 0.5 * 100 * 20) < 3);
    }

    void flipbookCellsDoNotBleed_data() {
        QTest::addColumn<int>("side");
        QTest::newRow("small") << 30;
        QTest::newRow("halved first") << 1100;
    }
    void flipbookCellsDoNotBleed() {
        QFETCH(int, side);
        const Image sheet = quarters(side);
        for (const float size : {0.9F, 3.0F, 7.3F, 15.0F, 60.0F}) {
            Layer layer = spriteLayer({{40.3F, 39.6F, size, size, 0.4F, white}});
            layer.sprites.hasFrame = true;
            layer.sprites.frameColumns = 2;
            layer.sprites.frameRows = 2;
            layer.sprites.frame.reserve(1);
            layer.sprites.frame[0] = 1;
            const Image image = drawnOver({80, 80}, {layer}, sheet);
            QCOMPARE(channelSum(image, 0) + channelSum(image, 2), 0.0);
            QVERIFY(std::abs(channelSum(image, 1) / (size * size) - 1) < 0.03);
        }
    }

    void nearestFilteringMakesNoNewColors() {
        const Layer layer =
            spriteLayer({{20.3F, 19.6F, 21.7F, 21.7F, 0.4F, white}}, {0, Blend::Normal, Filter::Nearest});
        const Image image = drawnOver({40, 40}, {layer}, quarters(2));
        QCOMPARE(QSet<Rgba8>(image.pixels.begin(), image.pixels.end()),
                 QSet<Rgba8>({0, red, green, blue, white}));
    }

    void aSpeckKeepsItsBrightnessWhereverItIs() {
        for (const Filter filter : {Filter::Linear, Filter::Nearest}) {
            for (int step = 0; step < 40; ++step) {
                const float shift = static_cast<float>(step) / 8;
                const Layer layer = spriteLayer({{2 + shift, 3 + shift * 0.37F, 0.5F, 0.5F, shift, white}},
                                                {0, Blend::Additive, filter});
                QVERIFY(std::abs(channelSum(drawnOver({10, 10}, {layer}, solid_), 0) - 0.25) < 0.01);
            }
        }
    }

    void aShrunkenTextureKeepsItsBrightness() {
        const Image star = builtinSpriteImage(BuiltinSprite::Star);
        const double mean = channelSum(star, 3) / static_cast<double>(star.pixels.size());
        for (float size = 2; size < 60; size *= 1.17F) {
            const Image image =
                drawnOver({90, 90}, {spriteLayer({{45.2F, 44.7F, size, size, size, white}})}, star);
            QVERIFY(std::abs(channelSum(image, 3) / (size * size * mean) - 1) < 0.12);
        }
    }

    void faintSpritesAddUpToTheirColor() {
        // Each adds a fifth of a level of blue, which a canvas of bytes would lose.
        for (const float size : {8.0F, 64.0F}) {
            const std::vector<Sprite> sprites(200, {4, 4, size, size, 0, 0x013399ff});
            const auto middle = [&](Blend blend) {
                return drawnOver({8, 8}, {spriteLayer(sprites, {0, blend})}, solid_).at(4, 4);
            };
            QCOMPARE(middle(Blend::Additive), Rgba8{200U << 24 | 40 << 16 | 120 << 8 | 200});
            const double alpha = 1 - std::pow(254.0 / 255, 200);
            QCOMPARE(middle(Blend::Normal), packed({alpha, 0.6 * alpha, 0.2 * alpha, alpha}));
        }
    }

    void halfWhiteHasNoDarkFringe() {
        for (const Blend blend : {Blend::Normal, Blend::Additive, Blend::Screen}) {
            const Layer layer = spriteLayer({{16, 16, 20, 20, 0.3F, packed({1, 1, 1, 0.5})}}, {0, blend});
            const Image image = unpremultiplied(drawnOver({32, 32}, {layer}, solid_));
            QCOMPARE(image.at(16, 16), 0x80ffffffU);
            for (const Rgba8 pixel : image.pixels)
                QVERIFY(pixel == 0 || (pixel & 0xffffff) == 0xffffff);
        }
    }

    void everyPremultipliedColorSurvivesStraightAlpha() {
        for (Rgba8 alpha = 0; alpha < 256; ++alpha)
            for (Rgba8 value = 0; value <= alpha; ++value)
                QCOMPARE(premultiplied(unpremultiplied(alpha << 24 | value * 0x010101)),
                         alpha << 24 | value * 0x010101);
    }

    void aHugeSpriteFillsTheCanvas() {
        QVERIFY(drawnOver({70, 70}, {spriteLayer({{1e6F, -1e6F, 1e9F, 1e9F, 1, red}})}, solid_) ==
                Image(70, 70, red));
    }

    void whatIsNotFiniteIsNotDrawn() {
        for (const float bad :
             {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity()}) {
            for (float Sprite::*member :
                 {&Sprite::x, &Sprite::y, &Sprite::width, &Sprite::height, &Sprite::rotation}) {
                Sprite sprite{4, 4, 4, 4, 0, white};
                sprite.*member = bad;
                QVERIFY(drawnOver({8, 8}, {spriteLayer({sprite})}, solid_) == Image(8, 8));
            }
        }
    }

    void noZoomPaintsAnotherColor() {
        const Snapshot snapshot{
            {spriteLayer({{0, 0, 1, 1, 0.5F, red}, {1e30F, 0, 3e38F, 1e-30F, 2, red}}),
             stripLayer({{-1, 1, 0, 0, red}, {-1, -1, 0, 1, red}, {1, 1, 1, 0, red}, {2, -1, 1, 1, red}})}};
        const TextureSet textures{makeTexture(solid_)};
        Renderer renderer;
        for (int power = -320; power <= 308; power += std::abs(power) < 40 ? 1 : 20) {
            for (const double height : {std::pow(10.0, power), 1.0}) {
                Image canvas(9, 9);
                renderer.draw(snapshot, textures, {{0, 0}, {std::pow(10.0, power), height}}, canvas);
                QCOMPARE(channelSum(canvas, 1) + channelSum(canvas, 2), 0.0);
                QCOMPARE(channelSum(canvas, 0), channelSum(canvas, 3));
            }
        }
    }
};

DRIFTLESS_TEST(SpriteDrawingTest)

} // namespace driftless

#include "sprite_drawing_test.moc"
