// Highway includes this once for each instruction set.

#include <cstddef>

#if defined(DRIFTLESS_PARTIAL_SUMS_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_PARTIAL_SUMS_LANES
#undef DRIFTLESS_PARTIAL_SUMS_LANES
#else
#define DRIFTLESS_PARTIAL_SUMS_LANES
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// A sum whose order does not depend on the width of a vector. Terms come in blocks of eight, and each place
/// in a block has a sum of its own. A block is one or more vectors, its parts.
struct PartialSums {
    static constexpr std::size_t block = 8;
    using Tag = hn::CappedTag<double, block>;
    static constexpr std::size_t lanes = hn::MaxLanes(Tag());
    static constexpr std::size_t partCount = block / lanes;

    hn::Vec<Tag> parts[partCount];

    static HWY_INLINE PartialSums zero() {
        PartialSums sums;
#pragma GCC unroll 8
        for (hn::Vec<Tag>& part : sums.parts)
            part = hn::Zero(Tag());
        return sums;
    }

    /// Adds the upper half to the lower, until one number is left.
    HWY_INLINE double total() const {
        return totalOfLanes(Tag(), folded<partCount>(0));
    }

private:
    /// The sum of `Count` parts, evenly spaced from `first` on.
    template <std::size_t Count>
    HWY_INLINE hn::Vec<Tag> folded(std::size_t first) const {
        if constexpr (Count == 1)
            return parts[first];
        else
            return folded<Count / 2>(first) + folded<Count / 2>(first + partCount / Count);
    }

    template <class D>
    static HWY_INLINE double totalOfLanes([[maybe_unused]] D d, hn::Vec<D> sums) {
#if HWY_TARGET != HWY_SCALAR
        if constexpr (hn::MaxLanes(D()) > 1) {
            const hn::Half<D> half;
            return totalOfLanes(half, hn::LowerHalf(half, sums) + hn::UpperHalf(half, sums));
        }
#endif
        return hn::GetLane(sums);
    }
};

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
