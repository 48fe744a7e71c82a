#include "core/motion/tick_kernel.h"

#include "core/parallel/dispatch.h"
#include "core/pool/prefetch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/motion/tick_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/motion/contract_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {
namespace {

using Doubles = hn::CappedTag<double, tickLanes>;
using V = hn::Vec<Doubles>;
constexpr Doubles d;
using Column = ExactColumn;

struct Pair {
    V x;
    V y;
};

HWY_INLINE V all(double value) {
    return hn::Set(d, value);
}
HWY_INLINE Pair all(Vec2 value) {
    return {all(value.x), all(value.y)};
}
HWY_INLINE Pair plus(Pair a, Pair b) {
    return {hn::Add(a.x, b.x), hn::Add(a.y, b.y)};
}
HWY_INLINE Pair minus(Pair a, Pair b) {
    return {hn::Sub(a.x, b.x), hn::Sub(a.y, b.y)};
}
HWY_INLINE Pair plusScaled(Pair a, Pair b, V factor) {
    return {b.x * factor + a.x, b.y * factor + a.y};
}
HWY_INLINE Pair plusWind(Pair acceleration, Pair wind, V drag) {
    return plusScaled(acceleration, wind, drag);
}
HWY_INLINE V squared(Pair a) {
    return a.x * a.x + hn::Mul(a.y, a.y);
}

HWY_INLINE Pair loadPair(const TickBlock& block, Column x, Column y, std::size_t row) {
    return {hn::LoadU(d, block[x] + row), hn::LoadU(d, block[y] + row)};
}

HWY_INLINE void storePair(Pair value, const TickBlock& block, Column x, Column y, std::size_t row) {
    hn::StoreU(value.x, d, block[x] + row);
    hn::StoreU(value.y, d, block[y] + row);
}

HWY_INLINE Pair velocityAfter(const LaneWeights<Doubles>& weights, Pair velocity, Pair acceleration) {
    return {weights.velocity(velocity.x, acceleration.x), weights.velocity(velocity.y, acceleration.y)};
}

/// Adds a push away from a center and one around it. At the center itself there is no direction to push in.
HWY_INLINE Pair plusPolar(Pair sum, Pair offset, V distance, V outward, V around) {
    const V inverse = hn::IfThenElseZero(hn::Gt(distance, all(1e-150)), hn::Div(all(1), distance));
    sum = plusScaled(sum, offset, hn::Mul(outward, inverse));
    return plusScaled(sum, {hn::Neg(offset.y), offset.x}, hn::Mul(around, inverse));
}

HWY_INLINE Pair plusPointForce(Pair sum, Pair position, const PointForce& field) {
    const Pair offset = minus(position, all(field.center));
    const V distance = hn::Sqrt(squared(offset));
    const V relative = hn::Mul(distance, all(1 / field.radius));
    V share = all(1);
    if (field.falloff == Falloff::Linear)
        share = hn::Max(hn::Sub(share, relative), hn::Zero(d));
    else if (field.falloff == Falloff::InverseSquare)
        share = hn::Div(share, relative * relative + share);
    return plusPolar(sum, offset, distance, hn::Mul(share, all(-field.inward)),
                     hn::Mul(share, all(field.around)));
}

HWY_INLINE V cyclesAt(Pair position, const NoiseWave& wave) {
    return position.x * all(wave.waveVector.x) + (position.y * all(wave.waveVector.y) + all(wave.phase));
}

HWY_INLINE V profileAt(V r) {
    const V rr = hn::Mul(r, r);
    const V even =
        (rr * all(4 * waveProfileB) + all(-4 * waveProfileA - waveProfileB)) * rr + all(waveProfileA);
    return hn::Mul(r, even);
}

constexpr std::size_t wavesAtOnce = 4;
static_assert(std::tuple_size_v<CurlNoise> % wavesAtOnce == 0);

/// One wave is a long chain of operations, so several take each step together.
HWY_INLINE Pair plusWaves(Pair sum, Pair position, const NoiseWave* waves) {
    V values[wavesAtOnce];
    HWY_UNROLL(4)
    for (std::size_t wave = 0; wave < wavesAtOnce; ++wave)
        values[wave] = cyclesAt(position, waves[wave]);
    HWY_UNROLL(4)
    for (V& value : values)
        value = hn::Sub(value, hn::Round(value));
    HWY_UNROLL(4)
    for (V& value : values)
        value = profileAt(value);
    HWY_UNROLL(4)
    for (std::size_t wave = 0; wave < wavesAtOnce; ++wave)
        sum = plusScaled(sum, all(waves[wave].push), values[wave]);
    return sum;
}

/// Particles pass through bodies. Inside one, the pull is that of a uniform ball.
HWY_INLINE Pair plusBody(Pair sum, Pair position, const PullingBody& body, double share) {
    const Pair toward = minus(all(body.position), position);
    const V distanceSquared = hn::Max(squared(toward), all(std::max(body.radius * body.radius, 1e-100)));
    return plusScaled(
        sum, toward,
        hn::Div(all(body.strength * share), hn::Mul(distanceSquared, hn::Sqrt(distanceSquared))));
}

HWY_INLINE Pair plusSampled(Pair sum, Pair position, const SampledForces& forces) {
    for (const PointForce& field : forces.pointForces)
        sum = plusPointForce(sum, position, field);
    for (std::size_t first = 0; first < forces.waves.size(); first += wavesAtOnce)
        sum = plusWaves(sum, position, &forces.waves[first]);
    for (const PullingBody& body : forces.bodies)
        sum = plusBody(sum, position, body, forces.bodyPull);
    return sum;
}

HWY_INLINE Pair plusOwnPush(Pair sum, Pair position, const TickBlock& block, std::size_t row) {
    if (block.has(Column::Radial)) {
        const Pair offset = minus(position, loadPair(block, Column::OriginX, Column::OriginY, row));
        const Pair push = loadPair(block, Column::Radial, Column::Tangential, row);
        sum = plusPolar(sum, offset, hn::Sqrt(squared(offset)), push.x, push.y);
    }
    return sum;
}

/// Held as an acceleration, quadratic drag would blow up at speed. Held as a drag, it cannot.
HWY_INLINE V withQuadraticDrag(V drag, double coefficient, Pair velocity, Pair wind, Pair acceleration,
                               V halfStep) {
    const auto dragAt = [&](Pair at)
                            HWY_ATTR { return all(coefficient) * hn::Sqrt(squared(minus(at, wind))) + drag; };
    const V initial = dragAt(velocity);
    const V midway = dragAt(
        velocityAfter(laneWeights(d, initial, halfStep), velocity, plusWind(acceleration, wind, initial)));
    // When the first half step takes nearly all the speed, the drag at its end is far too little to hold.
    // Quadratic drag alone leaves 1 / (1 + z) of the speed, and that sets a floor.
    const V step = hn::Add(halfStep, halfStep);
    const V z = hn::Mul(hn::Sub(initial, drag), step);
    const auto violent = hn::Gt(z, all(1));
    if (hn::AllFalse(d, violent))
        return midway;
    const V least = hn::Add(drag, hn::Div(logLanes(d, hn::Add(z, all(1))), step));
    return hn::IfThenElse(violent, hn::Max(midway, least), midway);
}

HWY_INLINE Pair limited(Pair velocity, double topSpeed) {
    const V speed = hn::Sqrt(squared(velocity));
    const V share = hn::IfThenElse(hn::Gt(speed, all(topSpeed)), hn::Div(all(topSpeed), speed), all(1));
    return {hn::Mul(velocity.x, share), hn::Mul(velocity.y, share)};
}

/// The velocity runs along a straight line during a step. If both ends are within the top speed, all of it
/// is.
HWY_INLINE Pair limitedAcceleration(Pair acceleration, Pair velocity, V drag, V step, double topSpeed) {
    const LaneWeights<Doubles> weights = laneWeights(d, drag, step);
    const Pair last = velocityAfter(weights, velocity, acceleration);
    const V perVelocity =
        hn::IfThenElseZero(hn::Gt(weights.first, all(1e-12)), hn::Div(all(1), weights.first));
    return plusScaled(acceleration, minus(limited(last, topSpeed), last), perVelocity);
}

} // namespace

