#include "core/sim/output/snapshot.h"
#include "tests/support/driven_effect.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class TargetsTest : public QObject {
    Q_OBJECT

    const std::string spot_ = "'parameters': [{'name': 'spot', 'type': 'point', 'default': [4, 0]}]";

    static Effect family(const std::string& parent, const std::string& link) {
        return effectWith("'colliders': [{'point': [1, 0], 'normal': [-1, 0]}], 'emitters': [{'name': 'a', "
                          "'lifetime': 1, 'emission': {'bursts': [{'count': 1}]}, " +
                          parent + ", 'children': [{'emitter': 'b', " + link +
                          "}]}, {'name': 'b', 'motion': {'speed': 1}}]");
    }

private slots:
    void aParticleArrivesAtAMovingTargetWithAnEvent() {
        Simulation simulation(
            compile(oneParticleWith("'lifetime': 2, 'motion': {'speed': 1, 'arrival': {'start': 0.5}},"
                                    "'tracks': [{'property': 'motion.arrival.target', 'parameter': 'spot'}]",
                                    spot_)),
            roomForInputs);
        simulation.moveTo({{10, 0}}, 0);
        simulation.advance(1);
        QVERIFY(isNear(simulation.particles(0).at(0).position, {10, 1}));
        simulation.advance(0.5);
        simulation.moveTo({{-3, 2}, 45}, 0);
        simulation.setParameter(0, numbersOf(Vec2{7, 7}));
        simulation.advance(1);
        QCOMPARE(simulation.events().size(), 2);
        const SimulationEvent& arrival = simulation.events().back();
        QCOMPARE(arrival.kind, EventKind::Arrival);
        QVERIFY(isNear(arrival.time, 2));
        QVERIFY(isNear(arrival.position, {7, 7}));
    }

    void anArcSwingsToTheLeftAndTheVelocityIsThePathsOwn() {
        const Effect effect = oneParticleWith("'lifetime': 2, 'motion': {'arrival': {'target': [4, 0], "
                                              "'arc': 0.25, 'ease': [[0, 0], [1, 1]]}}");
        QVERIFY(isNear(firstParticleAt(effect, 1).position, {2, 1}));
        const Effect eased = oneParticleWith(
            "'lifetime': 2, 'motion': {'speed': 3, 'drag': 1, 'arrival': {'start': 0.2, 'arc': -0.5}}");
        const Vec2 way = firstParticleAt(eased, 1.3001).position - firstParticleAt(eased, 1.2999).position;
        QVERIFY(isNear(firstParticleAt(eased, 1.3).velocity, way / 0.0002, 1e-6));
    }

    void aBeamSpansToItsPointAndKeepsItsWidth() {
        Simulation simulation =
            playedTo(oneParticleWith("'position': [1, 1], 'shape': {'type': 'line', 'from': [2, 0.5], 'to': "
                                     "[2, 0.5]}, 'motion': {'beam': {'end': [2, 0]}},"
                                     "'tracks': [{'property': 'motion.beam.target', 'parameter': 'spot'}]",
                                     spot_),
                     1);
        simulation.setParameter(0, numbersOf(Vec2{1, 9}));
        QVERIFY(isNear(simulation.particles(0).at(0).position, {0.5, 9}));
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot);
        QVERIFY(isNear(snapshot.layers.at(0).sprites[0].rotation, 90 * radiansPerDegree, 1e-6));
    }

    void aKillRadiusTakesEvenAParticleThatPassesWithinATick() {
        Simulation simulation(
            compile(oneParticleWith(
                "'motion': {'speed': 1000, 'direction': 0}",
                "'fields': [{'type': 'attractor', 'center': [3, 0], 'strength': 0, 'killRadius': 0.1}]")),
            roomForInputs);
        simulation.advance(1);
        QCOMPARE(simulation.counters(0).alive, 0);
        QCOMPARE(simulation.events().back().kind, EventKind::Arrival);
        QVERIFY(isNear(simulation.events().back().position, {2.9, 0}, 1e-9));
    }

    void aChildTakesItsParentsDirectionOrTheSurfaces() {
        const auto velocityOf = [](const Effect& effect) {
            return playedTo(effect, 1.2).particles(1).at(0).velocity;
        };
        QVERIFY(
            isNear(velocityOf(family("'motion': {'speed': 2, 'direction': 180}", "'inheritDirection': true")),
                   {0, -1}));
        QVERIFY(isNear(
            velocityOf(family("'motion': {'speed': 2, 'direction': 20}, 'collision': {'response': 'die'}",
                              "'on': 'collision', 'alignToSurface': true")),
            {-1, 0}));
    }

    void aChildTakesItsParentsColorSizeAndSpin() {
        const Effect effect = family("'look': {'color': [1, 0.2, 0, 0], 'spin': 30}, 'tracks': [{'property': "
                                     "'look.size.start', 'keys': [{'value': 0.3}]}]",
                                     "'inheritColor': true, 'inheritSize': true, 'inheritSpin': true");
        Snapshot snapshot;
        playedTo(effect, 1.5).takeSnapshot(snapshot);
        const Sprite child = snapshot.layers.at(1).sprites[0];
        QCOMPARE(child.color, packed({1, 0.2, 0, 1}));
        QVERIFY(isNear(child.width, 0.3, 1e-6));
        QVERIFY(isNear(child.rotation, 45 * radiansPerDegree, 1e-6));
    }
};

DRIFTLESS_TEST(TargetsTest)

} // namespace driftless

#include "targets_test.moc"
