#include "tests/support/test_registry.h"
#include "tests/ui/support/played_document.h"
#include "ui/playback/replayer.h"

namespace driftless {

class ReplayerTest : public QObject {
    Q_OBJECT

    static std::uint64_t playedHash(const Effect& effect, double seconds) {
        Simulation simulation(compile(effect));
        simulation.advance(seconds);
        return simulation.stateHash();
    }

private slots:
    void seeksEitherWayGiveTheStateOfPlaying() {
        for (const Effect& effect : {orbitingPair(), movingSquare()}) {
            Replayer replayer(effect, serialExecutor());
            for (const double time : {300.0, 1.0, 250.5, 250.75, 0.0, 17.0}) {
                QVERIFY(replayer.seek(nanosOf(time), {}));
                QCOMPARE(replayer.simulation().stateHash(), playedHash(effect, time));
            }
        }
    }

    void aSeekKeepsTheScriptAndForgetsLaterInputs() {
        Effect effect = movingSquare();
        effect.gravity = orbitingPair().gravity;
        effect.parameters = {{"pace"}};
        effect.emitters[0].tracks = {{"motion.speed", "pace", TrackMode::Multiply}};
        effect.script = {.place = Transform{{3, 1}, 30}, .changes = {{0, 0, {{2}}}}};
        Replayer replayer(effect, serialExecutor());
        for (const double time : {300.0, 250.5, 1.0, 310.0}) {
            QVERIFY(replayer.seek(nanosOf(time), {}));
            QCOMPARE(replayer.simulation().stateHash(), playedHash(effect, time));
            replayer.setParameter(0, {{0.5}});
            replayer.moveTo({}, 1);
            QCOMPARE(replayer.play(5, 1000, {}), 5.0);
        }
    }

    void aCanceledReplayStaysWhereItGotTo() {
        Replayer replayer(orbitingPair(), serialExecutor());
        QVERIFY(!replayer.seek(nanosOf(100), [](double done) { return done < 0.01; }));
        const double reached = secondsOf(replayer.simulation().time());
        QVERIFY(replayer.isReady() && reached >= 1 && reached < 100);
        QCOMPARE(replayer.simulation().stateHash(), playedHash(orbitingPair(), reached));
    }

    void aPieceThatOutlastsThePatienceIsCutShort() {
        Replayer replayer(orbitingPair(), serialExecutor(), 0);
        QVERIFY(replayer.seek(nanosOf(1), {}));
        QCOMPARE(replayer.play(1, 1, [](double) { return false; }), 0.0);
        QVERIFY(!replayer.isReady());
        QVERIFY(replayer.seek(nanosOf(2), {}));
        QCOMPARE(replayer.simulation().stateHash(), playedHash(orbitingPair(), 2));
    }

    void aCheckpointHoldsOnlyWhatIsAlive() {
        Effect effect = movingSquare();
        effect.emitters[0].capacity = 100'000;
        Simulation simulation(compile(effect));
        simulation.advance(1);
        const std::uint64_t hash = simulation.stateHash();
        Checkpoints checkpoints;
        checkpoints.offer(simulation, 1);
        QCOMPARE_LT(checkpoints.bytes(), simulation.memoryBytes() / 100);
        simulation.advance(1);
        checkpoints.latestBy(simulation.time())->restore(simulation);
        QCOMPARE(simulation.stateHash(), hash);
    }

    void checkpointsKeepToTheirBudgetAndCoverTheWay() {
        Simulation simulation(compile(orbitingPair()));
        simulation.advance(0.5);
        const std::size_t budget = simulation.save({}, 0) * 8;
        Checkpoints checkpoints(budget, 1);
        for (int second = 1; second <= 100; ++second) {
            simulation.advance(1);
            checkpoints.offer(simulation, 1);
            QVERIFY(checkpoints.bytes() <= budget);
        }
        QVERIFY(!checkpoints.latestBy(0));
        for (const double time : {30.0, 60.0, 100.0}) {
            const double found = secondsOf(checkpoints.latestBy(nanosOf(time))->time());
            QVERIFY(found <= time && found > time - 30);
        }
    }
};

DRIFTLESS_TEST(ReplayerTest)

} // namespace driftless

#include "replayer_test.moc"
