#include "tests/support/gravity_play.h"
#include "tests/support/gravity_scenes.h"
#include "tests/support/test_registry.h"

namespace driftless {

class SpeedLimitTest : public QObject {
    Q_OBJECT

    static Gravity scene(std::vector<ListedBody> bodies, double speedLimit = 10) {
        QFETCH_GLOBAL(bool, precise);
        Gravity gravity{.systemSpeedLimit = speedLimit};
        gravity.accuracy = precise ? GravityAccuracy::Precise : GravityAccuracy::Realtime;
        gravity.bodies = std::move(bodies);
        return gravity;
    }

private slots:
    void initTestCase_data() { addAccuracyRows(); }

    void aTrappedPairIsCapturedBookedAndLogged() {
        GravityPlay play(scene(orbitingPair(1, 0.97), 3));
        QCOMPARE(play.to(20).system.size(), 1U);
        QCOMPARE(play.counters().captures, 1);
        QCOMPARE(play.counters().merges, 1);
        QCOMPARE(play.counters().failedChecks, 0);
        QCOMPARE(play.system.events().size(), 1U);
        QCOMPARE(play.system.events()[0].kind, BodyEventKind::Capture);
        QCOMPARE_LT(play.booked(LedgerCause::Clamp).energy, 0.0);
        COMPARE_WITHIN(play.booked(LedgerCause::Clamp).energy + play.booked(LedgerCause::Capture).energy, 0.5,
                       1e-4);
        QCOMPARE_LE(play.worstResidual(), 1e-12);
    }

    void thePythagoreanProblemAddsUpUnderAnyLimit() {
        for (const double limit : {3.0, 10.0, 20.0, 30.0}) {
            GravityPlay play(scene(pythagoreanProblem(), limit));
            for (int frame = 1; frame <= 7000; ++frame)
                QCOMPARE_LE(play.to(frame * 0.01).topSpeed(), limit * (1 + 1e-12));
            QCOMPARE_LE(play.energyResidual(), 0.01);
            QCOMPARE_LE(play.worstResidual(), 1e-10);
            QCOMPARE_LE(play.counters().clamps, 1000);
        }
    }

    void aClampedPassThatIsNoTrapGoesOn() {
        GravityPlay play(scene({{{-2, 0.3}, {1, 0}}, {{2, -0.3}, {-1, 0}}}, 1.6));
        QCOMPARE(play.to(4).system.size(), 2U);
        QCOMPARE_GT(play.counters().clamps, 0);
        QCOMPARE_LE(play.energyResidual(), 1e-4);
    }

    void withoutTheClampAStraightFallComesBack() {
        Gravity gravity = scene({{{-1, 0}}, {{1, 0}}});
        gravity.clampSpeed = false;
        GravityPlay play(gravity);
        COMPARE_WITHIN(play.to(std::numbers::pi * std::numbers::sqrt2).bodies()[0].position, (Vec2{-1, 0}),
                       1e-4);
        QCOMPARE(play.counters().clamps + play.counters().captures, 0);
    }

    void withoutTheClampTheThresholdsStay() {
        Gravity gravity = scene({{{-2, 0}, {50, 0}, 1, 0.5}, {{2, 0}, {-50, 0}, 1, 0.5}});
        gravity.clampSpeed = false;
        GravityPlay play(gravity);
        QCOMPARE(play.topSpeed(), 50.0);
        QCOMPARE(play.to(0.1).counters().splits, 1);
        QCOMPARE(play.system.events()[0].threshold, 40.0);
        QCOMPARE(play.counters().clamps, 0);
    }
};

DRIFTLESS_TEST(SpeedLimitTest)

} // namespace driftless

#include "speed_limit_test.moc"
