#include "core/effect/textures.h"
#include "core/effect/track_values.h"
#include "core/render/compositing.h"
#include "core/render/material_images.h"
#include "core/sim/look/material_program.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/drawn_scenes.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <map>

namespace driftless {

/// What each key of a material promises, from the file to the pixels.
class MaterialsTest : public QObject {
    Q_OBJECT

    static constexpr Rgba8 sky = 0xffe0b68f;

    /// A particle that lives for a second, 64 m wide, in the middle of a canvas of 128.
    static Effect stillWith(const std::string& look, const std::string& emitter = {},
                            const std::string& effect = {}) {
        return effectWith(
            effect + "'emitters': [{'name': 'a', 'lifetime': 1, 'position': [64, 64], " + emitter +
            "'motion': {'speed': 0}, 'emission': {'rate': 0, 'bursts': [{'time': 0, 'count': 1}]},"
            "'look': {'size': {'start': 64}, " +
            look + "}}]");
    }

    static Snapshot snapshotOf(Simulation& simulation) {
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot);
        return snapshot;
    }

    static Snapshot snapshotAt(const Effect& effect, double seconds) {
        Simulation simulation = playedTo(effect, seconds);
        return snapshotOf(simulation);
    }

    static Image white() { return {1, 1, 0xffffffff}; }

    static Image pictureAt(const Effect& effect, double seconds, const Image& texture = white(),
                           Rgba8 back = 0) {
        return drawnOver({128, 128, back}, snapshotAt(effect, seconds).layers, texture);
    }

private slots:
    void erosionEatsItsShare() {
        for (const std::string options : {"'softness': 0", "'softness': 0.1, 'noiseScale': 3"}) {
            Effect effect = stillWith("'material': {'erosion': {" + options + "}}");
            for (const double amount : {0.1, 0.3, 0.5, 0.7, 0.9}) {
                constexpr int seeds = 24;
                double left = 0;
                for (effect.seed = 0; effect.seed < seeds; ++effect.seed)
                    left += channelSum(pictureAt(effect, amount), 3) / (64 * 64 * seeds);
                QCOMPARE_LE(std::abs(1 - left - amount), 0.06);
            }
        }
    }

    void erosionStartsWholeAndEndsGone() {
        const Effect effect =
            stillWith("'material': {'glow': {}, 'erosion': {'softness': 0.5, 'edgeWidth': 0.3,"
                      "'amount': [[0, 0], [0.5, 1]]}}");
        QVERIFY(pictureAt(effect, 0) == pictureAt(stillWith("'material': {'glow': {}}"), 0));
        QCOMPARE(channelSum(pictureAt(effect, 0.5), 3), 0.0);
    }

    void eachParticleHasItsOwnNoise() {
        Effect effect = stillWith("'material': {'erosion': {'softness': 0}}");
        const double one = channelSum(pictureAt(effect, 0.5), 3);
        effect.emitters[0].emission.bursts[0].count = 8;
        QCOMPARE_LT(one, 0.75 * 64 * 64);
        QCOMPARE_GT(channelSum(pictureAt(effect, 0.5), 3), 0.95 * 64 * 64);
    }

    void blackSmokeHasABrightEdge() {
        const Image image = pictureAt(
            stillWith(
                "'color': [0, 0, 0, 1], 'material': {'erosion': {'edgeWidth': 0.2, 'edgeColor': '#ff8000'}}"),
            0.5);
        QCOMPARE_GT(std::ranges::count(image.pixels, 0xff0080ff), 50);
        QCOMPARE_GT(std::ranges::count(image.pixels, 0xff000000), 500);
    }

    void theNoiseRepeatsWithoutASeam() {
        const Image& noise = noiseImage();
        const auto stepAfter = [&](int line, bool isRow) {
            int sum = 0;
            for (int along = 0; along < noiseSide; ++along) {
                const auto at = [&](int index) {
                    return Image(1, 1,
                                 isRow ? noise.at(along, index % noiseSide)
                                       : noise.at(index % noiseSide, along));
                };
                sum += largestDifference(at(line), at(line + 1));
            }
            return sum;
        };
        for (const bool isRow : {false, true})
            QCOMPARE_LT(stepAfter(noiseSide - 1, isRow), 1.3 * stepAfter(0, isRow));
    }

    void bandsAreFlatWithAPixelBetweenThem() {
        Image grays(64, 1);
        for (int x = 0; x < 64; ++x)
            grays.at(x, 0) = packed({(x + 0.5) / 64, (x + 0.5) / 64, (x + 0.5) / 64, 1});
        const Image image = pictureAt(
            stillWith("'material': {'gradientMap': {'bands': 3, 'colors': [[0, '#ff0000'], [0.5, '#00ff00'],"
                      "[1, '#0000ff']]}}"),
            0, grays);
        std::map<Rgba8, int> counts;
        for (int x = 32; x < 96; ++x)
            ++counts[image.at(x, 64)];
        // The borders lie a third of the way into a pixel.
        QCOMPARE(counts.size(), 5U);
        QCOMPARE(counts[0xff0000ff], 21);
        QCOMPARE(counts[0xff00ff00], 20);
        QCOMPARE(counts[0xffff0000], 21);
    }

