#include "core/parallel/thread_pool.h"
#include "core/sim/program/compiled_effect.h"
#include "core/sim/program/fast_paths.h"
#include "tests/support/playing.h"
#include "tests/support/random_effect.h"
#include "tests/support/schema_effect.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class FastPathsTest : public QObject {
    Q_OBJECT

    static QString namesOf(const FastPaths& fast) {
        return QString(fast.silentDeaths ? "deaths " : "") + (fast.longestRun > 0 ? "runs " : "") +
               (fast.contactsAhead ? "contacts " : "") + (fast.clearings ? "clearings " : "") +
               (fast.directSeek ? "seek " : "");
    }

    static QString planFor(const std::string& members, bool alone = true, bool observed = false) {
        const auto effect = compile(effectWith("'emitters': [{" + members + "}, {'name': 'child'}]"));
        return namesOf(planFastPaths(effect->emitters[0], alone, observed)).trimmed();
    }

    /// The hash leaves out which slot each particle has.
    static std::vector<std::uint32_t> slotsIn(const Simulation& simulation) {
        std::vector<std::uint32_t> used;
        for (std::size_t emitter = 0; emitter < simulation.effect().emitters.size(); ++emitter)
            for (const ParticleState& particle : simulation.particles(emitter))
                used.push_back(particle.slot);
        return used;
    }

private slots:
    void eachIsChosenWhereNobodyCanTell() {
        const std::string stream = "'name': 'a', 'emission': {'rate': 100}";
        const std::string bouncing = stream + ", 'collision': {'response': 'bounce'}";
        QCOMPARE(planFor(stream), "deaths runs seek");
        QCOMPARE(planFor(stream, false), "deaths");
        QCOMPARE(planFor(stream, true, true), "seek");
        QCOMPARE(planFor(stream + ", 'capacity': 50"), "deaths");
        QCOMPARE(planFor(stream + ", 'children': [{'emitter': 'child'}]", false), "");
        QCOMPARE(planFor("'name': 'a', 'emission': {'minAlive': 5}"), "");
        QCOMPARE(planFor(bouncing), "contacts seek");
        QCOMPARE(planFor(bouncing, true, true), "seek");
        QCOMPARE(planFor(stream + ", 'collision': {'response': 'die'}"), "seek");
        QCOMPARE(planFor(bouncing + ", 'motion': {'quadraticDrag': 1}"), "contacts clearings seek");
        QCOMPARE(planFor(bouncing + ", 'children': [{'emitter': 'child'}]", false), "contacts");
        QCOMPARE(planFor(bouncing + ", 'children': [{'emitter': 'child', 'on': 'collision'}]", false), "");
        QCOMPARE(namesOf({}), "");
    }

    void clearingsMissNoContact_data() {
        QTest::addColumn<QString>("response");
        for (const char* response : {"none", "bounce", "stick", "die"})
            QTest::newRow(response) << response;
    }

    void clearingsMissNoContact() {
        QFETCH(QString, response);
        const auto effect = compile(effectWith(
            "'colliders': [{'name': 'floor', 'placement': 'upright'},"
            " {'name': 'ball', 'type': 'circle', 'center': [0.5, 0.6], 'radius': 0.2},"
            " {'name': 'box', 'type': 'box', 'min': [-1, 0.2], 'max': [-0.6, 0.5], 'placement': 'world'},"
            " {'name': 'ledge', 'type': 'segment', 'from': [-0.3, 0.8], 'to': [0.1, 0.7]}],"
            "'fields': [{'name': 'noise', 'type': 'noise', 'strength': 3},"
            " {'name': 'zone', 'min': [-2, 1], 'max': [0, 1.3], 'wind': [2, 0]},"
            " {'name': 'sink', 'type': 'attractor', 'center': [1, 1.2], 'killRadius': 0.15}],"
            "'emitters': [{'name': 'a', 'position': [0, 1.5], 'lifetime': 2, 'emission': {'rate': 150},"
            " 'motion': {'speed': 2, 'spread': 360, 'drag': 1, 'acceleration': [0, -3]},"
            " 'collision': {'radius': 0.02, 'response': '" +
            response.toStdString() + "'}}]"));
        Simulation fast(effect, {.hostColliders = 1});
        Simulation plain(effect, {.hostColliders = 1, .fastPaths = false});
        const ColliderOutline wall{.first = {1.2, 0}, .second = {-1, 0}};
        for (int frame = 0; frame < 40; ++frame) {
            for (Simulation* simulation : {&fast, &plain}) {
                if (frame == 15)
                    simulation->moveTo({.position = {0.2, 0.1}, .rotation = 20, .scale = 0.5}, 0.2);
                if (frame == 25)
                    simulation->setColliders({&wall, 1});
                simulation->advance(0.1);
            }
            if (frame == 30)
                fast = Simulation(fast);
            QCOMPARE(fast.stateHash(), plain.stateHash());
        }
        QCOMPARE_GT(fast.counters(0).alive, 50);
    }

    void theyGiveThePlainPathsState() {
        ThreadPool threads(2);
        int directSeeks = 0;
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            const auto effect = compile(seed % 4 == 0 ? schemaEffect(seed) : randomEffect(seed));
            Simulation fast(effect, {.hostColliders = 1});
            Simulation plain(effect, {.hostColliders = 1, .fastPaths = false});
            const ColliderOutline wall{.first = {0, -0.5}, .second = {0, 1}};
            for (Simulation* simulation : {&fast, &plain}) {
                simulation->advance(0.7, threads);
                simulation->setWind({2, 1});
                simulation->setColliders({&wall, 1});
                simulation->advance(0.4, threads);
            }
            const QByteArray which = "seed " + QByteArray::number(static_cast<qulonglong>(seed));
            QVERIFY2(fast.stateHash() == plain.stateHash(), which);
            // A direct seek through the prewarm starts the slots over.
            QVERIFY2(effect->prewarm > 0 || slotsIn(fast) == slotsIn(plain), which);
            fast.seek(0);
            if (!fast.seeksDirectly())
                continue;
            ++directSeeks;
            QVERIFY2(!plain.seeksDirectly(), which);
            fast.seek(nanosOf(5));
            plain.seek(nanosOf(5));
            QVERIFY2(fast.stateHash() == plain.stateHash(), which);
        }
        QCOMPARE_GT(directSeeks, 5);
    }
};

DRIFTLESS_TEST(FastPathsTest)

} // namespace driftless

#include "fast_paths_test.moc"
