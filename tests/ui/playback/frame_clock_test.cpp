#include "tests/support/test_registry.h"
#include "ui/playback/frame_clock.h"

#include <QTest>

namespace driftless {

class FrameClockTest : public QObject {
    Q_OBJECT

private slots:
    void clampLosesWhatCatchUpRepays() {
        FrameClock clock;
        QCOMPARE(clock.stepsFor(0.5), std::vector{0.1});
        QCOMPARE(clock.lost(), 0.4);

        clock.policy = LongFramePolicy::CatchUp;
        clock.reset(120);
        double played = clock.stepsFor(0.5).front();
        QCOMPARE(clock.owed(), 0.4);
        for (int frame = 0; frame < 10; ++frame)
            played += clock.stepsFor(0.02).front();
        QCOMPARE(played, 0.7);
        QCOMPARE(clock.lost() + clock.owed(), 0.0);
    }

    void aSimulatedRateGivesWholeFramesAtTheSpeed() {
        FrameClock clock;
        clock.frameRate = 30;
        clock.speed = 2;
        QVERIFY(clock.stepsFor(0.02).empty());
        QCOMPARE(clock.stepsFor(0.02), std::vector{2.0 / 30});
        QCOMPARE(clock.stepsFor(0.065), (std::vector{2.0 / 30, 2.0 / 30}));
    }

    void noticesWhenItFallsBehindAndWhenItRecovers() {
        FrameClock clock;
        clock.speed = 2;
        clock.notePlayed(1, 2);
        QCOMPARE(clock.slowdown(), std::optional(0.25));
        clock.notePlayed(4, 2);
        QVERIFY(!clock.slowdown());
    }
};

DRIFTLESS_TEST(FrameClockTest)

} // namespace driftless

#include "frame_clock_test.moc"
