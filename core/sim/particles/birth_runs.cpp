#include "core/sim/particles/birth_runs.h"

#include "core/math/assert.h"
#include "core/motion/overflow.h"

#include <atomic>

namespace driftless {
namespace {

constexpr std::size_t shortestRun = 8;
constexpr std::size_t birthsPerJob = 256;

/// Stops before one of the newborns would die, and returns how many have a slot.
std::size_t giveSlots(std::span<Newborn> newborns, ParticlePool& pool, Agenda& agenda) {
    SlotPool& handles = pool.handles;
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
            while (agenda.nextTime() <= now) {
                if (const std::optional<Slot> slot = agenda.upcoming(24))
                    handles.prefetchIndexOf(*slot);
                if (const std::optional<Slot> slot = agenda.upcoming(12))
                    handles.prefetchSlotAt(handles.indexOf(*slot));
                const std::size_t hole = handles.releaseActive(agenda.take());
                if (handles.size() < firstBlank)
                    pool.copyRow(--firstBlank, hole);
            }
        }
        newborn.slot = handles.acquire();
        agenda.add(newborn.slot, newborn.death);
        firstDeath = std::min(firstDeath, newborn.death);
        ++placed;
    }
    return placed;
}

} // namespace

std::size_t BirthRuns::take(RequestSources& sources, Nanos end, const HostInputs& host, BirthNumbers numbers,
                            ParticleStore& store, Agenda& agenda, Executor& executor) {
    DRIFTLESS_ASSERT(store.isPlain());
    const std::size_t most = std::min(launches_.size(), store.handles.capacity() - store.size());
    // The first particle sets the columns' common values, so it comes by itself.
    const std::size_t count =
        store.size() > 0 && most >= shortestRun ? sources.rateRun(end, shortestRun, most) : 0;
    if (count == 0)
        return 0;
    const std::span<Newborn> newborns = newborns_.first(count);
    std::atomic<bool> mayOverflow = false;
    std::atomic<bool> needsColumns = false;
    parallelFor(executor, count, birthsPerJob, [&](std::size_t first, std::size_t last) {
        if (!prepare(first, last, sources, host, store))
            mayOverflow = true;
        if (!store.floats.canHold(newborns.subspan(first, last - first), &Newborn::floats))
            needsColumns = true;
    });
    store.mayOverflow = mayOverflow;
    if (mayOverflow)
        return 0;
    if (needsColumns)
        for (const Newborn& newborn : newborns)
            store.floats.useFor(newborn.floats, store.size());
    for (std::size_t place = 0; !program_->isLocal && place < (host.glide.isOn() ? count : 1); ++place)
        store.makeRoomFor(program_->posesAt(host, launches_[place].time));

    for (std::size_t done = 0; done < count;) {
        const std::size_t placed = giveSlots(newborns.subspan(done), store, agenda);
        parallelFor(executor, placed, birthsPerJob, [&](std::size_t first, std::size_t last) {
            write(done + first, done + last, numbers, host, store);
        });
        done += placed;
    }
    sources.passRun(count);
    return count;
}

/// False if one might overflow. Each step has a loop of its own, so that the work of several births overlaps,
/// and makes its result in place, since a copy would wait for the stores that it reads.
[[gnu::flatten]] bool BirthRuns::prepare(std::size_t begin, std::size_t end, const RequestSources& sources,
                                         const HostInputs& host, const ParticleStore& store) {
    std::array<RateCursor::Request, birthsPerJob> requests;
    for (std::size_t place = begin; place < end; ++place)
        requests[place - begin] = sources.comingRequest(place);
    for (std::size_t place = begin; place < end; ++place)
        new (&launches_[place])
            ParticleLaunch(launchOf(*program_, host, sources.batchOfRun(place, requests[place - begin]), 0));
    bool safe = true;
    const bool turns = host.glide.isOn() && !program_->isLocal;
    UniformForces uniform = store.uniformIn(program_->isLocal ? store.localSpace.poses
                                                              : PoseChain{host.pose, program_->group.pose});
    for (std::size_t place = begin; place < end; ++place) {
        const ParticleLaunch& launch = launches_[place];
        if (turns)
            uniform = store.uniformIn(program_->posesAt(host, launch.time));
        const Trajectory first{launch.state, uniform.totalFor(launch.drag), launch.drag};
        new (&newborns_[place]) Newborn(store.newbornOf(launch, first));
        safe &= cannotOverflow(first);
    }
    return safe;
}

[[gnu::flatten]] void BirthRuns::write(std::size_t begin, std::size_t end, BirthNumbers numbers,
                                       const HostInputs& host, ParticleStore& store) const {
    constexpr std::size_t lookAhead = 6;
    const SlotPool& handles = store.handles;
    for (std::size_t place = begin; place < end; ++place) {
        if (place + 3 * lookAhead < end)
            handles.prefetchIndexOf(newborns_[place + 3 * lookAhead].slot);
        if (place + lookAhead < end) {
            const Slot later = newborns_[place + lookAhead].slot;
            prefetch(&store.records[later]);
            store.prefetchColumns(handles.indexOf(later));
        }
        store.writeRow(newborns_[place], launches_[place], numbers.after(static_cast<std::int64_t>(place)));
    }
    for (std::size_t place = begin; store.poses.usesAny() && place < end; ++place)
        store.writePoses(handles.indexOf(newborns_[place].slot),
                         program_->posesAt(host, launches_[place].time));
}

} // namespace driftless
