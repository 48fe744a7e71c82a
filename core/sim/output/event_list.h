#pragma once

#include "core/math/buffer.h"
#include "core/sim/output/readouts.h"

#include <optional>
#include <tuple>
#include <vector>

namespace driftless {

/// The events of one frame, for the host.
class EventList {
public:
    EventList(std::size_t capacity, std::size_t emitters)
        : events_(capacity), wanted_(emitters + 1, allEventKinds) {}

    bool listening() const { return !events_.empty(); }
    /// The emitter of listed bodies is -1. Without an emitter, it sets the filter of all.
    void setFilter(std::optional<std::int32_t> emitter, EventKinds kinds) {
        if (emitter)
            wanted_[static_cast<std::size_t>(*emitter) + 1] = kinds;
        else
            std::ranges::fill(wanted_, kinds);
    }
    bool wants(EventKind kind, std::int32_t emitter) const {
        return listening() &&
               (wanted_[static_cast<std::size_t>(emitter) + 1] >> static_cast<int>(kind) & 1) != 0;
    }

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
    std::vector<EventKinds> wanted_;
    std::size_t size_ = 0;
    std::size_t dropped_ = 0;
};

} // namespace driftless