    void aHaloFadesOutWithinTheBounds() {
        const Effect effect =
            stillWith("'material': {'glow': {'radius': 0.25, 'strength': 4, 'color': '#ff0000'}}");
        const Bounds bounds = snapshotAt(effect, 0).bounds();
        QCOMPARE(bounds.min.x, 16.0);
        QCOMPARE(bounds.max.y, 112.0);
        const Image image = pictureAt(effect, 0);
        QCOMPARE(image.at(33, 64), 0xffffffff);
        QCOMPARE_GT(image.at(31, 64) & 255, 200U);
        QCOMPARE(image.at(31, 64) >> 8 & 0xffff, 0U);
        for (int x = 31; x > 16; --x)
            QCOMPARE_LE(image.at(x - 1, 64), image.at(x, 64));
        QCOMPARE(image.at(16, 64), 0U);
    }

    void anOpaquePictureGlowsWhereItIsBright() {
        Image picture(9, 9, 0xff000000);
        picture.at(4, 4) = 0xff0000ff;
        const Image halo = haloImage(picture, {}, {0.2F, {0.2F, 0.2F}});
        QCOMPARE(halo.at(halo.width / 2, halo.height / 2) >> 24, 255U);
        QCOMPARE(halo.at(halo.width / 5, halo.height / 2) >> 24, 0U);
    }

    void aRingsHaloHasNoSeam() {
        const Image image =
            pictureAt(stillWith("'arc': {'thickness': 0.4}, 'material': {'glow': {'radius': 1}}"), 0);
        QCOMPARE_GT(image.at(98, 64) >> 24, 20U);
        QCOMPARE_LE(largestDifference({1, 1, image.at(98, 64)}, {1, 1, image.at(29, 63)}), 3);
    }

    void intensityBurnsTowardWhite() {
        const Effect effect = stillWith("'color': [1, 0.2, 0, 1], 'material': {'intensity': 3}");
        QCOMPARE(pictureAt(effect, 0).at(64, 64) >> 16 & 255, 128U);
        QCOMPARE(pictureAt(effect, 0, {1, 1, packed({1, 1, 1, 0.2})}).at(64, 64),
                 packed({0.6, 0.12, 0, 0.6}));
    }

    void theBlendSlidesFromAdditiveToNormal() {
        const Effect effect = stillWith(
            "'blend': 'screen', 'color': [0.4, 0, 0, 1], 'material': {'additive': [[0, 1], [0.8, 0]]}");
        constexpr Rgba8 gray = 0xff666666;
        QCOMPARE(pictureAt(effect, 0, white(), gray).at(64, 64), packed({0.8, 0.4, 0.4, 1}));
        QCOMPARE(pictureAt(effect, 0.4, white(), gray).at(64, 64), packed({0.6, 0.2, 0.2, 1}));
        QCOMPARE(pictureAt(effect, 0.8, white(), gray).at(64, 64), packed({0.4, 0, 0, 1}));
        QVERIFY(composited(pictureAt(effect, 0.1), 0xff000000) ==
                pictureAt(effect, 0.1, white(), 0xff000000));
    }

    void aSlidingBlendDrawsInOrderAndSmokeHidesAllThatIsBehind() {
        Effect effect = stillWith("'blend': 'additive', 'order': 'oldestOnTop', 'color': [[0.2, '#ffffff'],"
                                  "[0.4, '#00000099']], 'material': {'additive': [[0.2, 1], [0.4, 0]]}");
        effect.emitters[0].emission.bursts.push_back({.time = 0.5, .count = 5});
        QCOMPARE(pictureAt(effect, 0.6, white(), sky).at(64, 64), packed({0.4, 0.4, 0.4, 1}));
    }

    void thePictureScrollsRightAndUpUnderAStillMask() {
        Image dot(8, 8);
        dot.at(1, 1) = 0xffffffff;
        const Effect effect = stillWith("'material': {'flow': {'scroll': [0.5, 0.75]}}");
        const Image before = pictureAt(effect, 0, dot);
        const Image after = pictureAt(effect, 0.25, dot);
        QCOMPARE_GT(before.at(44, 44) >> 24, 200U);
        // It has moved by 8 and 12 pixels, and its upper half has come in again at the bottom.
        QCOMPARE(after.at(52, 32), before.at(44, 44));
        QCOMPARE(after.at(52, 95), before.at(44, 43));

        const Effect masked =
            stillWith("'material': {'flow': {'scroll': [0.5, 0.75]}, 'mask': {'sprite': 'disc'}}");
        Image canvas(128, 128);
        Renderer().draw(snapshotAt(masked, 0.25), {makeTexture(white()), makeTexture(dot)},
                        {{0, 0}, {128, 128}}, canvas);
        QCOMPARE_LE(largestDifference(canvas, before), 1);
    }

