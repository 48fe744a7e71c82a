#include "core/sim/output/rank_order.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace driftless {
namespace {

constexpr std::size_t placesForEachRank = 4;
constexpr int rankDigitBits = 9;
constexpr std::uint32_t rankDigits = 1U << rankDigitBits;

} // namespace

void RankOrder::reserve(std::size_t count) {
    if (count > indices_.size()) {
        indices_.reserve(count + count / 4);
        spare_.reserve(placesForEachRank * indices_.size() + rankDigits);
    }
}

std::span<std::uint32_t> RankOrder::of(std::span<const std::uint32_t> ranks) {
    reserve(ranks.size());
    std::uint32_t lowest = ~0U;
    std::uint32_t highest = 0;
    for (const std::uint32_t rank : ranks) {
        lowest = std::min(lowest, rank);
        highest = std::max(highest, rank);
    }
    if (!ranks.empty() && !placeDirectly(ranks, lowest, highest - lowest))
        sortByDigits(ranks, lowest, highest - lowest);
    return indices_.first(ranks.size());
}

bool RankOrder::placeDirectly(std::span<const std::uint32_t> ranks, std::uint32_t lowest,
                              std::uint32_t range) {
    if (range >= placesForEachRank * ranks.size() + rankDigits)
        return false;
    constexpr std::uint32_t vacant = ~0U;
    const std::span<std::uint32_t> places = spare_.first(std::size_t{range} + 1);
    std::ranges::fill(places, vacant);
    for (std::size_t index = 0; index < ranks.size(); ++index)
        places[ranks[index] - lowest] = static_cast<std::uint32_t>(index);
    std::uint32_t* next = indices_.data();
    for (const std::uint32_t index : places) {
        *next = index;
        next += index != vacant ? 1 : 0;
    }
    return next == indices_.data() + ranks.size();
}

void RankOrder::sortByDigits(std::span<const std::uint32_t> ranks, std::uint32_t lowest,
                             std::uint32_t range) {
    const std::span<std::uint32_t> order = indices_.first(ranks.size());
    std::iota(order.begin(), order.end(), 0);
    for (int shift = 0; shift < 32 && range >> shift != 0; shift += rankDigitBits) {
        const auto digitOf = [&](std::uint32_t rank) { return (rank - lowest) >> shift & (rankDigits - 1); };
        std::array<std::uint32_t, rankDigits> starts{};
        for (const std::uint32_t rank : ranks)
            ++starts[digitOf(rank)];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const std::uint32_t index : order)
            spare_[starts[digitOf(ranks[index])]++] = index;
        std::ranges::copy(spare_.first(order.size()), order.begin());
    }
}

} // namespace driftless
