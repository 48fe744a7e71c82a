#pragma once

#include "core/analysis/body_event_reader.h"
#include "core/analysis/recorder.h"
#include "core/analysis/trace.h"
#include "core/gravity/ledger.h"

namespace driftless {

/// The sizes of the four conserved quantities, or of their residuals.
struct Magnitudes {
    double mass = 0;
    double momentum = 0;
    double angularMomentum = 0;
    double energy = 0;
};

struct LedgerSample {
    double time = 0; ///< s
    LedgerReport report;
    GravityCounters counters;
    /// The largest scale so far. Rounding that was left by bodies now dead or at rest is judged by it.
    Magnitudes scale;

    Magnitudes absoluteResiduals() const;
    Magnitudes relativeResiduals() const;
    double bookedEnergy() const; ///< J, of all causes
};

enum class LedgerVerdict {
    Holds,
    CheckFailed, ///< a merge or a split failed its own check
    Leaks        ///< mass or momentum is off by more than rounding
};

struct LedgerRecording {
    /// A relative residual of mass or momentum above this is no rounding.
    static constexpr double leakTolerance = 1e-9;

    Trace<LedgerSample> trace;
    /// At most one of each kind between two samples.
    std::deque<Mark> marks;
    /// The latest merges and splits. Their times are on the simulation's clock, so negative in a prewarm.
    std::deque<BodyEvent> events;
    std::int64_t eventCount = 0; ///< with those that were dropped
    Magnitudes worst;            ///< relative residuals, over every sample taken

    void add(LedgerSample sample);
    LedgerVerdict verdict() const;
};

/// Records the books of an effect that has a gravity system, on tick edges, where positions and velocities
/// belong together.
class LedgerRecorder : public Recorder {
public:
    static constexpr std::size_t eventLimit = 10'000;

    LedgerRecorder(const Effect& effect, bool measureEnergy, double samplesPerSecond = 60);

    const LedgerRecording& recording() const { return recording_; }

private:
    bool start(const Progress& progress) override;
    Nanos nextSampleTime() const override;
    void sample() override;

    LedgerRecording recording_;
    BodyEventReader reader_;
};

} // namespace driftless
