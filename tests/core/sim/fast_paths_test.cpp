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
               (fast.contactsAhead ? "contacts " : "") + (fast.directSeek ? "seek " : "");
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
        QCOMPARE(namesOf({}), "");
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
