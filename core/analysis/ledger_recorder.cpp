#include "core/analysis/ledger_recorder.h"

#include "core/analysis/isolation.h"
#include "core/gravity/gravity_system.h"

#include <algorithm>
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

const Conserved& bookedBy(const LedgerReport& report, LedgerCause cause) {
    return report.booked[static_cast<std::size_t>(cause)];
}

Conserved sumOf(const Conserved& a, const Conserved& b) {
    return {a.mass + b.mass, a.momentum + b.momentum, a.angularMomentum + b.angularMomentum,
            a.energy + b.energy};
}

/// J: the kinetic energy of the center of mass.
double driftEnergyOf(const Conserved& totals) {
    return totals.mass > 0 ? lengthSquared(totals.momentum) / (2 * totals.mass) : 0;
}

double internalEnergyOf(const Conserved& totals) {
    return totals.energy - driftEnergyOf(totals);
}

/// Whether the bodies are bound, and would not be with what the limit took.
bool isBoundByTheLimit(const LedgerSample& sample) {
    const Conserved& now = sample.report.measured;
    const Conserved booked = sample.limitBookings();
    const Conserved without{now.mass, now.momentum - booked.momentum, 0, now.energy - booked.energy};
    return sample.report.potentialEnergy < 0 && internalEnergyOf(now) < 0 && internalEnergyOf(without) > 0;
}

} // namespace

double EnergyScale::next(const LedgerSample& sample) {
    const LedgerReport& report = sample.report;
    const Conserved& births = bookedBy(report, LedgerCause::Birth);
    const Conserved given = sumOf(report.start, births);
    const double size = report.kineticEnergy - driftEnergyOf(report.measured) - report.potentialEnergy;
    if (std::exchange(givenMass_, given.mass) != given.mass)
        leastSize_ = size;
    else if (sample.bookedEnergy() == births.energy)
        leastSize_ = std::min(leastSize_, size);
    // Bodies that only drift have no energy of their own, and the rounding of the drift's is all their
    // residual.
    given_ = std::max({given_, std::abs(internalEnergyOf(given)), 1e-6 * driftEnergyOf(given)});
    return std::max(given_, leastSize_ / 10);
}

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

Conserved LedgerSample::limitBookings() const {
    return sumOf(bookedBy(report, LedgerCause::Clamp), bookedBy(report, LedgerCause::Capture));
}

void LedgerRecording::add(LedgerSample sample) {
    const Conserved& scale = sample.report.scale;
    sample.scale = {scale.mass, scale.momentum.x, scale.angularMomentum};
    if (!trace.empty()) {
        const LedgerSample& last = trace.samples().back();
        sample.scale = larger(sample.scale, last.scale);
        if (sample.counters.clamps > last.counters.clamps)
            addToLatest(marks, {sample.time, MarkKind::Clamp});
    }
    sample.scale.energy = energyScale.next(sample);
    worst = larger(worst, sample.relativeResiduals());

    const Conserved booked = sample.limitBookings();
    limitBoundTheSystem = limitBoundTheSystem || isBoundByTheLimit(sample);
    limitChangedOutcome = limitChangedOutcome || limitBoundTheSystem || sample.counters.captures > 0 ||
                          std::abs(booked.energy) > visibleShare * sample.scale.energy ||
                          length(booked.momentum) > visibleShare * sample.scale.momentum;
    trace.add(sample);
}

LedgerVerdict LedgerRecording::verdict() const {
    if (!trace.empty() && trace.samples().back().counters.failedChecks > 0)
        return LedgerVerdict::CheckFailed;
    // A NaN fails each of these.
    if (!(worst.mass <= leakTolerance && worst.momentum <= leakTolerance))
        return LedgerVerdict::Leaks;
    if (!(worst.energy < visibleShare && worst.angularMomentum < visibleShare))
        return LedgerVerdict::Drifts;
    return limitChangedOutcome ? LedgerVerdict::Limited : LedgerVerdict::Holds;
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
