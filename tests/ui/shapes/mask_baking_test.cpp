#include "core/effect/validate.h"
#include "tests/support/export_folder.h"
#include "tests/ui/support/form_driver.h"
#include "tests/ui/support/shown_preview.h"
#include "ui/shapes/lettering.h"
#include "ui/shapes/mask_setups.h"
#include "ui/widgets/mask_editor.h"

#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class MaskBakingTest : public QObject {
    Q_OBJECT

    static constexpr Rgba8 red = 0xff0000ff;
    static constexpr Rgba8 blue = 0xffff0000;

    /// A red and a blue column on the paper, each 2 x 4 pixels.
    static Image stripes(Rgba8 paper) {
        Image image(8, 6, paper);
        for (int y = 1; y < 5; ++y)
            for (int x = 2; x < 6; ++x)
                image.at(x, y) = x < 4 ? red : blue;
        return image;
    }

    static Effect covering(const BakedMask& mask) {
        Effect effect{.duration = 2};
        putMask(effect, addMaskEmitter(effect, "mask"), mask, 4);
        putParticleOnEachPixel(effect, 0);
        return effect;
    }

private slots:
    void aLogoKeepsItsColorsOnAnyPaper() {
        for (const Rgba8 paper : {0U, 0xff000000, 0xffffffff}) {
            const BakedMask mask = bakeImage(stripes(paper), {});
            QCOMPARE(mask.emittingPixels(), 16);
            const QImage picture = maskPicture(mask.rows, mask.palette);
            QCOMPARE(picture.pixelColor(2, 1), QColor(Qt::red));
            QCOMPARE(picture.pixelColor(5, 4), QColor(Qt::blue));
        }
        const BakedMask plain = bakeImage(stripes(0), {.side = 4, .keepsColors = false});
        QCOMPARE(plain.rows.at(1), ".##.");
        QVERIFY(plain.palette.empty());
    }

    void manyColorsBecomeSixtyTwoThatAreClose() {
        Image image(64, 64);
        for (int y = 0; y < 64; ++y)
            for (int x = 0; x < 64; ++x)
                image.at(x, y) = packed({x / 63.0, y / 63.0, 0.5, 1});
        const BakedMask mask = bakeImage(image, {.threshold = 0});
        QCOMPARE(mask.palette.size(), 62U);
        const QImage picture = maskPicture(mask.rows, mask.palette);
        double squares = 0;
        for (int y = 0; y < 64; ++y)
            for (int x = 0; x < 64; ++x)
                squares += std::pow(qRed(picture.pixel(x, y)) - x * 255 / 63.0, 2) +
                           std::pow(qGreen(picture.pixel(x, y)) - y * 255 / 63.0, 2);
        // An even grid of 62 cells would be off by 255 / sqrt(62 x 12) = 9.35 in each channel.
        QCOMPARE_LT(std::sqrt(squares / (2 * 64 * 64)), 10.0);
    }

    void wordsAndLettersTakeTheColorsInTurn() {
        for (const auto& [coloring, expected] :
             {std::pair(Coloring::ByWord, "ab"), {Coloring::ByLetter, "abab"}}) {
            const BakedMask mask = bakeText({.text = "HH HH", .coloring = coloring}).value();
            std::string inks = mask.rows.at(mask.rows.size() / 2);
            std::erase(inks, '.');
            inks.erase(std::unique(inks.begin(), inks.end()), inks.end());
            QCOMPARE(inks, expected);
        }
    }

    void aMaskTellsHowItsTextWasMade() {
        using enum Coloring;
        for (const Coloring coloring : {Single, ByWord, ByLetter, Across, Down}) {
            const BakedMask mask = bakeText({.text = "Two words\nmore",
                                             .bold = false,
                                             .size = 20,
                                             .coloring = coloring,
                                             .color = {1, 0, 0, 1}})
                                       .value();
            const Lettering found = letteringOf(mask);
            QCOMPARE(found.coloring, coloring);
            QCOMPARE(found.colors.stops.size(), 2U);
            QVERIFY(bakeText(found).value().rows == mask.rows);
        }
    }

    void textThatIsEmptyOrTooLargeMakesNoMask() {
        QVERIFY(bakeText({.text = " \n"}).value().rows.empty());
        QVERIFY(!bakeText({.text = std::string(60, 'W')}));
        QVERIFY(!bakeText({.text = std::string(100'000, 'W')}));
    }

    void aParticleOnEachPixelDrawsTheImage() {
        Effect effect = covering(bakeImage(stripes(0), {}));
        QVERIFY(!hasErrors(validate(effect)));
        QVERIFY(effect.emitters[0].shape.size == (Vec2{4, 3}));
        effect.exportSettings = {.start = 0.5,
                                 .frames = 1,
                                 .width = 32,
                                 .height = 24,
                                 .framing = Framing::Manual,
                                 .viewMin = {-2, -1.5},
                                 .viewMax = {2, 1.5}};
        const QImage drawn = ExportFolder().sheetOf(effect);
        for (int y = 0; y < 24; ++y) {
            for (int x = 0; x < 32; ++x) {
                const Rgba8 pixel = stripes(0).at(x / 4, y / 4);
                const QRgb color = drawn.pixel(x, y);
                QCOMPARE(qAlpha(color) == 0 ? 0 : color, pixel == 0     ? 0
                                                         : pixel == red ? qRgb(255, 0, 0)
                                                                        : qRgb(0, 0, 255));
            }
        }
    }

    void draggingACornerKeepsThePictureWhole() {
        ShownPreview shown(covering(bakeImage(stripes(0), {})), {ItemKind::Emitter, 0});
        shown.pointer.drag(shown.handle("Size", 2), shown.at({1, 2}));
        const Emitter& emitter = shown.effect().emitters[0];
        QVERIFY(emitter.shape.size == (Vec2{2, 1.5}));
        QCOMPARE_LT(std::abs(emitter.look.size.start.min - 0.25), 1e-5);
        QCOMPARE(emitter.look.aspect, 1.0);
    }

    void particlesGrowWithTheSizeInTheInspector() {
        forms::InspectorRig rig(covering(bakeImage(stripes(0), {})));
        forms::type(rig.editor("shape.size"), "8");
        QCOMPARE(rig.emitter().look.size.start.min, 1.0);
        QCOMPARE(rig.emitter().look.aspect, 0.5);
    }

    void typingInTheInspectorBakesAgain() {
        forms::InspectorRig rig(covering(bakeText({.text = "A B", .coloring = Coloring::ByWord}).value()));
        const Emitter before = rig.emitter();
        forms::type(rig.editor("shape.text"), "Longer words");
        QCOMPARE(rig.steps(), 1);
        QVERIFY(rig.emitter().shape.mask ==
                bakeText({.text = "Longer words", .coloring = Coloring::ByWord}).value().rows);
        QVERIFY(hasParticleOnEachPixel(rig.emitter()));
        QCOMPARE_GT(rig.emitter().shape.size.x, 2 * before.shape.size.x);
        QCOMPARE_LT(std::abs(rig.emitter().look.size.start.min / before.look.size.start.min - 1), 1e-4);
    }
};

DRIFTLESS_TEST(MaskBakingTest)

} // namespace driftless

#include "mask_baking_test.moc"
