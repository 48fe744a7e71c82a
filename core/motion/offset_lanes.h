// Trajectories, motion clocks and offsets on vectors of doubles, with the bits of their plain forms. Highway
// includes this once for each instruction set.

#include "core/motion/motion_offset.h"
#include "core/motion/phi_series.h"

#if defined(DRIFTLESS_OFFSET_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_OFFSET_LANES
#undef DRIFTLESS_OFFSET_LANES
#else
#define DRIFTLESS_OFFSET_LANES
#endif

#include "core/math/angle_lanes.h"
#include "core/math/curve_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {

struct PhaseLanes {
    Vec2Lanes position, velocity;
};

struct WeightLanes {
    Real decay, first, second;
};

/// As `motionWeights`. The quicker `laneWeights` sums its series in another order.
HWY_INLINE WeightLanes weightsOf(Real drag, Real time) {
    const Real z = drag * time;
    if (allOf(equal(z, 0)))
        return {1, time, time * time * 0.5};
    const RealMask isLarge = z > phiSeriesLimit;
    WeightLanes weights{};
    if (!allOf(isLarge)) {
        const auto pair = [z](std::size_t power)
                              HWY_ATTR { return phi2Series[13 - power] + z * phi2Series[12 - power]; };
        const Real z2 = z * z;
        const Real z4 = z2 * z2;
        const Real high = (pair(8) + z2 * pair(10)) + z4 * pair(12);
        const Real phi2 = pair(0) + (z2 * pair(2) + z4 * ((pair(4) + z2 * pair(6)) + z4 * high));
        const Real phi1 = 1 - z * phi2;
        weights = {1 - z * phi1, time * phi1, time * (time * phi2)};
    }
    if (noneOf(isLarge))
        return weights;
    const Real decay = expLanes(reals, (-z).lanes);
    const Real first = (1 - decay) / drag;
    return {choose(isLarge, decay, weights.decay), choose(isLarge, first, weights.first),
            choose(isLarge, (time - first) / drag, weights.second)};
}

struct PathLanes {
    PhaseLanes start;
    Vec2Lanes acceleration;
    Real drag;

    HWY_INLINE PhaseLanes at(const WeightLanes& weights) const {
        return {start.position + (start.velocity * weights.first + acceleration * weights.second),
                start.velocity * weights.decay + acceleration * weights.first};
    }
    HWY_INLINE PhaseLanes at(Real time) const { return at(weightsOf(drag, time)); }
};

struct AgeLanes {
    Real age, lifetime, share;

    HWY_INLINE AgeLanes(Real seconds, Real whole)
        : age(seconds), lifetime(whole), share(choose(whole > 0, lesser(seconds / whole, 1), 1)) {}
    HWY_INLINE RealMask isEndless() const { return equal(lifetime, endless); }
};

HWY_INLINE Real integralTo(const LifeCurve& curve, const AgeLanes& life) {
    const Real mortal = life.lifetime * areaUpTo(curve.integral(), life.share);
    return noneOf(life.isEndless()) ? mortal
                                    : choose(life.isEndless(), life.age * curve.curve().at(0), mortal);
}

/// As `OffsetDraws`.
struct DrawLanes {
    PhaseLanes launch;
    Real drag, lifetime, orbitSpeed, steeringAngle;
    Vec2Lanes addedVelocity;
};

/// As `SteeringIntegral::Panel`.
struct PanelLanes {
    Real spanStart, from, to, spent;
    Vec2Lanes sumBefore, exponent;
};

/// As `SteeringIntegral::Span`.
struct SteeringSpanLanes {
    Real from, to;
    PieceLanes turn, speed;
    Real areaBefore;
};

/// `drag` is that of a whole lifetime.
HWY_NOINLINE inline Vec2Lanes steeringVelocityAt(const SteeringSpanLanes& span, Real angle, Real drag,
                                                 Real life) {
    const Real share = span.speed.shareAt(life);
    const Real decay =
        noneOf(drag > 0) ? Real(1) : weightsOf(drag, span.areaBefore + span.speed.areaTo(share)).decay;
    return directionLanes(angle * span.turn.valueAt(span.turn.shareAt(life))) *
           (decay * span.speed.valueAt(share));
}

