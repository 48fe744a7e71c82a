#pragma once

#include "core/analysis/motion_recorder.h"

#include <functional>
#include <string_view>

// Each of these plays the effect up to `end` and writes every sample, as it is taken, so that a run of any
// length needs no more memory than a short one.

namespace driftless {

using TextSink = std::function<void(std::string_view text)>;

struct TraceSpan {
    Nanos end = 0;
    double samplesPerSecond = 60;
};

/// Returns whether the subject was alive at any time. If not, nothing is written.
bool writeMotionCsv(const Effect& effect, const MotionSubject& subject, TraceSpan span, const TextSink& sink);
void writePoolCsv(const Effect& effect, TraceSpan span, const TextSink& sink);
/// The effect must have a gravity system.
void writeLedgerCsv(const Effect& effect, TraceSpan span, const TextSink& sink);

} // namespace driftless
