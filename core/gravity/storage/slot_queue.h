#pragma once

#include "core/gravity/body.h"
#include "core/gravity/storage/bounded_list.h"

namespace driftless {

/// A priority queue with at most one entry for each body, least key first.
template <typename Key>
class SlotQueue {
public:
    struct Entry {
        Key key;
        BodySlot slot;
    };

    explicit SlotQueue(std::size_t capacity) : heap_(capacity), places_(capacity) {}

    bool empty() const { return heap_.empty(); }
    const Entry& first() const { return heap_[0]; }
    std::size_t usedBytes() const { return usedBytesOf(heap_, places_); }

    /// Enters the key, unless the slot already has a lesser one.
    void offer(BodySlot slot, const Key& key) {
        places_.reach(slot, absent);
        if (places_[slot] == absent) {
            heap_.push({key, slot});
            settle(heap_.size() - 1, {key, slot});
        } else if (key < heap_[places_[slot]].key) {
            settle(places_[slot], {key, slot});
        }
    }

    void remove(BodySlot slot) {
        if (slot >= places_.size() || places_[slot] == absent)
            return;
        const std::size_t place = std::exchange(places_[slot], absent);
        const Entry last = heap_.pop();
        if (place < heap_.size())
            settle(place, last);
    }

    void clear() {
        while (!heap_.empty())
            places_[heap_.pop().slot] = absent;
    }

    /// Calls transferEntry(entry) for each, which has to check the slot.
    template <typename TransferEntry>
    void transfer(StateStream& stream, const TransferEntry& transferEntry) {
        std::size_t size = heap_.size();
        stream.count(size, heap_.capacity());
        for (std::size_t place = 0; place < size; ++place) {
            Entry entry = stream.reads() ? Entry{} : heap_[place];
            transferEntry(entry);
            if (stream.reads())
                offer(entry.slot, entry.key);
        }
    }

private:
    static constexpr std::uint32_t absent = ~std::uint32_t{0};

    void put(std::size_t place, const Entry& entry) {
        heap_[place] = entry;
        places_[entry.slot] = static_cast<std::uint32_t>(place);
    }

    /// Moves the hole at `place` up or down to where `entry` belongs.
    void settle(std::size_t place, const Entry& entry) {
        for (; place > 0 && entry.key < heap_[(place - 1) / 2].key; place = (place - 1) / 2)
            put(place, heap_[(place - 1) / 2]);
        for (std::size_t child = 2 * place + 1; child < heap_.size(); child = 2 * place + 1) {
            if (child + 1 < heap_.size() && heap_[child + 1].key < heap_[child].key)
                ++child;
            if (!(heap_[child].key < entry.key))
                break;
            put(place, heap_[child]);
            place = child;
        }
        put(place, entry);
    }

    BoundedList<Entry> heap_;
    BoundedList<std::uint32_t> places_;
};

} // namespace driftless
