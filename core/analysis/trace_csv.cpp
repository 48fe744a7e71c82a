#include "core/analysis/trace_csv.h"

#include "core/analysis/capacity_advice.h"
#include "core/analysis/csv_writer.h"
#include "core/analysis/ledger_recorder.h"
#include "core/analysis/pool_recorder.h"

namespace driftless {

namespace {

/// A row's cells with their columns' names, so that the two cannot fall out of step.
class NamedRows {
public:
    explicit NamedRows(const TextSink& sink) : sink_(sink) {}

    NamedRows& add(std::string_view name, double value) {
        addName(name);
        row_.number(value);
        return *this;
    }
    NamedRows& add(std::string_view name, std::int64_t count) {
        return add(name, static_cast<double>(count));
    }
    NamedRows& add(std::string_view name, std::string_view words) {
        addName(name);
        row_.text(words);
        return *this;
    }

    void endRow() {
        if (!std::exchange(named_, true)) {
            names_.endRow();
            sink_(names_.take());
        }
        row_.endRow();
        sink_(row_.take());
    }

private:
    void addName(std::string_view name) {
        if (!named_)
            names_.text(name);
    }

    const TextSink& sink_;
    CsvWriter names_;
    CsvWriter row_;
    bool named_ = false;
};

/// The kinds of the marks after one time and up to another, between spaces.
std::string eventsBetween(const std::deque<Mark>& marks, double after, double upTo) {
    std::string names;
    for (const Mark& mark : marks) {
        if (mark.time > after && mark.time <= upTo)
            names +=
                (names.empty() ? "" : " ") + std::string(markKindNames[static_cast<std::size_t>(mark.kind)]);
    }
    return names;
}

void addLedgerRow(NamedRows& rows, const LedgerSample& sample) {
    const LedgerReport& report = sample.report;
    const Magnitudes residuals = sample.absoluteResiduals();
    rows.add("time", sample.time).add("mass", report.measured.mass);
    rows.add("momentumX", report.measured.momentum.x).add("momentumY", report.measured.momentum.y);
    rows.add("angularMomentum", report.measured.angularMomentum);
    rows.add("kineticEnergy", report.kineticEnergy).add("potentialEnergy", report.potentialEnergy);
    const auto addCauses = [&](std::size_t first, std::size_t end) {
        for (std::size_t cause = first; cause < end; ++cause)
            rows.add(std::string(ledgerCauseNames[cause]) + "Energy", report.booked[cause].energy);
    };
    // Programs read columns by their place, so those of further causes go to the end.
    const auto further = static_cast<std::size_t>(LedgerCause::Rest);
    addCauses(0, further);
    rows.add("massResidual", residuals.mass).add("momentumResidual", residuals.momentum);
    rows.add("angularMomentumResidual", residuals.angularMomentum).add("energyResidual", residuals.energy);
    const GravityCounters& counters = sample.counters;
    rows.add("merges", counters.merges).add("splits", counters.splits).add("bounces", counters.bounces);
    rows.add("clamps", counters.clamps).add("failedChecks", counters.failedChecks);
    addCauses(further, ledgerCauseNames.size());
    rows.endRow();
}

} // namespace

bool writeMotionCsv(const Effect& effect, const MotionSubject& subject, TraceSpan span,
                    const TextSink& sink) {
    MotionRecorder recorder(effect, subject, span.samplesPerSecond);
    const MotionRecording& recording = recorder.recording();
    NamedRows rows(sink);
    double before = -1;
    for (std::size_t written = 0; recorder.sampleNext(span.end); written = recording.trace.total()) {
        const std::span<const MotionSample> all = recording.trace.samples();
        for (const MotionSample& sample : all.last(std::min(all.size(), recording.trace.total() - written))) {
            rows.add("time", sample.time).add("x", sample.position.x).add("y", sample.position.y);
            rows.add("velocityX", sample.velocity.x).add("velocityY", sample.velocity.y);
            rows.add("speed", length(sample.velocity)).add("displacement", length(sample.displacement));
            rows.add("event", eventsBetween(recording.marks, before, sample.time)).endRow();
            before = sample.time;
        }
    }
    return !recording.trace.empty();
}

void writePoolCsv(const Effect& effect, TraceSpan span, const TextSink& sink) {
    PoolRecorder recorder(effect, span.samplesPerSecond);
    NamedRows rows(sink);
    while (recorder.sampleNext(span.end)) {
        const PoolSample& sample = recorder.recording().samples().back();
        for (std::size_t index = 0; index < sample.emitters.size(); ++index) {
            const EmitterCounters& counters = sample.emitters[index];
            rows.add("time", sample.time).add("emitter", effect.emitters[index].name);
            rows.add("capacity", poolCapacity(effect, index)).add("alive", counters.alive);
            rows.add("requested", counters.requested)
                .add("born", counters.born)
                .add("reused", counters.reused);
            rows.add("skipped", counters.skipped)
                .add("waiting", counters.waiting)
                .add("peak", counters.peak)
                .endRow();
        }
    }
}

void writeLedgerCsv(const Effect& effect, TraceSpan span, const TextSink& sink) {
    LedgerRecorder recorder(effect, true, span.samplesPerSecond);
    NamedRows rows(sink);
    while (recorder.sampleNext(span.end))
        addLedgerRow(rows, recorder.recording().trace.samples().back());
}

} // namespace driftless
