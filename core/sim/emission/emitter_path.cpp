#include "core/sim/emission/emitter_path.h"

#include <algorithm>

namespace driftless {
namespace {

/// The share of the way from one key to the next that is covered in a second.
CurvePiece paceBetween(const TrackKey& from, const TrackKey& to) {
    const CurvePiece ease = easeBetween(from, to);
    const double seconds = to.at - from.at;
    return {from.at, to.at, ease.c1 / seconds, 2 * ease.c2 / seconds, 3 * ease.c3 / seconds};
}

} // namespace

EmitterPath::EmitterPath(Track track) : track_(std::move(track)) {
    const std::vector<TrackKey>& keys = track_.keys;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (index > 0 && pointOf(keys[index].value) != pointOf(keys[index - 1].value) &&
            (keys[index].at == keys[index - 1].at ||
             easeBetween(keys[index - 1], keys[index]).valueAt(1) == 0))
            ++jumpsPerCycle_;
        jumpsUpTo_.push_back(jumpsPerCycle_);
    }
    if (!keys.empty() && pointOf(keys.front().value) != pointOf(keys.back().value))
        ++jumpsPerCycle_;
}

PathPoint EmitterPath::at(CyclePlace place, JumpSide side) const {
    const std::vector<TrackKey>& keys = track_.keys;
    if (keys.empty())
        return {};
    const Parts position = keyedValue(track_, FieldKind::Vector, place.seconds, side);
    const std::size_t passed = keysBefore(keys, place.seconds, side);
    PathPoint point{{{position[0], position[1]}},
                    static_cast<std::uint32_t>(place.cycle) * jumpsPerCycle_ +
                        jumpsUpTo_[passed == 0 ? 0 : passed - 1]};
    if (const std::size_t next = keysBefore(keys, place.seconds, JumpSide::Before);
        next > 0 && next < keys.size()) {
        const TrackKey& from = keys[next - 1];
        const TrackKey& to = keys[next];
        point.offset.velocity =
            (pointOf(to.value) - pointOf(from.value)) *
            paceBetween(from, to).valueAt(std::min(1.0, (place.seconds - from.at) / (to.at - from.at)));
    }
    return point;
}

std::vector<CurvePiece> EmitterPath::speedWithin(Range window, double factor) const {
    std::vector<CurvePiece> pieces;
    for (std::size_t index = 1; index < track_.keys.size(); ++index) {
        const TrackKey& from = track_.keys[index - 1];
        const TrackKey& to = track_.keys[index];
        const double start = std::max(from.at, window.min);
        const double end = std::min(to.at, window.max);
        if (end > start)
            pieces.push_back(paceBetween(from, to)
                                 .cutTo(start, end)
                                 .times(factor * length(pointOf(to.value) - pointOf(from.value))));
    }
    return pieces;
}

} // namespace driftless
