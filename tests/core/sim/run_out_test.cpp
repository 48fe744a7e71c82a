#include "core/analysis/timing.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/strip_shapes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class RunOutTest : public QObject {
    Q_OBJECT

    /// It flies along x at a meter a second, for a second.
    static Effect cometWith(const std::string& look = {}, const std::string& more = "'lifetime': 1") {
        return oneParticleWith(more + ", 'motion': {'speed': 1, 'direction': 0}, 'look': {" + look +
                                   "'trail': {'length': 0.5, 'segments': 4}}",
                               "'colliders': [{'point': [0.75, 0], 'normal': [-1, 0]}]");
    }

    static std::vector<std::array<double, 4>> verticesOf(const Simulation& simulation) {
        const Snapshot snapshot = takenSnapshot(simulation);
        const Strips& strips = snapshot.layers[0].strips;
        std::vector<std::array<double, 4>> vertices;
        for (const StripVertex& vertex : strips.vertices.first(strips.vertexCount()))
            vertices.push_back({vertex.x, vertex.y, vertex.u, static_cast<double>(vertex.color)});
        return vertices;
    }

private slots:
    void aTrailGoesOnWhereItsParticleLeftIt() {
        const Effect effect = cometWith("'color': '#ff8000', 'tint': '#80ffff', ");
        const auto before = verticesOf(playedTo(effect, 1 - 1e-9));
        const auto after = verticesOf(playedTo(effect, 1));
        QCOMPARE(after.size(), before.size());
        for (std::size_t index = 0; index < after.size(); ++index) {
            QVERIFY(isNear({after[index][0], after[index][1]}, {before[index][0], before[index][1]}, 1e-6));
            QCOMPARE(after[index][3], before[index][3]);
        }

        const Snapshot later = snapshotAt(effect, 1.2);
        const std::span<const StripVertex> trail = later.layers[0].strips[0];
        QCOMPARE(later.spriteCount(), 0U);
        QVERIFY(isNear(middleOf(trail, 0), {1, 0}, 1e-6));
        QVERIFY(isNear(middleOf(trail, trail.size() / 2 - 1), {0.7, 0}, 1e-6));
        QVERIFY(isNear(trail.front().u, 0.4, 1e-6));
        QVERIFY(isNear(later.bounds().max.x, 1, 1e-6));
        QCOMPARE(snapshotAt(effect, 1.5).layers[0].strips.count, 0U);
    }

    void theEffectEndsWithItsLastTrail() {
        Effect effect = cometWith();
        QVERIFY(!playedTo(effect, 1.49).finished());
        QVERIFY(playedTo(effect, 1.5).finished());
        QCOMPARE(showcaseSpan(effect), 1.5);
        effect.emitters[0].look.trail->runOut = false;
        for (const Effect& vanishing : {effect, cometWith("'opacity': {'start': 1, 'end': 0}, ")}) {
            QVERIFY(playedTo(vanishing, 1).finished());
            QCOMPARE(showcaseSpan(vanishing), 1.0);
        }
    }

    void aParticleThatIsKilledLeavesItToo() {
        const Effect effect = cometWith("'opacity': {'start': 1, 'end': 0}, ",
                                        "'lifetime': 1.5, 'collision': {'response': 'die'}");
        const Snapshot snapshot = snapshotAt(effect, 1);
        const std::span<const StripVertex> trail = snapshot.layers[0].strips[0];
        QVERIFY(isNear(middleOf(trail, 0), {0.75, 0}, 1e-6));
        QVERIFY(isNear(unpacked(trail.front().color).a, 0.25, 0.005));
    }

    void itStaysWhereItsParticleLived() {
        for (const Space space : {Space::World, Space::Local}) {
            Effect effect = cometWith();
            effect.emitters[0].space = space;
            Simulation simulation(compile(effect));
            simulation.moveTo({{0, 5}, 90}, 0);
            simulation.advance(1.1);
            simulation.moveTo({{3, 0}}, 0);
            QVERIFY(isNear(middleOf(takenSnapshot(simulation).layers[0].strips[0], 0),
                           space == Space::World ? Vec2{0, 6} : Vec2{4, 0}, 1e-6));
        }
    }

    void itIsAFunctionOfTheTimeAndChangesNoState() {
        // In the last one more die than there is room for.
        for (const char* births :
             {"'lifetime': {'min': 0.2, 'max': 0.6}, 'emission': {'rate': 40}",
              "'lifetime': 0.5, 'emission': {'bursts': [{'count': 9, 'repeats': 99, 'interval': 0.3}]}",
              "'capacity': 12, 'lifetime': {'min': 0, 'max': 0.5}, 'emission': {'rate': 40}"}) {
            Effect effect = effectWith("'emitters': [{" + std::string(births) +
                                       ", 'motion': {'speed': 2, 'spread': 360, 'acceleration': [0, -5]}, "
                                       "'look': {'trail': {'length': 0.5, 'blend': 'normal'}}}]");
            const Simulation whole = playedTo(effect, 7.07);
            QVERIFY(
                std::cmp_greater(takenSnapshot(whole).layers[0].strips.count, whole.counters(0).alive + 3));
            Simulation sought(compile(effect));
            sought.seek(nanosOf(7.07));
            Simulation restored(compile(effect));
            const Simulation early = playedTo(effect, 7);
            std::vector<std::byte> bytes(early.save({}, 0));
            early.save(bytes, 0);
            QCOMPARE(restored.restore(bytes, 0), Restored::Done);
            Snapshot snapshot = takenSnapshot(restored);
            const AllocationCounter allocations;
            restored.advanceTo(nanosOf(7.07));
            restored.takeSnapshot(snapshot);
            QCOMPARE(allocations.count(), 0U);
            for (const Simulation& other : {playedTo(effect, 7.07, 1.0 / 144), sought, restored})
                QVERIFY(verticesOf(other) == verticesOf(whole));

            effect.emitters[0].look.trail->runOut = false;
            const Simulation without = playedTo(effect, 7.07);
            QCOMPARE(without.stateHash(), whole.stateHash());
            QCOMPARE(without.counters(0).peak, whole.counters(0).peak);
        }
    }

    void aSeamlessEffectStartsWithIt() {
        const Effect effect = effectWith(
            "'duration': 1, 'seamless': true, 'emitters': [{'lifetime': 0.9, 'emission': {'rate': 10}, "
            "'motion': {'speed': 1, 'spread': 360}, 'look': {'trail': {'length': 0.55, 'blend': "
            "'normal'}}}]");
        QVERIFY(verticesOf(playedTo(effect, 0)) == verticesOf(playedTo(effect, 3)));
    }
};

DRIFTLESS_TEST(RunOutTest)

} // namespace driftless

#include "run_out_test.moc"
