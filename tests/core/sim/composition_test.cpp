#include "core/effect/edits.h"
#include "core/effect/groups.h"
#include "core/effect/traced_path.h"
#include "core/effect/validate.h"
#include "core/sim/output/snapshot.h"
#include "tests/support/dice.h"
#include "tests/support/playing.h"
#include "tests/support/random_effect.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class CompositionTest : public QObject {
    Q_OBJECT

    static Effect allIn(Effect effect, Group group) {
        group.name = "all";
        effect.groups.push_back(std::move(group));
        renameReferences(effect, FieldRole::GroupName, "", "all");
        effect.groups.back().group.clear();
        return effect;
    }

    static Snapshot snapshotOf(const Simulation& simulation) {
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot);
        return snapshot;
    }

    const std::string ring_ = "'paths': [{'type': 'circle', 'name': 'ring', 'radius': 2}]";

private slots:
    void aGroupPlacesItsMembersAsAGamePlacesAnEffect() {
        std::size_t compared = 0;
        std::size_t differing = 0;
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            Dice dice(seed);
            const Effect effect = randomEffect(seed);
            if (effect.gravity)
                continue;
            const Group group{.position = dice.point(5),
                              .rotation = dice.between(-180, 180),
                              .scale = dice.between(0.3, 3),
                              .flipX = dice.oneIn(2)};
            Simulation placedOne(compile(effect));
            placedOne.moveTo(group.transform(), 0);
            placedOne.advance(1);
            const Simulation grouped = playedTo(allIn(effect, group), 1);
            for (std::size_t emitter = 0; emitter < effect.emitters.size(); ++emitter) {
                for (const ParticleState& want : placedOne.particles(emitter)) {
                    const std::optional<ParticleState> got = grouped.particle(emitter, want.id);
                    differing += !got || length(got->position - want.position) > 1e-6 ? 1 : 0;
                    ++compared;
                }
            }
        }
        QCOMPARE_GT(compared, 1000);
        QCOMPARE(differing, 0);
    }

    void aGroupDelaysAndHurriesItsMembers() {
        const Effect effect = effectWith(
            "'loop': false, 'duration': 1, 'emitters': [{'name': 'a', 'lifetime': 3, 'emission': {'rate': 9, "
            "'bursts': [{'time': 0.8}]},"
            "'path': [[0, 0, 0], [1, 2, 0]], 'motion': {'speed': 2, 'spread': 90, 'drag': 1, 'acceleration': "
            "[0, -3]},"
            "'tracks': [{'property': 'motion.speed', 'keys': [{'value': 1}, {'at': 1, 'value': 4}]}]}]");
        Effect nested = allIn(effect, {.timeOffset = 1, .speed = 4});
        nested.groups[0].group = "outer";
        nested.groups.push_back({.name = "outer", .timeOffset = 0.5, .speed = 0.5});
        const std::vector<ParticleState> want = playedTo(effect, 2).particles(0);
        const std::vector<ParticleState> got = playedTo(nested, 3.5).particles(0);
        QCOMPARE(got.size(), 19);
        for (std::size_t index = 0; index < want.size(); ++index)
            QVERIFY(isNear(got[index].position, want[index].position, 1e-8));
    }

    void aGroupsTracksMoveAndSwitchItsMembers() {
        const Effect effect =
            effectWith("'loop': false, 'groups': [{'name': 'g', 'tracks': [{'property': 'position', 'keys': "
                       "[{'value': [0, 0]}, {'at': 2, 'value': [4, 0]}]},"
                       "{'property': 'enabled', 'keys': [{'value': true}, {'at': 1.1, 'value': false}]}]}],"
                       "'emitters': [{'name': 'a', 'group': 'g', 'lifetime': 9, 'emission': {'perMeter': 2}},"
                       "{'name': 'b', 'group': 'g', 'space': 'local', 'lifetime': 9, 'emission': {'bursts': "
                       "[{'count': 1}]}}]");
        const Simulation simulation = playedTo(effect, 1.5);
        QCOMPARE(simulation.counters(0).born, 4);
        QVERIFY(isNear(simulation.particles(0).at(2).position, {1.5, 0}, 1e-7));
        QVERIFY(isNear(simulation.particles(1).at(0).position, {3, 0}));
    }

    void aPathHasAnEvenSpeedIfWanted() {
        CurvedPath path{.nodes = {{{0, 0}}, {{1, 0}}, {{1, 3}}}};
        QVERIFY(isNear(TracedPath(path).at(0.5).position, {1, 1}));
        QCOMPARE(TracedPath(path).at(7).position, (Vec2{1, 3}));
        path.evenSpeed = false;
        QVERIFY(isNear(TracedPath(path).at(0.5).position, {1, 0}));
        path.closed = true;
        QVERIFY(isNear(TracedPath(path).at(1 + 2.0 / 3).position, {1, 3}));
    }

    void emittersRideShapesEmitAlongAndParticlesFollowAPath() {
        const Effect effect =
            effectWith("'duration': 4, " + ring_ +
                       ", 'emitters': ["
                       "{'name': 'a', 'lifetime': 9, 'emission': {'bursts': [{'time': 1, 'count': 1}]}, "
                       "'ride': {'path': 'ring', 'aims': true}, 'motion': {'speed': 1, 'direction': 0}},"
                       "{'name': 'b', 'emission': {'rate': 20}, 'shape': {'type': 'path', 'path': 'ring'}},"
                       "{'name': 'c', 'lifetime': 4, 'emission': {'bursts': [{'count': 1}]}, 'motion': "
                       "{'follow': {'path': 'ring'}}}]");
        const Simulation simulation = playedTo(effect, 2);
        QVERIFY(isNear(simulation.particles(0).at(0).position, {-1, 2}, 0.02));
        QCOMPARE(simulation.particles(1).size(), 20);
        for (const ParticleState& particle : simulation.particles(1))
            QVERIFY(isNear(length(particle.position), 2, 1e-4));
        QVERIFY(isNear(simulation.particles(2).at(0).position, {-2, 0}, 1e-9));
        QVERIFY(isNear(length(simulation.particles(2).at(0).velocity), std::numbers::pi, 1e-4));
    }

    void aLogoDissolvesFromLeftToRightAndGathersAgain() {
        for (const std::string more : {"", ", 'maxSpeed': 9", ", 'maxSpeed': 9, 'orbit': {}"}) {
            const Effect effect = effectWith(
                "'duration': 4, 'emitters': [{'name': 'a', 'lifetime': 4, 'emission': {'bursts': [{'count': "
                "4}]}, 'look': {'blend': 'additive'},"
                "'shape': {'type': 'mask', 'size': [4, 1], 'mask': ['aabb'], 'palette': ['#ff0000', "
                "'#0000ff'], 'evenly': true, 'wipe': {'delay': 0.5}},"
                "'motion': {'speed': 1, 'acceleration': [0, 1], 'arrival': {'gathers': true, 'start': 0.5}" +
                more + "}}]");
            const auto movedAt = [&](double seconds) {
                QString moved;
                for (const ParticleState& particle : playedTo(effect, seconds).particles(0))
                    moved +=
                        length(particle.position - Vec2{static_cast<double>(particle.id) - 1.5, 0}) > 1e-4
                            ? '>'
                            : '.';
                return moved;
            };
            QCOMPARE(movedAt(0.5), "....");
            QCOMPARE(movedAt(1), ">>..");
            QCOMPARE(movedAt(2), ">>>>");
            QCOMPARE(movedAt(3.999999), "....");
            const Snapshot snapshot = snapshotOf(playedTo(effect, 0.2));
            QCOMPARE(snapshot.layers[0].sprites[1].color, packed({1, 0, 0, 1}));
            QCOMPARE(snapshot.layers[0].sprites[2].color, packed({0, 0, 1, 1}));
            QCOMPARE(snapshot.layers[0].sprites[2].x, 0.5F);
        }
    }

    void groupsAndVariantsRecolorBeforeTheHostsTint() {
        Simulation simulation = playedTo(
            oneParticleWith(
                "'group': 'g', 'look': {'color': [1, 0, 0, 0.6]}, 'tracks': [{'property': 'look.scale', "
                "'parameter': 'size'}]",
                "'groups': [{'name': 'g', 'recolor': {'hue': 60}}], 'parameters': [{'name': 'size'}],"
                "'variants': [{'name': 'blue', 'recolor': {'hue': 180, 'saturation': 0.6}, 'values': "
                "[{'parameter': 'size', 'value': 2}]}]"),
            1);
        QCOMPARE(snapshotOf(simulation).layers[0].sprites[0].color, packed({1, 1, 0, 0.6}));
        simulation.setVariant(0);
        simulation.setTint({0, 1, 1, 1});
        QCOMPARE(snapshotOf(simulation).layers[0].sprites[0].color, packed({0, 0.4, 1, 0.6}));
        QCOMPARE(snapshotOf(simulation).layers[0].sprites[0].width, 0.2F);
        simulation.setVariant({});
        QCOMPARE(snapshotOf(simulation).layers[0].sprites[0].width, 0.1F);
    }

    void aBrokenReferenceIsRefused() {
        const auto firstProblemOf = [](const Effect& effect) { return validate(effect).at(0).path; };
        QCOMPARE(firstProblemOf({.groups = {{"a", true, "b"}, {"b", true, "a"}}}), "groups[0].group");
        QCOMPARE(firstProblemOf({.groups = {{"a"}, {"a"}}}), "groups[1].name");
        QCOMPARE(firstProblemOf({.emitters = {{.name = "a", .group = "gone"}}}), "emitters[0].group");
        QCOMPARE(firstProblemOf({.emitters = {{.name = "a", .ride = Ride{"gone"}}}}),
                 "emitters[0].ride.path");
        QCOMPARE(firstProblemOf({.variants = {{"a", {{"gone"}}}}}), "variants[0].values[0].parameter");
    }
};

DRIFTLESS_TEST(CompositionTest)

} // namespace driftless

#include "composition_test.moc"
