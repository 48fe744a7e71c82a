#include "core/math/random.h"
#include "core/parallel/thread_pool.h"
#include "core/sim/output/snapshot.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

/// A large plain emitter takes its births in runs. The plain path takes them one by one, and is the
/// reference.
class BirthRunsTest : public QObject {
    Q_OBJECT

    ThreadPool threads_{3};

    /// All that can be read, in the order in which it is stored.
    static std::vector<double> everythingIn(const Simulation& simulation) {
        const EmitterCounters counters = simulation.counters(0);
        std::vector<double> values;
        for (const std::int64_t count :
             {counters.requested, counters.born, counters.skipped, counters.peak, counters.overflowed})
            values.push_back(static_cast<double>(count));
        for (const ParticleState& particle : simulation.particles(0))
            values.insert(values.end(), {static_cast<double>(particle.id), static_cast<double>(particle.slot),
                                         particle.age, particle.position.x, particle.velocity.y});
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot);
        const SpriteColumns& sprites = snapshot.layers.back().sprites;
        for (std::size_t index = 0; index < sprites.count; ++index) {
            const Sprite sprite = sprites[index];
            values.insert(values.end(),
                          {sprite.x, sprite.y, sprite.width, sprite.height, sprite.rotation,
                           static_cast<double>(sprite.color), static_cast<double>(sprites.rank[index])});
        }
        // A sprite of a particle about to overflow has no position.
        std::replace_if(
            values.begin(), values.end(), [](double value) { return std::isnan(value); }, 0);
        return values;
    }

private slots:
    void runsGiveTheSameRowsAsSingleEvents_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<double>("multiplier");
        const auto row = [](const char* name, const char* members, double multiplier = 1) {
            QTest::newRow(name) << members << multiplier;
        };
        row("steady", "'capacity': 60000, 'lifetime': {'min': 0.1, 'max': 0.4}, 'emission': {'rate': 2e5}");
        row("short lives",
            "'capacity': 2000, 'lifetime': {'min': 0, 'max': 0.01}, 'emission': {'rate': 5e4}");
        row("a pool that fills", "'capacity': 3000, 'lifetime': {'min': 0.1, 'max': 0.2}, 'emission': "
                                 "{'rate': 4e4, 'rateOverTime': [[0, 0.1], [0.5, 1], [1, 0]]}");
        row("requests that wait",
            "'capacity': 1000, 'lifetime': 0.1, 'emission': {'rate': 2e4, 'length': 0.1, "
            "'whenFull': 'defer'}");
        row("other sources",
            "'lifetime': 0.05, 'capacity': 4000, 'path': [[0, 0, 0], [0.3, 1, 0]], 'emission': "
            "{'rate': 3e4, 'perMeter': 40, 'bursts': [{'count': 30, 'repeats': 9, 'interval': 0.03}]}");
        row("a start age", "'capacity': 4000, 'lifetime': 0.1, 'startAge': {'min': 0, 'max': 0.2}, "
                           "'emission': {'rate': 3e4}");
        row("several in a nanosecond",
            "'capacity': 90000, 'lifetime': {'min': 0, 'max': 2e-8}, 'emission': "
            "{'rate': 9e6, 'length': 2e-6, 'bursts': [{'count': 1}]}",
            500);
        row("overflows", "'capacity': 9000, 'lifetime': 0.3, 'emission': {'rate': 2e4}, 'motion': "
                         "{'speed': {'min': 0, 'max': 1.7e308}, 'acceleration': [0, 1e308]}");
    }

    void runsGiveTheSameRowsAsSingleEvents() {
        QFETCH(QString, members);
        QFETCH(double, multiplier);
        if (!members.contains("'motion'"))
            members += ", 'motion': {'speed': {'min': 1, 'max': 3}, 'spread': 40, 'drag': 2}";
        const auto effect =
            compile(effectWith("'duration': 0.3, 'emitters': [{'look': {'size': {'min': 1, 'max': 2}}, " +
                               members.toStdString() + "}]"));
        Simulation inRuns(effect);
        Simulation singly(effect, {.fastPaths = false});
        for (Simulation* simulation : {&inRuns, &singly})
            simulation->setRateMultiplier(multiplier);
        for (std::uint64_t step = 1; step <= 6; ++step) {
            const Nanos time = nanosOf(0.11 * static_cast<double>(step));
            singly.advanceTo(time);
            const AllocationCounter allocations;
            for (std::uint64_t frame = 0; inRuns.time() < time; ++frame)
                inRuns.advanceTo(std::min(time, inRuns.time() + nanosOf(0.04 * uniform(step, frame))),
                                 threads_);
            QCOMPARE(allocations.count(), 0U);
            QVERIFY(everythingIn(inRuns) == everythingIn(singly));
            // From here on, births need columns that were off.
            for (Simulation* simulation : {&inRuns, &singly})
                if (step == 3)
                    simulation->moveTo({{1, 0}, 30, 2, true}, 0.15);
        }
        QVERIFY(inRuns.counters(0).born > 2000);
        QCOMPARE(inRuns.counters(0).overflowed > 0, members.contains("1e308"));
    }
};

DRIFTLESS_TEST(BirthRunsTest)

} // namespace driftless

#include "birth_runs_test.moc"
