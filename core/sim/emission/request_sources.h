#pragma once

#include "core/math/random.h"
#include "core/motion/particle_space.h"
#include "core/sim/emission/emission_program.h"

#include <array>

namespace driftless {

/// Random keys are derived from these numbers, so saved effects depend on them.
enum class RequestSource : std::uint64_t {
    Rate,
    Distance,
    HostDistance,
    TopUp,
    HostBurst,
    Child,
    WholeCycle,
    FirstBurst = 16
};

constexpr RandomKey sourceKey(RandomKey emitterKey, RequestSource source, std::uint64_t offset = 0) {
    return subkey(emitterKey, static_cast<std::uint64_t>(source) + offset);
}

/// What a child takes of its parent's look.
struct PassedLook {
    Rgba8 tint = ~0U;
    float scale = 1;
    float radians = 0;
    float spin = 0; ///< degrees/s
};

/// What the children of one trigger start from.
struct Heritage {
    PoseChain poses; ///< as the parent has them
    Placement placement = Placement::Carried;
    std::int32_t group = -1;
    Phase2 state;    ///< in the parent's coordinates, with the velocity that is inherited
    Vec2 turn{1, 0}; ///< of the child emitter
    PassedLook look;
    std::uint32_t strand = 0;
};

/// How much an emitter makes, of what its program asks for.
struct RateInputs {
    double multiplier = 1;
    double quality = 1;
    double hostSpeed = 0; ///< in the emitter's meters a second
    bool emitting = true; ///< while it is off, bursts pass without firing
};

/// A single sprite, such as a flash, is never thinned away.
inline std::int64_t thinned(std::int64_t count, double quality) {
    return quality == 1 || count == 0
               ? count
               : std::max<std::int64_t>(1, std::llround(static_cast<double>(count) * quality));
}

/// Requests that are made at one instant, for one reason.
struct Batch {
    Instant time;
    CyclePlace place;
    JumpSide side = JumpSide::After;
    RandomKey key = 0;
    std::int64_t count = 1;
    /// The key of the draws that a whole cycle shares. If it is 0, the batch shares draws of its own.
    RandomKey cyclesKey = 0;
    std::optional<Heritage> heritage;

    void transfer(StateStream& stream);
};

/// Where an emitter is in its bursts, its rate and its distance.
class RequestSources {
public:
    explicit RequestSources(const EmissionProgram& program)
        : program_(&program), bursts_(program.bursts.size()) {}

    void restart(RandomKey emitterKey);
    /// `played` is the last nanosecond whose requests have been taken, or -1.
    void setInputs(const RateInputs& inputs, Nanos played);
    void transfer(StateStream& stream);

    Nanos nextTime() const { return nextTime_; }
    /// The first of those that are due at `nextTime`: bursts, then rate, then distance.
    Batch take();
    /// Passes every request before `time` without making it, and returns how many.
    std::int64_t skipBefore(Nanos time);

    /// How many requests by rate come in a row up to `end`, with no other source's among them. The run has
    /// whole nanoseconds, and is empty unless it can have about `fewest`, which is at most `most`.
    std::size_t rateRun(Nanos end, std::size_t fewest, std::size_t most) const;
    RateCursor::Request comingRequest(std::size_t place) const;
    Batch batchOfRun(std::size_t place, const RateCursor::Request& request) const {
        return batchOf(0, cursors_.front().taken() + static_cast<std::int64_t>(place), request);
    }
    void passRun(std::size_t count);

private:
    struct BurstCursor {
        std::int64_t firing = 0;
        Instant time;
        CyclePlace place;
    };

    const RateSchedule& scheduleOf(std::size_t cursor) const;
    Batch batchOf(std::size_t cursor, std::int64_t earlier, const RateCursor::Request& request) const {
        if (program_->cycle.seamless && static_cast<RequestSource>(cursor) != RequestSource::HostDistance)
            earlier %= static_cast<std::int64_t>(scheduleOf(cursor).amountPerCycle());
        const RandomKey key = subkey(cursorKeys_[cursor], static_cast<std::uint64_t>(earlier));
        return {request.time, request.place, JumpSide::Before, key, 1, cyclesKey_, std::nullopt};
    }
    void moveBurst(std::size_t index, std::int64_t firing);
    Batch batchOfBurst(std::size_t index) const;
    void findNextBurst();
    void findNext();

    const EmissionProgram* program_;
    RandomKey key_ = 0;
    RandomKey cyclesKey_ = 0; ///< follows from key_, and is kept to spare each birth a hash
    bool emitting_ = true;
    double quality_ = 1;
    /// In the order of RequestSource.
    std::array<RateCursor, 3> cursors_;
    std::array<RandomKey, 3> cursorKeys_{};
    std::vector<BurstCursor> bursts_;
    std::size_t nextBurst_ = 0;
    Nanos nextBurstTime_ = never;
    Nanos nextTime_ = never;
};

} // namespace driftless
