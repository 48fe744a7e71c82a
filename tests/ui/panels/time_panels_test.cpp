#include "tests/support/analysis_scenes.h"
#include "tests/support/effect_text.h"
#include "tests/support/gravity_scenes.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/shown_panel.h"
#include "ui/charts/chart_surface.h"
#include "ui/panels/caption.h"
#include "ui/panels/conservation_panel.h"
#include "ui/panels/events_panel.h"
#include "ui/panels/motion_panel.h"
#include "ui/panels/pool_panel.h"
#include "ui/panels/slot_grid.h"
#include "ui/panels/verdict.h"

#include <QCheckBox>
#include <QPushButton>
#include <QUndoStack>

namespace driftless {

class TimePanelsTest : public QObject {
    Q_OBJECT

    static double highest(const QList<QPointF>& points) {
        return points.isEmpty() ? std::nan("") : std::ranges::max(points, {}, &QPointF::y).y();
    }

    static void verifyCurve(const QList<QPointF>& points, const std::function<double(double)>& expected) {
        QCOMPARE_GT(points.size(), 100);
        for (const QPointF& point : points)
            QCOMPARE_LT(std::abs(point.y() - expected(point.x())), 1e-9);
    }

private slots:
    void motionFollowsTheClosedForm() {
        ShownPanel<MotionPanel> shown(referenceDust());
        verifyCurve(shown.page("velocity").plotted("Speed"), [](double t) { return 10 * std::exp(-2 * t); });
        verifyCurve(shown.page("displacement").plotted("x"),
                    [](double t) { return 5 * (1 - std::exp(-2 * t)); });
        QCOMPARE(shown.page("displacement").plotted("Death").value(0).x(), 1.0);
        QCOMPARE(shown.playback.overlayPath().back().x, 4.323323583816936);

        shown.document.edit("", [](Effect& effect) { effect.emitters[0].motion.acceleration = {0, -4}; });
        verifyCurve(shown.page("velocity").plotted("y"),
                    [](double t) { return -2 * (1 - std::exp(-2 * t)); });
    }

    void clickingAChartSeeks() {
        ShownPanel<MotionPanel> shown(referenceDust());
        ChartSurface& surface = *shown.page("velocity").surface();
        Pointer(&surface).click({surface.pixelOf(0.5), 40});
        QVERIFY(shown.settles());
        QCOMPARE_LT(std::abs(shown.playback.frame().time - 0.5), 1e-8);
        QCOMPARE(surface.playhead().value_or(0), shown.playback.time());

        const QList<QPointF> columns = shown.page("speeds").plotted("Particles");
        const auto top = std::ranges::find(columns, 1.0, &QPointF::y);
        QVERIFY(top != columns.end() && top[0].x() <= 10 / M_E && top[1].x() > 10 / M_E);
    }

    void aFollowedBodyShowsItsLimitAndItsMerge() {
        ShownPanel<MotionPanel> shown(mergingPair());
        shown.playback.follow({.emitter = -1, .id = 0, .isBody = true});
        const Chart& chart = shown.page("velocity");
        QCOMPARE(highest(chart.plotted("Speed limit")), 10.0);
        QCOMPARE(chart.plotted("Speed").value(0).y(), 1.0);
        QCOMPARE(chart.plotted("Speed").value(100, {0, 1}).y(), 0.0);
        QCOMPARE_LT(std::abs(chart.plotted("Merge").value(0).x() - 0.9), 1e-8);
    }

    void aHiddenPanelDoesNothingAndCatchesUp() {
        ShownPanel<MotionPanel> shown(referenceDust());
        const Chart& chart = shown.page("velocity");
        shown.panel.hide();
        QVERIFY(shown.playback.overlayPath().empty());
        shown.document.edit("", [](Effect& effect) { effect.emitters[0].motion.speed = 3; });
        QVERIFY(shown.PlayedDocument::settles());
        QTest::qWait(200);
        QCOMPARE(highest(chart.chartData().series[0].points), 10.0);
        shown.panel.show();
        QCOMPARE(highest(shown.page("velocity").plotted("Speed")), 3.0);
    }

    void tickRateAndAccuracyChangeTheEnergyResidual() {
        // Alone, the pair would be right to rounding at either accuracy.
        Effect crowded = eccentricPair();
        crowded.gravity->bodies = amongOnlookers(crowded.gravity->bodies.edit(), 30);
        ShownPanel<ConservationPanel> shown(crowded);
        const double coarse = highest(shown.page("residuals").plotted("Energy"));
        shown.document.edit("", [](Effect& effect) { effect.tickRate = 480; });
        QCOMPARE_LT(highest(shown.page("residuals").plotted("Energy")), coarse / 2);
        shown.document.edit("", [](Effect& effect) { effect.gravity->accuracy = GravityAccuracy::Precise; });
        QCOMPARE_LT(highest(shown.page("residuals").plotted("Energy")), 1e-12);
        verifyCurve(shown.page("energy").plotted("Total"), [](double) { return 0.09 - 0.5; });
        QVERIFY(shown.child<Caption>().tone() == &ThemeColors::success);
    }

    void theLedgerBooksAMerge() {
        ShownPanel<ConservationPanel> shown(mergingPair());
        QCOMPARE(shown.page<ValueTable>("ledger").textAt(4, 6), "0");
        shown.playback.seek(1);
        QCOMPARE(shown.page<ValueTable>("ledger").textAt(4, 1), "1");
        QCOMPARE(shown.page<ValueTable>("ledger").textAt(4, 6), "-1");
        verifyCurve(shown.page("energy").plotted("Booked").mid(56), [](double) { return -1; });
    }

