#include "core/sim/emission/emitter_path.h"

namespace driftless {

EmitterPath::EmitterPath(std::vector<PathKey> keys) : keys_(std::move(keys)) {
    for (std::size_t index = 0; index < keys_.size(); ++index) {
        if (index > 0 && keys_[index].time == keys_[index - 1].time && keys_[index] != keys_[index - 1])
            ++jumpsPerCycle_;
        jumpsUpTo_.push_back(jumpsPerCycle_);
    }
    if (!keys_.empty() && keys_.front().position != keys_.back().position)
        ++jumpsPerCycle_;
}

PathPoint EmitterPath::at(CyclePlace place, JumpSide side) const {
    if (keys_.empty())
        return {};
    const auto keysBefore = [&](double time) {
        const auto isBefore = [](const PathKey& key, double other) { return key.time < other; };
        return static_cast<std::size_t>(std::lower_bound(keys_.begin(), keys_.end(), time, isBefore) -
                                        keys_.begin());
    };
    const std::size_t arriving = keysBefore(place.seconds - halfNanosecond);
    const std::size_t next = side == JumpSide::Before ? arriving : keysBefore(place.seconds + halfNanosecond);
    const std::size_t last = next == 0 ? 0 : next - 1;

    PathPoint point{{keys_[last].position},
                    static_cast<std::uint32_t>(place.cycle) * jumpsPerCycle_ + jumpsUpTo_[last]};
    if (next > 0 && next < keys_.size()) {
        const double share = (place.seconds - keys_[last].time) / (keys_[next].time - keys_[last].time);
        point.offset.position = mix(keys_[last].position, keys_[next].position, std::clamp(share, 0.0, 1.0));
    }
    if (arriving > 0 && arriving < keys_.size()) {
        const PathKey& from = keys_[arriving - 1];
        const PathKey& to = keys_[arriving];
        point.offset.velocity = (to.position - from.position) / (to.time - from.time);
    }
    return point;
}

std::vector<CurvePiece> EmitterPath::speedWithin(Range window, double factor) const {
    std::vector<CurvePiece> pieces;
    for (std::size_t index = 1; index < keys_.size(); ++index) {
        const PathKey& from = keys_[index - 1];
        const PathKey& to = keys_[index];
        const double start = std::max(from.time, window.min);
        const double end = std::min(to.time, window.max);
        if (end > start)
            pieces.push_back(
                {start, end, factor * length(to.position - from.position) / (to.time - from.time)});
    }
    return pieces;
}

} // namespace driftless
