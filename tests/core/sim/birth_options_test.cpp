#include "core/analysis/timing.h"
#include "core/effect/validate.h"
#include "core/math/angle.h"
#include "core/sim/output/snapshot.h"
#include "tests/support/playing.h"
#include "tests/support/random_effect.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

namespace driftless {

class BirthOptionsTest : public QObject {
    Q_OBJECT

    static constexpr auto ground = "'colliders': [{'type': 'plane', 'point': [0, -1]}]";

    static Effect olderBy(double startAge, Effect effect) {
        effect.emitters[0].startAge = startAge;
        return effect;
    }

    static Effect withAllOptions(std::uint64_t seed, bool seamless) {
        Effect effect = randomEffect(seed, seamless);
        for (Emitter& emitter : effect.emitters) {
            emitter.startAge = {0, emitter.lifetime.max * (seed % 4 == 0 ? 1.2 : 0.5)};
            emitter.sharedLifetime = seed % 2 == 0;
            emitter.sharedStartAge = seed % 3 == 0;
            emitter.emission.repeat = seamless || seed % 5 != 0;
            emitter.look.rotationOffset = {-90, 90};
        }
        return effect;
    }

    /// The numbers that a picture is drawn from, in any order.
    static std::multiset<std::pair<float, float>> pointsOf(const Simulation& simulation) {
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot);
        std::multiset<std::pair<float, float>> points;
        for (const Layer& layer : snapshot.layers) {
            for (std::size_t index = 0; index < layer.sprites.count; ++index) {
                const Sprite sprite = layer.sprites[index];
                points.insert({{sprite.x, sprite.y}, {sprite.width, sprite.rotation}});
            }
            for (std::size_t index = 0;
                 layer.strips.count > 0 && index < layer.strips.ends[layer.strips.count - 1]; ++index)
                points.insert({layer.strips.vertices[index].x, layer.strips.vertices[index].y});
        }
        return points;
    }

    static std::set<double> livesAt(const Effect& effect, double seconds) {
        std::set<double> lives;
        for (const ParticleState& particle : playedTo(effect, seconds).particles(0))
            lives.insert(particle.lifetime);
        return lives;
    }

    static Effect withBurst(const Burst& burst) {
        Effect effect{.duration = 1, .emitters = {{.name = "a", .lifetime = {5, 9}}}};
        effect.emitters[0].emission.bursts = {burst};
        return effect;
    }

private slots:
    void aBurstMayFireInTheFirstCycleAlone() {
        Effect effect = withBurst({.count = 3, .repeats = 2, .everyCycle = false});
        QCOMPARE(playedTo(effect, 20.5).counters(0).requested, 6);
        Simulation sought(compile(effect));
        sought.seek(nanosOf(20.5));
        QCOMPARE(sought.counters(0).requested, 6);
        effect.seamless = true;
        QCOMPARE(playedTo(effect, 0.5).counters(0).requested, 0);
    }

    void eachFiringMayShareADrawOfItsOwn() {
        for (const bool ownDraws : {false, true}) {
            Effect effect = withBurst({.count = 5, .repeats = 3, .ownDraws = ownDraws});
            effect.emitters[0].sharedLifetime = true;
            QCOMPARE(livesAt(effect, 0.5).size(), ownDraws ? 3U : 1U);
        }
    }

    void topUpsShareTheirCyclesDraw() {
        Effect effect = withBurst({.count = 1});
        effect.duration = 100;
        effect.emitters[0].sharedLifetime = true;
        effect.emitters[0].emission.minAlive = 3;
        QCOMPARE(livesAt(effect, 0).size(), 1U);
        QCOMPARE(livesAt(effect, 30), livesAt(effect, 0));
    }

    void aNegativeSizeHidesOrMirrors() {
        for (const bool mirrors : {false, true}) {
            Effect effect = withBurst({.count = 1});
            Emitter& emitter = effect.emitters[0];
            emitter.lifetime = 1;
            emitter.look.size = {.start = 2, .end = -2};
            emitter.look.height = {.start = -1};
            emitter.look.mirrorBelowZero = mirrors;
            Snapshot snapshot;
            playedTo(effect, 0.75).takeSnapshot(snapshot);
            QCOMPARE(snapshot.layers.at(0).sprites[0].width, mirrors ? -1.0F : 0.5F);
            QCOMPARE(snapshot.layers.at(0).sprites[0].height, mirrors ? -1.0F : 0.0F);
        }
    }