bool advanceAnchorsKernel(const TickBlock& rows, Instant now, const double* elapsed) {
    const TickBlock block = rows;
    const Pair instant = all(Vec2{static_cast<double>(now.nanos), now.fraction});
    // Most particles have the same drag, and had their last anchor at the same tick.
    V lastDrag = all(-1);
    V lastTime = all(-1);
    LaneWeights<Doubles> weights{all(0), all(0), all(0)};
    bool overflowed = false;
    for (std::size_t row = 0; row < block.count; row += hn::Lanes(d)) {
        const Pair since = minus(instant, loadPair(block, Column::AnchorNanos, Column::AnchorFraction, row));
        const V time =
            elapsed != nullptr ? hn::LoadU(d, elapsed + row) : hn::Mul(hn::Add(since.x, since.y), all(1e-9));
        const V drag = hn::LoadU(d, block[Column::Drag] + row);
        if (!hn::AllTrue(d, hn::And(hn::Eq(drag, lastDrag), hn::Eq(time, lastTime))))
            weights = laneWeights(d, drag, hn::Max(time, hn::Zero(d)));
        lastDrag = drag;
        lastTime = time;
        const Pair start = loadPair(block, Column::X, Column::Y, row);
        const Pair launch = loadPair(block, Column::VelocityX, Column::VelocityY, row);
        const Pair acceleration = loadPair(block, Column::AccelerationX, Column::AccelerationY, row);
        const Pair position{weights.position(start.x, launch.x, acceleration.x),
                            weights.position(start.y, launch.y, acceleration.y)};
        const Pair velocity = velocityAfter(weights, launch, acceleration);
        storePair(position, block, Column::X, Column::Y, row);
        storePair(velocity, block, Column::VelocityX, Column::VelocityY, row);
        storePair(instant, block, Column::AnchorNanos, Column::AnchorFraction, row);

        // Zero times anything finite is zero.
        const Pair sum = plus(position, velocity);
        const auto finite = hn::Eq(hn::Mul(hn::Add(sum.x, sum.y), hn::Zero(d)), hn::Zero(d));
        if (!hn::AllTrue(d, finite)) {
            double* next = block[Column::NextEventNanos] + row;
            hn::StoreU(hn::IfThenElse(finite, hn::LoadU(d, next), instant.x), d, next);
            overflowed = true;
        }
    }
    return overflowed;
}

