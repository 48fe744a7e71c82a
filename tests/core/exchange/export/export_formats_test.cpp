#include "core/parallel/thread_pool.h"
#include "tests/support/baked_effects.h"
#include "tests/support/export_folder.h"
#include "tests/support/test_registry.h"

#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace driftless {

class ExportFormatsTest : public QObject {
    Q_OBJECT

    struct Animation {
        QList<QImage> frames;
        QList<int> delays; ///< ms
        int loops = 0;
    };

    static Animation animationOf(Effect effect, ExportFormat format) {
        const ExportFolder folder;
        const QString name = QString::fromStdString("out" + extensionOf(format));
        effect.exportSettings.format = format;
        folder.run(effect, name);
        QImageReader reader(folder.path(name));
        Animation animation;
        for (QImage frame; reader.read(&frame);) {
            animation.frames << frame.convertToFormat(QImage::Format_ARGB32);
            animation.delays << reader.nextImageDelay();
        }
        animation.loops = reader.loopCount();
        return animation;
    }

    static QList<QImage> cellsOf(Effect effect) {
        effect.exportSettings.columns = 1;
        const QImage sheet = ExportFolder().sheetOf(effect);
        QList<QImage> cells;
        for (int y = 0; y < sheet.height(); y += static_cast<int>(effect.exportSettings.height))
            cells << sheet.copy(0, y, sheet.width(), static_cast<int>(effect.exportSettings.height));
        return cells;
    }

private slots:
    void theAtlasFindsEachFrameOfTheSequenceOnTheSheet() {
        const ExportFolder folder;
        Effect effect = glowingSpray();
        effect.exportSettings = {.frames = 7,
                                 .width = 40,
                                 .height = 32,
                                 .columns = 3,
                                 .padding = 2,
                                 .powerOfTwo = true,
                                 .framing = Framing::Manual,
                                 .viewMin = {-0.5, -0.5},
                                 .viewMax = {2, 1.5}};
        QCOMPARE(folder.run(effect, "火 spray.png").files.size(), 2U);
        effect.exportSettings.format = ExportFormat::Sequence;
        QCOMPARE(folder.run(effect, "火 spray.png").files.size(), 7U);

        const QJsonDocument atlas = QJsonDocument::fromJson(folder.read("火 spray.json"));
        const QImage sheet = folder.image(atlas["meta"]["image"].toString());
        QCOMPARE(sheet.size(), QSize(128, 128));
        QCOMPARE(atlas["meta"]["size"]["w"].toInt(), 128);
        QCOMPARE(atlas["meta"]["frameRate"].toDouble(), 10.0);
        QCOMPARE(atlas["meta"]["pixelsPerMeter"].toDouble(), 16.0);
        const QJsonArray names = atlas["animations"]["火 spray"].toArray();
        QCOMPARE(names.size(), 7);
        for (const QJsonValue name : names) {
            const QJsonValue frame = atlas["frames"][name.toString()];
            const auto edge = [&](const char* key) { return frame["frame"][key].toInt(); };
            QCOMPARE(sheet.copy(edge("x"), edge("y"), edge("w"), edge("h")),
                     folder.image(name.toString() + ".png"));
            QCOMPARE(frame["pivot"]["x"].toDouble(), 0.2);
            QCOMPARE(frame["pivot"]["y"].toDouble(), 0.75);
            QCOMPARE(frame["anchor"], frame["pivot"]);
        }
    }

    void aWebpHasTheSheetsPixelsAndTheRightTiming() {
        const Animation webp = animationOf(glowingSpray(), ExportFormat::Webp);
        QCOMPARE(webp.delays, QList<int>({117, 116, 117, 117, 116, 117}));
        QCOMPARE(webp.loops, -1);
        const QList<QImage> cells = cellsOf(glowingSpray());
        for (int frame = 0; frame < 6; ++frame)
            for (int y = 0; y < 32; ++y)
                for (int x = 0; x < 40; ++x)
                    QCOMPARE(qPremultiply(webp.frames[frame].pixel(x, y)),
                             qPremultiply(cells[frame].pixel(x, y)));
    }

    void aGifIsCloseToTheSheetAndKeepsItsBackground() {
        Effect effect = glowingSpray();
        effect.exportSettings = {
            .frames = 6, .width = 96, .height = 96, .background = Color{0.1, 0.2, 0.3, 1}};
        const Animation gif = animationOf(effect, ExportFormat::Gif);
        QCOMPARE(gif.delays, QList<int>({120, 110, 120, 120, 110, 120}));
        QCOMPARE(gif.loops, -1);
        const QList<QImage> cells = cellsOf(effect);
        for (int frame = 0; frame < 6; ++frame) {
            QCOMPARE(gif.frames[frame].pixel(0, 0), cells[frame].pixel(0, 0));
            for (qsizetype byte = 0; byte < cells[frame].sizeInBytes(); ++byte)
                QVERIFY(std::abs(gif.frames[frame].constBits()[byte] - cells[frame].constBits()[byte]) <= 12);
        }
    }

    void aClearGifDithersAndLeavesNoGhost() {
        Effect effect = stillSquare(0.5);
        effect.emitters[0].motion.speed = 10;
        effect.exportSettings.frames = 2;
        const Animation gif = animationOf(effect, ExportFormat::Gif);
        QCOMPARE(gif.frames.size(), 2);
        const auto whitePixels = [](const QImage& image) {
            const QImage middle = image.copy(12, 12, 8, 8);
            return std::count_if(reinterpret_cast<const QRgb*>(middle.constBits()),
                                 reinterpret_cast<const QRgb*>(middle.constBits()) + 64,
                                 [](QRgb pixel) { return pixel == qRgba(255, 255, 255, 255); });
        };
        QCOMPARE(whitePixels(gif.frames[0]), 32);
        QCOMPARE(whitePixels(gif.frames[1]), 0);
    }

    void theSameInputGivesTheSameBytesOnAnyThreads() {
        Effect effect = glowingSpray();
        effect.exportSettings.supersampling = 4;
        ThreadPool pool(3);
        for (const ExportFormat format :
             {ExportFormat::Sheet, ExportFormat::Sequence, ExportFormat::Gif, ExportFormat::Webp}) {
            effect.exportSettings.format = format;
            const ExportFolder first;
            const ExportFolder second;
            QVERIFY(!first.run(effect, "out.image").files.empty());
            exportEffect({effect, {}, second.file("out.image")}, pool);
            QCOMPARE(second.names(), first.names());
            for (const QString& name : first.names())
                QCOMPARE(second.read(name), first.read(name));
        }
    }
};

DRIFTLESS_TEST(ExportFormatsTest)

} // namespace driftless

#include "export_formats_test.moc"
