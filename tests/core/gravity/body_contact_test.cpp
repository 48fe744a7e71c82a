#include "tests/support/gravity_play.h"
#include "tests/support/gravity_scenes.h"
#include "tests/support/test_registry.h"

namespace driftless {

/// Without attraction, unless a test turns it on. The speed limit of 10 m/s makes a factor of 1 mean 50 J.
class BodyContactTest : public QObject {
    Q_OBJECT

    static Gravity scene(std::vector<ListedBody> bodies, double mergeFactor = 0.2, double splitFactor = 0.8) {
        QFETCH_GLOBAL(bool, precise);
        Gravity gravity{.gravitationalConstant = 0,
                        .mergeThresholdFactor = mergeFactor,
                        .splitThresholdFactor = splitFactor};
        gravity.accuracy = precise ? GravityAccuracy::Precise : GravityAccuracy::Realtime;
        gravity.bodies = std::move(bodies);
        return gravity;
    }

    /// They meet at 0.3 s with 25 J.
    static Gravity headOn(double mergeFactor, double splitFactor) {
        return scene({{{-2, 0}, {5, 0}, 1, 0.5}, {{2, 0}, {-5, 0}, 1, 0.5}}, mergeFactor, splitFactor);
    }

private slots:
    void initTestCase_data() { addAccuracyRows(); }

    void aMergeKeepsMassMomentumAreaAndSpin() {
        GravityPlay play(
            scene({{{2, 0}, {-2, 4}, 1, 1, {0, 0, 1, 1}}, {{0, 0}, {2, 0}, 3, 1, {1, 0, 0, 1}}}, 0.5));
        const std::vector<Body> bodies = play.to(1).bodies();
        QCOMPARE(bodies.size(), 1U);
        QCOMPARE(bodies[0].id, 1);
        COMPARE_WITHIN(bodies[0].position, (Vec2{1.5, 1}), 1e-13);
        QCOMPARE(bodies[0].radius, std::sqrt(2.0));
        QCOMPARE(bodies[0].spin, 6.0);
        QCOMPARE(bodies[0].color, (Color{0.75, 0, 0.25, 1}));
        QCOMPARE(play.booked(LedgerCause::Merge).energy, -12.0);
        QCOMPARE_LE(play.worstResidual() + play.energyResidual(), 1e-14);
    }

    void bothThresholdsIncludeTheirBorder() {
        QCOMPARE(GravityPlay(headOn(0.5, 0.5)).to(1).counters().merges, 1);
        QCOMPARE(GravityPlay(headOn(0.499, 0.5)).to(1).counters().splits, 1);
        QCOMPARE(GravityPlay(headOn(0.499, 0.501)).to(1).counters().bounces, 1);
    }

    void aBounceFallsAtItsInstant() {
        GravityPlay play(headOn(0.2, 0.8));
        QCOMPARE(play.to(0.299999999).counters().bounces, 0);
        QCOMPARE(play.to(0.3).counters().bounces, 1);
        COMPARE_WITHIN(play.to(1).bodies()[0].position, (Vec2{-2.25, 0}), 1e-12);
        QCOMPARE(play.booked(LedgerCause::Bounce).energy, -18.75);
    }

    void aSplitMakesTwoHalvesAndIsLogged() {
        GravityPlay play(headOn(0.2, 0.5));
        const std::vector<Body> bodies = play.to(0.3).bodies();
        QCOMPARE(bodies.size(), 3U);
        QCOMPARE(bodies[1].id, 2);
        QCOMPARE(bodies[2].mass, 0.5);
        QVERIFY(bodies[1].origin.key != bodies[2].origin.key);
        COMPARE_WITHIN(bodies[1].position - bodies[2].position, (Vec2{0, std::sqrt(0.5)}), 1e-12);
        QCOMPARE(play.to(1).system.ledger().kineticEnergy, 15.625);
        QCOMPARE(play.counters().bounces, 0);

        QCOMPARE(play.system.events().size(), 1U);
        const BodyEvent& event = play.system.events()[0];
        QVERIFY(event.kind == BodyEventKind::Split && event.passed && event.first == 1 && event.second == 0);
        QCOMPARE(event.time.nanos, 300'000'000);
        QCOMPARE(event.energy, 25.0);
        QCOMPARE(event.threshold, 25.0);
    }

