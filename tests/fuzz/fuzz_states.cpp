// An input picks a playing effect by its first byte. Each further three bytes damage one of its saved
// state's.
#include "core/math/state_stream.h"
#include "tests/support/driven_effect.h"

#include <cstdio>
#include <cstdlib>
#include <map>

namespace driftless {
namespace {

struct SavedPlay {
    Simulation simulation;
    std::vector<std::byte> bytes;
};

SavedPlay& savedPlayOf(std::uint8_t seed) {
    static std::map<std::uint8_t, SavedPlay> plays;
    if (!plays.contains(seed)) {
        Simulation simulation(compile(randomDrivenEffect(seed)), roomForInputs);
        for (int step = 0; step < 3; ++step) {
            giveRandomInputs(simulation, seed, step);
            simulation.advance(0.2);
        }
        std::vector<std::byte> bytes(simulation.save({}, 0));
        simulation.save(bytes, 0);
        plays.emplace(seed, SavedPlay{std::move(simulation), std::move(bytes)});
    }
    return plays.at(seed);
}

void demand(bool holds, const char* promise) {
    if (holds)
        return;
    std::fprintf(stderr, "Broken promise: %s\n", promise);
    std::abort();
}

void fuzzState(std::uint8_t seed, std::span<const std::uint8_t> damage) {
    auto& [simulation, whole] = savedPlayOf(seed);
    demand(simulation.restore(whole, 0) == Restored::Done, "a whole state is restored");
    const std::uint64_t hash = simulation.stateHash();

    std::vector<std::byte> bytes = whole;
    for (; damage.size() >= 3; damage = damage.subspan(3))
        bytes[(std::size_t{damage[0]} << 8 | damage[1]) % bytes.size()] = std::byte{damage[2]};
    demand((simulation.restore(bytes, 0) == Restored::Done) == (bytes == whole), "damage is refused");
    demand(simulation.stateHash() == hash, "a refusal changes nothing");

    // With its checksum mended, the damage reaches the reader behind it, which must stay in its own memory.
    const std::size_t content = bytes.size() - sizeof(std::uint64_t);
    std::uint64_t checksum = checksumOf(std::span(bytes).first(content));
    StateStream::writingTo(std::span(bytes).subspan(content))(checksum);
    simulation.restore(bytes, 0);
}

} // namespace
} // namespace driftless

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr int effects = 64;
    if (size > 0)
        driftless::fuzzState(data[0] % effects, {data + 1, size - 1});
    return 0;
}
