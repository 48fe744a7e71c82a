#include "tests/support/gravity_play.h"
#include "tests/support/gravity_scenes.h"
#include "tests/support/test_registry.h"

namespace driftless {

/// All at the default accuracy: as one group, among a few others, and among enough for the tree.
class CloseEncounterTest : public QObject {
    Q_OBJECT

    static Gravity scene(std::vector<ListedBody> bodies, double speedLimit = 1e6) {
        QFETCH(int, onlookers);
        Gravity gravity{.systemSpeedLimit = speedLimit};
        gravity.solver = onlookers > 100 ? GravitySolver::Tree : GravitySolver::Auto;
        gravity.bodies = amongOnlookers(std::move(bodies), static_cast<std::size_t>(onlookers));
        return gravity;
    }

    static void addCompanyRows() {
        QTest::addColumn<int>("onlookers");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("alone") << 0 << 1e-9;
        QTest::newRow("direct") << 30 << 1e-3;
        QTest::newRow("tree") << 150 << 1e-3;
    }

    static Vec2 offsetOfPair(const GravityPlay& play) {
        const std::vector<Body> bodies = play.bodies();
        return bodies[0].position - bodies[1].position;
    }

private slots:
    void anEccentricOrbitCloses_data() { addCompanyRows(); }
    void anEccentricOrbitCloses() {
        QFETCH(double, tolerance);
        for (const double eccentricity : {0.97, 0.9999}) {
            for (const double tickRate : {10.0, 120.0}) {
                GravityPlay play(scene(orbitingPair(1, eccentricity)), tickRate);
                play.to(10 * std::numbers::pi * std::numbers::sqrt2);
                COMPARE_WITHIN(play.energy(), -0.5, tolerance / 10);
                COMPARE_WITHIN(offsetOfPair(play), (Vec2{1 + eccentricity, 0}), tolerance);
            }
        }
    }

    void aFlyByLeavesAsItCame_data() { addCompanyRows(); }
    void aFlyByLeavesAsItCame() {
        QFETCH(double, tolerance);
        GravityPlay play(scene({{{-2, 0.1}, {1, 0}}, {{2, -0.1}, {-1, 0}}}, 10));
        const Body body = play.to(4).bodies()[0];
        // The place is that of REBOUND's IAS15.
        COMPARE_WITHIN(body.position, (Vec2{-2.001204452321143, -1.726690301587723}), tolerance);
        COMPARE_WITHIN(length(body.velocity), 0.97, 0.001);
        QCOMPARE_LE(play.energyResidual(), tolerance / 10);
    }

    void aPassWithinOneTickTurnsByRutherfordsAngle_data() { addCompanyRows(); }
    void aPassWithinOneTickTurnsByRutherfordsAngle() {
        GravityPlay play(scene({{{-20.3, 0.005}, {100, 0}}, {{20.3, -0.005}, {-100, 0}}}));
        const Vec2 velocity = play.to(0.4).bodies()[0].velocity;
        const double angle = 2 * std::atan(2 / (0.01 * 200 * 200));
        COMPARE_WITHIN(std::atan2(-velocity.y, velocity.x), angle, 1e-3 * angle);
    }

    void thePythagoreanProblemKeepsItsEnergy_data() { addCompanyRows(); }
    void thePythagoreanProblemKeepsItsEnergy() {
        QFETCH(double, tolerance);
        GravityPlay play(scene(pythagoreanProblem()));
        COMPARE_WITHIN(play.to(20).bodies()[0].position, (Vec2{3.0042926366988816, 0.5119252350239056}),
                       10 * tolerance);
        COMPARE_WITHIN(play.to(70).energy(), -769.0 / 60, 10 * tolerance);
        QCOMPARE(play.counters().substepCapHits, 0);
    }

