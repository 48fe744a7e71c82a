#include "core/pool/agenda.h"

#include "core/effect/limits.h"
#include "core/math/assert.h"
#include "core/pool/due_scan.h"

#include <bit>
#include <functional>
#include <numeric>

namespace driftless {
namespace {

static_assert(limits::slotsInAll < 1 << Agenda::slotBits);

/// Events are spread about evenly over a span, so a counting pass on their leading bits leaves little to do.
void sortInto(std::span<const std::uint64_t> entries, int entryBits, std::uint64_t* sorted) {
    constexpr int mostBucketBits = 13;
    const int bucketBits = std::min(static_cast<int>(std::bit_width(entries.size())) + 1, mostBucketBits);
    const int shift = entryBits - bucketBits;
    std::array<std::uint32_t, 1 << mostBucketBits> starts;
    const auto buckets = std::span(starts).first(std::size_t{1} << bucketBits);
    std::fill(buckets.begin(), buckets.end(), 0);
    std::uint32_t fullest = 0;
    for (const std::uint64_t entry : entries)
        fullest = std::max(fullest, ++buckets[entry >> shift]);
    std::exclusive_scan(buckets.begin(), buckets.end(), buckets.begin(), 0U);
    for (const std::uint64_t entry : entries)
        sorted[buckets[entry >> shift]++] = entry;
    if (fullest > 64) {
        std::sort(sorted, sorted + entries.size());
        return;
    }
    for (std::size_t index = 1; index < entries.size(); ++index) {
        const std::uint64_t entry = sorted[index];
        std::size_t place = index;
        for (; place > 0 && sorted[place - 1] > entry; --place)
            sorted[place] = sorted[place - 1];
        sorted[place] = entry;
    }
}

} // namespace

std::size_t Agenda::gatherDue(const ParticlePool& pool, Executor& executor) {
    constexpr std::size_t rowsPerJob = 32'768;
    const double* times = pool.exact[ExactColumn::NextEventNanos];
    std::array<std::uint32_t, (std::size_t{1} << slotBits) / rowsPerJob> counts;
    parallelFor(executor, pool.size(), rowsPerJob, [&](std::size_t first, std::size_t last) {
        Entry* due = &entries_[first];
        const std::size_t count = findDue({times + first, last - first}, static_cast<double>(end_), due);
        for (Entry& entry : std::span(due, count))
            entry = entryOf(pool.handles.slotAt(first + entry), static_cast<Nanos>(times[first + entry]));
        counts[first / rowsPerJob] = static_cast<std::uint32_t>(count);
    });
    std::size_t found = 0;
    for (std::size_t first = 0; first < pool.size(); first += rowsPerJob) {
        const std::size_t count = counts[first / rowsPerJob];
        if (found != first)
            std::memmove(&entries_[found], &entries_[first], count * sizeof(Entry));
        found += count;
    }
    return found;
}

void Agenda::open(const ParticlePool& pool, Nanos start, Nanos end, Executor& executor) {
    DRIFTLESS_ASSERT(start <= end && end - start <= longestSpan);
    start_ = start;
    end_ = end;
    heapSize_ = 0;
    runSize_ = gatherDue(pool, executor);
    const std::span<Entry> due = entries_.first(runSize_);

    Entry* run = entries_.data() + entries_.size() - runSize_;
    if (runSize_ > 16 && 2 * runSize_ <= entries_.size()) {
        sortInto(due, slotBits + static_cast<int>(std::bit_width(static_cast<Entry>(end - start))), run);
    } else if (runSize_ > 0) {
        std::sort(due.begin(), due.end());
        std::memmove(run, due.data(), due.size_bytes());
    }
    findNext();
}

void Agenda::close() {
    heapSize_ = runSize_ = 0;
    next_ = none;
    end_ = -1;
}

void Agenda::push(Entry entry) {
    DRIFTLESS_ASSERT(heapSize_ + runSize_ < entries_.size());
    entries_[heapSize_++] = entry;
    std::push_heap(entries_.data(), entries_.data() + heapSize_, std::greater<>());
    next_ = std::min(next_, entry);
}

void Agenda::pop() {
    std::pop_heap(entries_.data(), entries_.data() + heapSize_--, std::greater<>());
}

} // namespace driftless
