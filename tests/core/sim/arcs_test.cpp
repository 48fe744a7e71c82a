#include "core/math/angle.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/effect_text.h"
#include "tests/support/strip_shapes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class ArcsTest : public QObject {
    Q_OBJECT

private slots:
    void aRingIsRoundAndClosed() {
        const Snapshot snapshot = snapshotAt(
            oneParticleWith("'position': [3, 1], 'look': {'size': 4, 'rotation': 17, 'arc': {}}"), 0.5);
        QCOMPARE(snapshot.spriteCount(), 0U);
        QCOMPARE(snapshot.layers[0].strips.count, 1U);
        const std::span<const StripVertex> ring = snapshot.layers[0].strips[0];
        QCOMPARE(placeOf(ring[0]), placeOf(ring[ring.size() - 2]));
        QCOMPARE(placeOf(ring[1]), placeOf(ring.back()));
        for (std::size_t index = 2; index < ring.size(); index += 2) {
            QVERIFY(isNear(length(placeOf(ring[index]) - Vec2{3, 1}), 2, 1e-6));
            QVERIFY(isNear(length(placeOf(ring[index + 1]) - Vec2{3, 1}), 1.6, 1e-6));
            QVERIFY(length(mix(placeOf(ring[index - 2]), placeOf(ring[index]), 0.5) - Vec2{3, 1}) > 1.998);
        }
    }

    void theSweepAndTheThicknessFollowTheLife() {
        const Snapshot snapshot = snapshotAt(
            oneParticleWith("'lifetime': 1, 'look': {'size': 2, 'color': '#ff0000', 'arc': {'sweep': -180, "
                            "'head': [[0, 0], [0.5, 1]], 'tail': [[0, 0], [1, 1]], 'thickness': 0.8, "
                            "'thicknessOverLife': [[0, 1], [1, 0]], 'thicknessAlong': [[0, 1], [1, 0]], "
                            "'colorAlong': [[0, '#ffffff'], [1, '#ffffff00']]}}"),
            0.5);
        const std::span<const StripVertex> arc = snapshot.layers[0].strips[0];
        QVERIFY(isNear(placeOf(arc[0]), {-1, 0}, 1e-6));
        QVERIFY(isNear(placeOf(arc[1]), {-0.6, 0}, 1e-6));
        QVERIFY(isNear(placeOf(arc.back()), {0, -1}, 1e-6));
        QCOMPARE(arc.front().color, packed({1, 0, 0, 1}));
        QCOMPARE(arc.back().color, packed({1, 0, 0, 0}));
        QCOMPARE(arc.front().u, 0.0F);
        QCOMPARE(arc.back().u, 1.0F);
    }

    void itLiesWhereTheSpriteWould() {
        Effect effect = oneParticleWith("'motion': {'speed': 2, 'direction': 30}, 'look': {'size': 3, "
                                        "'aspect': 0.4, 'pivot': [0.1, 0.8], "
                                        "'align': 'velocity', 'stretch': 0.2, 'spin': 40}");
        const auto posed = [&] {
            Simulation simulation(compile(effect));
            simulation.moveTo({.position = {1, 2}, .rotation = 25, .scale = 1.5, .flipX = true}, 0);
            simulation.advance(0.7);
            return takenSnapshot(simulation);
        };
        const Sprite sprite = posed().layers[0].sprites[0];
        const auto inSprite = [&](double across, double up) {
            return Vec2{sprite.x, sprite.y} +
                   rotated({(across - 0.1) * sprite.width, (up - 0.8) * sprite.height},
                           directionOfRadians(sprite.rotation));
        };
        effect.emitters[0].look.arc = Arc{.sweep = 90};
        const Snapshot snapshot = posed();
        const std::span<const StripVertex> arc = snapshot.layers[0].strips[0];
        QVERIFY(isNear(placeOf(arc[0]), inSprite(0.5, 1), 1e-5));
        QVERIFY(isNear(placeOf(arc[arc.size() - 2]), inSprite(1, 0.5), 1e-5));
    }

    void theyComeInDrawingOrderWithoutAllocating() {
        Simulation simulation(compile(effectWith(
            "'emitters': [{'lifetime': 1, 'emission': {'rate': 20}, 'look': {'size': {'start': 1, 'end': 2}, "
            "'order': 'oldestOnTop', 'arc': {}}}]")));
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot);
        simulation.advance(2.51);
        const AllocationCounter allocations;
        simulation.takeSnapshot(snapshot);
        QCOMPARE(allocations.count(), 0U);
        const Strips& rings = snapshot.layers[0].strips;
        QCOMPARE(rings.count, 20U);
        for (std::size_t ring = 1; ring < rings.count; ++ring)
            QVERIFY(rings[ring][0].x > rings[ring - 1][0].x);
    }

    void tooManyAreRefused() {
        VERIFY_MENTIONS(
            linesOf(readMembers(R"("emitters": [{"capacity": 50000, "look": {"arc": {}}}])").problems),
            "50000 rings and arcs");
    }
};

DRIFTLESS_TEST(ArcsTest)

} // namespace driftless

#include "arcs_test.moc"
