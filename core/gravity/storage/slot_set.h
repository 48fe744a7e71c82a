#pragma once

#include "core/gravity/body.h"
#include "core/gravity/storage/bounded_list.h"

namespace driftless {

/// Some bodies, each once, in the order in which they were added.
class SlotSet {
public:
    explicit SlotSet(std::size_t capacity) : slots_(capacity), holds_(capacity) {}

    const BodySlot* begin() const { return slots_.begin(); }
    const BodySlot* end() const { return slots_.end(); }
    bool empty() const { return slots_.empty(); }
    std::size_t capacity() const { return slots_.capacity(); }
    std::size_t usedBytes() const { return usedBytesOf(slots_, holds_); }

    void add(BodySlot slot) {
        holds_.reach(slot, false);
        if (!std::exchange(holds_[slot], true))
            slots_.push(slot);
    }
    void clear() {
        while (!slots_.empty())
            holds_[slots_.pop()] = false;
    }

    /// Every slot is below `end`.
    void transfer(StateStream& stream, std::size_t end) {
        std::size_t size = slots_.size();
        stream.count(size, end);
        for (std::size_t place = 0; place < size; ++place) {
            BodySlot slot = stream.reads() ? 0 : slots_[place];
            stream(slot);
            stream.require(slot < end);
            if (stream.reads())
                add(slot);
        }
    }

private:
    BoundedList<BodySlot> slots_;
    BoundedList<bool> holds_;
};

} // namespace driftless
