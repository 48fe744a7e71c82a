#include "core/exchange/export/export_view.h"
#include "core/exchange/export/frames.h"
#include "core/sim/simulation.h"
#include "tests/support/baked_effects.h"
#include "tests/support/export_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class ExportPixelsTest : public QObject {
    Q_OBJECT

    static std::vector<Image> framesOf(const Effect& effect, const ExportPlan& plan) {
        std::vector<Image> frames;
        const TextureSet textures = gatherInputs(effect, {}, {}).textures;
        drawFrames(effect, plan, exportView(effect, plan, textures), textures,
                   [&](std::int64_t, Image frame) {
                       frames.push_back(std::move(frame));
                       return true;
                   });
        return frames;
    }

private slots:
    void halfWhiteIsStoredByTheChosenAlpha() {
        Effect effect = stillSquare(0.5);
        QCOMPARE(ExportFolder().sheetOf(effect).pixel(16, 16), qRgba(255, 255, 255, 128));
        QCOMPARE(ExportFolder().sheetOf(effect).pixel(0, 0), qRgba(0, 0, 0, 0));
        effect.exportSettings.alpha = AlphaMode::Premultiplied;
        QCOMPARE(ExportFolder().sheetOf(effect).pixel(16, 16), qRgba(128, 128, 128, 128));
        effect.exportSettings.background = Color{0, 0, 1, 1};
        QCOMPARE(ExportFolder().sheetOf(effect).pixel(16, 16), qRgba(128, 128, 255, 255));
        QCOMPARE(ExportFolder().sheetOf(effect).pixel(0, 0), qRgba(0, 0, 255, 255));
    }

    void aSoftWhiteSpriteHasNoDarkFringe() {
        Effect effect = stillSquare(0.5);
        effect.emitters[0].look.sprite = BuiltinSprite::SoftDisc;
        effect.emitters[0].motion.speed = 0.5;
        effect.exportSettings.supersampling = 3;
        effect.exportSettings.blurSamples = 4;
        const QImage image = ExportFolder().sheetOf(effect);
        int covered = 0;
        for (int y = 1; y < 31; ++y) {
            for (int x = 1; x < 31; ++x) {
                if (qAlpha(image.pixel(x, y)) == 0)
                    continue;
                ++covered;
                // Clear neighbors too, since an engine's filter reads them.
                for (const QPoint step : {QPoint(0, 0), QPoint(1, 1), QPoint(-1, 0), QPoint(0, -1)})
                    QCOMPARE(image.pixel(QPoint(x, y) + step) & RGB_MASK, RGB_MASK);
            }
        }
        QVERIFY(covered > 100);
    }

    void glowOverBlackMatchesThePreviewOverBlack() {
        Effect effect = glowingSpray();
        effect.exportSettings = stillSquare().exportSettings;
        Simulation simulation(compile(effect));
        simulation.seek(0);
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot);
        Image preview(32, 32, packed({0, 0, 0, 1}));
        Renderer().draw(snapshot, gatherInputs(effect, {}, {}).textures, {{-1, -1}, {1, 1}}, preview);
        QVERIFY((preview.at(16, 12) & 255) > 50);

        const QImage image = ExportFolder().sheetOf(effect);
        for (int y = 0; y < 32; ++y) {
            for (int x = 0; x < 32; ++x) {
                const Color color{qRed(image.pixel(x, y)) / 255.0, qGreen(image.pixel(x, y)) / 255.0,
                                  qBlue(image.pixel(x, y)) / 255.0, 1};
                QCOMPARE(packed(mix(Color{0, 0, 0, 1}, color, qAlpha(image.pixel(x, y)) / 255.0)),
                         preview.at(x, y));
            }
        }
    }

    void aSeamlessLoopCloses_data() {
        QTest::addColumn<bool>("seamless");
        QTest::addColumn<double>("duration");
        QTest::addColumn<bool>("elaborate");
        QTest::newRow("not asked for") << false << 0.7 << false;
        QTest::newRow("plain") << true << 0.7 << false;
        QTest::newRow("a third of a second") << true << 1.0 / 3 << false;
        QTest::newRow("noise, children, trails and blur") << true << 0.73 << true;
    }

    void aSeamlessLoopCloses() {
        QFETCH(bool, seamless);
        QFETCH(double, duration);
        QFETCH(bool, elaborate);
        Effect effect = glowingSpray();
        effect.seamless = seamless;
        effect.duration = duration;
        if (elaborate) {
            effect.emitters.push_back({.name = "puff", .lifetime = 0.9});
            effect.emitters[0].children = {{.emitter = "puff", .count = 2}};
            effect.emitters[0].look.trail = Trail{};
            effect.fields = {{.type = ForceFieldType::Noise, .name = "gusts"}};
            effect.exportSettings.blurSamples = 3;
        }
        // Two cycles, one above the other.
        effect.exportSettings.length = secondsOf(2 * nanosOf(duration));
        effect.exportSettings.frames = 14;
        effect.exportSettings.columns = 7;
        const QImage sheet = ExportFolder().sheetOf(effect);
        QCOMPARE(sheet.size(), QSize(280, 64));
        QVERIFY(sheet.copy(0, 0, 40, 32) != sheet.copy(40, 0, 40, 32));
        QCOMPARE(sheet.copy(0, 0, 40, 32) == sheet.copy(0, 32, 40, 32), seamless);
        QCOMPARE(sheet.copy(0, 0, 280, 32) == sheet.copy(0, 32, 280, 32), seamless);
    }

    void whatCannotRepeatIsRefused() {
        std::vector<Effect> effects(3, glowingSpray());
        effects[0].gravity = Gravity{};
        effects[1].emitters[0].lifetime = endless;
        effects[2].emitters[0].capacity = 5;
        for (Effect& effect : effects) {
            effect.seamless = true;
            const ExportFolder folder;
            QVERIFY(hasErrors(folder.run(effect, "loop.png").problems));
            QCOMPARE(folder.names(), QStringList());
        }
    }

    void aFittedViewCutsNothingOffAndWastesLittle() {
        Effect effect = stillSquare();
        effect.emitters[0].motion.speed = 3;
        effect.exportSettings = {.length = 1, .frames = 5, .width = 32, .height = 64};
        const std::vector<Image> frames = framesOf(effect, *planExport(effect));
        for (const Image& frame : frames)
            for (int x = 0; x < 32; ++x)
                QVERIFY((frame.at(x, 0) | frame.at(x, 63)) >> 24 < 8);
        QCOMPARE(frames.front().at(16, 59) >> 24, 255U);
        QCOMPARE(frames.back().at(16, 4) >> 24, 255U);
    }

    void aFittedViewLeavesOutTheClearCornersOfTurnedSprites() {
        Effect effect = stillSquare();
        effect.emitters[0].look.sprite = BuiltinSprite::Disc;
        effect.emitters[0].look.rotation.start = 45;
        effect.exportSettings = {.frames = 1, .width = 128, .height = 128};
        const Image frame = framesOf(effect, *planExport(effect)).front();
        for (const auto& [edge, inside] : {std::pair(0, 5), {127, 122}}) {
            QVERIFY((frame.at(edge, 64) | frame.at(64, edge)) >> 24 == 0);
            QVERIFY(frame.at(inside, 64) >> 24 > 200 && frame.at(64, inside) >> 24 > 200);
        }
    }

    void motionBlurAveragesTheShutter() {
        Effect effect = stillSquare();
        effect.emitters[0].motion.speed = 1;
        effect.exportSettings.blurSamples = 2;
        effect.exportSettings.shutter = 1;
        // The square is seen at its start, and half a meter up.
        const QImage image = ExportFolder().sheetOf(effect);
        QCOMPARE(qAlpha(image.pixel(16, 4)), 128);
        QCOMPARE(qAlpha(image.pixel(16, 12)), 255);
        QCOMPARE(qAlpha(image.pixel(16, 20)), 128);
    }
};

DRIFTLESS_TEST(ExportPixelsTest)

} // namespace driftless

#include "export_pixels_test.moc"
