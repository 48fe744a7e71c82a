#include "core/math/angle.h"
#include "core/parallel/instruction_sets.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class ForcesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useInstructionSet({}); }

    void windActsExactlyBetweenTheBorders() {
        for (const char* ticks : {"", ", 'maxSpeed': 99"}) {
            const ParticleState p = firstParticleAt(
                oneParticleWith(
                    std::string("'motion': {'speed': 10, 'direction': 0, 'drag': 0.5") + ticks + "}",
                    "'fields': [{'type': 'windZone', 'min': [2, -100], 'max': [5, 100], 'wind': [0, 6]}]"),
                2);
            QVERIFY(isNear(p.position, {12.642411176571153, 1.2068468384036093}));
        }
    }

    void quadraticDragIsSecondOrderOnEveryInstructionSet() {
        for (const std::string& set : availableInstructionSets()) {
            QVERIFY(useInstructionSet(set));
            Effect effect = oneParticleWith("'motion': {'speed': 10, 'direction': 0, 'quadraticDrag': 0.5}");
            const double coarse = firstParticleAt(effect, 1).position.x - 2 * std::log(6.0);
            effect.tickRate = 1200;
            const double fine = firstParticleAt(effect, 1).position.x - 2 * std::log(6.0);
            QVERIFY(std::abs(coarse) < 1.5e-3 && std::abs(coarse / fine) > 80);
            effect.emitters[0].motion.speed = 1e6;
            QVERIFY(length(firstParticleAt(effect, 1).velocity) < 3);
        }
    }

    void tickedMotionMatchesTheContractOnEveryInstructionSet() {
        for (const std::string& set : availableInstructionSets()) {
            QVERIFY(useInstructionSet(set));
            for (const double drag : {0.0, 2.0, 59.0, 61.0, 5000.0}) {
                Effect effect =
                    oneParticleWith("'motion': {'speed': 10, 'wind': [3, 0], 'acceleration': [1, -9]}");
                effect.emitters[0].motion.drag = drag;
                const ParticleState exact = firstParticleAt(effect, 1.001);
                effect.emitters[0].motion.maxSpeed = 1000;
                QVERIFY(isNear(firstParticleAt(effect, 1.001).position, exact.position, 1e-13));
            }
        }
    }

    void anAttractorOrABodyOrARadialPullKeepsACircularOrbit() {
        const std::string launch =
            "'shape': {'type': 'line', 'from': [1, 0], 'to': [1, 1e-12]}, 'motion': {'speed': 2";
        for (const Effect& effect :
             {oneParticleWith(launch + "}", "'fields': [{'type': 'attractor', 'strength': 8, 'radius': 2}]"),
              oneParticleWith(launch + "}", "'fields': [{'type': 'attractor', 'strength': 8, 'radius': 1, "
                                            "'falloff': 'inverseSquare'}]"),
              oneParticleWith(launch + ", 'bodyPull': 1}", "'gravity': {'bodies': [{'mass': 4}]}"),
              oneParticleWith(launch + ", 'bodyPull': 1}",
                              "'gravity': {'clampSpeed': false, 'bodies': [{'mass': 4}]}"),
              oneParticleWith(launch + ", 'radialAcceleration': -4}")})
            QVERIFY(isNear(firstParticleAt(effect, 2).position, {std::cos(4.0), std::sin(4.0)}, 1e-3));
    }

    void aVortexActsOnlyOnItsOwnEmitters() {
        const Simulation simulation = playedTo(
            effectWith("'fields': [{'type': 'vortex', 'falloff': 'none', 'emitters': ['b']}], 'emitters': ["
                       "{'name': 'a', 'position': [1, 0], 'emission': {'bursts': [{'count': 1}]}}, {'name': "
                       "'b', 'position': [1, 0], 'emission': {'bursts': [{'count': 1}]}}]"),
            0.02);
        QVERIFY(simulation.particles(0).at(0).velocity == Vec2{});
        QVERIFY(isNear(simulation.particles(1).at(0).velocity, {0, 0.1}, 1e-4));
    }

    void curlNoiseHasItsStrengthAndNoDivergence() {
        Effect effect = oneParticleWith("'motion': {}", "'fields': [{'type': 'noise', 'strength': 3}]");
        const auto pushAt = [&](Vec2 position) {
            effect.emitters[0].position = position;
            return firstParticleAt(effect, 1e-3).velocity * 1e3;
        };
        double meanSquare = 0;
        for (int sample = 0; sample < 300; ++sample) {
            const Vec2 at = directionOf(137.5 * sample) * std::sqrt(sample);
            const Vec2 push = pushAt(at);
            meanSquare += lengthSquared(push) / 300;
            QVERIFY(std::abs((pushAt(at + Vec2{1e-6, 0}).x - push.x + pushAt(at + Vec2{0, 1e-6}).y - push.y) /
                             1e-6) < 1e-3);
        }
        QVERIFY(isNear(std::sqrt(meanSquare), 3, 0.1));
    }

    void theTopSpeedHoldsBetweenTicksToo() {
        Simulation simulation(compile(oneParticleWith(
            "'motion': {'speed': 9, 'direction': 0, 'maxSpeed': 3, 'acceleration': [0, -50]}")));
        for (int frame = 0; frame < 700; ++frame) {
            simulation.advance(frame == 0 ? 0 : 0.0013);
            QVERIFY(length(simulation.particles(0).at(0).velocity) <= 3 + 1e-12);
        }
        QVERIFY(isNear(simulation.particles(0).at(0).velocity, {0, -3}, 1e-4));
    }

    void detoursHaveTheirClosedForms() {
        const ParticleState orbiting = firstParticleAt(
            oneParticleWith("'lifetime': 2, 'position': [5, 0], 'shape': {'type': 'ring', 'radius': 2, "
                            "'arcSweep': 0}, 'motion': {'orbit': {'speed': 90, 'endRadius': 0}}"),
            1);
        QVERIFY(isNear(orbiting.position, {5, 1}) && isNear(orbiting.velocity, {-std::numbers::pi / 2, -1}));
        // Half a circle at a steady speed.
        const ParticleState steered = firstParticleAt(
            oneParticleWith(
                "'lifetime': 2, 'motion': {'speed': 1, 'direction': 0, 'steering': {'angle': 360}}"),
            1);
        QVERIFY(isNear(steered.position, {0, 2 / std::numbers::pi}, 1e-11) &&
                isNear(steered.velocity, {-1, 0}));
        const ParticleState blown = firstParticleAt(
            oneParticleWith(
                "'lifetime': 2, 'motion': {'addedVelocity': {'x': 3, 'y': -8, 'yCurve': [[0, 0], [1, 1]]}}"),
            1);
        QVERIFY(isNear(blown.position, {3, -2}));
    }

    void steeringConvergesOnAHeading_data() {
        QTest::addColumn<double>("heading");
        for (const double heading : {90, 270, -90, 450})
            QTest::addRow("%g", heading) << heading;
    }
    void steeringConvergesOnAHeading() {
        QFETCH(double, heading);
        Effect effect = effectWith(
            "'loop': false, 'emitters': [{'lifetime': 2, 'emission': {'bursts': [{'time': 0, 'count': 20}]}, "
            "'motion': {'speed': 3, 'spread': 90, 'steering': {'curve': [[0, 0], [0.5, 1]]}}}]");
        effect.emitters[0].motion.steering->heading = heading;
        const std::vector<ParticleState> launched = playedTo(effect, 0).particles(0);
        const std::vector<ParticleState> halfway = playedTo(effect, 0.5).particles(0);
        const std::vector<ParticleState> arrived = playedTo(effect, 1.5).particles(0);
        QCOMPARE(launched.size(), 20U);
        for (std::size_t index = 0; index < launched.size(); ++index) {
            const double midway = (degreesOf(launched[index].velocity) + heading) / 2;
            QVERIFY(isNear(halfway[index].velocity, directionOf(midway) * 3));
            QVERIFY(isNear(arrived[index].velocity, directionOf(heading) * 3));
        }
    }

    void anOutwardLaunchTakesTheShorterWayToItsHeading() {
        const Effect effect = oneParticleWith(
            "'lifetime': 2, 'shape': {'type': 'ring', 'arcStart': 200, 'arcSweep': 0, 'outward': true}, "
            "'motion': {'speed': 1, 'steering': {'heading': 480}}");
        QVERIFY(isNear(firstParticleAt(effect, 1).velocity, directionOf(160)));
    }

    void aHeadingTurnsAndFlipsWithTheEffect() {
        Simulation simulation(compile(oneParticleWith(
            "'lifetime': 2, 'motion': {'speed': 1, 'direction': 10, 'steering': {'heading': 70}}")));
        const Transform transform{.rotation = 25, .flipX = true};
        simulation.moveTo(transform, 0);
        simulation.advance(1);
        QVERIFY(isNear(simulation.particles(0).at(0).velocity, Pose::of(transform).vector(directionOf(40))));
    }

    void aDetourOnTicksFollowsItsClosedForm() {
        Effect effect =
            oneParticleWith("'lifetime': 2, 'shape': {'type': 'disc'}, 'motion': {'speed': 3, 'drag': 1, "
                            "'acceleration': [0, -2], 'speedOverLife': [[0, 1.5], [1, 0.2]], "
                            "'orbit': {'speed': 60}, 'steering': {'angle': 100}, 'addedVelocity': {'x': 1, "
                            "'xCurve': [[0, 0], [1, 1]]}}");
        const ParticleState closed = firstParticleAt(effect, 1.9);
        effect.emitters[0].collision.response = CollisionResponse::Bounce;
        QVERIFY(isNear(firstParticleAt(effect, 1.9).position, closed.position, 2e-4));
    }
};

DRIFTLESS_TEST(ForcesTest)

} // namespace driftless

#include "forces_test.moc"
