#include "core/gravity/gravity_system.h"
#include "core/render/triangles.h"
#include "tests/support/dice.h"
#include "tests/support/driven_effect.h"
#include "tests/support/playing.h"
#include "tests/support/random_effect.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class PlacingTest : public QObject {
    Q_OBJECT

    static Simulation placedAt(const Effect& effect, const Transform& transform, double seconds) {
        Simulation simulation(compile(effect), roomForInputs);
        simulation.moveTo(transform, 0);
        simulation.advance(seconds);
        return simulation;
    }

    static std::vector<Vec2> cornersOf(const Simulation& simulation, const Pose& view = {}) {
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot, serialExecutor(), view);
        const TriangleSource source{&snapshot};
        TriangleList triangles;
        triangles.build({&source, 1});
        std::vector<Vec2> corners;
        for (const Vertex& vertex : triangles.vertices())
            corners.push_back({vertex.x, vertex.y});
        return corners;
    }

    /// Turned or flipped, only what has no weight and no wind looks the same.
    static void dropWorldAxes(Effect& effect) {
        for (Emitter& emitter : effect.emitters)
            if (emitter.space == Space::World)
                emitter.motion.acceleration = emitter.motion.wind = {};
    }

private slots:
    void aPlacedEffectIsTheSameEffectSeenThroughTheTransform() {
        std::size_t compared = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            Effect effect = randomEffect(seed);
            Transform transform{dice.point(50), 0, dice.between(0.1, 5)};
            if (seed % 2 == 0) {
                dropWorldAxes(effect);
                transform = {transform.position, dice.between(-360, 360), transform.scale, dice.oneIn(2),
                             dice.oneIn(2)};
            }
            const Pose pose = Pose::of(transform);
            const Simulation home = placedAt(effect, {}, 1.3);
            const Simulation away = placedAt(effect, transform, 1.3);
            const QByteArray which = "seed " + QByteArray::number(static_cast<qulonglong>(seed));
            for (std::size_t emitter = 0; emitter < effect.emitters.size(); ++emitter) {
                const std::vector<ParticleState> want = home.particles(emitter);
                const std::vector<ParticleState> got = away.particles(emitter);
                QVERIFY2(want.size() == got.size(), which);
                for (std::size_t index = 0; index < want.size(); ++index, ++compared) {
                    QVERIFY2(isNear(got[index].position, pose.point(want[index].position)), which);
                    QVERIFY2(isNear(got[index].velocity, pose.vector(want[index].velocity)), which);
                }
            }
            for (std::size_t index = 0; effect.gravity && index < home.gravity()->size(); ++index)
                QVERIFY2(isNear(away.body(index).position, pose.point(home.body(index).position)), which);
        }
        QCOMPARE_GT(compared, 3000);
    }

    void soIsItsPicture() {
        const Effect effect = effectWith(
            "'emitters': [{'name': 'a', 'emission': {'rate': 20}, 'motion': {'speed': 2, 'spread': 90, "
            "'orbit': {}},"
            "'look': {'spin': 90, 'aspect': 2, 'pivot': [0.2, 0.1], 'trail': {'tileLength': 0.3}}},"
            "{'name': 'b', 'space': 'local', 'emission': {'rate': 9}, 'motion': {'speed': 1}, 'look': "
            "{'align': 'velocity', 'stretch': 0.2}}]");
        const std::vector<Vec2> want = cornersOf(placedAt(effect, {}, 0.8));
        for (const Transform& transform :
             {Transform{{3, 1}, 30, 0.5, true}, Transform{{-2, 0}, -100, 2, false, true},
              Transform{{}, 10, 1, true, true}}) {
            const std::vector<Vec2> got = cornersOf(placedAt(effect, transform, 0.8));
            QCOMPARE(got.size(), want.size());
            for (std::size_t index = 0; index < got.size(); ++index)
                QVERIFY(isNear(got[index], Pose::of(transform).point(want[index]), 2e-4));
        }
    }

    void weightKeepsTheWorldsAxesUnlessTheSpaceIsLocal() {
        const std::string falling = "'motion': {'acceleration': [0, -2]}";
        const Transform onItsSide{{}, 90, 3};
        QVERIFY(
            isNear(placedAt(oneParticleWith(falling), onItsSide, 1).particles(0).at(0).position, {0, -3}));
        QVERIFY(isNear(placedAt(oneParticleWith("'space': 'local', " + falling), onItsSide, 1)
                           .particles(0)
                           .at(0)
                           .position,
                       {3, 0}));
    }

    void anItemCanStayUprightOrInTheWorld() {
        const auto restingPlace = [](const std::string& placement) {
            const Effect effect =
                oneParticleWith("'motion': {'acceleration': [0, -9]}, 'collision': {'response': 'stick'}",
                                "'colliders': [{'point': [0, -1], 'placement': '" + placement + "'}]");
            return placedAt(effect, {{5, 4}, 60, 2}, 3).particles(0).at(0).position;
        };
        QVERIFY(isNear(restingPlace("carried"), {5, 0}));
        QVERIFY(isNear(restingPlace("upright"), {5, 2}));
        QVERIFY(isNear(restingPlace("world"), {5, -1}));
        QVERIFY(
            isNear(placedAt(oneParticleWith("'position': [1, 0], 'placement': 'world'"), {{5, 4}, 60, 2}, 1)
                       .particles(0)
                       .at(0)
                       .position,
                   {1, 0}));
    }

    void aFieldThatStaysInTheWorldActsAsOnAParticleBornThere() {
        for (const std::string field :
             {"'type': 'vortex', 'center': [3, 1]", "'type': 'noise'",
              "'type': 'attractor', 'center': [2, 2], 'falloff': 'inverseSquare'"}) {
            const std::string fields = "'fields': [{'placement': 'world', " + field + "}]";
            const Vec2 want = firstParticleAt(oneParticleWith("'position': [2.5, 0.5]", fields), 1).position;
            QCOMPARE_GT(length(want - Vec2{2.5, 0.5}), 0.1);
            const Simulation away =
                placedAt(oneParticleWith("'seed': 0", fields), {{2.5, 0.5}, 70, 0.3, true}, 1);
            QVERIFY(isNear(away.particles(0).at(0).position, want, 1e-7));
        }
    }

    void aParticleMeetsTheFloorAsItStoodAtItsBirth() {
        Simulation simulation =
            placedAt(effectWith("'emitters': [{'name': 'a', 'lifetime': 9, 'emission': {'bursts': [{'count': "
                                "1, 'repeats': 2, 'interval': 0.2}]},"
                                "'motion': {'acceleration': [0, -9]}, 'collision': {'response': 'stick'}}], "
                                "'colliders': [{'point': [0, -1]}]"),
                     {}, 0.1);
        simulation.moveTo({{7, 5}}, 0);
        simulation.advance(2);
        QVERIFY(isNear(simulation.particles(0).at(0).position, {0, -1}));
        QVERIFY(isNear(simulation.particles(0).at(1).position, {7, 4}));
    }

    void theFirstGlideStartsWhereItEnds() {
        Simulation simulation(compile(effectWith(
            "'prewarm': 0.5, 'emitters': [{'name': 'a', 'emission': {'rate': 100, 'perMeter': 10}}]")));
        for (int again = 0; again < 2; ++again) {
            simulation.moveTo({{100, 0}}, 0.1);
            simulation.advance(0.1);
            QCOMPARE(simulation.counters(0).alive, 60);
            for (const ParticleState& particle : simulation.particles(0))
                QCOMPARE(particle.position.x, 100);
            simulation.reset(1);
        }
    }

    void farOutItIsDrawnFromTheCamera() {
        const Effect effect =
            effectWith("'emitters': [{'name': 'a', 'emission': {'rate': 20}, 'motion': {'speed': 1, "
                       "'spread': 360}, 'look': {'trail': {}, 'ribbon': {}}}], 'gravity': {'bodies': [{}]}");
        const Vec2 far{3e8, -7e8};
        const std::vector<Vec2> want = cornersOf(placedAt(effect, {}, 1));
        const std::vector<Vec2> got = cornersOf(placedAt(effect, {far}, 1), {-far});
        QCOMPARE(got.size(), want.size());
        for (std::size_t index = 0; index < got.size(); ++index)
            QVERIFY(isNear(got[index], want[index], 1e-6));
    }

    void aSeekCanKeepThePlaceAndTheParameters() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const auto effect = compile(randomDrivenEffect(seed));
            Simulation straight(effect, roomForInputs);
            Simulation sought(effect, roomForInputs);
            sought.advance(0.3);
            for (Simulation* simulation : {&straight, &sought}) {
                simulation->moveTo({{3, 4}, 20, 2}, 0);
                simulation->setParameter(0, {{0.4}});
                simulation->setParameter(2, numbersOf(Vec2{2, 5}));
                simulation->setWind({1, 0});
            }
            sought.advance(0.9);
            straight.advanceTo(nanosOf(2.5));
            sought.seekKeepingInputs(nanosOf(2.5));
            QVERIFY2(sought.stateHash() == straight.stateHash(),
                     QByteArray::number(static_cast<qulonglong>(seed)));
            sought.seek(nanosOf(0.7));
            QCOMPARE(sought.stateHash(), playedTo(effect->effect, 0.7).stateHash());
        }
    }
};

DRIFTLESS_TEST(PlacingTest)

} // namespace driftless

#include "placing_test.moc"
