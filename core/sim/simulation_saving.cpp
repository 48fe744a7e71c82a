// A Simulation as bytes: a header, the live state, and a checksum of both.
#include "core/sim/simulation_impl.h"

#include <vector>

namespace driftless {
namespace {

struct SavedHeader {
    /// "DLS" and a number, which goes up whenever a `transfer` changes.
    std::uint32_t layout = 0x03534c44;
    std::uint64_t effect = 0;
    std::uint64_t room = 0; ///< stands for the options that decide what a state can hold

    static SavedHeader of(std::uint64_t effect, const SimulationOptions& options) {
        const std::uint64_t colliders = options.hostColliders ? *options.hostColliders + 1 : 0;
        return {.effect = effect,
                .room = colliders << 32 | std::uint64_t{options.hostColliderPoints} << 1 |
                        (options.measureEnergy ? 1U : 0U)};
    }
    void transfer(StateStream& stream) { stream(layout, effect, room); }
};

constexpr std::size_t checksumBytes = sizeof(std::uint64_t);

} // namespace

void Simulation::Impl::transfer(StateStream& stream) {
    stream(seed, started, hasInputs, hasPlace, clock);
    stream.require(clock.nanos >= 0 && clock.nanos <= endOfTime && std::abs(clock.fraction) <= 0.5);
    if (stream.reads()) {
        state.clearInputs();
        state.rewind(seed);
    }
    state.transfer(stream, now());
}

std::size_t Simulation::save(std::span<std::byte> bytes, std::uint64_t effectId) const {
    StateStream stream = StateStream::writingTo(bytes);
    SavedHeader header = SavedHeader::of(effectId, impl_->options);
    stream(header, *impl_);
    std::uint64_t checksum =
        stream.position() <= bytes.size() ? checksumOf(bytes.first(stream.position())) : 0;
    stream(checksum);
    return stream.position();
}

Restored Simulation::restore(std::span<const std::byte> bytes, std::uint64_t effectId) {
    if (bytes.size() < sizeof(SavedHeader) + checksumBytes)
        return Restored::Damaged;
    const std::span<const std::byte> content = bytes.first(bytes.size() - checksumBytes);
    std::uint64_t checksum = 0;
    StateStream::readingFrom(bytes.last(checksumBytes))(checksum);
    StateStream stream = StateStream::readingFrom(content);
    SavedHeader header;
    stream(header);
    const SavedHeader own = SavedHeader::of(effectId, impl_->options);
    if (checksum != checksumOf(content) || header.layout != own.layout)
        return Restored::Damaged;
    if (header.effect != own.effect || header.room != own.room)
        return header.effect != own.effect ? Restored::OtherEffect : Restored::OtherOptions;
    const std::int64_t seed = impl_->seed;
    try {
        stream(*impl_);
        stream.require(stream.position() == content.size());
        return Restored::Done;
    } catch (const DamagedState&) {
        reset(seed);
        return Restored::Damaged;
    }
}

Simulation::Simulation(const Simulation& other) : Simulation(other.impl_->compiled, other.impl_->options) {
    shareColliders(other.impl_->state.colliders.shared());
    StateStream counter = StateStream::writingTo({});
    counter(*other.impl_);
    std::vector<std::byte> bytes(counter.position());
    StateStream::writingTo(bytes)(*other.impl_);
    StateStream::readingFrom(bytes)(*impl_);
}

} // namespace driftless
