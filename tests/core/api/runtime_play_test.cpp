#include "core/sim/simulation.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/baked_effects.h"
#include "tests/support/runtime_effects.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class RuntimePlayTest : public QObject {
    Q_OBJECT

    /// Contacts, children, trails, sorted sprites and ticks.
    static Effect busyEffect() {
        Effect effect = glowingSpray();
        effect.emitters.push_back({.name = "puff", .lifetime = 0.3});
        Emitter& spray = effect.emitters[0];
        spray.emission.perMeter = 5;
        spray.motion.quadraticDrag = 0.1;
        spray.collision.response = CollisionResponse::Bounce;
        spray.children = {{.emitter = "puff", .count = 2}};
        spray.look.trail = Trail{};
        return effect;
    }

    static Effect twoBodies() {
        Effect effect{.loop = false, .gravity = Gravity{}};
        effect.gravity->bodies = std::vector<ListedBody>{{.position = {-0.5, 0}, .radius = 0.2},
                                                         {.position = {0.5, 0}, .radius = 0.2}};
        return effect;
    }

    static QByteArray drawingOf(runtime::Instance& instance) {
        const DriftlessTriangles mesh = instance.triangles();
        return {reinterpret_cast<const char*>(mesh.vertices),
                static_cast<qsizetype>(mesh.vertexCount * sizeof(DriftlessVertex))};
    }

    static void play(runtime::Instance& instance, int frames) {
        for (int frame = 0; frame < frames; ++frame)
            instance.advance(1.0 / 60);
    }