    void aSplitThatCannotBeIsACountedBounce() {
        Gravity light = headOn(0.2, 0.5);
        light.minMass = 0.51;
        const GravityCounters tooLight = GravityPlay(light).to(1).counters();
        QVERIFY(tooLight.splits == 0 && tooLight.bounces == 1 && tooLight.splitsTooLight == 1);

        light.minMass = 0.5;
        light.capacity = 3;
        QCOMPARE(GravityPlay(light).to(1).counters().splits, 1);
        light.capacity = 2;
        const GravityCounters full = GravityPlay(light).to(1).counters();
        QVERIFY(full.splits == 0 && full.bounces == 1 && full.splitsWithoutRoom == 1);
    }

    void fragmentsMergeOnlyAfterTheirGrace() {
        Gravity gravity = headOn(0.2, 0.4);
        gravity.splitKick = 0;
        gravity.graceTime = 0.503;
        GravityPlay play(gravity);
        QCOMPARE(play.to(0.802999).counters().merges, 0);
        QCOMPARE(play.to(0.803).counters().merges, 1);
    }

    void kickedFragmentsPartWithoutAnyGrace() {
        Gravity gravity = headOn(0.4, 0.4);
        gravity.graceTime = 0;
        QCOMPARE(GravityPlay(gravity).to(1).system.size(), 3U);
    }

    void theOrderIsBounceClampSplit() {
        GravityPlay play(scene({{{0, 0}, {10, 0}, 100, 0.5}, {{2, 0}, {-10, 0}, 1, 0.5}}));
        const std::vector<Body> bodies = play.to(1).bodies();
        QCOMPARE(play.counters().clamps, 1);
        QCOMPARE(play.counters().splits, 1);
        COMPARE_WITHIN(bodies[1].velocity, (Vec2{10, 0}), 1e-6);
        QCOMPARE(play.counters().failedChecks, 0);
        QCOMPARE_LE(play.worstResidual(), 1e-14);
    }

    void theEnergyMeasureDecides() {
        Gravity gravity = scene({{{-2, 0}, {6, 0}, 1, 0.5}, {{2, 0}, {4, 0}, 1, 0.5}});
        QCOMPARE(GravityPlay(gravity).to(2).counters().bounces, 1);
        gravity.energyMeasure = EnergyMeasure::Relative;
        QCOMPARE(GravityPlay(gravity).to(2).counters().merges, 1);
    }

    void aContactIsJudgedOnce() {
        Gravity gravity = headOn(0.2, 0.8);
        gravity.restitution = 0;
        const GravityCounters counters = GravityPlay(gravity).to(2).counters();
        QVERIFY(counters.bounces == 1 && counters.merges == 0);
    }

    void aPairThatPartedIsJudgedAnew() {
        Gravity gravity = headOn(0.2, 0.8);
        gravity.gravitationalConstant = 1;
        gravity.restitution = 0.1;
        const GravityCounters counters = GravityPlay(gravity).to(4).counters();
        QVERIFY(counters.bounces == 1 && counters.merges == 1);
    }

    void aRestingPairHardlySinks() {
        Gravity gravity = scene({{{-0.5, 0}, {}, 1, 0.5}, {{0.51, 0}, {}, 1, 0.5}}, 0, 100);
        gravity.gravitationalConstant = 1;
        GravityPlay play(gravity);
        const std::vector<Body> bodies = play.to(3).bodies();
        QCOMPARE(bodies.size(), 2U);
        QCOMPARE_GE(length(bodies[1].position - bodies[0].position), 0.999);
    }

