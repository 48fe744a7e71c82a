#include "core/effect/edits.h"
#include "core/format/effect_file.h"
#include "core/sim/output/snapshot.h"
#include "tests/support/driven_effect.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class TracksTest : public QObject {
    Q_OBJECT

    static Effect driven(const std::string& emitter, const std::string& tracks) {
        return effectWith(
            "'loop': false, 'parameters': [{'name': 'power'}, {'name': 'on', 'type': 'switch'}],"
            "'emitters': [{'name': 'a', 'lifetime': 50, " +
            emitter + ", 'tracks': [" + tracks + "]}]");
    }

    static Sprite spriteOf(const Simulation& simulation, std::size_t index) {
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot);
        return snapshot.layers.at(0).sprites[index];
    }

    static QString problemsOf(std::string track) {
        std::string text = "{'format': 'driftless-effect', 'version': 1, 'parameters': [{'name': 'power'}, "
                           "{'name': 'spot', 'type': 'point'}],"
                           "'emitters': [{'name': 'a', 'emission': {'rate': 600}, 'tracks': [" +
                           std::move(track) + "]}]}";
        std::ranges::replace(text, '\'', '"');
        QStringList lines;
        for (const Problem& problem : readEffect(text).problems)
            lines << QString::fromStdString(problem.path + ": " + problem.message.english());
        return lines.join('\n');
    }

    const std::string once_ = "'emission': {'bursts': [{'count': 1}]}";
    const std::string twice_ = "'emission': {'bursts': [{'count': 1, 'repeats': 2, 'interval': 1}]}";

