#pragma once

#include "core/analysis/recorder.h"
#include "core/analysis/trace.h"

namespace driftless {

struct PoolSample {
    double time = 0; ///< s
    std::vector<EmitterCounters> emitters;
};

using PoolRecording = Trace<PoolSample>;

/// Records every emitter's counters.
class PoolRecorder : public Recorder {
public:
    explicit PoolRecorder(const Effect& effect, double samplesPerSecond = 30)
        : Recorder(effect, {}, samplesPerSecond) {}

    const PoolRecording& recording() const { return recording_; }

private:
    void sample() override {
        PoolSample next{secondsOf(time()), {}};
        for (std::size_t index = 0; index < simulation().effect().emitters.size(); ++index)
            next.emitters.push_back(simulation().counters(index));
        recording_.add(next);
    }

    PoolRecording recording_;
};

/// Which slots of the emitter's pool hold a live particle or body. A pool of more than `mostCells` slots
/// gets several to a cell.
struct SlotUse {
    std::int64_t capacity = 0;
    std::int64_t slotsPerCell = 1;
    std::vector<std::int32_t> taken; ///< for each cell
    /// For each cell, the age of its youngest in seconds; `endless` if it is free.
    std::vector<double> youngest;
};

SlotUse slotUse(const Simulation& simulation, std::size_t emitter, std::int64_t mostCells);

} // namespace driftless
