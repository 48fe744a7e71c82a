#pragma once

#include "core/math/assert.h"
#include "core/parallel/executor.h"
#include "core/pool/particle_pool.h"

namespace driftless {

/// The particles whose next event falls in a stretch of time, in order of time and then of slot.
///
/// Keeping every particle in a priority queue would cost a cache miss at each level. One vector scan finds
/// the few that are due instead, and they are sorted once. Only events that arise within the stretch need a
/// heap.
class Agenda {
public:
    /// An entry holds a slot and a time within the stretch, in 64 bits.
    static constexpr int slotBits = 25;
    static constexpr Nanos longestSpan = Nanos{1} << 38;

    explicit Agenda(std::size_t capacity = 0) : entries_(capacity) {}

    /// Lists the particles that are due by `end`. None is due before `start`.
    void open(const ParticlePool& pool, Nanos start, Nanos end, Executor& executor = serialExecutor());
    /// Forgets the list. It must, when a particle's next event changes in any other way than by `add`.
    void close();
    bool covers(Nanos time) const { return time <= end_; }

    /// Notes a particle's new next event. The particle may not be listed already.
    void add(Slot slot, Nanos time) {
        if (time <= end_)
            push(entryOf(slot, time));
    }

    Nanos nextTime() const { return next_ == none ? never : timeOf(next_); }
    Slot nextSlot() const { return slotOf(next_); }
    Slot take() {
        DRIFTLESS_ASSERT(next_ != none);
        const Entry entry = next_;
        if (heapSize_ > 0 && entries_[0] == entry)
            pop();
        else
            --runSize_;
        findNext();
        return slotOf(entry);
    }

    /// A particle that comes about this many places after the next one, if there is one.
    std::optional<Slot> upcoming(std::size_t places) const {
        return runSize_ > places ? std::optional(slotOf(entries_[entries_.size() - runSize_ + places]))
                                 : std::nullopt;
    }

    /// About how many are due by `time`, up to `most`.
    std::size_t countDue(Nanos time, std::size_t most) const {
        const Entry* run = entries_.data() + entries_.size() - runSize_;
        std::size_t count = 0;
        while (count < std::min(most, runSize_) && timeOf(run[count]) <= time)
            ++count;
        return count;
    }

    std::size_t bytes() const { return entries_.bytes(); }

private:
    using Entry = std::uint64_t;
    static constexpr Entry none = ~Entry{0};

    Entry entryOf(Slot slot, Nanos time) const {
        DRIFTLESS_ASSERT(time >= start_);
        return static_cast<Entry>(time - start_) << slotBits | slot;
    }
    Nanos timeOf(Entry entry) const { return start_ + static_cast<Nanos>(entry >> slotBits); }
    static Slot slotOf(Entry entry) { return static_cast<Slot>(entry & ((1U << slotBits) - 1)); }
    /// Puts the entries of the particles that are due at the front, and returns how many.
    std::size_t gatherDue(const ParticlePool& pool, Executor& executor);
    void push(Entry entry);
    void pop();
    void findNext() {
        next_ = std::min(runSize_ > 0 ? entries_[entries_.size() - runSize_] : none,
                         heapSize_ > 0 ? entries_[0] : none);
    }

    /// The heap grows from the front, and the sorted run is used up toward the back. A particle is listed at
    /// most once, so they never meet.
    Buffer<Entry> entries_;
    std::size_t heapSize_ = 0;
    std::size_t runSize_ = 0;
    Entry next_ = none;
    Nanos start_ = 0;
    Nanos end_ = -1;
};

} // namespace driftless