private slots:
    void aBirthValueIsReadAtTheBirthsOwnTime() {
        const Effect effect = driven("'emission': {'rate': 4}, 'motion': {'direction': 0}",
                                     "{'property': 'motion.speed', 'keys': [{'at': 0, 'value': 1, 'ease': "
                                     "'in'}, {'at': 2, 'value': 5}]}");
        const std::vector<ParticleState> particles = playedTo(effect, 3, 0.37).particles(0);
        QCOMPARE(particles.size(), 12);
        for (const ParticleState& particle : particles) {
            const double born = std::min(3 - particle.age, 2.0);
            QVERIFY(isNear(particle.velocity.x, 1 + born * born));
        }
    }

    void aRateIsIntegratedAndItsRemainderCarries() {
        const Effect ramp =
            driven("'seed': 1",
                   "{'property': 'emission.rate', 'keys': [{'at': 0, 'value': 0}, {'at': 4, 'value': 80}]},"
                   "{'property': 'emission.rate', 'parameter': 'power', 'mode': 'multiply'}");
        for (const ParticleState& particle : playedTo(ramp, 2).particles(0))
            QVERIFY(isNear(2 - particle.age, std::sqrt(static_cast<double>(particle.id + 1) / 10), 1e-9));
        Simulation simulation = playedTo(ramp, 1.25);
        simulation.setParameter(0, {{2}});
        simulation.advance(0.5);
        // 15.625 up to the change, and twice 15 after it.
        QCOMPARE(simulation.counters(0).born, 45);
    }

    void aStepInMotionChangesNoPast() {
        const std::string push =
            "'keys': [{'at': 0, 'value': [0, 0], 'ease': 'hold'}, {'at': 1, 'value': [4, 0]}]";
        QVERIFY(isNear(
            firstParticleAt(driven(once_, "{'property': 'motion.acceleration', " + push + "}"), 2.5).position,
            {4.5, 0}));
        Simulation simulation = playedTo(driven(once_ + ", 'motion': {'speed': 3, 'direction': 0}",
                                                "{'property': 'motion.drag', 'parameter': 'power', 'keys': "
                                                "[{'at': 1, 'value': 0}, {'at': 2, 'value': 2}]}"),
                                         1);
        simulation.setParameter(0, {{2}});
        QVERIFY(isNear(simulation.particles(0).at(0).position.x, 3));
        simulation.advance(1);
        QVERIFY(isNear(simulation.particles(0).at(0).position.x, 3 + 1.5 * (1 - std::exp(-2))));
    }

    void aRampInMotionIsHeldOverTicks() {
        const ParticleState particle =
            firstParticleAt(driven(once_, "{'property': 'motion.acceleration', 'keys': [{'at': 0, 'value': "
                                          "[0, 0]}, {'at': 2, 'value': [12, 0]}]}"),
                            2);
        QVERIFY(isNear(particle.velocity.x, 12, 1e-8));
        QVERIFY(isNear(particle.position.x, 8, 2e-5));
    }

    void aDrawnSizeStaysButAScaleAndAColorChangeAtOnce() {
        Simulation simulation = playedTo(
            driven(twice_ + ", 'look': {'blend': 'additive', 'color': [0.2, 0.2, 0.2, 1], 'spin': 10}",
                   "{'property': 'look.size.start', 'parameter': 'power'}, {'property': 'look.spin', "
                   "'parameter': 'power', 'mode': 'multiply'},"
                   "{'property': 'look.brightness', 'parameter': 'power'},"
                   "{'property': 'look.scale', 'keys': [{'at': 2, 'value': 1}, {'at': 4, 'value': 3}]}"),
            0.5);
        simulation.setParameter(0, {{2}});
        simulation.advance(2.5);
        QCOMPARE(spriteOf(simulation, 0).width, 2);
        QCOMPARE(spriteOf(simulation, 1).width, 4);
        QVERIFY(isNear(spriteOf(simulation, 0).rotation, 30 * radiansPerDegree, 1e-6));
        QVERIFY(isNear(spriteOf(simulation, 1).rotation, 40 * radiansPerDegree, 1e-6));
        QCOMPARE(spriteOf(simulation, 0).color, packed({0.4, 0.4, 0.4, 1}));
    }

    void aBurstAtAKeyHasTheKeysValues() {
        const Effect gated = driven(
            twice_, "{'property': 'enabled', 'keys': [{'at': 0, 'value': false}, {'at': 1, 'value': true}]}");
        QCOMPARE(playedTo(gated, 0.99).counters(0).born, 0);
        QVERIFY(!playedTo(gated, 0.99).finished());
        QCOMPARE(playedTo(gated, 1).counters(0).born, 1);
        const Effect growing = effectWith(
            "'emitters': [{'name': 'a', 'emission': {'bursts': [{'repeats': 2, 'interval': 1, 'tracks': "
            "[{'property': 'count', 'keys': [{'at': 0, 'value': 3, 'ease': 'hold'}, {'at': 1, 'value': "
            "20}]}]}]}}]");
        QCOMPARE(playedTo(growing, 5).counters(0).born, 26);
    }

    void aKeyedPositionIsAPathWithAVelocityAndALength() {
        const Effect effect = driven("'emission': {'perMeter': 2}, 'motion': {'inheritVelocity': 1}",
                                     "{'property': 'position', 'keys': [{'at': 0, 'value': [0, 0], 'ease': "
                                     "'in'}, {'at': 2, 'value': [4, 0]}]}");
        const std::vector<ParticleState> particles = playedTo(effect, 3).particles(0);
        QCOMPARE(particles.size(), 8);
        for (const ParticleState& particle : particles) {
            const double born = 3 - particle.age;
            QVERIFY(isNear(born * born, static_cast<double>(particle.id + 1) / 2, 1e-8));
            QVERIFY(isNear(particle.velocity.x, 2 * born, 1e-8));
        }
    }

    void aFieldFadesAndFollowsAPointInTheWorld() {
        const Effect effect = oneParticleWith(
            "'seed': 1", "'parameters': [{'name': 'spot', 'type': 'point', 'default': [0, 9]}], 'fields': "
                         "[{'type': 'attractor', 'falloff': 'none', 'strength': 2, 'tracks': ["
                         "{'property': 'center', 'parameter': 'spot'}, {'property': 'enabled', 'keys': "
                         "[{'at': 0, 'value': true}, {'at': 1, 'value': false}]}]}]");
        QVERIFY(isNear(firstParticleAt(effect, 2).position, {0, 3}, 1e-8));
        Simulation simulation(compile(effect));
        simulation.moveTo({{5, 0}, 40}, 0);
        simulation.setParameter(0, numbersOf(Vec2{-20, 0}));
        simulation.advance(0.5);
        simulation.moveTo({{8, 8}}, 0);
        simulation.advance(1.5);
        QVERIFY(isNear(simulation.particles(0).at(0).position, {2, 0}, 1e-8));
    }

    void qualityThinsRatesAndBurstsButKeepsASingleSprite() {
        Simulation simulation(compile(
            effectWith("'emitters': [{'name': 'a', 'emission': {'rate': 100, 'bursts': [{'count': 40}]}},"
                       "{'name': 'b', 'emission': {'bursts': [{'count': 1}]}}]")));
        simulation.setQuality(0.25);
        simulation.advance(1);
        QCOMPARE(simulation.counters(0).born, 35);
        QCOMPARE(simulation.counters(1).born, 1);
        simulation.setEmitterOn(0, false);
        simulation.advance(5);
        QCOMPARE(simulation.counters(0).born, 35);
        QCOMPARE(simulation.counters(1).born, 2);
    }

    void aScriptIsTheSameAsAHostsInputs() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Effect effect = randomDrivenEffect(seed);
            Simulation hosted(compile(effect));
            hosted.moveTo({{1, 2}, 30, 2}, 0);
            hosted.setParameter(0, {{0.5}});
            hosted.advanceTo(nanosOf(0.4));
            hosted.setParameter(2, numbersOf(Vec2{3, 3}));
            hosted.advanceTo(nanosOf(1));
            effect.script = {
                Transform{{1, 2}, 30, 2}, {}, {{0, 0, {{0.5}}}, {0.4, 2, numbersOf(Vec2{3, 3})}}};
            Simulation scripted = playedTo(effect, 1.5);
            scripted.seek(nanosOf(1));
            QCOMPARE(scripted.stateHash(), hosted.stateHash());
        }
    }

    void tracksSurviveTheFileAndAreScaledWithTheEffect() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Effect effect = randomDrivenEffect(seed);
            const Effect read = readEffect(writeEffect(effect)).effect.value();
            QVERIFY(read.parameters == effect.parameters);
            for (std::size_t index = 0; index < effect.emitters.size(); ++index)
                QVERIFY(read.emitters[index].tracks == effect.emitters[index].tracks);
        }
        Effect effect =
            driven(once_ + ", 'motion': {'direction': 0}",
                   "{'property': 'motion.speed', 'parameter': 'power'}, {'property': 'motion.acceleration', "
                   "'keys': [{'at': 0, 'value': 0, 'ease': 'hold'}, {'at': 1, 'value': [2, 0]}]}");
        scaleEffect(effect, 3);
        retimeEffect(effect, 2);
        QVERIFY(isNear(firstParticleAt(effect, 4).position, {9, 0}));
    }

    void aWrongTrackIsRefusedWithItsPlaceAndCause() {
        const std::vector<std::pair<std::string, QString>> cases{
            {"{'property': 'motion.sped', 'parameter': 'power'}", "tracks[0].property: There is no property"},
            {"{'property': 'capacity', 'parameter': 'power'}", "cannot have a track"},
            {"{'property': 'look.size', 'parameter': 'power'}", "but its \"start\" can"},
            {"{'property': 'lifetime', 'parameter': 'powr'}", "tracks[0].parameter: No parameter is named"},
            {"{'property': 'lifetime'}", "needs keys or a parameter"},
            {"{'property': 'lifetime', 'parameter': 'spot'}", "not of the same kind"},
            {"{'property': 'position', 'keys': [{'value': [1, 2, 3]}]}", "keys[0].value"},
            {"{'property': 'lifetime', 'keys': [{'at': 2}, {'at': 1}]}", "keys[1].at: Keys must be in order"},
            {"{'property': 'look.opacity.start', 'parameter': 'power'}",
             "too far. Must be from 0 to 1, not 2."},
            {"{'property': 'emission.rate', 'parameter': 'power', 'keys': [{'at': 0}, {'at': 2, 'value': "
             "2e7}]}",
             "too far"},
            {"{'property': 'emission.rate', 'parameter': 'power', 'mode': 'multiply'}",
             "capacity: Within the ranges of the parameters, about 1200"},
            {"{'property': 'lifetime', 'parameter': 'power'}, {'property': 'lifetime', 'parameter': 'power'}",
             "already sets"},
            {"{'property': 'motion.orbit.speed', 'parameter': 'power'}", "This does nothing"}};
        for (const auto& [track, cause] : cases)
            QVERIFY2(problemsOf(track).contains(cause), qPrintable(cause + " in " + problemsOf(track)));
        QCOMPARE(problemsOf("{'property': 'motion.speed', 'parameter': 'power'}"), "");
    }
};

DRIFTLESS_TEST(TracksTest)

} // namespace driftless

#include "tracks_test.moc"
