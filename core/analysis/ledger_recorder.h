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
    /// What residuals are judged by. For energy it is the `EnergyScale`. For the others it is the largest sum
    /// of magnitudes so far, which also serves for rounding that was left by bodies now dead or at rest.
    Magnitudes scale;

    Magnitudes absoluteResiduals() const;
    Magnitudes relativeResiduals() const;
    double bookedEnergy() const; ///< J, of all causes
    /// What the speed limit has booked, by clamps and by captures.
    Conserved limitBookings() const;
};

/// The system's own energy: what it was given at the start and by births, without that of its drift as a
/// whole. A close pass changes neither, however large it makes the kinetic and the potential energy.
class EnergyScale {
public:
    /// J. Takes the samples in order.
    double next(const LedgerSample& sample);

private:
    double given_ = 0;
    double givenMass_ = 0;
    /// Where kinetic and potential energy cancel, as at escape speed, a tenth of the least that they have
    /// been in all stands in. It follows them until the first booking that is no birth.
    double leastSize_ = 0;
};

/// From the best to the worst.
enum class LedgerVerdict {
    Holds,
    Limited,     ///< the books add up, but the speed limit has changed the outcome
    Drifts,      ///< energy or angular momentum is off by a share that shows
    Leaks,       ///< mass or momentum is off by more than rounding
    CheckFailed, ///< a merge or a split failed its own check
};

struct LedgerRecording {
    /// A relative residual of mass or momentum above this is no rounding.
    static constexpr double leakTolerance = 1e-9;
    /// The share of the energy, or of another quantity's scale, from which a change shows in the orbits.
    static constexpr double visibleShare = 0.01;

    Trace<LedgerSample> trace;
    /// At most one of each kind between two samples.
    std::deque<Mark> marks;
    /// The latest merges and splits. Their times are on the simulation's clock, so negative in a prewarm.
    std::deque<BodyEvent> events;
    std::int64_t eventCount = 0; ///< with those that were dropped
    Magnitudes worst;            ///< relative residuals, over every sample taken
    bool limitChangedOutcome = false;
    bool limitBoundTheSystem = false; ///< it would have flown apart
    EnergyScale energyScale;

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
