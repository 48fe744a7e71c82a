#include "core/parallel/thread_pool.h"
#include "core/render/triangles.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/dice.h"
#include "tests/support/driven_effect.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class DrivenSamenessTest : public QObject {
    Q_OBJECT

    static constexpr int steps = 8;
    static constexpr Nanos stepLength = 210'000'000;

    /// Gives a step's inputs, and plays to its end in random frames that are at most this long.
    static void playStep(Simulation& simulation, std::uint64_t seed, int step, double longestFrame,
                         Executor& executor = serialExecutor()) {
        giveRandomInputs(simulation, seed, step);
        Dice dice(seed + static_cast<std::uint64_t>(step));
        Snapshot snapshot;
        for (const Nanos end = (step + 1) * stepLength; simulation.time() < end;) {
            simulation.advanceTo(
                std::min(end, simulation.time() + nanosOf(longestFrame * dice.between(0.3, 1))), executor);
            // Reading may not change what follows.
            if (dice.oneIn(4))
                simulation.takeSnapshot(snapshot, executor);
        }
    }

    static std::pair<std::uint64_t, std::uint64_t> hashesOf(const Simulation& simulation) {
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot);
        const TriangleSource source{&snapshot};
        TriangleList triangles;
        triangles.build({&source, 1});
        return {simulation.stateHash(), checksumOf(std::as_bytes(triangles.vertices()))};
    }

    static std::vector<std::byte> saved(const Simulation& simulation) {
        std::vector<std::byte> bytes(simulation.save({}, 7));
        simulation.save(bytes, 7);
        return bytes;
    }

    static QByteArray named(std::uint64_t seed) {
        return "seed " + QByteArray::number(static_cast<qulonglong>(seed));
    }

    const std::uint64_t seeds_ =
        qEnvironmentVariableIsSet("DRIFTLESS_SEEDS") ? qgetenv("DRIFTLESS_SEEDS").toULongLong() : 120;

private slots:
    void framesThreadsAndFastPathsChangeNoBit() {
        ThreadPool threads(2);
        SimulationOptions plain = roomForInputs;
        plain.fastPaths = false;
        SimulationOptions unheard = roomForInputs;
        unheard.eventCapacity = 0;
        for (std::uint64_t seed = 0; seed < seeds_; ++seed) {
            const auto effect = compile(randomDrivenEffect(seed));
            Simulation whole(effect, plain);
            Simulation cut(effect, unheard);
            for (int step = 0; step < steps; ++step) {
                playStep(whole, seed, step, 1);
                playStep(cut, seed, step, 0.02, threads);
                QVERIFY2(whole.stateHash() == cut.stateHash(), named(seed));
            }
        }
    }

    void aRestoredSimulationGoesOnAsTheSavedOne() {
        for (std::uint64_t seed = 0; seed < seeds_; ++seed) {
            const Effect definition = randomDrivenEffect(seed);
            Simulation original(compile(definition), roomForInputs);
            Simulation restored(compile(definition), roomForInputs);
            restored.reset(99);
            playStep(restored, seed + 1, 0, 1);
            const int saveStep = static_cast<int>(seed % steps);
            for (int step = 0; step < saveStep; ++step)
                playStep(original, seed, step, 0.1);
            if (seed % 3 != 0)
                giveRandomInputs(original, seed, -1);
            if (saveStep > 0)
                original.advance(Dice(seed).between(0, 0.2));
            QVERIFY2(restored.restore(saved(original), 7) == Restored::Done, named(seed));
            QVERIFY2(hashesOf(restored) == hashesOf(original), named(seed));
            for (int step = saveStep; step < steps; ++step) {
                playStep(original, seed, step, 1);
                playStep(restored, seed, step, 0.05);
            }
            QVERIFY2(hashesOf(restored) == hashesOf(original), named(seed));
        }
    }

    void playingSavingAndRestoringAllocateNothing() {
        std::vector<std::byte> bytes(std::size_t{1} << 22);
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Simulation simulation(compile(randomDrivenEffect(seed)), roomForInputs);
            bool restored = true;
            const AllocationCounter allocations;
            for (int step = 0; step < steps; ++step) {
                giveRandomInputs(simulation, seed, step);
                simulation.advance(0.1);
                restored &= simulation.restore(std::span(bytes).first(simulation.save(bytes, 7)), 7) ==
                            Restored::Done;
            }
            simulation.reset(2);
            const std::size_t count = allocations.count();
            QVERIFY2(count == 0, named(seed));
            QVERIFY2(restored, named(seed));
        }
    }

    void damagedBytesAndAnotherEffectsAreRefusedAndChangeNothing() {
        const auto effect = compile(randomDrivenEffect(1));
        Simulation simulation(effect, roomForInputs);
        playStep(simulation, 1, 0, 1);
        const std::vector<std::byte> bytes = saved(simulation);
        playStep(simulation, 1, 1, 1);
        const std::uint64_t before = simulation.stateHash();
        for (std::size_t place = 0; place < bytes.size(); place += 1 + place / 50) {
            std::vector<std::byte> damaged = bytes;
            damaged[place] ^= std::byte{4};
            QCOMPARE(simulation.restore(damaged, 7), Restored::Damaged);
            QCOMPARE(simulation.restore(std::span(bytes).first(place), 7), Restored::Damaged);
        }
        QCOMPARE(simulation.restore(bytes, 8), Restored::OtherEffect);
        QCOMPARE(Simulation(effect).restore(bytes, 7), Restored::OtherOptions);
        QCOMPARE(simulation.stateHash(), before);
    }
};

DRIFTLESS_TEST(DrivenSamenessTest)

} // namespace driftless

#include "driven_sameness_test.moc"
