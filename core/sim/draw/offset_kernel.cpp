#include "core/sim/draw/offset_kernel.h"

#include "core/parallel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/draw/offset_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/motion/offset_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {
namespace {

struct Clocks {
    double age = 0;
    double lifetime = 0;
    double anchor = 0; ///< the age at the anchor if there is a motion clock, or else the time since then
    double isBorn = 0;
};

struct ClockLanes {
    Real age, lifetime, anchor, isBorn;
};

/// What some particles' states follow from.
class FreeFlights {
public:
    static constexpr std::size_t most = 32;

    /// It repeats the last particle up to a whole vector.
    FreeFlights(const ParticleStore& particles, std::size_t first, std::size_t count, Instant now)
        : motion_(particles.motion()) {
        for (std::size_t place = 0; place < count || place % realLanes != 0; ++place) {
            const std::size_t row = first + std::min(place, count - 1);
            prefetch(&particles.recordAt(std::min(row + 8, particles.size() - 1)));
            const Instant birth = particles.birthAt(row);
            const double age = secondsSince(birth, now);
            const double lifetime = particles.recordAt(row).lifetime;
            const double anchor = !particles.anchored() ? (motion_.clock ? 0 : age)
                                  : motion_.clock       ? secondsSince(birth, particles.anchorAt(row))
                                                        : secondsSince(particles.anchorAt(row), now);
            trajectories_.set(place, particles.trajectoryAt(row));
            clocks_.set(place, {age, lifetime, anchor, now.nanos < birth.nanos ? 0.0 : 1.0});
            if (!motion_.addsOffset())
                continue;
            const OffsetDraws draws = particles.offsetDrawsAt(row);
            draws_.set(place, draws);
            panels_.set(place,
                        draws.steeringAngle == 0 || lifetime == endless
                            ? SteeringIntegral::Panel{}
                            : motion_.offset->steeringIntegral().panelAt(
                                  lifeShare(age, lifetime), {draws.steeringAngle, draws.drag, lifetime},
                                  particles.steeringAt(row)));
        }
    }

    /// As `ParticleStore::freeStateAt`.
    HWY_INLINE PhaseLanes statesFrom(std::size_t place, bool wantsVelocity) const {
        const ClockLanes clocks = clocks_.from(place);
        const AgeLanes life(clocks.age, clocks.lifetime);
        Real time = clocks.anchor;
        if (motion_.clock) {
            time = integralTo(*motion_.clock, life);
            if (!allOf(equal(clocks.anchor, 0)))
                time = time - integralTo(*motion_.clock, {clocks.anchor, clocks.lifetime});
            time = greater(0, time);
        }
        PhaseLanes state = trajectories_.from(place).at(time);
        if (motion_.clock && wantsVelocity)
            state.velocity =
                choose(clocks.isBorn > 0, state.velocity * valueAt(motion_.clock->curve(), life.share), {});
        if (!motion_.addsOffset())
            return state;
        PanelLanes panels;
        if (motion_.offset->steers())
            panels = panels_.from(place);
        const PhaseLanes offset =
            offsetAt(*motion_.offset, draws_.from(place), motion_.offset->steers() ? &panels : nullptr,
                     clocks.age, wantsVelocity);
        return {state.position + offset.position, state.velocity + offset.velocity};
    }

private:
    const MotionProgram& motion_;
    RowsToLanes<Trajectory, PathLanes, most> trajectories_;
    RowsToLanes<Clocks, ClockLanes, most> clocks_;
    RowsToLanes<OffsetDraws, DrawLanes, most> draws_;
    RowsToLanes<SteeringIntegral::Panel, PanelLanes, most> panels_;
};

HWY_NOINLINE PhaseLanes aimedLanes(const ParticleStore& particles, std::size_t first, Instant now,
                                   const PhaseLanes& free) {
    std::array<std::array<double, realLanes>, 4> parts;
    for (std::size_t part = 0; part < parts.size(); ++part)
        store(memberOf<Real>(free, part), parts[part].data());
    for (std::size_t lane = 0; lane < std::min(realLanes, particles.size() - first); ++lane) {
        const Phase2 state =
            particles.aimed(first + lane, secondsSince(particles.birthAt(first + lane), now),
                            {{parts[0][lane], parts[1][lane]}, {parts[2][lane], parts[3][lane]}});
        for (std::size_t part = 0; part < parts.size(); ++part)
            parts[part][lane] = memberOf(state, part);
    }
    return madeOf<PhaseLanes>([&](std::size_t part) HWY_ATTR { return loadReal(parts[part].data()); });
}

} // namespace

void placeSpritesExactlyKernel(const ParticleStore& particles, const SpriteMoment& moment, SpriteBlock& block,
                               SpriteColumns& sprites) {
    for (std::size_t first = 0; first < block.count; first += FreeFlights::most) {
        const std::size_t count = std::min(FreeFlights::most, block.count - first);
        const FreeFlights flights(particles, block.first + first, count, {moment.now});
        for (std::size_t row = first; row < first + count; row += realLanes) {
            PhaseLanes state = flights.statesFrom(row - first, moment.wantsVelocity);
            if (particles.motion().aims())
                state = aimedLanes(particles, block.first + row, {moment.now}, state);
            store(state.position.x, &sprites.x[block.first + row]);
            store(state.position.y, &sprites.y[block.first + row]);
            store(state.velocity.x, &block.velocityX[row]);
            store(state.velocity.y, &block.velocityY[row]);
        }
    }
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {

void placeSpritesExactly(const ParticleStore& store, const SpriteMoment& moment, SpriteBlock& block,
                         SpriteColumns& sprites) {
    DRIFTLESS_DISPATCH(placeSpritesExactlyKernel)(store, moment, block, sprites);
}

} // namespace driftless
#endif
