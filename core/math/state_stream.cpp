#include "core/math/state_stream.h"

#include "core/math/random.h"

#include <array>

namespace driftless {

std::uint64_t checksumOf(std::span<const std::byte> bytes) {
    // Four chains side by side keep the multiplier busy.
    using Words = std::array<std::uint64_t, 4>;
    Words sums{1, 2, 3, 4};
    const auto add = [&](const std::byte* start, std::size_t size) {
        Words words{};
        std::memcpy(words.data(), start, size);
        const auto step = [&](std::size_t chain) {
            sums[chain] = std::rotl((sums[chain] ^ words[chain]) * 0x9e3779b97f4a7c15, 29);
        };
        step(0);
        step(1);
        step(2);
        step(3);
    };
    std::size_t done = 0;
    for (; done + sizeof(Words) <= bytes.size(); done += sizeof(Words))
        add(bytes.data() + done, sizeof(Words));
    if (done < bytes.size())
        add(bytes.data() + done, bytes.size() - done);
    std::uint64_t sum = bytes.size();
    for (const std::uint64_t chain : sums)
        sum = scrambled(sum ^ chain);
    return sum;
}

} // namespace driftless
