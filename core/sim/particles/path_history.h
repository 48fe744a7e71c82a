#pragma once

#include "core/motion/trajectory.h"
#include "core/pool/prefetch.h"
#include "core/pool/slot_pool.h"

namespace driftless {

/// A past trajectory, in floats, which are enough for drawing.
struct PastAnchor {
    double age = 0;
    float x = 0, y = 0, velocityX = 0, velocityY = 0, accelerationX = 0, accelerationY = 0, drag = 0;
    std::uint32_t isBend = 0;

    Trajectory trajectory() const {
        return {{{x, y}, {velocityX, velocityY}}, {accelerationX, accelerationY}, drag};
    }
};

template <>
inline constexpr bool isPlainBytes<PastAnchor> = true;

/// The last few anchors of each particle, from which its trail is drawn.
class PathHistory {
public:
    PathHistory() = default;
    /// Ticks are thinned out to one every `spacing` seconds.
    PathHistory(std::size_t capacity, std::size_t anchorsEach, double spacing)
        : anchors_(capacity * anchorsEach), counts_(capacity), anchorsEach_(anchorsEach), spacing_(spacing) {}

    bool empty() const { return anchors_.empty(); }
    void clear(Slot slot) {
        if (!empty())
            counts_[slot] = 0;
    }

    void add(Slot slot, double age, const Trajectory& trajectory, bool isBend) {
        if (counts_[slot] > 0) {
            const PastAnchor& last = fromNewest(slot, 0);
            // Several events at one instant leave one anchor.
            if (age <= last.age) {
                isBend |= last.isBend != 0;
                --counts_[slot];
            } else if (!isBend && age - last.age < spacing_) {
                return;
            }
        }
        const auto single = [](double value) { return static_cast<float>(value); };
        const auto& [position, velocity] = trajectory.start;
        anchors_[slot * anchorsEach_ + counts_[slot]++ % anchorsEach_] = {age,
                                                                          single(position.x),
                                                                          single(position.y),
                                                                          single(velocity.x),
                                                                          single(velocity.y),
                                                                          single(trajectory.acceleration.x),
                                                                          single(trajectory.acceleration.y),
                                                                          single(trajectory.drag),
                                                                          isBend ? 1U : 0U};
    }

    std::size_t size(Slot slot) const { return std::min<std::size_t>(counts_[slot], anchorsEach_); }
    const PastAnchor& fromNewest(Slot slot, std::size_t back) const {
        return anchors_[slot * anchorsEach_ + (counts_[slot] - 1 - back) % anchorsEach_];
    }
    /// Asks for the newest anchors. A trail seldom reads more.
    void prefetchNewest(Slot slot) const {
        for (std::size_t back = 0; back < std::min<std::size_t>(size(slot), 3); ++back)
            prefetch(&fromNewest(slot, back));
    }
    void transfer(StateStream& stream, Slot slot) {
        stream(counts_[slot]);
        stream.array(&anchors_[slot * anchorsEach_], size(slot));
    }

    std::size_t bytes() const { return anchors_.bytes() + counts_.bytes(); }

private:
    Buffer<PastAnchor> anchors_;
    Buffer<std::uint64_t> counts_;
    std::size_t anchorsEach_ = 1;
    double spacing_ = 0;
};

} // namespace driftless