    void aStartAgeIsAsIfBornEarlier_data() {
        QTest::addColumn<QString>("emitter");
        QTest::addColumn<QString>("surroundings");
        QTest::newRow("closed form") << "'motion': {'speed': 3, 'drag': 1, 'acceleration': [1, -9]}"
                                     << "";
        QTest::newRow("detour") << "'motion': {'speed': 3, 'orbit': {}, 'speedOverLife': [[0, 1], [1, 0]]}"
                                << "";
        QTest::newRow("bounces") << "'motion': {'speed': 2, 'direction': 0, 'acceleration': [0, -30]}, "
                                    "'collision': {'response': 'bounce', 'restitution': 0.7}"
                                 << ground;
        QTest::newRow("stuck")
            << "'motion': {'speed': 9, 'direction': -60}, 'collision': {'response': 'stick'}" << ground;
        QTest::newRow("ticks") << "'motion': {'speed': 9, 'quadraticDrag': 0.5, 'tangentialAcceleration': 2}"
                               << "";
        QTest::newRow("ticks and bounces") << "'motion': {'quadraticDrag': 0.1, 'acceleration': [1, -30]}, "
                                              "'collision': {'response': 'bounce', 'restitution': 0.7}"
                                           << ground;
    }

    void aStartAgeIsAsIfBornEarlier() {
        QFETCH(QString, emitter);
        QFETCH(QString, surroundings);
        const Effect plain = oneParticleWith(emitter.toStdString(), surroundings.toStdString());
        for (const double time : {0.0, 0.3}) {
            const ParticleState older = firstParticleAt(olderBy(0.75, plain), time);
            const ParticleState expected = firstParticleAt(plain, time + 0.75);
            QVERIFY(isNear(older.age, expected.age));
            QVERIFY(isNear(older.position, expected.position, 1e-8));
            QVERIFY(isNear(older.velocity, expected.velocity, 1e-8));
        }
    }

    void aTrailReachesBackIntoTheStartAge() {
        const Effect plain =
            oneParticleWith("'motion': {'speed': 2, 'direction': 0, 'acceleration': [0, -30]}, 'collision': "
                            "{'response': 'bounce'}, 'look': {'trail': {'length': 0.4}}",
                            ground);
        const auto boundsOf = [](const Simulation& simulation) {
            Snapshot snapshot;
            simulation.takeSnapshot(snapshot);
            return snapshot.bounds();
        };
        const Bounds older = boundsOf(playedTo(olderBy(0.5, plain), 0));
        const Bounds expected = boundsOf(playedTo(plain, 0.5));
        QVERIFY(expected.size().x > 0.7);
        QVERIFY(isNear(older.min, expected.min, 1e-5) && isNear(older.max, expected.max, 1e-5));
    }

    void aStartAgeLeavesSomeLife() {
        const Effect effect = effectWith("'emitters': [{'lifetime': 1, 'startAge': 5, 'emission': {'bursts': "
                                         "[{'time': 2, 'count': 1}]}}]");
        QCOMPARE(playedTo(effect, 1.9).counters(0).born, 0);
        QVERIFY(isNear(firstParticleAt(effect, 2).age, 0.999));
        QCOMPARE(playedTo(effect, 2.0011).counters(0).alive, 0);
    }

    void aParticleAboutToDieFliesItsHeadStartInFewSteps() {
        const auto errorWith = [](double lifetime) {
            Effect effect = olderBy(1, oneParticleWith("'motion': {'speed': 2, 'quadraticDrag': 1}"));
            effect.emitters[0].lifetime = lifetime;
            return std::abs(firstParticleAt(effect, 0).position.y - std::log(3.0));
        };
        QCOMPARE(errorWith(1.04), errorWith(9));
        QCOMPARE_LT(errorWith(9), 1e-4);
        QCOMPARE_GT(errorWith(1.001), 10 * errorWith(9));
        QCOMPARE_LT(errorWith(1.001), 1e-2);
    }

    void aBirthCurveScalesTheStartAge() {
        const Effect effect =
            effectWith("'duration': 4, 'emitters': [{'startAge': 0.4, 'birthCurves': {'startAge': [[0, 0], "
                       "[1, 2]]}, 'emission': {'bursts': [{'time': 3, 'count': 1}]}}]");
        QVERIFY(isNear(firstParticleAt(effect, 3).age, 0.6));
    }

