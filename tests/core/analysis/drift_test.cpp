#include "core/analysis/clock_race.h"
#include "core/analysis/drift.h"
#include "core/analysis/emission_drift.h"
#include "core/analysis/ghosts.h"
#include "core/analysis/verify.h"
#include "tests/support/analysis_scenes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class DriftTest : public QObject {
    Q_OBJECT

private slots:
    void eachMethodGivesItsKnownDistance() {
        const std::vector<FrameRate> rates{{1}, {30}, {144}};
        const std::vector<DriftRow> rows = compareDrift(referenceLaunch, stepMethods, rates, 1);
        QCOMPARE(rows.size(), 12U);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const double expected = referenceDistances[index / 3][index % 3];
            QCOMPARE_LT(std::abs(rows[index].position.x - expected), 5e-7);
            QCOMPARE_LT(std::abs(rows[index].error - std::abs(expected - 4.323324)), 1e-6);
        }
    }

    void theWrongMethodsAreTheLoopsThatGamesWrite() {
        const Launch launch{{{1, 2}, {3, 4}}, 0.7, {0.5, -9.81}};
        Phase2 late = launch.start;
        Phase2 early = launch.start;
        for (const double dt : {0.4, 0.4, 0.2}) {
            late.velocity = late.velocity * std::exp(-0.7 * dt) + launch.acceleration * dt;
            late.position += late.velocity * dt;
            early.position += early.velocity * dt;
            early.velocity = late.velocity;
        }
        QCOMPARE_LT(length(driftAfter(launch, StepMethod::EndVelocity, {2.5}, 1).position - late.position),
                    1e-12);
        QCOMPARE_LT(length(driftAfter(launch, StepMethod::StartVelocity, {2.5}, 1).position - early.position),
                    1e-12);
        QCOMPARE_LT(driftAfter(launch, StepMethod::Exact, {60, true}, 3).error, 1e-12);
    }

    void evenFramesFillASecondWithoutASliver() {
        for (int fps = 1; fps <= 1000; ++fps)
            QCOMPARE(std::ssize(driftFrames(referenceLaunch, StepMethod::Exact, {1.0 * fps}, 1)), fps);
    }

    void aLastFrameCutToASliverIsNoSpike() {
        double area = 0;
        double time = 0;
        const std::vector<DriftFrame> frames =
            driftFrames(referenceLaunch, StepMethod::FixedFrame, {30}, 1.0001);
        for (const DriftFrame& frame : frames) {
            QCOMPARE_LT(frame.speed, 5.0);
            area += frame.speed * (frame.time - time);
            time = frame.time;
        }
        QCOMPARE_LT(std::abs(area - frames.back().position.x), 1e-6);
    }

    void unevenFramesHaveHitchesAndFillTheTime() {
        double total = 0;
        double longest = 0;
        for (FrameSchedule frames({60, true}, 1); !frames.done();) {
            const double frame = frames.next();
            total += frame;
            longest = std::max(longest, frame);
        }
        QCOMPARE_LT(std::abs(total - 1), 1e-12);
        QCOMPARE_GE(longest, 4.0 / 60);
    }

    void theFirstLaunchIsTheFirstParticles() {
        Effect effect = crowdedDust();
        Simulation simulation(compile(effect));
        simulation.seek(nanosPerSecond);
        const ParticleState played = simulation.particles(0).front();
        // Neither of these changes how a particle is launched.
        effect.prewarm = 7;
        effect.emitters[0].motion.quadraticDrag = 1;
        const Launch launch = firstLaunch(effect, 0).value();
        QCOMPARE(launch.drag, played.drag);
        QCOMPARE_LT(length(launch.start.position - Vec2{1, 2}), 1e-12);
        QCOMPARE_LT(length(launch.exactAt(played.age).position - played.position), 1e-9);
        QCOMPARE(leftOutOfLaunch(effect, 0).size(), 1U);
        QVERIFY(leftOutOfLaunch(crowdedDust(), 0).empty());
    }

    void aLateAndBriefParticleIsFound() {
        Effect effect = crowdedDust();
        effect.emitters[0].emission.rate = 0.013;
        effect.emitters[0].lifetime = 0.002;
        QCOMPARE(firstLaunch(effect, 0).value().lifetime, 0.002);
    }

    void aChildIsLaunchedWhereItsParentDies() {
        Effect effect = referenceDust();
        effect.emitters[0].children = {{.emitter = "puff"}};
        effect.emitters.push_back({.name = "puff"});
        QCOMPARE_LT(std::abs(firstLaunch(effect, 1).value().start.position.x - 4.323323583816936), 1e-9);
    }

    void anEmitterWithoutParticlesIsExplained() {
        Effect effect = crowdedDust();
        effect.emitters[0].emission.rate = 0;
        QCOMPARE(firstLaunch(effect, 0).error().message.english(), "The emitter \"dust\" makes no particle.");
        QVERIFY(!firstLaunch(effect, 1));
    }

    void exactGhostsLieOnTheirParticles() {
        Simulation simulation(compile(crowdedDust()));
        for (const FrameRate rate : {FrameRate{30}, FrameRate{144, true}}) {
            Ghosts ghosts(crowdedDust(), 0, StepMethod::Exact, rate);
            for (const double time : {3.3, 3.4, 1.0}) {
                simulation.seek(nanosOf(time));
                const std::vector<ParticleState> particles = simulation.particles(0);
                const std::vector<Vec2> positions = ghosts.positionsAt(nanosOf(time));
                QCOMPARE(positions.size(), particles.size());
                for (std::size_t index = 0; index < positions.size(); ++index)
                    QCOMPARE_LT(length(positions[index] - particles[index].position), 1e-7);
            }
        }
    }

    void wrongGhostsLandWhereTheTableSays() {
        Effect effect = referenceDust();
        effect.emitters[0].lifetime = 2;
        for (std::size_t method = 0; method < stepMethods.size(); ++method) {
            const Vec2 ghost = Ghosts(effect, 0, stepMethods[method], {30}).positionsAt(nanosPerSecond).at(0);
            QCOMPARE_LT(std::abs(ghost.x - referenceDistances[method][1]), 5e-7);
        }
    }

    void theOrangeBallRunsAtHalfEqualAndDoubleSpeed() {
        std::vector<std::uint64_t> fountains;
        for (const int hertz : {30, 60, 120}) {
            ClockRace race(hertz);
            for (FrameSchedule frames({75, true}, 3.001); !frames.done();)
                race.feed(frames.next());
            QCOMPARE(race.measuredTotal(), 3.0);
            QCOMPARE(race.assumedTotal(), 3.0 * hertz / 60);
            fountains.push_back(race.fountain().stateHash());
        }
        QCOMPARE(std::ranges::count(fountains, fountains.front()), 3);
        QCOMPARE(ClockRace::lapFraction(3), 0.5);
    }

    void roundingEachFrameMiscountsBirths() {
        QCOMPARE(compareEmission(28, {30}, 1).back().rounded, 30);
        QCOMPARE(compareEmission(28, {60}, 1).back().rounded, 0);
        for (const FrameRate rate : {FrameRate{30}, FrameRate{60}, FrameRate{60, true}})
            QCOMPARE(compareEmission(28, rate, 1).back().carried, 28);
    }

    void verifyingTellsEqualStatesFromOthers() {
        const auto effect = compile(crowdedDust());
        std::vector<PlayedState> states;
        for (const FrameRate rate : {FrameRate{1}, FrameRate{144}, FrameRate{60, true}})
            states.push_back(playAtRate(effect, rate, 2.5).value());
        QCOMPARE(states[0].frames, 3);
        QCOMPARE(states[1].frames, 360);
        QVERIFY(allIdentical(states));
        states.push_back(playAtRate(effect, {60}, 2.500001).value());
        QVERIFY(!allIdentical(states));
        QVERIFY(!playAtRate(effect, {60}, 1, [](double) { return false; }));
    }
};

DRIFTLESS_TEST(DriftTest)

} // namespace driftless

#include "drift_test.moc"
