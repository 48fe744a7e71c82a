#pragma once

#include "core/math/buffer.h"
#include "core/sim/output/readouts.h"

#include <tuple>

namespace driftless {

/// The events of one frame, for the host.
class EventList {
public:
    explicit EventList(std::size_t capacity) : events_(capacity) {}

    bool listening() const { return !events_.empty(); }

    void add(const SimulationEvent& event) {
        if (size_ < events_.size())
            events_[size_++] = event;
        else
            ++dropped_;
    }

    void clear() { size_ = dropped_ = 0; }

    /// Islands are played one after another, so their events arrive out of order. A particle in a
    /// corner hits twice at one time, and each standard library would break that tie in its own way.
    void sort() {
        const auto keyOf = [](const SimulationEvent& e) {
            return std::tie(e.time, e.emitter, e.id, e.kind, e.normal.x, e.normal.y, e.velocity.x,
                            e.velocity.y, e.position.x, e.position.y);
        };
        std::sort(events_.data(), events_.data() + size_,
                  [&](const SimulationEvent& a, const SimulationEvent& b) { return keyOf(a) < keyOf(b); });
    }

    std::span<const SimulationEvent> events() const { return events_.first(size_); }
    std::size_t dropped() const { return dropped_; }

private:
    Buffer<SimulationEvent> events_;
    std::size_t size_ = 0;
    std::size_t dropped_ = 0;
};

} // namespace driftless
