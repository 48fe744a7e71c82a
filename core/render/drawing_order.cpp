#include "core/render/drawing_order.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace driftless {

void SpriteOrder::reserve(std::size_t count) {
    if (count > indices_.size()) {
        indices_.reserve(count + count / 4);
        spare_.reserve(count + count / 4);
    }
}

std::span<const std::uint32_t> SpriteOrder::of(const SpriteColumns& sprites) {
    const std::size_t count = sprites.count;
    reserve(count);
    std::iota(indices_.data(), indices_.data() + count, 0);
    if (!sprites.hasRank || count < 2)
        return indices_.first(count);

    // A radix sort. The ranks of live particles lie close together, so two passes usually do.
    constexpr int digitBits = 9;
    constexpr std::uint32_t digitMask = (1U << digitBits) - 1;
    const std::uint32_t* ranks = sprites.rank.data();
    const auto [lowest, highest] = std::minmax_element(ranks, ranks + count);
    const std::uint32_t base = *lowest;
    for (int shift = 0; shift < 32 && (*highest - base) >> shift != 0; shift += digitBits) {
        std::array<std::uint32_t, digitMask + 1> starts{};
        for (std::size_t index = 0; index < count; ++index)
            ++starts[(ranks[index] - base) >> shift & digitMask];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const std::uint32_t index : indices_.first(count))
            spare_[starts[(ranks[index] - base) >> shift & digitMask]++] = index;
        std::swap(indices_, spare_);
    }
    return indices_.first(count);
}

} // namespace driftless