    void nothingIsSetOffBeforeTheRequest() {
        const auto childrenAt = [](const std::string& response, const std::string& on, double seconds) {
            return playedTo(effectWith(std::string(ground) +
                                       ", 'emitters': [{'lifetime': 1, 'startAge': 0.55, 'emission': "
                                       "{'bursts': [{'time': 2, 'count': 1}]}, 'motion': {'speed': 4, "
                                       "'direction': -90}, 'collision': {'response': '" +
                                       response +
                                       "'}, 'children': [{'emitter': 'child', 'rate': 10, 'on': '" + on +
                                       "'}]}, {'name': 'child', 'lifetime': 9}]"),
                            seconds)
                .particles(1);
        };
        QCOMPARE(childrenAt("bounce", "collision", 4).size(), 0U);
        QVERIFY(isNear(childrenAt("bounce", "birth", 4).at(0).age, 2));
        // It has bounced off the ground at -1 after 0.25 s, and has risen at 2 m/s since.
        QVERIFY(isNear(childrenAt("bounce", "birth", 4).at(0).position, {0, -0.4}));
        QVERIFY(isNear(childrenAt("bounce", "death", 4).at(0).age, 1.55));
        // At the ages from 0.6 to 0.9.
        QCOMPARE(childrenAt("bounce", "flight", 2.4).size(), 4U);
        // One that a collider has killed on the way dies there as it appears.
        const ParticleState remains = childrenAt("die", "death", 4).at(0);
        QVERIFY(isNear(remains.age, 2) && isNear(remains.position, {0, -1}));
    }

    void aCycleSharesItsDraws() {
        Effect effect =
            effectWith("'duration': 2, 'emitters': [{'lifetime': {'min': 0.5, 'max': 1}, 'sharedLifetime': "
                       "true, 'emission': {'rate': 50, 'length': 0.4, 'bursts': [{'count': 5}]}}]");
        QCOMPARE(livesAt(effect, 0.45).size(), 1U);
        QCOMPARE(livesAt(effect, 2.45).size(), 1U);
        const std::set<double> first = livesAt(effect, 0.45);
        QVERIFY(livesAt(effect, 2.45) != first);
        ++effect.seed;
        QVERIFY(livesAt(effect, 0.45) != first);

        effect.emitters[0].startAge = {0.1, 0.3};
        effect.emitters[0].sharedStartAge = true;
        const std::vector<ParticleState> burst = playedTo(effect, 0).particles(0);
        QVERIFY(burst.at(0).age > 0.1 && burst.at(4).age == burst.at(0).age);
    }

    void anEmitterMayPlayOnlyTheFirstCycle() {
        const Effect effect = effectWith("'duration': 1, 'emitters': [{'emission': {'repeat': false, 'rate': "
                                         "10, 'bursts': [{'count': 3}]}}]");
        QCOMPARE(playedTo(effect, 7.5, 0.1).counters(0).born, 13);
        QCOMPARE(checkSeamless(effect).at(0).path, "emitters[0].emission.repeat");
    }

    void aRotationOffsetIsAddedToTheRotation() {
        Snapshot snapshot;
        playedTo(oneParticleWith("'motion': {'direction': 10}, 'look': {'align': 'launch', 'rotation': 20, "
                                 "'rotationOffset': 40}"),
                 0)
            .takeSnapshot(snapshot);
        QVERIFY(isNear(snapshot.layers.at(0).sprites[0].rotation, 70 * radiansPerDegree, 1e-6));
    }

    void theOptionsAreAFunctionOfTheTime() {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const QByteArray which = "seed " + QByteArray::number(static_cast<qulonglong>(seed));
            const Effect effect = withAllOptions(seed, false);
            QVERIFY2(!hasErrors(validate(effect)), which);
            Simulation sought(compile(effect));
            sought.seek(nanosOf(2.9));
            for (const double time : {0.1, 2.3}) {
                const Simulation whole = playedTo(effect, time);
                sought.seek(nanosOf(time));
                for (const Simulation& other :
                     {playedTo(effect, time, 1.0 / 30), playedTo(effect, time, 1.0 / 144), sought}) {
                    QVERIFY2(other.stateHash() == whole.stateHash(), which);
                    QVERIFY2(pointsOf(other) == pointsOf(whole), which);
                }
            }
        }
    }

    void theOptionsRepeatSeamlessly() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Effect effect = withAllOptions(seed, true);
            Simulation simulation(compile(effect));
            simulation.advance(0);
            const auto first = pointsOf(simulation);
            simulation.advanceTo(3 * nanosOf(effect.duration));
            QVERIFY2(pointsOf(simulation) == first, QByteArray::number(static_cast<qulonglong>(seed)));
        }
    }
};

DRIFTLESS_TEST(BirthOptionsTest)

} // namespace driftless

#include "birth_options_test.moc"