    void overlappingBodiesThatRecedeOnlyMerge() {
        const std::vector<ListedBody> bodies{{{0, 0}, {-4, 0}, 1, 1}, {{1, 0}, {4, 0}, 1, 1}};
        const GravityCounters counters = GravityPlay(scene(bodies, 0.1, 0.2)).to(1).counters();
        QCOMPARE(counters.merges + counters.splits + counters.bounces, 0);
        QCOMPARE(GravityPlay(scene(bodies, 0.4)).to(0).counters().merges, 1);
    }

    void aPointMassTouchesNothing() {
        QCOMPARE(GravityPlay(scene({{{-2, 0}, {1, 0}, 1, 0}, {{0, 0}, {}, 1, 1}})).to(4).system.size(), 2U);
    }

    void aFastSmallBodyDoesNotTunnel() {
        Gravity gravity = scene({{{0, 0}, {900, 0}, 1, 0.01}, {{10.01, 0}, {}, 1, 0.05}}, 1, 2);
        gravity.systemSpeedLimit = 1000;
        COMPARE_WITHIN(GravityPlay(gravity).to(1).bodies()[0].position, (Vec2{455.005, 0}), 1e-9);
    }

    void aBlowPassesDownARowWithinOneTick() {
        std::vector<ListedBody> row{{{-1.001, 0}, {5, 0}, 1, 0.5}};
        for (int place = 0; place < 30; ++place)
            row.push_back({{place * 1.0001, 0}, {}, 1, 0.5});
        Gravity gravity = scene(row, 0, 100);
        gravity.restitution = 1;
        GravityPlay play(gravity);
        COMPARE_WITHIN(play.to(0.002).bodies().back().velocity, (Vec2{5, 0}), 1e-12);
        QCOMPARE(play.counters().bounces, 30);
    }

    void eventsPastTheCapWaitForTheNextTickInOrderOfId() {
        std::vector<ListedBody> pile{{{}, {}, 1000, 1}};
        for (std::uint64_t number = 0; number < 150; ++number)
            pile.push_back(
                {randomDirection(7, number) * (0.2 + 0.005 * static_cast<double>(number)), {}, 1, 1e-4});
        GravityPlay play(scene(pile));
        QCOMPARE(play.to(0.0083).counters().merges, 64);
        QCOMPARE(play.bodies()[1].id, 65);
        QCOMPARE(play.to(0.0084).counters().merges, 128);
        QCOMPARE(play.to(0.017).counters().merges, 150);
        QCOMPARE(play.counters().eventLimitHits, 2);
    }

    /// A missed contact would leave two bodies overlapping, or let one pass through another.
    void noContactIsMissedAmongMixedSizesAndSpeeds() {
        std::vector<ListedBody> bodies{{{-6, 0}, {}, 50, 5}};
        for (std::uint64_t number = 0; number < 144; ++number) {
            const RandomKey key = subkey(8, number);
            const std::uint64_t row = number / 12;
            const Vec2 place{static_cast<double>(number % 12), static_cast<double>(row) - 6};
            bodies.push_back({place, randomDirection(key, 0) * (number % 40 == 0 ? 400 : 5), 1,
                              0.45 * std::pow(0.1, uniform(key, 1))});
        }
        Gravity gravity = scene(bodies, 0, 100);
        gravity.systemSpeedLimit = 1000;
        gravity.restitution = 1;
        GravityPlay play(gravity);
        for (int frame = 1; frame <= 200; ++frame) {
            const std::vector<Body> now = play.to(frame * 3e-4).bodies();
            double deepest = 0;
            for (std::size_t a = 0; a < now.size(); ++a) {
                for (std::size_t b = 0; b < a; ++b)
                    deepest = std::max(deepest, now[a].radius + now[b].radius -
                                                    length(now[a].position - now[b].position));
            }
            QCOMPARE_LE(deepest, 1e-6);
        }
        QCOMPARE_GE(play.counters().bounces, 30);
    }
};

DRIFTLESS_TEST(BodyContactTest)

} // namespace driftless

#include "body_contact_test.moc"
