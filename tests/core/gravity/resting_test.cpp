#include "tests/support/gravity_play.h"
#include "tests/support/gravity_scenes.h"
#include "tests/support/test_registry.h"

namespace driftless {

class RestingTest : public QObject {
    Q_OBJECT

    static Gravity scene(std::vector<ListedBody> bodies) {
        QFETCH_GLOBAL(bool, precise);
        Gravity gravity;
        gravity.accuracy = precise ? GravityAccuracy::Precise : GravityAccuracy::Realtime;
        gravity.bodies = std::move(bodies);
        return gravity;
    }

    /// They neither merge nor split.
    static Gravity pile(std::vector<ListedBody> bodies) {
        Gravity gravity = scene(std::move(bodies));
        gravity.systemSpeedLimit = 1000;
        gravity.mergeThresholdFactor = 0;
        return gravity;
    }

    static void verifyComesToRest(const Gravity& gravity, double tickRate = 120) {
        GravityPlay play(gravity, tickRate);
        const double scale = -play.energy();
        const std::int64_t bounces = play.to(4).counters().bounces;
        QCOMPARE(play.to(6).counters().bounces, bounces);
        QCOMPARE(play.system.size(), gravity.bodies.size());
        QCOMPARE_GT(play.counters().rests, 0);
        QCOMPARE_LE(play.topSpeed(), 0.01);
        QCOMPARE_GE(play.closestSpacing(), 0.995);
        QCOMPARE_LE(play.energyResidual(), 0.005 * scale);
        QCOMPARE_LE(play.worstResidual(), 1e-10);
    }

    static void bearOnOnePoint(GravityPlay& play, std::uint64_t count, double radius = 0.05) {
        for (std::uint64_t number = 0; number < count; ++number)
            play.bear({.velocity = randomDirection(11, number) * 5, .radius = radius}, 0);
    }

private slots:
    void initTestCase_data() { addAccuracyRows(); }

    void sevenBodiesComeToRest() { verifyComesToRest(pile(hexagonalPile(1))); }
    void sixtyOneBodiesComeToRest() { verifyComesToRest(pile(hexagonalPile(4))); }

    void aPileRestsAtAnyTickRate() {
        for (const double tickRate : {10.0, 1000.0})
            verifyComesToRest(pile(hexagonalPile(2)), tickRate);
    }

    void aPileRestsAtAnyRestitutionThatTakesEnergy() {
        for (const double restitution : {0.0, 0.9}) {
            Gravity gravity = pile(hexagonalPile(2));
            gravity.restitution = restitution;
            verifyComesToRest(gravity);
        }
    }

    void aPileThatIsQuickerThanTheTickRests() {
        Gravity gravity = pile(hexagonalPile(2));
        gravity.gravitationalConstant = 1000;
        verifyComesToRest(gravity);
    }

    /// Easing must not lift what then falls again, or the pile would boil for ever.
    void aLargePileThatFallsTogetherRests() {
        std::vector<ListedBody> bodies = hexagonalPile(9, 2);
        for (std::size_t index = 0; index < bodies.size(); ++index) {
            bodies[index].position = (bodies[index].position + randomDirection(12, index) * 0.09) / 2;
            bodies[index].radius /= 2;
        }
        GravityPlay play(pile(bodies));
        const double scale = -play.energy();
        const std::int64_t bounces = play.to(2).counters().bounces;
        QCOMPARE(play.to(2.5).counters().bounces, bounces);
        QCOMPARE_LE(play.topSpeed(), 0.01);
        QCOMPARE_GE(play.closestSpacing(), 0.995);
        QCOMPARE_LT(play.booked(LedgerCause::Rest).energy, 0.0);
        QCOMPARE_LE(play.energyResidual(), 0.01 * scale);
    }

    void aTurningPileSlowsDownAsItIsEasedApart() {
        std::vector<ListedBody> bodies = hexagonalPile(2, 0.5);
        for (ListedBody& body : bodies)
            body.velocity = Vec2{1, 0} + perpendicular(body.position);
        GravityPlay play(pile(bodies));
        const double kinetic = play.system.ledger().kineticEnergy;
        QCOMPARE_GE(play.to(2).closestSpacing(), 0.995);
        QCOMPARE_LT(play.system.ledger().kineticEnergy, kinetic);
        QCOMPARE_LE(play.worstResidual(), 1e-10);
        for (const Body& body : play.bodies())
            QCOMPARE(body.spin, 0.0);
    }