private slots:
    void playingAndSeekingGiveTheSimulationsState() {
        Simulation simulation(compile(busyEffect()));
        simulation.advanceTo(nanosOf(2));
        runtime::Instance played(inRuntime(busyEffect()));
        play(played, 120);
        runtime::Instance sought(inRuntime(busyEffect()));
        sought.move(3, 4);
        sought.advance(5);
        sought.seek(2);
        QCOMPARE(played.hash(), simulation.stateHash());
        QCOMPARE(sought.hash(), simulation.stateHash());

        const std::vector<ParticleState> expected = simulation.particles(0);
        const std::vector<DriftlessParticle> particles = played.particles(0);
        QVERIFY(!expected.empty());
        QCOMPARE(particles.size(), expected.size());
        for (std::size_t index = 0; index < expected.size(); ++index) {
            const DriftlessParticle& particle = particles[index];
            QVERIFY(particle.id == expected[index].id && particle.age == expected[index].age);
            QVERIFY((Vec2{particle.x, particle.y} == expected[index].position));
            QVERIFY((Vec2{particle.velocityX, particle.velocityY} == expected[index].velocity));
        }
        QCOMPARE(played.counters(1).born, simulation.counters(1).born);
        QCOMPARE(played.summary().particles, simulation.counters(0).alive + simulation.counters(1).alive);

        runtime::Instance reseeded(inRuntime(busyEffect()), 2);
        reseeded.advance(2);
        QVERIFY(reseeded.hash() != played.hash());
    }

    void playingAllocatesNothing() {
        Effect effect = busyEffect();
        effect.gravity = twoBodies().gravity;
        effect.prewarm = 0;
        runtime::Instance instance(inRuntime(effect), withEverything());
        {
            const AllocationCounter firstFrames;
            play(instance, 3);
            QCOMPARE(firstFrames.count(), 0U);
        }
        instance.triangles();
        instance.sprites();

        const AllocationCounter allocations;
        std::size_t events = 0;
        for (int frame = 0; frame < 300; ++frame) {
            meddleWith(instance.get(), frame);
            instance.advance(1.0 / 60);
            instance.triangles();
            instance.sprites();
            instance.bounds();
            instance.summary();
            events += instance.events().count;
            if (frame == 200)
                instance.restart(9);
        }
        QCOMPARE(allocations.count(), 0U);
        QVERIFY(events > 100);
    }

    void aRecycledInstanceKeepsNothing() {
        const runtime::Effect effect = inRuntime(busyEffect());
        runtime::Instance used(effect, 3, withEverything());
        for (int frame = 0; frame <= 87; ++frame) {
            meddleWith(used.get(), frame);
            used.advance(frame < 87 ? 1.0 / 60 : 0.001);
            used.triangles();
        }
        used.restart(8);
        runtime::Instance fresh(effect, 8, withEverything());
        for (int step = 0; step < 3; ++step) {
            QCOMPARE(used.hash(), fresh.hash());
            QCOMPARE(drawingOf(used), drawingOf(fresh));
            QCOMPARE(used.events().count, fresh.events().count);
            QCOMPARE(used.counters(0).peak, fresh.counters(0).peak);
            QCOMPARE(used.counters(0).reused, fresh.counters(0).reused);
            for (runtime::Instance* instance : {&used, &fresh}) {
                instance->advance(0.4);
                instance->move(step, 1);
            }
        }
    }

    void aTransformSetBeforePlayingPlacesTheFirstBurst() {
        Effect effect = stillSquare();
        effect.emitters[0].position = {1, 0};
        for (const double prewarm : {0.0, 0.5}) {
            effect.prewarm = prewarm;
            runtime::Instance instance(inRuntime(effect));
            instance.setTransform({0, 0, 90, 2, true, false});
            instance.move(10, 20);
            const DriftlessParticle particle = instance.particles(0).at(0);
            QCOMPARE(particle.x, 10.0);
            QCOMPARE(particle.y, 18.0);
            QCOMPARE(std::abs(instance.sprites().sprites[0].width), 2.0F);
        }
    }

    void aGlideEmitsOnTheWayAndAJumpDoesNot() {
        Effect effect{.emitters = {{.name = "trail", .lifetime = 10, .emission = {.perMeter = 4}}}};
        runtime::Instance instance(inRuntime(effect));
        instance.advance(0.1);
        instance.move(2.1, 0, 0.1);
        instance.advance(0.1);
        QCOMPARE(instance.counters(0).born, 8);
        instance.move(50, 0);
        instance.advance(0.1);
        QCOMPARE(instance.counters(0).born, 8);
    }

    void rateBurstAndStop() {
        runtime::Instance instance(inRuntime({.emitters = {{.name = "drip", .emission = {.rate = 10}}}}));
        instance.setRateMultiplier(3);
        instance.advance(1);
        QCOMPARE(instance.counters(0).born, 30);
        instance.setEmitting(false);
        instance.burst(0, 5);
        instance.advance(0.5);
        QCOMPARE(instance.counters(0).born, 35);
        QVERIFY(!instance.finished());
        instance.advance(0.5);
        QVERIFY(instance.finished());
        QVERIFY(instance.bounds().empty);
    }

    void windBlowsThroughDrag() {
        Effect effect = stillSquare();
        effect.emitters[0].motion.drag = 2;
        runtime::Instance instance(inRuntime(effect), withEverything());
        instance.advance(1);
        instance.setWind(3, 0);
        instance.advance(1);
        QCOMPARE(instance.particles(0).at(0).velocityX, 3 * (1 - std::exp(-2.0)));
    }

    void eachKindOfColliderIsHitAtTheExactTime() {
        Effect effect = stillSquare();
        effect.emitters[0].motion.speed = 4;
        effect.emitters[0].collision.response = CollisionResponse::Die;
        for (const DriftlessCollider collider : {DriftlessCollider{DRIFTLESS_COLLIDER_PLANE, 0, 1, 0, -5},
                                                 {DRIFTLESS_COLLIDER_SEGMENT, -1, 1, 1, 1},
                                                 {DRIFTLESS_COLLIDER_CIRCLE, 0, 3, 0, 0, 2},
                                                 {DRIFTLESS_COLLIDER_BOX, -1, 1, 1, 2}}) {
            runtime::Instance instance(inRuntime(effect), withEverything());
            instance.advance(0.1);
            instance.setColliders({collider});
            instance.advance(0.9);
            const DriftlessEvents events = instance.events();
            QCOMPARE(events.count, 2U);
            QCOMPARE(events.events[0].kind, DRIFTLESS_EVENT_HIT);
            QCOMPARE(events.events[1].kind, DRIFTLESS_EVENT_DEATH);
            QVERIFY(std::abs(events.events[0].time - 0.25) < 1e-9 && std::abs(events.events[0].y - 1) < 1e-9);
            QCOMPARE(events.events[0].normalY, -1.0);
            instance.advance(0.1);
            QCOMPARE(instance.events().count, 0U);
        }
    }

    void bodiesMerge() {
        runtime::Instance instance(inRuntime(twoBodies()), withEverything());
        QCOMPARE(instance.bodies().at(1).x, 0.5);
        instance.advance(2);
        QCOMPARE(instance.events().count, 1U);
        QCOMPARE(instance.events().events[0].kind, DRIFTLESS_EVENT_MERGE);
        QCOMPARE(instance.summary().merges, 1);
        QCOMPARE(instance.summary().bodies, 1);
        QCOMPARE(instance.bodies().at(0).mass, 2.0);
    }
};

DRIFTLESS_TEST(RuntimePlayTest)

} // namespace driftless

#include "runtime_play_test.moc"
