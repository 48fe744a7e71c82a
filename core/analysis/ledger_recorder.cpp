#include "core/analysis/ledger_recorder.h"

#include "core/analysis/isolation.h"
#include "core/gravity/gravity_system.h"

#include <utility>

namespace driftless {

namespace {

template <typename Operation>
Magnitudes combined(const Magnitudes& a, const Magnitudes& b, Operation operation) {
    return {operation(a.mass, b.mass), operation(a.momentum, b.momentum),
            operation(a.angularMomentum, b.angularMomentum), operation(a.energy, b.energy)};
}

/// A NaN wins, so that it cannot pass for a small residual.
Magnitudes larger(const Magnitudes& a, const Magnitudes& b) {
    return combined(a, b, [](double x, double y) { return std::isnan(y) ? y : std::max(x, y); });
}

} // namespace

Magnitudes LedgerSample::absoluteResiduals() const {
    const Conserved& residual = report.residual;
    return {std::abs(residual.mass), length(residual.momentum), std::abs(residual.angularMomentum),
            std::abs(residual.energy)};
}

Magnitudes LedgerSample::relativeResiduals() const {
    return combined(absoluteResiduals(), scale,
                    [](double residual, double size) { return size > 0 ? residual / size : residual; });
}

double LedgerSample::bookedEnergy() const {
    double sum = 0;
    for (const Conserved& booking : report.booked)
        sum += booking.energy;
    return sum;
}

void LedgerRecording::add(LedgerSample sample) {
    const Conserved& scale = sample.report.scale;
    sample.scale = {scale.mass, scale.momentum.x, scale.angularMomentum, scale.energy};
    if (!trace.empty()) {
        const LedgerSample& last = trace.samples().back();
        sample.scale = larger(sample.scale, last.scale);
        if (sample.counters.clamps > last.counters.clamps)
            addToLatest(marks, {sample.time, MarkKind::Clamp});
    }
    worst = larger(worst, sample.relativeResiduals());
    trace.add(sample);
}

LedgerVerdict LedgerRecording::verdict() const {
    if (!trace.empty() && trace.samples().back().counters.failedChecks > 0)
        return LedgerVerdict::CheckFailed;
    return worst.mass <= leakTolerance && worst.momentum <= leakTolerance ? LedgerVerdict::Holds
                                                                          : LedgerVerdict::Leaks;
}

LedgerRecorder::LedgerRecorder(const Effect& effect, bool measureEnergy, double samplesPerSecond)
    : Recorder(isolated(effect, std::nullopt), {.measureEnergy = measureEnergy}, samplesPerSecond) {}

bool LedgerRecorder::start(const Progress& progress) {
    if (!simulation().gravity() || !Recorder::start(progress))
        return false;
    // A prewarm may end inside a tick.
    const TickGrid& ticks = simulation().ticks();
    const Nanos prewarm = simulation().prewarm();
    if (const std::int64_t tick = ticks.tickAt(prewarm); ticks.edge(tick).nanos < prewarm)
        return simulation().advanceTo(ticks.edge(tick + 1).nanos - prewarm, serialExecutor(), progress);
    return true;
}

Nanos LedgerRecorder::nextSampleTime() const {
    const TickGrid& ticks = simulation().ticks();
    const Nanos prewarm = simulation().prewarm();
    const std::int64_t stride =
        std::max(1LL, std::llround(1 / (ticks.secondsPerTick() * samplesPerSecond())));
    return ticks.edge(ticks.tickAt(time() + prewarm) + stride).nanos - prewarm;
}

void LedgerRecorder::sample() {
    const GravitySystem& gravity = *simulation().gravity();
    std::array<bool, 2> marked{};
    reader_.readNew(gravity.events(), [&](BodyEvent event) {
        event.time.nanos -= simulation().prewarm();
        addToLatest(recording_.events, event, eventLimit);
        const bool merge = event.kind != BodyEventKind::Split;
        if (event.time.nanos >= 0 && !std::exchange(marked[merge ? 0 : 1], true))
            addToLatest(recording_.marks, {secondsOf(event.time), merge ? MarkKind::Merge : MarkKind::Split});
    });
    recording_.eventCount = static_cast<std::int64_t>(gravity.events().total());
    recording_.add({secondsOf(time()), gravity.ledger(), gravity.counters(), {}});
}

} // namespace driftless
