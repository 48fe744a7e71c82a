#include "tests/support/gravity_play.h"
#include "tests/support/gravity_scenes.h"
#include "tests/support/test_registry.h"

namespace driftless {

class OrbitTest : public QObject {
    Q_OBJECT

    static Gravity scene(std::vector<ListedBody> bodies, bool precise = true, double speedLimit = 1e6) {
        Gravity gravity{.systemSpeedLimit = speedLimit};
        gravity.accuracy = precise ? GravityAccuracy::Precise : GravityAccuracy::Realtime;
        gravity.bodies = std::move(bodies);
        return gravity;
    }

    /// The error after 10 s on a circular orbit that takes 2 pi, in widths of the orbit.
    static double binaryError(double width, double tickRate, std::size_t onlookers) {
        Gravity gravity = scene(
            amongOnlookers({{{width / 2, 0}, {0, width / 2}}, {{-width / 2, 0}, {0, -width / 2}}}, onlookers),
            false);
        gravity.gravitationalConstant = width * width * width / 2;
        return length(GravityPlay(gravity, tickRate).to(10).bodies()[0].position / width -
                      Vec2{std::cos(10.0), std::sin(10.0)} / 2);
    }

    static bool staysFinite(const GravityPlay& play) {
        const std::vector<Body> bodies = play.bodies();
        return std::isfinite(play.energyResidual()) &&
               std::isfinite(play.system.ledger().residual.momentum.x) &&
               std::all_of(bodies.begin(), bodies.end(), [](const Body& body) {
                   return isFinite(body.position) && isFinite(body.velocity);
               });
    }

private slots:
    void anOrbitIsRightAtAnyScale() {
        for (const double width : {1.0, 1e-3, 1e-9}) {
            QCOMPARE_LE(binaryError(width, 120, 0), 1e-13);
            QCOMPARE_LE(binaryError(width, 120, 30), 1e-4);
        }
    }

    /// At these rates the pair is outside its changeover.
    void farForcesAreOfSecondOrder() {
        COMPARE_WITHIN(binaryError(1, 5000, 30) / binaryError(1, 10000, 30), 4.0, 0.01);
    }

    void theFarKickFallsAtMidTick() {
        GravityPlay play(scene(amongOnlookers({{{0, 0}}, {{10, 0}}}, 30), false), 100);
        QCOMPARE(play.to(0.004999999).topSpeed(), 0.0);
        COMPARE_WITHIN(play.to(0.005).topSpeed(), 1e-4, 1e-15);
        COMPARE_WITHIN(play.to(0.01).bodies()[0].position.x, 5e-7, 1e-17);
    }

    void aThousandEccentricOrbitsKeepTheirEnergy() {
        GravityPlay play(KeplerOrbit::gravity(0.9), 1);
        const double energy = play.system.ledger().start.energy;
        for (int orbit = 1; orbit <= 1000; ++orbit)
            QCOMPARE_LE(play.to(orbit * KeplerOrbit::period()).energyResidual(), 1e-13 * -energy);
        COMPARE_WITHIN(play.bodies()[1].position - play.bodies()[0].position, (Vec2{0.1, 0}), 1e-8);
    }

    void theFigureEightCloses() {
        const Vec2 position{0.97000436, -0.24308753};
        const Vec2 velocity{0.466203685, 0.43236573};
        GravityPlay play(scene({{position, velocity}, {-position, velocity}, {{}, velocity * -2}}));
        COMPARE_WITHIN(play.to(6.32591398).bodies()[0].position, position, 1e-7);
        QCOMPARE_LE(play.energyResidual(), 1e-14);
    }

    void thePythagoreanProblemPassesItsCloseEncounters() {
        GravityPlay play(scene({{{1, 3}, {}, 3}, {{-2, -1}, {}, 4}, {{1, -1}, {}, 5}}));
        COMPARE_WITHIN(play.to(30).bodies()[0].position, (Vec2{0.8563405, 2.2870937}), 1e-6);
        QCOMPARE_LE(play.energyResidual(), 1e-10);
        QCOMPARE(play.counters().substepCapHits, 0);
    }

    void manyBodiesAreAsPreciseAsFew() {
        std::vector<ListedBody> bodies = uniformDisc(16);
        for (std::size_t index = 0; index < bodies.size(); ++index)
            bodies[index].velocity = randomDirection(3, index);
        QCOMPARE_LE(GravityPlay(scene(bodies)).to(0.5).energyResidual(), 1e-12);
    }

    void aContactIsFoundOnTheCurvedPath() {
        // From rest at 2 m, the distance halves after (pi / 2 + 1) / sqrt(2) s.
        GravityPlay play(scene({{{-1, 0}, {}, 1, 0.5}, {{1, 0}, {}, 1, 0.5}}), 1);
        QCOMPARE(play.to(3).counters().merges, 1);
        COMPARE_WITHIN(secondsOf(play.system.events()[0].time), (std::numbers::pi / 2 + 1) / std::sqrt(2.0),
                       1e-12);
        COMPARE_WITHIN(play.booked(LedgerCause::Merge).energy, 0.5, 1e-12);
    }

    void bodiesAtOnePointDoNotPull_data() { addAccuracyRows(); }
    void bodiesAtOnePointDoNotPull() {
        QFETCH(bool, precise);
        GravityPlay play(scene({{{1, 1}}, {{1, 1}}}, precise));
        QCOMPARE(play.to(1).bodies()[1].position, (Vec2{1, 1}));
        QCOMPARE(play.system.ledger().potentialEnergy, 0.0);
    }

    void extremeNumbersStayFinite_data() { addAccuracyRows(); }
    void extremeNumbersStayFinite() {
        QFETCH(bool, precise);
        for (const double distance : {1e-300, 1e-120, 1e-90, 1.0, 1e300}) {
            for (const double size : {1e-300, 1.0, 1e300}) {
                const std::vector<ListedBody> bodies{{{}, {}, size},
                                                     {{distance, 0}, {0, size}, 1, distance},
                                                     {{0, distance}, {size, 0}, size, distance}};
                QVERIFY(staysFinite(GravityPlay(scene(bodies, precise, size)).to(0.02)));
            }
        }
    }
};

DRIFTLESS_TEST(OrbitTest)

} // namespace driftless

#include "orbit_test.moc"
