#include "core/analysis/capacity_advice.h"
#include "core/analysis/csv_writer.h"
#include "core/analysis/isolation.h"
#include "core/analysis/ledger_recorder.h"
#include "core/analysis/pool_recorder.h"
#include "core/analysis/speed_histogram.h"
#include "core/analysis/trace_csv.h"
#include "tests/support/analysis_scenes.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <numeric>

namespace driftless {

class RecorderTest : public QObject {
    Q_OBJECT

    static std::int64_t skippedIn(const Effect& effect, std::size_t emitter) {
        Simulation simulation(compile(effect));
        simulation.advanceTo(60 * nanosPerSecond);
        return simulation.counters(emitter).skipped;
    }

    static Effect dustWithPuffs() {
        Effect effect = crowdedDust();
        effect.emitters[0].children = {{.emitter = "puff", .count = 5}};
        effect.emitters.push_back({.name = "puff", .capacity = 10, .lifetime = Range{0.5, 1}});
        return effect;
    }

private slots:
    void aTraceOfTenHoursIsBoundedAndEven() {
        Trace<Mark> trace;
        constexpr int count = 60 * 36'000;
        for (int index = 0; index < count; ++index)
            trace.add({1.0 * index});
        const std::vector<Mark>& kept = trace.samples();
        QCOMPARE_LE(kept.size(), Trace<Mark>::recentLimit + Trace<Mark>::historyLimit);
        QCOMPARE(trace.total(), std::size_t{count});
        QCOMPARE(kept.front().time, 0.0);
        QCOMPARE(kept.back().time, count - 1.0);
        QCOMPARE_LT(trace.completeFrom(), count - 1500.0);
        for (std::size_t index = 1; index < kept.size(); ++index) {
            const double gap = kept[index].time - kept[index - 1].time;
            QVERIFY(gap > 0 && gap <= (kept[index].time > trace.completeFrom() ? 1 : count / 500));
        }
    }

    void aParticleIsFollowedFromBirthToDeath() {
        // It is found whether or not it is alive at the time given.
        for (const double seenAt : {1.0, 0.0, 9.0}) {
            MotionRecorder recorder(crowdedDust(), {0, false, 6, nanosOf(seenAt)}, 100);
            recorder.recordUntil(10 * nanosPerSecond);
            const MotionRecording& recording = recorder.recording();
            QVERIFY(recorder.ended());
            QCOMPARE_LT(std::abs(recording.trace.samples().front().time - 0.25), 1e-8);
            QCOMPARE_LT(length(recording.trace.samples().front().position - Vec2{1, 2}), 1e-7);
            QCOMPARE(recording.marks.back().kind, MarkKind::Death);
            QCOMPARE_LT(std::abs(recording.marks.back().time - 2.25), 1e-8);
        }
    }

    void hitsAreMarkedAtTheirInstant() {
        Effect effect = referenceDust();
        effect.emitters[0].collision.response = CollisionResponse::Bounce;
        effect.colliders = {{.point = {2.5, 0}, .normal = {-1, 0}}};
        MotionRecorder recorder(effect, {0}, 60);
        recorder.recordUntil(nanosPerSecond);
        QCOMPARE(recorder.recording().marks.front().kind, MarkKind::Hit);
        QCOMPARE_LT(std::abs(recorder.recording().marks.front().time - std::log(2) / 2), 1e-8);
    }

    void anAbsorbedBodyEndsAtItsMerge() {
        MotionRecorder recorder(mergingPair(), {.isBody = true, .id = 1}, 60);
        recorder.recordUntil(2 * nanosPerSecond);
        QVERIFY(recorder.ended());
        QCOMPARE(recorder.recording().marks.size(), 1U);
        QCOMPARE(recorder.recording().marks.front().kind, MarkKind::Merge);
    }

    void theLedgerIsSampledOnTickEdges() {
        Effect effect = eccentricPair();
        effect.tickRate = 50;
        effect.prewarm = 0.013;
        LedgerRecorder recorder(effect, true);
        recorder.recordUntil(nanosPerSecond);
        QCOMPARE(recorder.recording().trace.samples().size(), 50U);
        for (const LedgerSample& sample : recorder.recording().trace.samples())
            QCOMPARE_LT(std::abs(std::remainder(sample.time + 0.013, 0.02)), 1e-9);
        QCOMPARE(recorder.recording().verdict(), LedgerVerdict::Holds);
    }

    void theVerdictCanFail() {
        LedgerSample sound;
        sound.report.scale = {2, {1, 1}, 1, 1};
        for (const double lost : {1e-6, std::nan("")}) {
            LedgerSample leaking = sound;
            leaking.report.residual.momentum.x = lost;
            LedgerRecording recording;
            for (const LedgerSample& sample : {sound, leaking, sound})
                recording.add(sample);
            QCOMPARE(recording.verdict(), LedgerVerdict::Leaks);
        }
        LedgerRecording recording;
        sound.counters.failedChecks = 1;
        recording.add(sound);
        QCOMPARE(recording.verdict(), LedgerVerdict::CheckFailed);
    }