    void recoloringAndTintsReachEachColorOnce() {
        const Effect effect =
            stillWith("'tint': [1, 1, 0.6, 1], 'material': {'gradientMap': {'colors': [1, 0, 0, 0.6]}, "
                      "'glow': {'color': "
                      "'#ff0000'}, 'erosion': {'edgeWidth': 0.1, 'edgeColor': '#00ff00'}}",
                      {}, "'variants': [{'name': 'other', 'recolor': {'hue': 120, 'brightness': 0.5}}],");
        Simulation simulation = playedTo(effect, 0.5);
        simulation.setTint({1, 0.4, 0.4, 1});
        QCOMPARE(snapshotOf(simulation).layers[0].shading->erosion->edgeColor, packed({0, 0.4, 0, 1}));
        simulation.setVariant(0);
        const Shading shading = *snapshotOf(simulation).layers[0].shading;
        QCOMPARE(shading.erosion->edgeColor, packed({0, 0, 0.2, 1}));
        // The particle's color carries the tint and the dimming to these.
        QCOMPARE(shading.ramp->colors[9], packed({0, 0.6, 0, 0.6}));
        QCOMPARE(shading.glow->color, packed({0, 1, 0, 1}));

        Material baked = *effect.emitters[0].look.material;
        recolor(baked, effect.variants[0].recolor.values());
        QCOMPARE(packed(baked.erosion->edgeColor), packed({0, 0, 0.5, 1}));
        QCOMPARE(packed(baked.gradientMap->colors.at(0)), packed({0, 1, 0, 0.6}));
        QCOMPARE(packed(baked.glow->color), shading.glow->color);
    }

    void tracksDriveAMaterial() {
        Simulation simulation = playedTo(
            stillWith(
                "'material': {'glow': {}, 'flow': {}}",
                "'tracks': [{'property': 'look.material.intensity', 'parameter': 'heat'}, {'property': "
                "'look.material.glow.strength', 'parameter': 'heat'}, {'property': 'look.material.flow.warp',"
                "'keys': [{'value': 0}, {'at': 1, 'value': 0.5}]}],",
                "'parameters': [{'name': 'heat', 'range': {'min': 0, 'max': 4}}],"),
            0.5);
        simulation.setParameter(0, numbersOf(3.0));
        simulation.advanceTo(nanosOf(0.5) + 1);
        const Layer layer = snapshotOf(simulation).layers[0];
        QCOMPARE(layer.sprites.shadeAt(0).intensity, 3.0F);
        QCOMPARE(layer.shading->glow->strength, 3.0F);
        QCOMPARE(layer.shading->flow.warp, 0.25F);
        QCOMPARE(layer.shading->margin[0], 0.45F);
    }

    void bodiesHaveTheirEmittersMaterial() {
        const Snapshot snapshot =
            snapshotAt(stillWith("'material': {'erosion': {}}", "'body': {},", "'gravity': {},"), 0.25);
        const auto layer =
            std::ranges::find_if(snapshot.layers, [](const Layer& it) { return it.shading.has_value(); });
        QVERIFY(layer != snapshot.layers.end());
        QCOMPARE(layer->sprites.count, 1U);
        QCOMPARE(layer->sprites.shadeAt(0).erosion, 0.25F);
    }

    void masksAndOtherPicturesAreAmongTheTextures() {
        Effect effect =
            stillWith("'otherPictures': [{'texture': 'b.png'}], 'material': {'mask': {'texture': 'm.png'}},"
                      "'trail': {'material': {'mask': {'texture': 't.png'}}}");
        QCOMPARE(firstUseOf(effect, "b.png"), "emitters[0].look.otherPictures[0].texture");
        QCOMPARE(firstUseOf(effect, "m.png"), "emitters[0].look.material.mask.texture");
        QCOMPARE(firstUseOf(effect, "t.png"), "emitters[0].look.trail.material.mask.texture");
        QCOMPARE(texturesOf(effect).at(snapshotAt(effect, 0).layers[0].shading->mask->texture).path, "t.png");
        effect.emitters[0].enabled = false;
        for (const TextureSource& source : texturesOf(effect))
            QCOMPARE(source.path, "");
    }

    void aSecondSnapshotAllocatesNothing() {
        const std::string material = "'material': {'erosion': {}, 'gradientMap': {}, 'glow': {}, 'flow': {}}";
        Simulation simulation = playedTo(stillWith(material + ", 'trail': {" + material + "}"), 0.5);
        Snapshot snapshot = snapshotOf(simulation);
        const AllocationCounter allocations;
        simulation.takeSnapshot(snapshot);
        QCOMPARE(allocations.count(), 0U);
    }
};

DRIFTLESS_TEST(MaterialsTest)

} // namespace driftless

#include "materials_test.moc"
