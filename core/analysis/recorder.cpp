#include "core/analysis/recorder.h"

#include <utility>

namespace driftless {

Recorder::Recorder(const Effect& effect, const SimulationOptions& options, double samplesPerSecond)
    : simulation_(compile(effect), options), samplesPerSecond_(samplesPerSecond) {}

bool Recorder::sampleNext(Nanos limit, const Progress& progress) {
    if (!std::exchange(started_, true) && !start(progress))
        end();
    if (ended_)
        return false;
    const Nanos due = sampled_ ? nextSampleTime() : time();
    if (due > limit)
        return false;
    if (due > time() && !simulation_.advanceTo(due, serialExecutor(), progress)) {
        end();
        return false;
    }
    sample();
    sampled_ = true;
    return true;
}

void Recorder::recordUntil(Nanos limit) {
    while (sampleNext(limit)) {
    }
}

bool Recorder::start(const Progress& progress) {
    return simulation_.seek(0, serialExecutor(), progress);
}

Nanos Recorder::nextSampleTime() const {
    const TickGrid grid(samplesPerSecond_);
    return grid.edge(grid.tickAt(time()) + 1).nanos;
}

} // namespace driftless
