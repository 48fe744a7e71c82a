#include "core/math/angle.h"
#include "tests/support/drawn_scenes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class StripDrawingTest : public QObject {
    Q_OBJECT

    static constexpr Rgba8 white = 0xffffffff;
    const Image solid_{4, 4, white};

    static StripVertex vertex(Vec2 place, Rgba8 color = white, float u = 0) {
        return {static_cast<float>(place.x), static_cast<float>(place.y), u, 0, color};
    }

private slots:
    void aCurvedStripHasNoSeamsOrHoles() {
        const Vec2 center{70.5, 70.5}; // on a pixel's center, so that some ribs run exactly through pixels
        std::vector<StripVertex> ring;
        for (int degrees = 0; degrees <= 360; degrees += 5)
            for (const double radius : {40, 60})
                ring.push_back(vertex(center + directionOf(degrees) * radius, 0x64ffffff));
        const Image image = drawnOver({141, 141}, {stripLayer(ring, {0, Blend::Additive})}, solid_);
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                const double offCenter = std::abs(length({x - 70.0, y - 70.0}) - 50);
                if (offCenter < 9.3 || offCenter > 10.7)
                    QCOMPARE(image.at(x, y), offCenter < 10 ? 0x64646464U : 0U);
            }
        }
    }

    void aHairlineIsUnbrokenAndKeepsItsBrightness() {
        const Layer layer =
            stripLayer({vertex({0, 3.1}), vertex({0, 2.9}), vertex({40, 14.1}), vertex({40, 13.9})});
        const Image image = drawnOver({40, 20}, {layer}, solid_);
        for (int x = 0; x < image.width; ++x) {
            int column = 0;
            for (int y = 0; y < image.height; ++y)
                column += static_cast<int>(image.at(x, y) >> 24);
            QVERIFY(std::abs(column - 51) <= 1);
        }
    }

    void colorsRunAlongAndAcross() {
        const Layer layer = stripLayer({vertex({0, 10}, 0xff000000), vertex({0, 0}, 0xff00ff00),
                                        vertex({10, 10}, 0xff0000ff), vertex({10, 0}, 0xff00ffff)});
        Image expected(10, 10);
        for (int y = 0; y < 10; ++y)
            for (int x = 0; x < 10; ++x)
                expected.at(x, y) = packed({(x + 0.5) / 10, (y + 0.5) / 10, 0, 1});
        QVERIFY(largestDifference(drawnOver({10, 10}, {layer}, solid_), expected) <= 1);
    }

    void aTextureTilesAlongTheStrip() {
        Image texture(4, 2);
        texture.pixels = {0xff000010, 0xff000030, 0xff000050, 0xff000090,
                          0xff001000, 0xff003000, 0xff005000, 0xff009000};
        for (const Filter filter : {Filter::Linear, Filter::Nearest}) {
            const Layer layer = stripLayer({vertex({0, 2}, white, -2), vertex({0, 0}, white, -2),
                                            vertex({20, 2}, white, 3), vertex({20, 0}, white, 3)},
                                           {0, Blend::Normal, filter, true});
            const Image image = drawnOver({20, 2}, {layer}, texture);
            for (int x = 0; x < image.width; ++x) {
                QCOMPARE(image.at(x, 0), texture.at(x % 4, 0));
                QCOMPARE(image.at(x, 1), texture.at(x % 4, 1));
            }
        }
    }

    void tilesBlendIntoEachOther() {
        Image texture(2, 1);
        texture.pixels = {0xff000000, 0xff0000c8};
        const Layer layer = stripLayer(
            {vertex({0.5, 2}), vertex({0.5, 0}), vertex({16.5, 2}, white, 2), vertex({16.5, 0}, white, 2)},
            {0, Blend::Normal, Filter::Linear, true});
        QCOMPARE(drawnOver({16, 2}, {layer}, texture).at(8, 0), 0xff000064U);
    }

    void aBadPointDropsOnlyItsOwnSegments() {
        const Vec2 bad{std::numeric_limits<double>::quiet_NaN(), 0};
        const Layer layer = stripLayer({vertex({0, 4}), vertex({0, 0}), vertex({4, 4}), vertex({4, 0}),
                                        vertex({4, 4}), vertex({4, 0}), vertex(bad), vertex({8, 0})});
        QCOMPARE(channelSum(drawnOver({8, 4}, {layer}, solid_), 3), 16.0);
    }
};

DRIFTLESS_TEST(StripDrawingTest)

} // namespace driftless

#include "strip_drawing_test.moc"
