#include "core/pool/agenda.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <map>
#include <set>

namespace driftless {

class PoolTest : public QObject {
    Q_OBJECT

private slots:
    void slotsBehaveLikeAMapOfLiveParticles() {
        constexpr std::size_t capacity = 37;
        ParticlePool pool(capacity);
        pool.tags.use(TagColumn::Serial);
        std::map<Slot, std::uint32_t> model;
        std::size_t peak = 0;
        for (std::uint32_t step = 0; step < 20'000; ++step) {
            if (uniform(1, step) < (step / 500 % 2 == 0 ? 0.7 : 0.2) && !pool.handles.full()) {
                const Slot slot = pool.handles.acquire();
                pool.tags[TagColumn::Serial][pool.size() - 1] = step;
                QVERIFY(slot < capacity && model.emplace(slot, step).second);
            } else {
                // Often one that is free already.
                const auto slot = static_cast<Slot>(subkey(2, step) % capacity);
                pool.release(slot);
                model.erase(slot);
            }
            peak = std::max(peak, model.size());
            QCOMPARE(pool.size(), model.size());
            QCOMPARE(pool.handles.peak(), peak);
            for (const auto& [slot, serial] : model)
                QVERIFY(pool.handles.isActive(slot) &&
                        pool.tags[TagColumn::Serial][pool.handles.indexOf(slot)] == serial);
        }
        QCOMPARE(peak, capacity);
    }

    void theAgendaGivesEventsInOrderOfTimeAndSlot() {
        for (const std::size_t count : {5U, 300U, 5000U, 70'000U}) {
            for (const Nanos spread : {3, 1000, 1'000'000}) {
                ParticlePool pool(count);
                const Nanos end = 100 + spread / 3;
                std::set<std::pair<Nanos, Slot>> model;
                for (std::size_t index = 0; index < count; ++index) {
                    const Nanos time = 100 + static_cast<Nanos>(subkey(count, index) % spread);
                    pool.exact[ExactColumn::NextEventNanos][index] = static_cast<double>(time);
                    if (const Slot slot = pool.handles.acquire(); time <= end)
                        model.emplace(time, slot);
                }
                Agenda agenda(count);
                agenda.open(pool, 100, end);
                for (std::uint64_t step = 0; !model.empty(); ++step) {
                    const auto [time, slot] = model.extract(model.begin()).value();
                    QCOMPARE(agenda.nextTime(), time);
                    QCOMPARE(agenda.take(), slot);
                    const Nanos again = time + static_cast<Nanos>(subkey(3, step) % spread);
                    agenda.add(slot, again);
                    if (again <= end)
                        model.emplace(again, slot);
                }
                QCOMPARE(agenda.nextTime(), never);
            }
        }
    }

    void aFullPoolSkipsWithBirthsAndDeathsInOrderOfTime() {
        const Effect effect =
            effectWith("'emitters': [{'capacity': 48, 'lifetime': 1.005, 'emission': {'rate': 100}}]");
        for (const double frame : {0.0, 1.0 / 30, 1.0 / 144}) {
            const Simulation simulation = playedTo(effect, 3, frame);
            const EmitterCounters counters = simulation.counters(0);
            QCOMPARE(counters.requested, 300);
            QCOMPARE(counters.born, 144);
            QCOMPARE(counters.skipped, 156);
            QCOMPARE(counters.peak, 48);
            QCOMPARE(counters.reused, 96);
            QCOMPARE(simulation.particles(0).front().id, 202);
        }
    }

    void aSlotFreedAtAnInstantServesABirthAtThatInstant() {
        QCOMPARE(
            playedTo(effectWith("'emitters': [{'capacity': 1, 'lifetime': 0.1, 'emission': {'rate': 10}}]"),
                     3.05)
                .counters(0)
                .born,
            30);
    }

    void waitingRequestsAreBornAsSlotsFreeOrExpire() {
        Effect effect = effectWith("'emitters': [{'capacity': 4, 'lifetime': 0.25, 'emission': {'bursts': "
                                   "[{'count': 10}], 'whenFull': 'defer', 'deferLimit': 5}}]");
        const Simulation simulation = playedTo(effect, 0.3);
        QCOMPARE(simulation.counters(0).born, 8);
        QCOMPARE(simulation.counters(0).skipped, 1);
        QCOMPARE(simulation.counters(0).waiting, 1);
        QCOMPARE(simulation.particles(0).front().id, 4);
        QVERIFY(isNear(simulation.particles(0).front().age, 0.05));

        effect.emitters[0].lifetime = 2;
        QCOMPARE(playedTo(effect, 1.5).counters(0).skipped, 6);
    }

    void aFloodIsCountedWithoutBeingWalked() {
        // Walking these requests would take the test hours.
        const Effect effect =
            effectWith("'emitters': [{'capacity': 3, 'lifetime': 1000, 'emission': {'rate': 1e7}}]");
        const EmitterCounters counters = playedTo(effect, 100'000.5).counters(0);
        QCOMPARE(counters.requested, 1'000'005'000'000);
        QCOMPARE(counters.born, 303);
        QCOMPARE(counters.skipped, counters.requested - counters.born);
    }
};

DRIFTLESS_TEST(PoolTest)

} // namespace driftless

#include "pool_test.moc"