    void aLightBodyBearsTwoHeavyOnes() {
        verifyComesToRest(
            pile({{{-0.56, 0}, {}, 100, 0.5}, {{}, {}, 0.01, 0.05}, {{0.56, 0}, {}, 100, 0.5}}));
    }

    void anOverlapIsEasedApartWithoutSpeed() {
        std::vector<ListedBody> bodies = hexagonalPile(2, 0.7);
        // Without any energy they would merge.
        for (ListedBody& body : bodies)
            body.velocity = {1, 0};
        GravityPlay play(pile(bodies));
        const double kinetic = play.system.ledger().kineticEnergy;
        const double scale = -play.energy();
        QCOMPARE_GE(play.to(1).closestSpacing(), 0.995);
        COMPARE_WITHIN(play.system.ledger().kineticEnergy, kinetic, 1e-3 * kinetic);
        QCOMPARE_GT(play.booked(LedgerCause::Rest).energy, 0.1 * scale);
        QCOMPARE_LE(play.energyResidual(), 0.005 * scale);
        QCOMPARE_LE(play.worstResidual(), 1e-10);
    }

    void aBlowWakesAPile() {
        Gravity gravity = pile(hexagonalPile(1));
        gravity.gravitationalConstant = 0.1;
        GravityPlay play(gravity);
        play.bear({.position = {-1, 0.03}, .velocity = {30, 0}, .radius = 0.1}, 2);
        const std::vector<Body> bodies = play.to(3).bodies();
        QCOMPARE_GE(std::ranges::count_if(bodies, [](const Body& it) { return length(it.velocity) > 2; }), 4);
        QCOMPARE_GE(play.closestSpacing(), 0.995);
        QCOMPARE_LE(play.worstResidual(), 1e-10);
    }

    /// They touch with a potential energy of -50,000 J.
    void twoHeavyBodiesShatterAndTheLedgerAddsUp() {
        GravityPlay play(scene({{{-1, 0}, {}, 100, 0.1}, {{1, 0}, {}, 100, 0.1}}));
        QCOMPARE_GE(play.to(5).counters().splits, 1);
        QCOMPARE(play.counters().failedChecks, 0);
        QCOMPARE_LE(play.energyResidual(), 1000);
        QCOMPARE_LE(play.worstResidual(), 1e-10);
    }

    void bodiesBornOnOnePointScatterIfTheyAreFastEnough() {
        Gravity gravity = scene({});
        gravity.gravitationalConstant = 1e-4;
        GravityPlay play(gravity);
        bearOnOnePoint(play, 300);
        const std::vector<Body> bodies = play.to(1).bodies();
        QCOMPARE_GE(bodies.size(), 100U);
        for (const Body& body : bodies)
            QCOMPARE_GE(length(body.position), 3);
    }

    /// They would need 90 m/s to get away.
    void bodiesBornOnOnePointGatherIfTheyAreNot() {
        GravityPlay play(scene({}));
        bearOnOnePoint(play, 300);
        const double scale = -play.energy();
        QCOMPARE(play.to(1).system.ledger().measured.mass, 300.0);
        QCOMPARE(play.counters().failedChecks, 0);
        QCOMPARE_LE(play.energyResidual(), 0.005 * scale);
    }

    void bodiesBornOnOnePointPileUpIfTheyMayNotMerge() {
        GravityPlay play(pile({}));
        bearOnOnePoint(play, 300);
        const double scale = -play.energy();
        QCOMPARE(play.to(1.5).system.size(), 300U);
        QCOMPARE_GE(play.closestSpacing(), 0.99);
        QCOMPARE_LE(play.system.ledger().kineticEnergy, 1e-3 * scale);
        QCOMPARE_LE(play.energyResidual(), 0.005 * scale);
        QCOMPARE_LE(play.worstResidual(), 1e-10);
    }

    void pointMassesBornOnOnePointHaveAFiniteEnergy() {
        Gravity gravity = scene({});
        gravity.gravitationalConstant = 1e-9;
        GravityPlay play(gravity);
        bearOnOnePoint(play, 30, 0);
        QCOMPARE_LE(play.to(1).energyResidual(), 1e-6 * play.booked(LedgerCause::Birth).energy);
        QCOMPARE(play.system.size(), 30U);
        for (const Body& body : play.bodies())
            COMPARE_WITHIN(length(body.position), 5.0, 0.1);
    }
};

DRIFTLESS_TEST(RestingTest)

} // namespace driftless

#include "resting_test.moc"
