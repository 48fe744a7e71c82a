#include "core/pool/due_scan.h"

#include "core/parallel/dispatch.h"
#include "core/pool/prefetch.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/pool/due_scan.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

std::size_t findDueKernel(const double* times, std::size_t count, double end, std::uint64_t* indices) {
    const hn::CappedTag<double, 8> d;
    const auto limit = hn::Set(d, end);
    std::size_t found = 0;
    for (std::size_t first = 0; first < count; first += 64) {
        const std::size_t later = first + 512 < count ? first + 512 : first;
        std::uint64_t due = 0;
        HWY_UNROLL(16)
        for (std::size_t lane = 0; lane < 64; lane += hn::Lanes(d)) {
            prefetchFar(times + later + lane);
            std::uint8_t bits[8];
            hn::StoreMaskBits(d, hn::Le(hn::LoadU(d, times + first + lane), limit), bits);
            due |= std::uint64_t{bits[0]} << lane;
        }
        if (count - first < 64)
            due &= (std::uint64_t{1} << (count - first)) - 1;
        // Few are due, at random. Writing two whether they are or not saves a mispredicted branch.
        const auto dueCount = static_cast<std::size_t>(std::popcount(due));
        std::size_t written = 0;
        do {
            for (int repeat = 0; repeat < 2; ++repeat) {
                indices[found + written++] = first + static_cast<std::size_t>(std::countr_zero(due));
                due &= due - 1;
            }
        } while (written < dueCount);
        found += dueCount;
    }
    return found;
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {

std::size_t findDue(std::span<const double> times, double end, std::uint64_t* indices) {
    return DRIFTLESS_DISPATCH(findDueKernel)(times.data(), times.size(), end, indices);
}

} // namespace driftless
#endif
