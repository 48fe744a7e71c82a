#include "core/effect/textures.h"
#include "core/parallel/instruction_sets.h"
#include "core/render/builtin_sprites.h"
#include "core/render/texture.h"
#include "tests/support/drawn_scenes.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

/// The renderer leaves out the blocks where it can tell that nothing shows. That may change no pixel.
class ClearPartsTest : public QObject {
    Q_OBJECT

    static constexpr int width = 270;
    static constexpr int height = 141;
    static constexpr Rgba8 background = 0xff604020;

    static TextureSet texturesFor(const Effect& effect, bool skipsClearParts) {
        TextureSet textures;
        for (const TextureSource& source : texturesOf(effect))
            textures.push_back(std::make_shared<Texture>(builtinSpriteImage(source.sprite), skipsClearParts));
        return textures;
    }

    static Image drawn(const Snapshot& snapshot, const TextureSet& textures, Vec2 halfView) {
        Image canvas(width, height, background);
        Renderer().draw(snapshot, textures, {Vec2{} - halfView, halfView}, canvas);
        return canvas;
    }

private slots:
    void cleanup() { useInstructionSet({}); }

    void skippingChangesNoPixel_data() {
        QTest::addColumn<QString>("look");
        QTest::newRow("round") << "'sprite': 'softDisc', 'blend': 'additive'";
        QTest::newRow("hollow") << "'sprite': 'ring'";
        QTest::newRow("to the edge") << "'sprite': 'beam', 'aspect': 0.2";
        QTest::newRow("nearest") << "'sprite': 'snowflake', 'filter': 'nearest'";
        QTest::newRow("two frames") << "'sprite': 'cracklingBolt', 'flipbook': {'blendFrames': true}";
        QTest::newRow("eroded") << "'sprite': 'toonFlame', 'material': {'erosion': {'edgeWidth': 0.1}, "
                                   "'gradientMap': {'bands': 4, 'keepAlpha': false}}";
        QTest::newRow("halo") << "'sprite': 'cracklingBolt', 'flipbook': {'blendFrames': true}, "
                                 "'material': {'glow': {'radius': 0.05, 'strength': 8}}";
        QTest::newRow("mask") << "'sprite': 'noise', 'material': {'mask': {'sprite': 'crescent'}, "
                                 "'glow': {'radius': 0.05}, 'flow': {'scroll': [1, 0], 'warp': 0.2}}";
        QTest::newRow("warp") << "'sprite': 'star', 'material': {'flow': {'warp': 0.2}}";
        QTest::newRow("scroll") << "'sprite': 'star', 'material': {'flow': {'scroll': [0, 1]}}";
    }

    void skippingChangesNoPixel() {
        QFETCH(QString, look);
        const Effect effect = effectWith(
            "'emitters': [{'name': 'a', 'lifetime': 1, 'emission': {'rate': 13}, 'motion': {'speed': 1, "
            "'spread': 360}, 'look': {'size': {'start': 2, 'end': 0.2}, 'spin': 300, "
            "'color': [1, 0.8, 0.9, 0.5], " +
            look.toStdString() + "}}]");
        Snapshot snapshot;
        playedTo(effect, 1).takeSnapshot(snapshot);
        const TextureSet skipping = texturesFor(effect, true);
        const TextureSet whole = texturesFor(effect, false);
        // From afar, close up, and sheared.
        for (const Vec2 halfView : {Vec2{2.7, 1.41}, Vec2{0.54, 0.282}, Vec2{0.5, 2}}) {
            useInstructionSet({});
            const Image expected = drawn(snapshot, whole, halfView);
            QCOMPARE_GT(largestDifference(expected, {width, height, background}), 20);
            for (const std::string& set : availableInstructionSets()) {
                QVERIFY(useInstructionSet(set));
                QVERIFY2(drawn(snapshot, skipping, halfView) == expected, set.c_str());
            }
        }
    }

    void clearanceCountsTheStepsToWhatShows() {
        Image image(24, 12);
        image.at(1, 2) = image.at(22, 9) = 0xffffffff;
        const std::shared_ptr<const TextureLevel> level = Texture(image).level(2, 1, fullLevel);
        QVERIFY(!level->clearance.empty());
        for (int y = 0; y < 12; ++y) {
            for (int x = 0; x < 12; ++x) {
                const std::size_t index = y * level->stride() + x;
                QCOMPARE(level->clearance[index], std::max(std::abs(x - 1), std::abs(y - 2)));
                QCOMPARE(level->clearance[level->cellTexels() + index],
                         std::max(std::abs(x - 10), std::abs(y - 9)));
            }
        }
    }

    /// Its segments are slivers that lie across their footprints, and reach far past the canvas.
    void aWideSlantedStripCoversEachPixelOnce() {
        for (const float halfWidth : {400.0F, 1e6F}) {
            std::vector<StripVertex> vertices;
            for (int rib = -20; rib <= 60; ++rib)
                for (const float side : {halfWidth, -halfWidth})
                    vertices.push_back({7.0F * static_cast<float>(rib) - 0.6F * side, 0.8F * side, 0,
                                        side > 0 ? 0.0F : 1.0F, 0xff404040});
            for (const std::string& set : availableInstructionSets()) {
                QVERIFY(useInstructionSet(set));
                QVERIFY2(drawnOver({width, height, 0xff000000}, {stripLayer(vertices, {0, Blend::Additive})},
                                   {1, 1, 0xffffffff}) == Image(width, height, 0xff404040),
                         set.c_str());
            }
        }
    }
};

DRIFTLESS_TEST(ClearPartsTest)

} // namespace driftless

#include "clear_parts_test.moc"
