#include "core/effect/validate.h"
#include "core/exchange/export/export_view.h"
#include "core/exchange/export/pixel_art.h"
#include "tests/support/baked_effects.h"
#include "tests/support/export_folder.h"
#include "tests/support/test_registry.h"

#include <QImageReader>
#include <QTest>

namespace driftless {

class PixelArtTest : public QObject {
    Q_OBJECT

    /// Without those of empty pixels.
    static QSet<QRgb> colorsOf(const QImage& image) {
        QSet<QRgb> colors;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                if (qAlpha(image.pixel(x, y)) != 0)
                    colors << image.pixel(x, y);
        return colors;
    }

    static int countOf(const QImage& image, QRgb color) {
        int count = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                count += image.pixel(x, y) == color ? 1 : 0;
        return count;
    }

    static Effect sprayAs(const PixelArt& style) {
        Effect effect = glowingSpray();
        effect.exportSettings.pixelArt = style;
        return effect;
    }

    static constexpr QRgb white = 0xFFFFFFFF;

private slots:
    void allFramesOfAllFormatsShareAFewOpaqueColors() {
        Effect effect = sprayAs({.colors = 5});
        const ExportFolder folder;
        const QSet<QRgb> colors = colorsOf(folder.sheetOf(effect));
        QCOMPARE(colors.size(), 5);
        for (const QRgb color : colors)
            QCOMPARE(qAlpha(color), 255);

        effect.exportSettings.format = ExportFormat::Sequence;
        QSet<QRgb> inSequence;
        for (const std::filesystem::path& file : folder.run(effect, "frame.png").files)
            inSequence += colorsOf(QImage(QString::fromStdString(file)));
        QCOMPARE(inSequence, colors);

        effect.exportSettings.format = ExportFormat::Gif;
        QVERIFY(folder.run(effect, "a.gif").problems.empty());
        QImageReader gif(folder.path("a.gif"));
        QSet<QRgb> inGif;
        for (QImage frame; gif.read(&frame);)
            inGif += colorsOf(frame);
        QCOMPARE(inGif, colors);
    }

    void aPixelTakesTheNearestColorOfThePalette() {
        Effect effect = stillSquare(0.5);
        effect.emitters[0].look.tint = {0.9, 0.5, 0.1, 1};
        effect.exportSettings.pixelArt = {.palette = {"#ff0000", "#ff8800", "#804010", "#ffffff"}};
        QCOMPARE(colorsOf(ExportFolder().sheetOf(effect)), QSet<QRgb>{0xFFFF8800});
        effect.exportSettings.pixelArt->alphaThreshold = 0.6;
        QCOMPARE(colorsOf(ExportFolder().sheetOf(effect)), QSet<QRgb>());
    }

    void theOutlineHugsTheShapeInFrontOfTheBackground() {
        Effect effect = stillSquare();
        effect.exportSettings.pixelArt = {.outline = Color{1, 0, 0, 1}};
        effect.exportSettings.background = Color{0, 0, 1, 1};
        const QImage sheet = ExportFolder().sheetOf(effect);
        QCOMPARE(countOf(sheet, white), 16 * 16);
        QCOMPARE(countOf(sheet, 0xFFFF0000), 4 * 16);
        QCOMPARE(countOf(sheet, 0xFF0000FF), 32 * 32 - 16 * 16 - 4 * 16);
    }

    void aSnappedSpriteKeepsItsShapeAsItMoves() {
        const auto areasOf = [](bool snap, double pixels) {
            Effect effect = stillSquare();
            effect.emitters[0].look.size = {pixels / 16};
            effect.emitters[0].look.sprite = pixels < 1 ? BuiltinSprite::Glow : BuiltinSprite::Square;
            effect.emitters[0].motion.speed = 0.7;
            effect.emitters[0].motion.direction = 25;
            effect.exportSettings.frames = 20;
            effect.exportSettings.columns = 20;
            effect.exportSettings.pixelArt = {.snap = snap};
            const QImage sheet = ExportFolder().sheetOf(effect);
            QSet<int> areas;
            for (int frame = 0; frame < 20; ++frame)
                areas << countOf(sheet.copy(32 * frame, 0, 32, 32), white);
            return areas;
        };
        QCOMPARE(areasOf(true, 3.4), QSet<int>{9});
        QCOMPARE(areasOf(true, 4.4), QSet<int>{16});
        QCOMPARE(areasOf(true, 0.5), QSet<int>{1});
        QCOMPARE_GT(areasOf(false, 3.4).size(), 1);
    }

    void fittingLeavesRoomForTheOutlineAndPutsTheOriginOnTheGrid() {
        const Effect effect = sprayAs({.palette = {"#ffffff"}, .outline = Color{0, 0, 0, 1}});
        const ExportPlan plan = *planExport(effect);
        const Bounds view = exportView(effect, plan, gatherInputs(effect, {}, {}).textures);
        const Vec2 origin = view.min * (40 / view.size().x);
        QCOMPARE_LT(length(origin - Vec2{std::round(origin.x), std::round(origin.y)}), 1e-9);
        const QImage sheet = ExportFolder().sheetOf(effect);
        for (int frame = 0; frame < plan.frames; ++frame) {
            const QImage cell = sheet.copy(plan.cellOf(frame).x, plan.cellOf(frame).y, 40, 32);
            QCOMPARE_GT(countOf(cell, white), 50);
            QCOMPARE(countOf(cell.copy(1, 1, 38, 30), white), countOf(cell, white));
        }
    }

    void aPaletteIsReadFromAnImage() {
        const ExportFolder folder;
        QImage swatch(300, 1, QImage::Format_ARGB32);
        swatch.fill(0x00123456);
        swatch.save(folder.path("empty.png"));
        QVERIFY(!loadPalette(folder.file("empty.png")));
        for (const int x : {1, 2, 9})
            swatch.setPixel(x, 0, x == 2 ? 0xFF0A0B0C : 0xFFFF8000);
        swatch.save(folder.path("two.png"));
        QVERIFY(loadPalette(folder.file("two.png")) == (std::vector<std::string>{"#ff8000", "#0a0b0c"}));
        for (int x = 0; x < 257; ++x)
            swatch.setPixel(x, 0, 0xFF000000 + x);
        swatch.save(folder.path("photo.png"));
        QVERIFY(describe(loadPalette(folder.file("photo.png")).error()).find("256") != std::string::npos);
    }

    void wrongSettingsAreRefusedWithTheirPlace() {
        QCOMPARE(validate(sprayAs({.palette = {"#ffffff", "red"}})).at(0).path, "export.pixelArt.palette");
        QCOMPARE(planExport(sprayAs({}), {.twoLayers = true}).error().path, "export.pixelArt");
    }
};

DRIFTLESS_TEST(PixelArtTest)

} // namespace driftless

#include "pixel_art_test.moc"
