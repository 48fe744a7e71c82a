#include "core/exchange/export/export_plan.h"
#include "tests/support/baked_effects.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class ExportPlanTest : public QObject {
    Q_OBJECT

    static Result<ExportPlan> planOf(const ExportSettings& settings, bool seamless = false) {
        Effect effect = glowingSpray();
        effect.exportSettings = settings;
        effect.seamless = seamless;
        return planExport(effect);
    }

private slots:
    void theLengthGivesWayToTheFrameRateExceptInALoop() {
        const ExportPlan plain = *planOf({.frameRate = 24});
        QCOMPARE(plain.frames, 17);
        QVERIFY(plain.frameRate() == 24);
        QVERIFY(plain.warnings.empty());

        const ExportPlan loop = *planOf({.start = 0.1, .frameRate = 24}, true);
        QCOMPARE(loop.timeOf(17) - loop.timeOf(0), 700'000'000);
        QVERIFY(describe(loop.warnings.at(0)).find("24.286") != std::string::npos);
        QCOMPARE(planOf({.length = 1}, true)->warnings.at(0).path, "export.length");
    }

    void aOneShotEffectIsExportedToItsEnd() {
        Effect effect = stillSquare();
        effect.emitters[0].lifetime = 3;
        effect.exportSettings = {};
        QVERIFY(planExport(effect)->length >= 3);
    }

    void sheetsAreLaidOut() {
        const auto sizeOf = [](const ExportSettings& settings) {
            const ExportPlan plan = *planOf(settings);
            return QSize(plan.sheetWidth, plan.sheetHeight);
        };
        QCOMPARE(sizeOf({.frames = 16}), QSize(512, 512));
        QCOMPARE(sizeOf({.frames = 6}), QSize(384, 256));
        QCOMPARE(sizeOf({.frames = 8, .width = 64}), QSize(256, 256));
        QCOMPARE(sizeOf({.frames = 5, .columns = 3, .padding = 2}), QSize(388, 258));
        QCOMPARE(sizeOf({.frames = 5, .columns = 3, .padding = 2, .powerOfTwo = true}), QSize(512, 512));
        QCOMPARE(sizeOf({.frames = 2, .columns = 9}), QSize(256, 128));
    }

    void whatIsTooMuchIsRefused() {
        QVERIFY(planOf({.frames = 4, .width = 8192, .height = 8192}));
        QVERIFY(!planOf({.frames = 5, .width = 8192, .height = 8192}));
        QVERIFY(
            !planOf({.frames = 100'000, .width = 8192, .height = 8192, .padding = 256, .powerOfTwo = true}));
        QVERIFY(!planOf({.width = 8192, .supersampling = 2}));
        QVERIFY(!planOf({.format = ExportFormat::Sequence, .length = 3600, .frameRate = 1000}));
        QVERIFY(!planOf({.format = ExportFormat::Webp, .length = 60, .width = 4096, .height = 4096}));
        QVERIFY(planOf({.format = ExportFormat::Gif, .frameRate = 50}));
        QVERIFY(!planOf({.format = ExportFormat::Gif, .frameRate = 60}));
        QVERIFY(!planOf({.framing = Framing::Manual, .viewMin = {2, 0}}));
    }
};

DRIFTLESS_TEST(ExportPlanTest)

} // namespace driftless

#include "export_plan_test.moc"
