#include "core/parallel/thread_pool.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/gravity_play.h"
#include "tests/support/gravity_scenes.h"
#include "tests/support/test_registry.h"

namespace driftless {

class GravitySystemTest : public QObject {
    Q_OBJECT

    struct Stopper final : BodyListener {
        bool merged(Instant /*time*/, const Body& survivor, const Body& /*absorbed*/) override {
            return note(survivor);
        }
        bool split(Instant /*time*/, const Body& whole) override { return note(whole); }
        bool died(Instant /*time*/, const Body& body) override { return note(body); }
        bool note(const Body& body) {
            last = body;
            return true;
        }

        Body last;
    };

    static void addCrowdRows() {
        QTest::addColumn<int>("count");
        QTest::addColumn<bool>("precise");
        QTest::addColumn<bool>("tree");
        QTest::newRow("direct") << 600 << false << false;
        QTest::newRow("tree") << 2100 << false << true;
        QTest::newRow("precise") << 40 << true << false;
    }

    /// Merges, bounces, splits and clamps within a third of a second.
    static Gravity crowd() {
        QFETCH(int, count);
        QFETCH(bool, precise);
        QFETCH(bool, tree);
        std::vector<ListedBody> bodies = uniformDisc(static_cast<std::size_t>(count), 0.4 / std::sqrt(count));
        for (std::size_t index = 0; index < bodies.size(); ++index) {
            bodies[index].mass = 1;
            bodies[index].velocity = randomDirection(6, index) * (2.2 * uniform(9, index));
        }
        Gravity gravity{0.2 / count, 2, 0.3, 1.2};
        gravity.minMass = 0.2;
        gravity.accuracy = precise ? GravityAccuracy::Precise : GravityAccuracy::Realtime;
        gravity.solver = tree ? GravitySolver::Tree : GravitySolver::Direct;
        gravity.bodies = bodies;
        return gravity;
    }

    /// Plays 0.3 s, with a birth every 10 ms, in frames of about `frame` that each end with a readout.
    static void playCrowd(GravityPlay& play, double frame, Executor& executor) {
        std::uint64_t frames = 0;
        for (int birth = 0; birth < 30; ++birth) {
            for (double time = birth * 0.01; (time += 2 * frame * uniform(1, ++frames)) < (birth + 1) * 0.01;)
                play.to(time, executor).system.ledger(executor);
            play.bear({.position = randomDirection(2, static_cast<std::uint64_t>(birth)), .radius = 0.02},
                      (birth + 1) * 0.01, 0.0777);
        }
        play.to(0.31, executor);
    }

private slots:
    void framesThreadsAndMeasuringChangeNoBit_data() { addCrowdRows(); }
    void framesThreadsAndMeasuringChangeNoBit() {
        GravityPlay whole(crowd());
        playCrowd(whole, 1e9, serialExecutor());
        const GravityCounters& counters = whole.counters();
        QVERIFY(counters.merges > 0 && counters.splits > 0 && counters.bounces > 0 && counters.clamps > 0);
        QCOMPARE(counters.failedChecks, 0);
        const LedgerReport report = whole.system.ledger();
        QCOMPARE_LE(length(report.residual.momentum), 1e-13 * report.scale.momentum.x);

        ThreadPool pool(3);
        GravityPlay cut(crowd());
        playCrowd(cut, 0.004, pool);
        QCOMPARE(cut.hash(), whole.hash());
        QVERIFY(cut.energyResidual() == whole.energyResidual());

        cut.system = GravitySystem(crowd(), TickGrid(), false);
        playCrowd(cut, 1e9, pool);
        QCOMPARE(cut.hash(), whole.hash());
    }

    void aRestoredAndARestartedOnePlayTheSame_data() { addCrowdRows(); }
    void aRestoredAndARestartedOnePlayTheSame() {
        GravityPlay play(crowd());
        GravityPlay checkpoint(crowd());
        checkpoint.to(0.02).restore(play.to(0.0512).saved(0.0512), 0.0512);
        const std::uint64_t expected = play.to(0.15).hash();
        QCOMPARE(checkpoint.to(0.15).hash(), expected);
        play.system.restart();
        QCOMPARE(play.to(0.15).hash(), expected);
        QCOMPARE(play.counters().bounces, checkpoint.counters().bounces);
    }

    void playingAllocatesNothing_data() { addCrowdRows(); }
    void playingAllocatesNothing() {
        GravityPlay play(crowd());
        const AllocationCounter allocations;
        playCrowd(play, 0.05, serialExecutor());
        play.system.restart();
        QCOMPARE(allocations.count(), 0U);
    }

    void aListenerStopsTheClockAtEachEvent() {
        GravityPlay play(Gravity{.gravitationalConstant = 0});
        play.bear({.position = {-2, 0}, .velocity = {1, 0}, .radius = 0.5}, 0, 9);
        play.bear(
            {.position = {2, 0}, .velocity = {-1, 0}, .mass = 2, .radius = 0.5, .origin = {.emitter = 7}}, 0,
            4);
        Stopper listener;
        QCOMPARE(play.system.advanceTo(never - 1, serialExecutor(), &listener), nanosOf(1.5));
        QVERIFY(listener.last.id == 1 && listener.last.mass == 3 && listener.last.origin.emitter == 7);
        QCOMPARE(play.system.advanceTo(never - 1, serialExecutor(), &listener), nanosOf(4));
        QCOMPARE(play.system.size(), 0U);
    }

    void aDeathFreesItsSlotForABirthInTheSameNanosecond() {
        GravityPlay play(Gravity{.capacity = 1});
        QCOMPARE(play.bear({}, 0, 0.1), 0);
        QVERIFY(!play.bear({}, 0.099999999));
        QCOMPARE_LE(play.system.quietUntil(), nanosOf(0.1));
        QCOMPARE(play.bear({.velocity = {0, 50}}, 0.1), 1);
        COMPARE_WITHIN(play.to(0.2).bodies()[0].position, (Vec2{0, 1}), 1e-12);
    }

    void aBodyBornInsideATickMeetsOthersInIt() {
        GravityPlay play(Gravity{.gravitationalConstant = 0}, 1);
        for (int number = 0; number < 100; ++number)
            play.bear({.position = {0, 3.0 * number}, .radius = 0.5}, 0.001 * number);
        for (int number = 0; number < 100; ++number)
            play.bear({.position = {1.1, 3.0 * number}, .velocity = {-1, 0}, .radius = 0.5},
                      0.1 + 0.001 * number);
        QCOMPARE(play.to(0.3).counters().merges, 100);
    }
};

DRIFTLESS_TEST(GravitySystemTest)

} // namespace driftless

#include "gravity_system_test.moc"
