#pragma once

#include "core/math/assert.h"
#include "core/math/state_stream.h"
#include "core/pool/huge_pages.h"
#include "core/pool/prefetch.h"

#include <cstdint>
#include <optional>

namespace driftless {

/// A handle that stays valid for as long as its particle lives.
using Slot = std::uint32_t;

/// Hands out slots in O(1): a free stack, a compact list of the active ones, and a back index into that list.
class SlotPool {
public:
    explicit SlotPool(std::size_t capacity = 0) : free_(capacity), active_(capacity), indexOf_(capacity) {
        preferHugePages(active_);
        preferHugePages(indexOf_);
    }

    /// The slot goes to the end of the active list.
    Slot acquire() {
        DRIFTLESS_ASSERT(!full());
        // Slots that were never used are not on the stack, so that an idle pool touches no memory.
        const Slot slot = size_ < everUsed_ ? free_[everUsed_ - size_ - 1] : everUsed_++;
        indexOf_[slot] = size_;
        active_[size_++] = slot;
        return slot;
    }

    /// Moves the last active slot into the released one's place, and returns that place. Releasing a slot
    /// that is not active does nothing.
    std::optional<std::size_t> release(Slot slot) {
        return isActive(slot) ? std::optional(releaseActive(slot)) : std::nullopt;
    }
    std::size_t releaseActive(Slot slot) {
        DRIFTLESS_ASSERT(size_ > 0 && slot < everUsed_);
        const std::uint32_t index = indexOf_[slot];
        const Slot moved = active_[--size_];
        active_[index] = moved;
        indexOf_[moved] = index;
        free_[everUsed_ - size_ - 1] = slot;
        return index;
    }

    void clear() { size_ = everUsed_ = 0; }

    bool isActive(Slot slot) const {
        return slot < everUsed_ && indexOf_[slot] < size_ && active_[indexOf_[slot]] == slot;
    }
    std::size_t indexOf(Slot slot) const { return indexOf_[slot]; }
    void prefetchIndexOf(Slot slot) const { prefetch(&indexOf_[slot]); }
    void prefetchSlotAt(std::size_t index) const { prefetch(&active_[index]); }
    Slot slotAt(std::size_t index) const { return active_[index]; }
    std::span<const Slot> active() const { return active_.first(size_); }

    std::size_t size() const { return size_; }
    std::size_t capacity() const { return active_.size(); }
    bool full() const { return size_ == capacity(); }
    /// A freed slot is always taken before a new one, so this is also how many were ever used.
    std::size_t peak() const { return everUsed_; }
    void transfer(StateStream& stream) {
        stream.count(everUsed_, capacity());
        stream.count(size_, everUsed_);
        stream.array(active_.data(), size_);
        stream.array(free_.data(), everUsed_ - size_);
        if (!stream.reads())
            return;
        // Each slot must be in one of the two lists, once.
        std::fill_n(indexOf_.data(), everUsed_, everUsed_);
        for (std::uint32_t index = 0; index < everUsed_; ++index) {
            const Slot slot = index < size_ ? active_[index] : free_[index - size_];
            stream.require(slot < everUsed_ && indexOf_[slot] == everUsed_);
            indexOf_[slot] = index;
        }
    }

    std::size_t bytes() const { return 3 * active_.bytes(); }

private:
    Buffer<Slot> free_;
    Buffer<Slot> active_;
    Buffer<std::uint32_t> indexOf_;
    std::uint32_t size_ = 0;
    std::uint32_t everUsed_ = 0;
};

} // namespace driftless
