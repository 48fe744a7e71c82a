#include "core/math/angle.h"
#include "core/math/frame_pacer.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class ClockTest : public QObject {
    Q_OBJECT

private slots:
    void wholeFramesAddUpToExactlyASecond() {
        for (int rate = 1; rate <= 1000; ++rate) {
            Instant clock;
            for (int frame = 0; frame < rate; ++frame)
                clock = clock + 1.0 / rate;
            QCOMPARE(clock.nanos, nanosPerSecond);
        }
    }

    void tenHoursOfFramesLoseNoNanosecond() {
        Instant clock;
        for (int frame = 0; frame < 36'000 * 144; ++frame)
            clock = clock + 1.0 / 144;
        QCOMPARE(clock.nanos, 36'000 * nanosPerSecond);
    }

    void aTickBeginsAtItsRoundedEdge() {
        for (const TickGrid& grid :
             {TickGrid(120), TickGrid(59.94), TickGrid(10'000), TickGrid::repeating(777'777'777, 93)}) {
            for (const std::int64_t tick : {1, 2, 93, 7'000, 4'320'001}) {
                QCOMPARE(grid.tickAt(grid.edge(tick).nanos), tick);
                QCOMPARE(grid.tickAt(grid.edge(tick).nanos - 1), tick - 1);
            }
        }
    }

    void clampLosesWhatCatchUpRepays() {
        FramePacer clamp(LongFramePolicy::Clamp, 120);
        QCOMPARE(clamp.step(0.5), 0.1);
        QCOMPARE(clamp.lost(), 0.4);

        FramePacer catchUp(LongFramePolicy::CatchUp, 120);
        double played = catchUp.step(0.5);
        QCOMPARE(catchUp.owed(), 0.4);
        for (int frame = 0; frame < 10; ++frame)
            played += catchUp.step(0.01);
        QCOMPARE(played, 0.6);
        QCOMPARE(catchUp.owed(), 0.0);
    }

    void directionsAreExactOnTheAxesAndRightBetween() {
        QVERIFY(directionOf(90) == (Vec2{0, 1}));
        QVERIFY(directionOf(-180) == (Vec2{-1, 0}));
        for (int step = -360; step <= 360; ++step) {
            const double radians = step * 0.999 * radiansPerDegree;
            QVERIFY(isNear(directionOf(step * 0.999), {std::cos(radians), std::sin(radians)}, 2e-15));
        }
    }
};

DRIFTLESS_TEST(ClockTest)

} // namespace driftless

#include "clock_test.moc"
