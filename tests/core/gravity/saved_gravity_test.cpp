#include "core/format/effect_file.h"
#include "core/sim/simulation.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/gravity_play.h"
#include "tests/support/gravity_scenes.h"
#include "tests/support/project_paths.h"
#include "tests/support/test_registry.h"

namespace driftless {

class SavedGravityTest : public QObject {
    Q_OBJECT

    static std::vector<std::byte> saved(const Simulation& simulation) {
        std::vector<std::byte> bytes(simulation.save({}, 1));
        simulation.save(bytes, 1);
        return bytes;
    }

    /// A pile that comes to rest, a tight binary and a cloud with close pairs, all on the leapfrog.
    static Gravity everyKindOfState() {
        std::vector<ListedBody> bodies = hexagonalPile(2);
        for (ListedBody body : orbitingPair(1e-3, 0.5)) {
            body.position.x += 30;
            bodies.push_back(body);
        }
        for (ListedBody body : warmCloud(40, 3)) {
            body.position.y += 20;
            bodies.push_back(body);
        }
        Gravity gravity{1, 1000, 0, 1e9};
        gravity.bodies = bodies;
        return gravity;
    }

private slots:
    void restoringInsideATickChangesNoBit_data() {
        QTest::addColumn<QString>("file");
        for (const char* folder : {"resources/presets", "tests/portable/scenes"}) {
            for (const std::filesystem::path& file :
                 std::filesystem::directory_iterator(sourceDirectory() / folder)) {
                if (loadEffect(file).effect.value().gravity)
                    QTest::newRow(file.filename().c_str()) << QString(file.c_str());
            }
        }
    }
    void restoringInsideATickChangesNoBit() {
        QFETCH(QString, file);
        const auto effect = compile(loadEffect(file.toStdString()).effect.value());
        Simulation original(effect, {.measureEnergy = true});
        std::array<Simulation, 2> relay{original, original};
        std::vector<std::byte> bytes = saved(original);
        for (std::size_t leg = 0; leg < 24; ++leg) {
            // The two take turns, so that nothing but the bytes carries the state on.
            Simulation& next = relay[leg % 2];
            const AllocationCounter allocations;
            const Restored restored = next.restore(bytes, 1);
            const std::size_t allocated = allocations.count();
            QCOMPARE(restored, Restored::Done);
            QCOMPARE(allocated, 0U);
            // Large systems are slow, and show all that they have within a few ticks.
            const double seconds = (original.gravity()->size() > 1000 ? 0.01 : 0.16) * uniform(1, leg);
            original.advance(seconds);
            next.advance(seconds);
            bytes = saved(next);
            QCOMPARE(next.stateHash(), original.stateHash());
            QVERIFY(bytes == saved(original));
        }
        QVERIFY(original.gravity()->size() > 0);
    }

    void bodiesThatWereJustBornAreSaved() {
        GravityPlay original(everyKindOfState());
        GravityPlay restored(everyKindOfState());
        for (int birth = 1; birth <= 20; ++birth) {
            const double time = birth * 0.0071;
            const Body body{.position = {5, 5}, .velocity = randomDirection(1, birth), .mass = 0.1};
            original.bear(body, time, 0.03);
            restored.bear(body, time, 0.03);
            const std::vector<std::byte> bytes = restored.saved(time);
            restored.system.restart();
            restored.restore(bytes, time);
            for (GravityPlay* play : {&original, &restored})
                play->bear({.position = body.position, .mass = 0.1}, time, 0.05);
        }
        QCOMPARE(restored.to(0.2).hash(), original.to(0.2).hash());
        QVERIFY(restored.energyResidual() == original.energyResidual());
    }

    void aWrongIndexOrCountIsRefusedOrHarmless() {
        constexpr double time = 0.1037;
        GravityPlay play(everyKindOfState());
        const std::vector<std::byte> bytes = play.to(time).saved(time);
        QVERIFY(play.counters().rests > 0);
        const std::uint64_t expected = play.to(0.12).hash();
        int refused = 0;
        for (std::size_t place = 0; place + 4 <= bytes.size(); place += 3) {
            std::uint32_t word = 0;
            std::memcpy(&word, &bytes[place], sizeof word);
            if (word == 0 || word > 200)
                continue;
            std::vector<std::byte> damaged = bytes;
            damaged[place] ^= std::byte{3};
            try {
                play.restore(damaged, time);
                QCOMPARE_LE(play.to(0.108).system.size(), play.system.capacity());
            } catch (const DamagedState&) {
                ++refused;
                play.system.restart();
            }
        }
        QCOMPARE_GT(refused, 100);
        play.restore(bytes, time);
        QCOMPARE(play.to(0.12).hash(), expected);
    }
};

DRIFTLESS_TEST(SavedGravityTest)

} // namespace driftless

#include "saved_gravity_test.moc"