/// As `SteeringIntegral::upTo`.
HWY_INLINE Vec2Lanes steeringUpTo(const SteeringIntegral& integral, const DrawLanes& draws,
                                  const PanelLanes& panel, Real life) {
    const auto span = rowsAt<SteeringSpanLanes>(std::span(integral.spans()), panel.spanStart,
                                                [](const SteeringIntegral::Span& row) { return row.to; });
    const Real drag = draws.drag * draws.lifetime;
    const auto velocityAt = [&](Real place) HWY_ATTR {
        return steeringVelocityAt(span, draws.steeringAngle, drag, place);
    };
    const Real to = greater(0, lesser(life, panel.spent));
    const Real width = to - panel.from;
    const Vec2Lanes change = panel.exponent * width;
    const RealMask isExponential = dot(change, change) > SteeringIntegral::leastSquaredChange;
    Vec2Lanes sum{};
    if (!allOf(isExponential)) {
        const Real middle = panel.from + width * 0.5;
        for (const auto& [offset, weight] : SteeringIntegral::gaussPairs)
            sum = sum + (velocityAt(middle - offset * width) + velocityAt(middle + offset * width)) * weight;
        sum = sum * width;
    }
    if (!noneOf(isExponential))
        sum = choose(isExponential,
                     rotated(velocityAt(to) - velocityAt(panel.from), {change.x, -change.y}) *
                         (width / dot(change, change)),
                     sum);
    return (panel.sumBefore + sum) * draws.lifetime;
}

/// As `MotionOffset::at`. `panel` counts in the lanes that steer and are not endless, and is null without
/// such lanes. The velocity is only right if it is wanted.
HWY_NOINLINE inline PhaseLanes offsetAt(const MotionOffset& offset, const DrawLanes& draws,
                                        const PanelLanes* panel, Real age, bool wantsVelocity) {
    const AgeLanes life(age, draws.lifetime);
    const RealMask goesStraight = equal(draws.steeringAngle, 0);
    const RealMask staysOnRay = equal(draws.orbitSpeed, 0);
    PhaseLanes result{};
    if (!allOf(hn::And(goesStraight, staysOnRay))) {
        const WeightLanes weights = weightsOf(draws.drag, integralTo(offset.speed(), life));
        const Real pace = wantsVelocity ? valueAt(offset.speed().curve(), life.share) : Real(1);
        PhaseLanes plain = PathLanes{draws.launch}.at(weights);
        plain.velocity = plain.velocity * pace;
        PhaseLanes turned = plain;
        if (!allOf(goesStraight)) {
            Vec2Lanes way{};
            if (panel != nullptr)
                way = rotated(draws.launch.velocity,
                              steeringUpTo(offset.steeringIntegral(), draws, *panel, life.share));
            if (wantsVelocity || !noneOf(life.isEndless())) {
                const Vec2Lanes heading =
                    rotated(draws.launch.velocity,
                            directionLanes(draws.steeringAngle * valueAt(offset.steering(), life.share)));
                way = choose(life.isEndless(), heading * weights.first, way);
                turned.velocity = choose(goesStraight, plain.velocity, heading * (weights.decay * pace));
            }
            turned.position = choose(goesStraight, plain.position, draws.launch.position + way);
        }
        if (!allOf(staysOnRay)) {
            const Vec2Lanes turn = directionLanes(draws.orbitSpeed * age);
            turned.position = choose(staysOnRay, turned.position, rotated(turned.position, turn));
            turned.velocity =
                choose(staysOnRay, turned.velocity,
                       rotated(turned.velocity, turn) +
                           perpendicular(turned.position) * (draws.orbitSpeed * radiansPerDegree));
        }
        result = {turned.position - plain.position, turned.velocity - plain.velocity};
    }
    const auto add = [&](Real speed, const LifeCurve& curve, Real& position, Real& velocity) HWY_ATTR {
        if (allOf(equal(speed, 0)))
            return;
        position = position + speed * integralTo(curve, life);
        if (wantsVelocity)
            velocity = velocity + speed * valueAt(curve.curve(), life.share);
    };
    add(draws.addedVelocity.x, offset.addedX(), result.position.x, result.velocity.x);
    add(draws.addedVelocity.y, offset.addedY(), result.position.y, result.velocity.y);
    return result;
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
