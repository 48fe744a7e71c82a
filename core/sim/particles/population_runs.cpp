// How a Population takes many births, and the deaths between them, at once.
//
// Only the handles must go through the events in order of time. So the launches are worked out beforehand and
// the rows are written afterwards, both on several threads. Slots, rows and counters come out exactly as from
// taking each event by itself.

#include "core/sim/particles/overflow.h"
#include "core/sim/particles/population_rows.h"

namespace driftless {

[[gnu::flatten]] void Population::prepareBirths(std::size_t begin, std::size_t end, Vec2 hostWind) {
    bool modest = true;
    for (std::size_t place = begin; place < end; ++place) {
        // Made in place: a copy would wait for the stores that it reads.
        new (&newborns_[place]) Newborn(newbornOf(launches_[place]));
        modest &= isModest(firstSegmentOf(launches_[place], hostWind));
    }
    if (!modest)
        std::atomic_ref(mayOverflow_).store(true, std::memory_order_relaxed);
    if (!pool_.floats.canHold(std::span(&newborns_[begin], end - begin), &Newborn::floats))
        std::atomic_ref(runNeedsColumns_).store(true, std::memory_order_relaxed);
}

bool Population::spawnRun(std::size_t count, BirthNumbers numbers, Executor& executor) {
    if (mayOverflow_)
        return false;
    const std::span<Newborn> newborns = newborns_.first(count);
    if (std::exchange(runNeedsColumns_, false))
        for (const Newborn& newborn : newborns)
            pool_.floats.useFor(newborn.floats, pool_.size());

    for (std::size_t first = 0; first < count;) {
        const std::size_t placed = giveSlots(newborns.subspan(first));
        parallelFor(executor, placed, birthsPerJob, [&](std::size_t begin, std::size_t end) {
            writeRun(first + begin, first + end, numbers);
        });
        first += placed;
    }
    return true;
}

/// Stops before one of the newborns would die, and returns how many have a slot.
std::size_t Population::giveSlots(std::span<Newborn> newborns) {
    SlotPool& handles = pool_.handles;
    // Rows from here on belong to newborns, and hold nothing yet that a swap would have to move.
    std::size_t firstBlank = handles.size();
    Nanos firstDeath = never;
    Nanos now = -1;
    std::size_t placed = 0;
    for (Newborn& newborn : newborns) {
        // Within a nanosecond, all births come after the deaths that were due and before those they bring.
        if (newborn.time > now) {
            now = newborn.time;
            if (firstDeath <= now)
                break;
            while (agenda_.nextTime() <= now) {
                if (const std::optional<Slot> slot = agenda_.upcoming(24))
                    handles.prefetchIndexOf(*slot);
                if (const std::optional<Slot> slot = agenda_.upcoming(12))
                    handles.prefetchSlotAt(handles.indexOf(*slot));
                const std::size_t hole = handles.releaseActive(agenda_.take());
                if (handles.size() < firstBlank)
                    pool_.copyRow(--firstBlank, hole);
            }
        }
        newborn.slot = handles.acquire();
        agenda_.add(newborn.slot, newborn.death);
        firstDeath = std::min(firstDeath, newborn.death);
        ++placed;
    }
    return placed;
}

[[gnu::flatten]] void Population::writeRun(std::size_t begin, std::size_t end, BirthNumbers numbers) {
    constexpr std::size_t lookAhead = 6;
    const SlotPool& handles = pool_.handles;
    for (std::size_t place = begin; place < end; ++place) {
        if (place + 3 * lookAhead < end)
            handles.prefetchIndexOf(newborns_[place + 3 * lookAhead].slot);
        if (place + lookAhead < end) {
            const Slot later = newborns_[place + lookAhead].slot;
            prefetch(&pool_.records[later]);
            pool_.prefetchColumns(handles.indexOf(later));
        }
        writeRow(newborns_[place], launches_[place], numbers.after(static_cast<std::int64_t>(place)));
    }
}

} // namespace driftless
