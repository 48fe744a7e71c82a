#include "core/cost/overdraw.h"

#include "core/sim/draw/layers.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <numbers>

namespace driftless {

class OverdrawTest : public QObject {
    Q_OBJECT

    /// Ten pixels to a meter.
    static constexpr Bounds view{{-5, -5}, {5, 5}};

    static Snapshot snapshotOf(const std::vector<Sprite>& list) {
        Snapshot snapshot;
        SpriteColumns& sprites = snapshot.layers.emplace_back().sprites;
        reserveSprites(sprites, list.size());
        sprites.hasHeight = sprites.hasRotation = true;
        for (const Sprite& sprite : list) {
            const std::size_t index = sprites.count++;
            sprites.x[index] = sprite.x;
            sprites.y[index] = sprite.y;
            sprites.width[index] = sprite.width;
            sprites.height[index] = sprite.height;
            sprites.rotation[index] = sprite.rotation;
            sprites.color[index] = sprite.color;
        }
        return snapshot;
    }

    static int filledPixelsOf(const OverdrawMap& map) {
        int sum = 0;
        for (int y = 0; y < 100; ++y)
            for (int x = 0; x < 100; ++x)
                sum += map.at(x, y);
        return sum;
    }

private slots:
    void transparentAndMirroredSpritesCountWhereTheyOverlap() {
        const Snapshot snapshot = snapshotOf({{0, 2, 2, 2}, {1, 2, -2, 2}});
        OverdrawMap map;
        const OverdrawDepth depth = map.count(snapshot, view, 100, 100);
        QCOMPARE(map.at(45, 30), 1);
        QCOMPARE(map.at(55, 30), 2);
        QCOMPARE(map.at(55, 70), 0);
        QCOMPARE(filledPixelsOf(map), 800);
        QCOMPARE(depth.most, 2);
        QCOMPARE(depth.mean, 800.0 / 600);
        QCOMPARE(filledArea(snapshot.layers[0]), 8.0);
    }

    void aSpriteTurnsAboutItsPivotAndGrowsByItsHalo() {
        Snapshot snapshot = snapshotOf({{0, 0, 2, 1, std::numbers::pi_v<float> / 2}});
        Layer& layer = snapshot.layers[0];
        layer.sprites.pivotX = 0;
        OverdrawMap map;
        map.count(snapshot, view, 100, 100);
        QCOMPARE(map.at(50, 31), 1);
        QCOMPARE(map.at(50, 51), 0);
        layer.shading.emplace().margin = {0.5F, 0.5F};
        map.count(snapshot, view, 100, 100);
        QCOMPARE(map.at(50, 59), 1);
        QCOMPARE(filledPixelsOf(map), 800);
    }

    void theTrianglesOfAStripFillNoPixelTwice() {
        Snapshot snapshot;
        Strips& strips = snapshot.layers.emplace_back().strips;
        strips.count = 1;
        strips.ends.reserve(1);
        strips.ends[0] = 6;
        strips.vertices.reserve(6);
        // The diagonals run through the centers of pixels.
        for (int index = 0; index < 6; ++index)
            strips.vertices[index] = {static_cast<float>(index - index % 2), index % 2 == 0 ? 1.0F : -1.0F};
        OverdrawMap map;
        QCOMPARE(map.count(snapshot, view, 100, 100).most, 1);
        QCOMPARE(filledPixelsOf(map), 800);
        QCOMPARE(filledArea(snapshot.layers[0]), 8.0);
    }

    void whatLeavesTheViewOrIsNotFiniteDoesNoHarm() {
        constexpr float infinite = std::numeric_limits<float>::infinity();
        const Snapshot snapshot =
            snapshotOf({{0, 0, 1e30F, 1e30F, 1}, {-40, 0, 2, 2}, {infinite, 0, 1, 1}, {0, 0, infinite, 1}});
        OverdrawMap map;
        QCOMPARE(map.count(snapshot, view, 100, 100).most, 1);
        QCOMPARE(filledPixelsOf(map), 10'000);
        QCOMPARE(map.count(snapshot, {}, 100, 100).most, 0);
    }

    void theHeatGrowsLighterWithEachDoubling() {
        const auto lightOf = [](int count) {
            const Color color = unpacked(heatColor(count));
            return 0.3 * color.r + 0.6 * color.g + 0.1 * color.b;
        };
        for (int count = 1; count <= hottestCount; count *= 2)
            QCOMPARE_GT(lightOf(count), lightOf(count / 2));
        QCOMPARE(heatColor(1000), heatColor(hottestCount));
    }
};

DRIFTLESS_TEST(OverdrawTest)

} // namespace driftless

#include "overdraw_test.moc"