    void theVerdictTurnsRedWhenACheckFails() {
        LedgerRecording recording;
        recording.add({.counters = {.failedChecks = 1}});
        Caption verdict;
        sayVerdict(verdict, recording, mergingPair());
        QVERIFY(verdict.tone() == &ThemeColors::error);
    }

    void theVerdictSaysWhatTheSpeedLimitTook() {
        ShownPanel<ConservationPanel> shown(flyByPastTheLimit());
        shown.playback.seek(6);
        QVERIFY(shown.settles());
        VERIFY_MENTIONS(shown.child<Caption>().text(), "The speed limit took");
        VERIFY_MENTIONS(shown.child<Caption>().text(), "would have escaped");
        QVERIFY(shown.child<Caption>().tone() == &ThemeColors::warning);
        shown.document.edit("", [](Effect& effect) { effect.gravity->clampSpeed = false; });
        QVERIFY(shown.settles());
        QVERIFY(shown.child<Caption>().tone() == &ThemeColors::success);
    }

    void theAdviceNamesNoSettingThatIsAtItsBest() {
        LedgerRecording recording;
        recording.add({.report = {.start = {.energy = -1}, .residual = {.energy = 0.21}}});
        Effect effect = mergingPair();
        Caption verdict;
        sayVerdict(verdict, recording, effect);
        QCOMPARE(verdict.text(), "Energy is off by 21%. Raise the effect's Tick rate.");
        effect.tickRate = limits::highestTickRate;
        sayVerdict(verdict, recording, effect);
        VERIFY_MENTIONS(verdict.text(), "Precise");
        effect.gravity->accuracy = GravityAccuracy::Precise;
        sayVerdict(verdict, recording, effect);
        VERIFY_MENTIONS(verdict.text(), "radius");
    }

    void clickingAnEventSeeksThere() {
        ShownPanel<EventsPanel> shown(mergingPair());
        QVERIFY(shown.settles());
        auto& table = shown.child<ValueTable>();
        QCOMPARE(table.model()->rowCount(), 1);
        const QStringList expected{"0.9000", "Merge", "0 and 1", "1", "10", "0", "0", "Pass"};
        for (int column = 0; column < expected.size(); ++column)
            QCOMPARE(table.textAt(0, column), expected[column]);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(0, 1)).center());
        QVERIFY(shown.settles());
        QCOMPARE_LT(std::abs(shown.playback.frame().time - 0.9), 1e-8);
        QCOMPARE(shown.playback.frame().gravity.value().bodies, 1U);
    }

    void thePoolFillsAndOneClickMendsIt() {
        ShownPanel<PoolPanel> shown(crowdedDust());
        verifyCurve(shown.page("alive").plotted("Capacity"), [](double) { return 48; });
        for (const QPointF& point : shown.page("alive").plotted("Alive").mid(0, 60))
            QCOMPARE(point.y(), std::min(48.0, std::floor(28 * point.x() + 1e-6)));
        shown.playback.seek(1);
        QCOMPARE(std::ranges::count(shown.page<SlotGrid>("slots").use().taken, 1), 28);
        shown.playback.seek(2);
        QCOMPARE(shown.page<ValueTable>("counters").textAt(0, 8), "8");

        auto& mend = shown.child<QPushButton>();
        QVERIFY(mend.isVisible());
        QTest::mouseClick(&mend, Qt::LeftButton);
        QCOMPARE(highest(shown.page("alive").plotted("Alive")), 56.0);
        QVERIFY(!mend.isVisible());
        QCOMPARE(shown.undoSteps(), 1);
        shown.document.undoStack()->undo();
        QCOMPARE(shown.effect().emitters[0].capacity, 48);
    }

    void theSlotsFollowPlayAndSettleOnPause() {
        ShownPanel<PoolPanel> shown(crowdedDust());
        const SlotGrid& grid = shown.page<SlotGrid>("slots");
        shown.playback.play();
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::count(grid.use().taken, 1) > 10, playbackTimeout);
        shown.playback.pause();
        QVERIFY(shown.settles());
        QCOMPARE(std::ranges::count(grid.use().taken, 1), shown.playback.frame().alive);
    }

    void panelsSayWhyTheyAreEmptyAndOutliveTheirEffect() {
        ShownPanel<PoolPanel> pool(crowdedDust());
        pool.document.reset({});
        ShownPanel<MotionPanel> motion(crowdedDust());
        motion.document.reset({});
        ShownPanel<ConservationPanel> conservation(mergingPair());
        conservation.document.reset({});
        QVERIFY(pool.settles() && motion.settles() && conservation.settles());
        QCOMPARE(pool.panel.emptyReason(), "This effect has no emitter");
        QCOMPARE(motion.panel.emptyReason(), "Nothing to follow");
        QCOMPARE(conservation.panel.emptyReason(), "This effect has no gravity system");
    }

    void aLargePanelShowsItsPagesTogether() {
        ShownPanel<MotionPanel> shown(referenceDust());
        QVERIFY(!shown.child<Chart>("displacement").isVisible());
        shown.panel.resize(1200, 600);
        QTRY_VERIFY(shown.child<Chart>("displacement").isVisible());
    }
};

DRIFTLESS_TEST(TimePanelsTest)

} // namespace driftless

#include "time_panels_test.moc"
