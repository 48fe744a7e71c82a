#include "core/sim/play/live_colliders.h"
#include "tests/support/dice.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class MovingCollidersTest : public QObject {
    Q_OBJECT

    static constexpr SimulationOptions room{
        .eventCapacity = 4096, .hostColliders = 8, .hostColliderPoints = 64};

    /// Fifty particles that come to rest about the origin.
    static Effect dust(const std::string& collision = "'response': 'bounce', 'restitution': 0.2",
                       const std::string& more = {}, const std::string& effect = {}) {
        return effectWith("'loop': false, 'emitters': [{'name': 'a', 'lifetime': 50, 'position': [0, 0.2], "
                          "'shape': {'type': 'line'},"
                          "'emission': {'bursts': [{'count': 50}]}, 'motion': {'acceleration': [0, -9.81]" +
                          more + "}, 'collision': {" + collision + "}}]" + effect);
    }

    static ColliderOutline slabAt(Vec2 top) {
        return {ColliderType::Box, top + Vec2{-2, -0.5}, top + Vec2{2, 0}};
    }

    static Bounds extentOf(const Simulation& simulation) {
        Bounds bounds;
        for (const ParticleState& particle : simulation.particles(0))
            bounds.include(particle.position);
        return bounds;
    }

private slots:
    void aBounceIsExactInTheCollidersOwnFrame() {
        Simulation simulation(
            compile(oneParticleWith("'collision': {'response': 'bounce', 'restitution': 1}")), room);
        ColliderOutline wall{ColliderType::Plane, {-1, 0}, {1, 0}};
        simulation.setColliders({&wall, 1});
        simulation.advance(0);
        wall.first = {3, 0};
        simulation.setColliders({&wall, 1}, 2);
        simulation.advance(1);
        QVERIFY(isNear(simulation.particles(0).at(0).position, {2, 0}, 1e-8));
        const SimulationEvent& hit = simulation.events().front();
        QVERIFY(isNear(hit.impactSpeed, 2, 1e-8));
        QCOMPARE(hit.collider, 0);
        QCOMPARE(hit.owner, ColliderOwner::Instance);
    }

    void aLiftCarriesWhatRestsOnItWithoutAHit() {
        for (const std::string response : {"'response': 'bounce', 'restitution': 0.2", "'response': 'stick'",
                                           "'response': 'bounce', 'radius': 0.05"}) {
            for (const std::string motion :
                 {"", ", 'drag': 1", ", 'maxSpeed': 20", ", 'speedOverLife': [[0, 1], [1, 3]]"}) {
                for (const double speed : {0.5, -0.2}) {
                    Simulation simulation(compile(dust(response, motion)), room);
                    std::size_t hits = 0;
                    for (int frame = 0; frame <= 180; ++frame) {
                        const ColliderOutline lift = slabAt({0, speed * std::max(0, frame - 60) / 60});
                        simulation.setColliders({&lift, 1}, 1.0 / 60);
                        simulation.advance(1.0 / 60);
                        hits += frame > 60 ? simulation.events().size() : 0;
                    }
                    const double top = 2 * speed + simulation.effect().emitters[0].collision.radius;
                    QVERIFY2(isNear(extentOf(simulation).min.y, top, 1e-7), (response + motion).c_str());
                    QVERIFY2(isNear(extentOf(simulation).max.y, top, 1e-7), (response + motion).c_str());
                    QCOMPARE(hits, 0);
                }
            }
        }
    }

    void soItDoesForAHostThatOnlySetsItEachUnevenFrameInAnyOrder() {
        for (const double frame : {1.0 / 15, 1.0 / 60, 1.0 / 240}) {
            Dice dice(1);
            Simulation simulation(compile(dust()), room);
            double top = 0;
            while (simulation.time() < nanosOf(3)) {
                top = 2 * std::max(0.0, secondsOf(simulation.time()) - 1);
                std::array colliders{slabAt({0, top}), slabAt({9, 0}), slabAt({-9, 3})};
                std::swap(colliders[0], colliders[static_cast<std::size_t>(dice.below(3))]);
                simulation.setColliders(colliders);
                simulation.advance(frame * dice.between(0.8, 1.2));
            }
            QCOMPARE_GE(extentOf(simulation).min.y, top - 3 * frame);
            QCOMPARE_LT(extentOf(simulation).max.y, top + 0.3);
        }
    }

    void aColliderThatIsPutFarAwaySweepsNothing() {
        Simulation simulation(compile(oneParticleWith("'collision': {'response': 'bounce'}")), room);
        for (const double x : {-30, -30, 30, 30}) {
            const ColliderOutline ball{ColliderType::Circle, {x, 0}, {}, 1};
            simulation.setColliders({&ball, 1});
            simulation.advance(1.0 / 60);
        }
        QCOMPARE(simulation.particles(0).at(0).position, Vec2{});
    }

    void frictionTakesParticlesAlongAndAWallPushesThem() {
        Simulation belt(compile(dust("'response': 'bounce', 'friction': 0.8")), room);
        Simulation plough(compile(dust("'response': 'bounce', 'friction': 0.8", {}, ", 'colliders': [{}]")),
                          room);
        for (int frame = 0; frame <= 240; ++frame) {
            const double way = std::max(0, frame - 60) / 60.0;
            const ColliderOutline slab = slabAt({way, 0});
            const ColliderOutline blade{ColliderType::Box, {way - 2, -1}, {way - 1, 1}};
            belt.setColliders({&slab, 1}, 1.0 / 60);
            plough.setColliders({&blade, 1}, 1.0 / 60);
            belt.advance(1.0 / 60);
            plough.advance(1.0 / 60);
        }
        QVERIFY(isNear(belt.particles(0).at(0).velocity, {1, 0}, 1e-6));
        QVERIFY(isNear(extentOf(plough).min, {2, 0}, 1e-6));
        QCOMPARE(plough.counters(0).held, 0);
    }

    void nothingFallsThroughAColliderThatTurnsOrGrows() {
        for (const ColliderType type : {ColliderType::Segment, ColliderType::Box, ColliderType::Circle}) {
            Simulation simulation(compile(dust("'response': 'bounce', 'friction': 1, 'restitution': 0")),
                                  room);
            for (int frame = 0; frame <= 120; ++frame) {
                const double change = std::max(0, frame - 60) / 240.0;
                const ColliderOutline shape =
                    type == ColliderType::Segment ? ColliderOutline{type, {-2, 0}, {2, 2 * change}}
                    : type == ColliderType::Box   ? ColliderOutline{type, {-2, -1}, {2, change}}
                                                  : ColliderOutline{type, {0, -20}, {}, 20 + change};
                simulation.setColliders({&shape, 1});
                simulation.advance(1.0 / 60);
            }
            QCOMPARE_GT(extentOf(simulation).min.y, 0.15);
        }
    }

    void anEffectsOwnColliderMovesByItsTrack() {
        const Effect effect =
            dust("'response': 'bounce', 'restitution': 0.2", ", 'maxSpeed': 30",
                 ", 'colliders': [{'type': 'segment', 'tracks': [{'property': 'offset', 'keys': "
                 "[{'at': 1, 'value': [0, 0], 'ease': 'smooth'}, {'at': 3, 'value': [0, 1]}]}]}]");
        QVERIFY(isNear(extentOf(playedTo(effect, 2)).min.y, 0.5, 1e-7));
        QVERIFY(isNear(extentOf(playedTo(effect, 4)).max.y, 1, 1e-7));
    }

    void terrainHoldsEveryParticle() {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            Effect effect = dust("'response': 'bounce', 'friction': 0.1", ", 'speed': 4, 'spread': 360");
            effect.emitters[0].collision.radius = seed % 3 == 0 ? 0.03 : 0;
            Collider& ground = effect.colliders.emplace_back(Collider{
                .type = seed % 2 == 0 ? ColliderType::Polygon : ColliderType::Polyline, .points = {{-6, 9}}});
            for (int x = -20; x <= 20; ++x)
                ground.points.push_back({x / 4.0, dice.between(-1, -0.3)});
            ground.points.insert(ground.points.end(), {{6, 9}, {7, -3}, {-7, -3}});
            if (seed % 4 < 2)
                std::ranges::reverse(ground.points);
            QCOMPARE_GE(extentOf(playedTo(effect, 6)).min.y, -1);
        }
    }

    void collidersThatNothingReachesChangeNoBit() {
        Effect effect = dust("'response': 'bounce'", ", 'speed': 2, 'spread': 90",
                             ", 'colliders': [{}, {'type': 'circle', 'center': [1, 0]}]");
        const std::uint64_t alone = playedTo(effect, 2).stateHash();
        for (int index = 0; index < 500; ++index)
            effect.colliders.push_back({.type = ColliderType::Box, .offset = directionOf(index) * 60});
        QCOMPARE(playedTo(effect, 2).stateHash(), alone);
    }

    void particlesInLocalSpaceRestOnTheWorldsFloorWhileTheirEmitterMoves() {
        Effect effect = dust();
        effect.emitters[0].space = Space::Local;
        Simulation simulation(compile(effect), room);
        const ColliderOutline floor{ColliderType::Plane, {}, {0, 1}};
        simulation.setColliders({&floor, 1});
        simulation.moveTo({{5, 2}, 0, 2}, 0);
        simulation.advance(3);
        QVERIFY(isNear(extentOf(simulation).min.y, 0, 1e-8));
        simulation.moveTo({{6, 0}, 20, 2}, 1);
        for (int frame = 0; frame < 90; ++frame) {
            simulation.advance(1.0 / 60);
            QCOMPARE_GT(extentOf(simulation).min.y, -0.05);
        }
    }

    void manySimulationsShareOneSet() {
        const auto shared = std::make_shared<SharedColliders>(1, 0);
        Simulation first(compile(dust()));
        Simulation second(compile(dust()));
        second.moveTo({{1, 0.5}, 0, 0.5}, 0);
        for (int frame = 0; frame <= 180; ++frame) {
            const ColliderOutline lift = slabAt({0, std::max(0, frame - 90) / 180.0});
            QVERIFY(shared->moveTo({&lift, 1}, 1.0 / 60));
            for (Simulation* simulation : {&first, &second}) {
                simulation->shareColliders(shared);
                simulation->advance(1.0 / 60);
            }
        }
        QVERIFY(isNear(extentOf(first).min.y, 0.5, 1e-7));
        QVERIFY(isNear(extentOf(second).max.y, 0.5, 1e-7));
        first.shareColliders(nullptr);
        first.advance(1);
        QCOMPARE_LT(extentOf(first).max.y, 0);
    }
};

DRIFTLESS_TEST(MovingCollidersTest)

} // namespace driftless

#include "moving_colliders_test.moc"