void sampleForcesKernel(const SampledForces& forces, std::size_t count, double* x, double* y) {
    for (std::size_t row = 0; row < count; row += hn::Lanes(d)) {
        const Pair sum = plusSampled(all(Vec2{}), {hn::LoadU(d, x + row), hn::LoadU(d, y + row)}, forces);
        hn::StoreU(sum.x, d, x + row);
        hn::StoreU(sum.y, d, y + row);
    }
}

void holdForcesKernel(const TickBlock& rows, const TickForces& common, double commonStep,
                      const TickExtras& extras) {
    // Copies, which the stores below cannot alias.
    const TickBlock block = rows;
    const TickForces forces = common;
    const bool limits = forces.topSpeed != endless;
    for (std::size_t row = 0; row < block.count; row += hn::Lanes(d)) {
        // This loop is bound by arithmetic, so it hides the wait for what the next block will read.
        for (auto column = static_cast<int>(Column::X);
             row < block.ahead && row % tickLanes == 0 && column <= static_cast<int>(Column::OwnDrag);
             ++column)
            prefetch(block[static_cast<Column>(column)] + block.count + row);
        const V step = extras.step != nullptr ? hn::LoadU(d, extras.step + row) : all(commonStep);
        const V halfStep = hn::Mul(step, all(0.5));
        Pair velocity = loadPair(block, Column::VelocityX, Column::VelocityY, row);
        if (limits) {
            velocity = limited(velocity, forces.topSpeed);
            storePair(velocity, block, Column::VelocityX, Column::VelocityY, row);
        }
        const auto uniformAt = [&](std::size_t x, Vec2 same) HWY_ATTR {
            return extras.uniform[x] != nullptr ? Pair{hn::LoadU(d, extras.uniform[x] + row),
                                                       hn::LoadU(d, extras.uniform[x + 1] + row)}
                                                : all(same);
        };
        Pair wind = uniformAt(2, forces.uniform.wind);
        if (block.has(Column::ZoneWindX))
            wind = plus(wind, loadPair(block, Column::ZoneWindX, Column::ZoneWindY, row));

        if (extras.windX != nullptr)
            wind = plus(wind, {hn::LoadU(d, extras.windX + row), hn::LoadU(d, extras.windY + row)});
        const Pair midway = plusScaled(loadPair(block, Column::X, Column::Y, row), velocity, halfStep);
        Pair acceleration =
            plusOwnPush(plusSampled(uniformAt(0, forces.uniform.acceleration), midway, forces.sampled),
                        midway, block, row);
        if (extras.accelerationX != nullptr)
            acceleration = plus(acceleration, {hn::LoadU(d, extras.accelerationX + row),
                                               hn::LoadU(d, extras.accelerationY + row)});
        V drag = hn::LoadU(d, block[Column::OwnDrag] + row);
        if (forces.quadraticDrag > 0)
            drag = withQuadraticDrag(drag, forces.quadraticDrag, velocity, wind, acceleration, halfStep);
        acceleration = plusWind(acceleration, wind, drag);
        if (limits)
            acceleration = limitedAcceleration(acceleration, velocity, drag, step, forces.topSpeed);
        storePair(acceleration, block, Column::AccelerationX, Column::AccelerationY, row);
        hn::StoreU(drag, d, block[Column::Drag] + row);
    }
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {

bool advanceAnchors(const TickBlock& block, Instant now, const double* elapsed) {
    return DRIFTLESS_DISPATCH(advanceAnchorsKernel)(block, now, elapsed);
}

void sampleForces(const SampledForces& forces, std::size_t count, double* x, double* y) {
    DRIFTLESS_DISPATCH(sampleForcesKernel)(forces, count, x, y);
}

void holdForces(const TickBlock& block, const TickForces& forces, double step, const TickExtras& extras) {
    DRIFTLESS_DISPATCH(holdForcesKernel)(block, forces, step, extras);
}

} // namespace driftless
#endif