    /// Stepping through these, of up to 1e12 turns, would never end.
    void aPairOfAnyTightnessKeepsItsOrbit_data() { addCompanyRows(); }
    void aPairOfAnyTightnessKeepsItsOrbit() {
        for (const double width : {1e-3, 1e-6, 1e-9}) {
            GravityPlay play(scene(orbitingPair(width, 0.5)));
            COMPARE_WITHIN(play.to(1).energy() * width, -0.5, 1e-9);
            QCOMPARE_LE(play.worstResidual(), 1e-12);
            QCOMPARE(play.counters().substepCapHits, 0);
        }
    }

    void aTightPairKeepsItsPhase_data() { addCompanyRows(); }
    void aTightPairKeepsItsPhase() {
        constexpr double width = 1e-3;
        const double period = std::numbers::pi * std::sqrt(2 * width * width * width);
        GravityPlay play(scene(orbitingPair(width, 0.5)));
        COMPARE_WITHIN(offsetOfPair(play.to(5000 * period)) / width, (Vec2{1.5, 0}), 1e-4);
    }

    void aTightPairOrbitsAThirdBodyAsOne_data() { addCompanyRows(); }
    void aTightPairOrbitsAThirdBodyAsOne() {
        std::vector<ListedBody> bodies = orbitingPair(1e-5, 0.3);
        bodies.push_back({{1, 0}, {0, std::sqrt(3.0)}});
        const std::vector<Body> after =
            GravityPlay(scene(bodies)).to(2 * std::numbers::pi / std::sqrt(3.0)).bodies();
        COMPARE_WITHIN(after[2].position - after[0].position, (Vec2{1, 0}), 1e-3);
    }

    void elasticBallsKeepTheirEnergyForAMinute_data() { addCompanyRows(); }
    void elasticBallsKeepTheirEnergyForAMinute() {
        QFETCH(double, tolerance);
        Gravity gravity = scene({{{-0.5, 0}, {}, 1, 0.1}, {{0.5, 0}, {}, 1, 0.1}}, 10);
        gravity.mergeThresholdFactor = 0;
        gravity.restitution = 1;
        GravityPlay play(gravity);
        COMPARE_WITHIN(play.to(60).energy(), -1.0, tolerance / 10);
        QCOMPARE(play.counters().bounces, 40);
    }

    /// The pair holds hundreds of times the energy of the rest, and turns far more quickly than the others
    /// kick it.
    void aCrowdDoesNotShakeATightPair() {
        std::vector<ListedBody> bodies = warmCloud(200, 6);
        const double mass = bodies[0].mass;
        constexpr double width = 5e-8;
        bodies[1].position = bodies[0].position + Vec2{width, 0};
        const Vec2 orbiting{0, std::sqrt(1.5 * mass / width) / 2};
        bodies[1].velocity = bodies[0].velocity + orbiting;
        bodies[0].velocity -= orbiting;
        Gravity gravity{.systemSpeedLimit = 1e6};
        gravity.bodies = bodies;
        QCOMPARE_LE(GravityPlay(gravity).to(0.6).energyResidual(), 1e-3);
    }

    void aHigherTickRateLessensTheError() {
        const auto errorAt = [](double tickRate) {
            double sum = 0;
            for (const RandomKey seed : {1U, 2U, 3U, 4U, 5U}) {
                Gravity gravity{.systemSpeedLimit = 1e6};
                gravity.bodies = warmCloud(200, seed);
                sum += GravityPlay(gravity, tickRate).to(0.3).energyResidual();
            }
            return sum;
        };
        QCOMPARE_LE(errorAt(960), errorAt(120) / 2);
    }

    void aCloudOfPointMassesKeepsItsEnergy() {
        for (const RandomKey seed : {1U, 2U, 3U, 4U, 5U}) {
            Gravity gravity{.systemSpeedLimit = 1e6};
            gravity.bodies = warmCloud(200, seed);
            GravityPlay play(gravity);
            const double energy = play.energy();
            COMPARE_WITHIN(play.to(0.6).energy(), energy, -1e-3 * energy);
            QCOMPARE_LE(play.worstResidual(), 1e-12);
        }
    }
};

DRIFTLESS_TEST(CloseEncounterTest)

} // namespace driftless

#include "close_encounter_test.moc"
