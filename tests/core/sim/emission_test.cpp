#include "core/analysis/timing.h"
#include "core/math/bounds.h"
#include "core/sim/emission/rate_schedule.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class EmissionTest : public QObject {
    Q_OBJECT

    static std::int64_t bornBy(const std::string& emission, double seconds,
                               const std::string& cycle = "'duration': 5") {
        return playedTo(effectWith(cycle + ", 'emitters': [{'emission': {" + emission + "}}]"), seconds,
                        seconds / 97)
            .counters(0)
            .born;
    }

    static std::vector<ParticleState> cloudOf(const std::string& shape) {
        return playedTo(effectWith("'emitters': [{'capacity': 8000, 'emission': {'bursts': [{'count': "
                                   "8000}]}, 'motion': {'speed': 1}, 'shape': {" +
                                   shape + "}}]"),
                        0)
            .particles(0);
    }

    static double shareOf(const std::string& shape, bool (*holds)(Vec2)) {
        const std::vector<ParticleState> cloud = cloudOf(shape);
        return static_cast<double>(std::count_if(cloud.begin(), cloud.end(),
                                                 [&](const ParticleState& p) { return holds(p.position); })) /
               8000;
    }

private slots:
    void anOverdueRequestComesAtOnceUnderAnyMultiplier() {
        const Cycle cycle;
        const RateSchedule schedule({CurvePiece{0, 1, 10}}, cycle);
        for (const double multiplier : {0.5, 1e-11, 1e-300, 1e-320}) {
            RateCursor cursor;
            cursor.restart(schedule, cycle, 1);
            cursor.setMultiplier(schedule, cycle, multiplier, nanosPerSecond / 2);
            QCOMPARE(cursor.next().time.nanos, nanosPerSecond / 2);
            QCOMPARE(cursor.next().place.cycle, 0);
        }
    }

    void theRemainderIsCarried() {
        QCOMPARE(bornBy("'rate': 28", 1), 28);
        QCOMPARE(bornBy("'rate': 28", 1 - 1e-9), 27);
        QCOMPARE(bornBy("'rate': 0.1", 20, "'duration': 3"), 2);
        QCOMPARE(bornBy("'rate': 100", 3600.005), 360'000);
    }

    void aRequestAtTheWindowsVeryEndCounts() {
        QCOMPARE(bornBy("'rate': 3", 4, "'duration': 2, 'loop': false"), 6);
        for (int tenths = 1; tenths < 40; ++tenths) {
            const std::string length = std::to_string(tenths) + "e-1";
            QCOMPARE(bornBy("'rate': 70, 'delay': 0.3, 'length': " + length, 4.9), 7 * tenths);
            QCOMPARE(bornBy("'rate': 60, 'rateOverTime': [[0, 1], [1, 0]], 'length': " + length, 49.9),
                     30 * tenths);
        }
    }

    void birthTimesFollowTheIntegralOfTheRate() {
        Effect effect = effectWith("'duration': 2, 'emitters': [{'lifetime': 9, 'emission': {'rate': 100, "
                                   "'rateOverTime': [[0, 0], [1, 1]]}}]");
        for (const ParticleState& particle : playedTo(effect, 1.5).particles(0))
            QVERIFY(isNear(1.5 - particle.age, std::sqrt(static_cast<double>(particle.id + 1) / 25), 1e-13));

        // A smooth step 3 u^2 - 2 u^3 has the integral u^3 - u^4 / 2.
        effect.emitters[0].emission.rateOverTime = {{{0, 0, true}, {1, 1, true}}};
        const std::vector<ParticleState> particles = playedTo(effect, 2).particles(0);
        QCOMPARE(particles.size(), 100U);
        for (const ParticleState& particle : particles) {
            const double u = 1 - particle.age / 2;
            QVERIFY(isNear(200 * u * u * u * (1 - u / 2), static_cast<double>(particle.id + 1)));
        }
    }

    void burstsFireOnceACycleAndRepeat() {
        QCOMPARE(bornBy("'bursts': [{'count': 10}]", 0), 10);
        QCOMPARE(bornBy("'bursts': [{'count': 10}]", 10.25, "'duration': 0.5"), 210);
        QCOMPARE(bornBy("'bursts': [{'time': 0.5, 'count': 2, 'repeats': 9, 'interval': 0.25}]", 1.9,
                        "'duration': 1"),
                 8);
        const std::int64_t varied =
            bornBy("'bursts': [{'count': {'min': 1, 'max': 3}}]", 99.95, "'duration': 0.1");
        QVERIFY(varied > 1900 && varied < 2100 && varied != 2000);
    }

    void deathComesAtTheLifetime() {
        const Effect effect = oneParticleWith("'lifetime': 1");
        QCOMPARE(playedTo(effect, 1 - 1e-9).counters(0).alive, 1);
        QVERIFY(playedTo(effect, 1).finished());
    }

    void prewarmIsTheSameAsHavingPlayed() {
        Effect effect = effectWith("'emitters': [{'lifetime': {'min': 1, 'max': 2}, 'emission': {'rate': "
                                   "100}, 'motion': {'speed': 3, 'spread': 90}}]");
        const ParticleState played = firstParticleAt(effect, 5.25);
        effect.prewarm = 5;
        QCOMPARE(firstParticleAt(effect, 0.25).id, played.id);
        QVERIFY(firstParticleAt(effect, 0.25).position == played.position);
    }

    void keepAliveRefillsAtEachDeath() {
        const Simulation simulation = playedTo(
            effectWith("'emitters': [{'lifetime': 0.4, 'emission': {'minAlive': 5, 'delay': 0.1}}]"), 1);
        QCOMPARE(simulation.counters(0).born, 15);
        QVERIFY(isNear(simulation.particles(0).front().age, 0.1));
    }

    void keepAliveDoesNotSpinOnEarlyDeaths() {
        for (const std::string early :
             {"'collision': {'response': 'die'}", "'position': [0, 1e-3], 'collision': {'response': 'die'}",
              "'lifetime': 1e-4", "'startAge': 5"}) {
            const std::int64_t born =
                playedTo(effectWith("'tickRate': 1000, 'colliders': [{}], 'emitters': [{'emission': "
                                    "{'minAlive': 100}, 'motion': {'speed': 1, 'direction': -90}, " +
                                    early + "}]"),
                         1)
                    .counters(0)
                    .born;
            QVERIFY(born >= 100 * 120);
            QVERIFY(born <= 100 * 125);
        }
    }

    void keepAliveKeepsUpWithAShortLifetime() {
        Simulation simulation(compile(effectWith(
            "'emitters': [{'lifetime': {'min': 0, 'max': 0.004}, 'emission': {'minAlive': 50}}]")));
        for (int frame = 0; frame < 30; ++frame) {
            simulation.advance(0.017);
            QCOMPARE(simulation.counters(0).alive, 50);
        }
    }

    void editingOneThingReshufflesNoOther() {
        Effect effect =
            effectWith("'emitters': [{'name': 'a', 'lifetime': 9, 'emission': {'rate': 20}, 'shape': "
                       "{'type': 'disc'}, 'motion': {'speed': {'min': 1, 'max': 5}, 'spread': 360}}]");
        const ParticleState before = firstParticleAt(effect, 1);
        effect.emitters[0].name = "renamed";
        effect.emitters[0].lifetime = {5, 9};
        effect.emitters[0].emission.bursts.push_back({0.5});
        effect.emitters.insert(effect.emitters.begin(), {.name = "new", .emission = {.rate = 50}});
        QVERIFY(playedTo(effect, 1).particles(1).front().position == before.position);
        effect.seed = 2;
        QVERIFY(playedTo(effect, 1).particles(1).front().position != before.position);
    }

    void shapesAreFilledEvenly() {
        QVERIFY(
            isNear(shareOf("'type': 'disc', 'radius': 2", [](Vec2 p) { return length(p) < 1; }), 0.25, 0.02));
        QVERIFY(isNear(shareOf("'type': 'disc', 'radius': 2, 'distribution': 'radius'",
                               [](Vec2 p) { return length(p) < 1; }),
                       0.5, 0.02));
        QCOMPARE(shareOf("'type': 'ring', 'radius': 2, 'thickness': 0.5, 'arcStart': 90, 'arcSweep': 90",
                         [](Vec2 p) { return length(p) >= 1.5 && length(p) <= 2 && p.x <= 0 && p.y >= 0; }),
                 1.0);
        QCOMPARE(shareOf("'type': 'rectangle', 'size': [4, 1], 'rotation': 90",
                         [](Vec2 p) { return std::abs(p.x) <= 0.5 && std::abs(p.y) <= 2; }),
                 1.0);
        QVERIFY(isNear(shareOf("'type': 'rectangle', 'size': [3, 1], 'edgeOnly': true",
                               [](Vec2 p) { return std::abs(p.y) == 0.5; }),
                       0.75, 0.02));
        QVERIFY(isNear(
            shareOf("'type': 'polygon', 'points': [[0, 0], [2, 0], [0, 2]]", [](Vec2 p) { return p.x > 1; }),
            0.25, 0.02));
        QVERIFY(isNear(
            shareOf("'type': 'polyline', 'points': [[0, 0], [3, 0], [3, 1]]", [](Vec2 p) { return p.y > 0; }),
            0.25, 0.02));
        QCOMPARE(shareOf("'type': 'mask', 'mask': ['#.', '..'], 'size': [2, 2]",
                         [](Vec2 p) { return p.x <= 0 && p.y >= 0; }),
                 1.0);
    }

    void outwardLaunchesLeaveEveryShape() {
        for (const char* shape :
             {"'type': 'disc'", "'type': 'ring', 'heightRatio': 2", "'type': 'rectangle', 'edgeOnly': true",
              "'type': 'polygon', 'edgeOnly': true", "'type': 'line', 'from': [-1, 1], 'to': [1, 1]"}) {
            for (const ParticleState& particle : cloudOf(std::string(shape) + ", 'outward': true"))
                QVERIFY(dot(particle.position, particle.velocity) > 0 &&
                        isNear(length(particle.velocity), 1));
        }
    }

    void birthValuesFollowTheEmittersTime() {
        const Effect effect = effectWith(
            "'duration': 2, 'emitters': [{'lifetime': 9, 'emission': {'rate': 2}, 'motion': {'speed': 4}, "
            "'birthCurves': {'speed': [[0, 0], [1, 1]], 'lifetime': [[0, 1], [1, 0]], 'direction': [[0, 0], "
            "[1, 360]]}}]");
        const ParticleState particle = firstParticleAt(effect, 1);
        QVERIFY(isNear(particle.velocity, {-1, 0}));
        QVERIFY(isNear(particle.lifetime, 6.75));
    }

    void aMovingEmitterLeavesAnEvenTrailAndNothingAlongAJump() {
        const std::vector<ParticleState> particles =
            playedTo(effectWith("'emitters': [{'lifetime': 9, 'path': [[0, 0, 0], [1, 5.2, 0], [1, 100, 0], "
                                "[2, 105, 0]], 'emission': {'perMeter': 2}}]"),
                     3)
                .particles(0);
        QCOMPARE(particles.size(), 20U);
        QVERIFY(isNear(particles[9].position, {5, 0}));
        QVERIFY(isNear(particles[10].position, {100.3, 0}));
    }

    void velocityIsInheritedOnTheWayThere() {
        const Effect effect = effectWith(
            "'emitters': [{'lifetime': 9, 'path': [[0, 0, 0], [0.5, 5, 0], [1, 5, 9]], 'emission': "
            "{'bursts': [{'time': 0.5, 'count': 1}]}, 'motion': {'inheritVelocity': 0.5}}]");
        QVERIFY(isNear(firstParticleAt(effect, 1.5).position, {10, 0}));
    }

    void localParticlesFollowThePath() {
        QVERIFY(isNear(
            firstParticleAt(
                oneParticleWith("'space': 'local', 'path': [[0, 0, 0], [2, 4, 0]], 'motion': {'speed': 1}"),
                1)
                .position,
            {2, 1}));
    }

    void childrenStartWhereAndWhenTheyAreSetOff() {
        const Effect effect =
            effectWith("'loop': false, 'colliders': [{'type': 'plane', 'point': [6, 0], 'normal': [-1, 0]}], "
                       "'emitters': ["
                       "{'name': 'mark', 'lifetime': 9, 'position': [0, 1]}, {'name': 'shot', 'lifetime': 9, "
                       "'emission': {'bursts': [{'count': 1}]}, "
                       "'motion': {'speed': 10, 'direction': 0}, 'collision': {'response': 'die'}, "
                       "'children': [{'on': 'birth', 'emitter': 'mark'}, "
                       "{'on': 'flight', 'emitter': 'mark', 'rate': 4}, {'on': 'collision', 'emitter': "
                       "'mark'}, {'on': 'death', 'emitter': 'mark', 'count': 2}]}]");
        const std::vector<ParticleState> marks = playedTo(effect, 1, 1.0 / 30).particles(0);
        const std::vector<double> places{0, 2.5, 5, 6, 6, 6};
        QCOMPARE(marks.size(), places.size());
        for (std::size_t index = 0; index < marks.size(); ++index)
            QVERIFY(isNear(marks[index].position, {places[index], 1}) &&
                    isNear(marks[index].age, 1 - places[index] / 10));
    }

    void aMergeSetsOffTheSurvivorsChildren() {
        const Simulation simulation =
            playedTo(effectWith("'loop': false, 'gravity': {'gravitationalConstant': 0}, 'emitters': "
                                "[{'name': 'mark', 'lifetime': 9}, "
                                "{'lifetime': 'forever', 'emission': {'bursts': [{'count': 2}]}, 'shape': "
                                "{'type': 'ring', 'radius': 2, 'evenly': true, 'outward': true}, "
                                "'motion': {'speed': -1}, 'body': {'radius': 0.5}, 'children': [{'on': "
                                "'merge', 'emitter': 'mark'}]}]"),
                     2);
        QCOMPARE(simulation.counters(1).alive, 1);
        QVERIFY(isNear(simulation.particles(0).at(0).position, {0, 0}) &&
                isNear(simulation.particles(0).at(0).age, 0.5, 1e-9));
    }

    void theSufficientCapacityIsNeverPassed() {
        Effect effect =
            effectWith("'duration': 0.7, 'emitters': [{'capacity': 9999, 'lifetime': 1.3, 'emission': "
                       "{'rate': 50, 'length': 0.3, 'bursts': [{'time': 0.4, 'count': 7, 'repeats': 3}]}}]");
        const std::int64_t enough = sufficientCapacity(effect, 0).value_or(0);
        const std::int64_t peak = playedTo(effect, 60).counters(0).peak;
        QVERIFY(peak <= enough && enough < 2 * peak);
        effect.emitters[0].lifetime = endless;
        QVERIFY(!sufficientCapacity(effect, 0));
    }
};

DRIFTLESS_TEST(EmissionTest)

} // namespace driftless

#include "emission_test.moc"
