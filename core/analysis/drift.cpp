#include "core/analysis/drift.h"

namespace driftless {

namespace {

template <typename Visitor>
Vec2 stepThrough(const Launch& launch, StepMethod method, FrameRate rate, double seconds, Visitor visit) {
    Phase2 state = launch.start;
    for (FrameSchedule frames(rate, seconds); !frames.done();) {
        const double frame = frames.next();
        const Vec2 before = state.position;
        state = FrameStep::of(method, launch.drag, frame).appliedTo(state, launch.acceleration);
        visit(DriftFrame{frames.time(), state.position, length(state.position - before) / frame});
    }
    return state.position;
}

} // namespace

std::vector<DriftFrame> driftFrames(const Launch& launch, StepMethod method, FrameRate rate, double seconds) {
    std::vector<DriftFrame> frames;
    stepThrough(launch, method, rate, seconds, [&](const DriftFrame& frame) { frames.push_back(frame); });
    // A method that ignores the frame's length would show a last frame that was cut to a sliver as a spike.
    if (frames.size() > 2) {
        const DriftFrame last = frames.back();
        DriftFrame& before = frames[frames.size() - 2];
        const double start = frames[frames.size() - 3].time;
        if (last.time - before.time < (before.time - start) / 2 && method == StepMethod::FixedFrame) {
            const double distance =
                before.speed * (before.time - start) + last.speed * (last.time - before.time);
            before = {last.time, last.position, distance / (last.time - start)};
            frames.pop_back();
        }
    }
    return frames;
}

DriftRow driftAfter(const Launch& launch, StepMethod method, FrameRate rate, double seconds) {
    const Vec2 position = stepThrough(launch, method, rate, seconds, [](const DriftFrame&) {});
    const Vec2 miss = position - launch.exactAt(seconds).position;
    return {method, rate, position, std::hypot(miss.x, miss.y)};
}

std::vector<DriftRow> compareDrift(const Launch& launch, std::span<const StepMethod> methods,
                                   std::span<const FrameRate> rates, double seconds) {
    std::vector<DriftRow> rows;
    for (const StepMethod method : methods) {
        for (const FrameRate rate : rates)
            rows.push_back(driftAfter(launch, method, rate, seconds));
    }
    return rows;
}

} // namespace driftless
