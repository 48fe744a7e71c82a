#include "core/sim/particles/headings.h"

namespace driftless {
namespace {

/// Steering and targets turn the velocity in ways that no trajectory tells, so this searches the past for the
/// moment of the stop.
std::optional<Vec2> velocityBeforeStop(const ParticleStore& store, std::size_t row, Instant now) {
    constexpr double firstStep = 1.0 / 32;
    constexpr int halvings = 16;
    const Instant birth = store.birthAt(row);
    SteeringCursor cursor = store.motion().offset ? store.steeringAt(row) : SteeringCursor{};
    cursor.reversible = true;
    const auto velocityAt = [&](double age) {
        const Phase2 free = store.freeStateAt(row, birth + age, &cursor);
        return store.motion().aims() ? store.aimed(row, age, free).velocity : free.velocity;
    };
    double still = std::max(0.0, secondsSince(birth, now));
    double moving = still;
    for (double step = firstStep; !Headings::isMoving(velocityAt(moving)); step *= 2) {
        if (moving == 0)
            return std::nullopt;
        still = std::exchange(moving, std::max(0.0, moving - step));
    }
    for (int halving = 0; halving < halvings && moving < still; ++halving) {
        const double middle = (moving + still) / 2;
        (Headings::isMoving(velocityAt(middle)) ? moving : still) = middle;
    }
    return velocityAt(moving);
}

} // namespace

Vec2 Headings::of(const ParticleStore& store, std::size_t row, Instant now, bool isStuck) const {
    if (store.motion().addsOffset() || store.motion().aims())
        if (const std::optional<Vec2> velocity = velocityBeforeStop(store, row, now))
            return *velocity;
    const Vec2 noted = store.anchored() ? velocities_[store.handles.slotAt(row)] : Vec2{};
    if (isStuck)
        return noted;
    // A speed over life of 0 leaves the trajectory's velocity as it was, and drag leaves its direction.
    const Trajectory trajectory = store.trajectoryAt(row);
    for (const Vec2 velocity : {store.followTo(row, now).velocity, trajectory.start.velocity, noted})
        if (isMoving(velocity))
            return velocity;
    return trajectory.acceleration;
}

} // namespace driftless