    void aClosePassOrADriftDoesNotHideAnEnergyError() {
        for (const double drift : {0.0, 30.0}) {
            const double moving = drift * drift / 4;
            const Conserved start{2, {drift, 0}, 0, moving - 0.5};
            LedgerRecording recording;
            for (const double potential : {-0.51, -1000.0, -0.51}) {
                const double error = recording.trace.empty() ? 0 : 0.105;
                recording.add({.report = {.start = start,
                                          .measured = start,
                                          .residual = {.energy = error},
                                          .scale = {.energy = moving - 2 * potential},
                                          .kineticEnergy = start.energy - potential,
                                          .potentialEnergy = potential}});
            }
            QCOMPARE(recording.worst.energy, 0.21);
            QCOMPARE(recording.verdict(), LedgerVerdict::Drifts);
        }
    }

    void aPairAtEscapeSpeedHasAnEnergyScale() {
        Effect effect = flyByPastTheLimit();
        effect.gravity->clampSpeed = false;
        for (ListedBody& body : effect.gravity->bodies.edit())
            body.velocity.x = std::copysign(std::sqrt(0.5 / length(body.position)), body.velocity.x);
        LedgerRecorder recorder(effect, true);
        recorder.recordUntil(10 * nanosPerSecond);
        QCOMPARE(recorder.recording().verdict(), LedgerVerdict::Holds);
    }

    void aCaptureByTheSpeedLimitIsNoPass() {
        LedgerRecorder recorder(flyByPastTheLimit(), true);
        recorder.recordUntil(10 * nanosPerSecond);
        QCOMPARE(recorder.recording().verdict(), LedgerVerdict::Limited);
        QVERIFY(recorder.recording().limitBoundTheSystem);
    }

    void anIsolatedEmitterPlaysAsBefore() {
        Effect effect = dustWithPuffs();
        effect.emitters.push_back(effect.emitters[0]);
        effect.emitters[2].name = "bystander";
        effect.emitters[2].children.clear();
        Simulation whole(compile(effect));
        Simulation part(compile(isolated(effect, 1)));
        whole.advance(3);
        part.advance(3);
        QCOMPARE(part.counters(2).born, 0);
        QCOMPARE(part.counters(1).born, whole.counters(1).born);
        QVERIFY(part.particles(1).back().position == whole.particles(1).back().position);
    }

    void theAdvisedCapacitySkipsNothing() {
        for (const std::size_t emitter : {0, 1}) {
            Effect effect = dustWithPuffs();
            QCOMPARE_GT(skippedIn(effect, emitter), 0);
            const CapacityAdvice advice = adviseCapacity(effect, emitter).value();
            QCOMPARE(advice.proven, emitter == 0);
            QCOMPARE_LT(advice.capacity, emitter == 0 ? 70 : 200);
            setPoolCapacity(effect, emitter, advice.capacity);
            QCOMPARE(skippedIn(effect, emitter), 0);
        }
        Effect piling = crowdedDust();
        piling.emitters[0].lifetime = endless;
        QVERIFY(!adviseCapacity(piling, 0));
    }

    void speedsAndSlotsCountEveryParticle() {
        Simulation simulation(compile(crowdedDust()));
        simulation.advance(1);
        const SpeedHistogram histogram = speedHistogram(simulation, 0);
        QCOMPARE(std::reduce(histogram.counts.begin(), histogram.counts.end()), 28);
        const SlotUse use = slotUse(simulation, 0, 10);
        QCOMPARE(use.slotsPerCell, 5);
        QCOMPARE(std::reduce(use.taken.begin(), use.taken.end()), 28);
    }

    void textStaysTextInCsv() {
        CsvWriter writer;
        writer.text("=1+1").text("+a").text("-a").text("@a").text(" \t=a").text("a,\"b\"").text("a;=b").text(
            "a-b");
        writer.number(-0.1).number(1e6).number(std::nan("")).endRow();
        QCOMPARE(writer.take(), "'=1+1,'+a,'-a,'@a,\"' \t=a\",\"a,\"\"b\"\"\",\"a;=b\",a-b,-0.1,1000000,\n");
    }

    void aLongCsvHasEverySample() {
        Effect effect = referenceDust();
        effect.emitters[0].lifetime = endless;
        std::int64_t lines = 0;
        QVERIFY(writeMotionCsv(effect, {0}, {100 * nanosPerSecond, 60}, [&](std::string_view) { ++lines; }));
        QCOMPARE(lines, 6002);
    }
};

DRIFTLESS_TEST(RecorderTest)

} // namespace driftless

#include "recorder_test.moc"
