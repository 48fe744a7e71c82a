#include "core/sim/look/sprite_kernel.h"

#include "core/parallel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/look/place_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/motion/contract_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {
namespace {

using Floats = hn::CappedTag<float, 16>;
using V = hn::Vec<Floats>;
constexpr Floats d;

/// A vector of floats from as many doubles, less `origin`. Subtracting first keeps late times precise.
HWY_INLINE V narrowed(const double* values, double origin = 0) {
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(d, static_cast<float>(*values - origin));
#else
    const hn::Half<Floats> half;
    const hn::Rebind<double, decltype(half)> wide;
    const auto base = hn::Set(wide, origin);
    return hn::Combine(d, hn::DemoteTo(half, hn::Sub(hn::LoadU(wide, values + hn::Lanes(wide)), base)),
                       hn::DemoteTo(half, hn::Sub(hn::LoadU(wide, values), base)));
#endif
}

HWY_INLINE V secondsSinceLanes(const double* nanos, double now) {
    return hn::Mul(narrowed(nanos, now), hn::Set(d, -1e-9F));
}

/// Each block asks for a later one's memory, and nothing has asked for the first one's.
void prefetchFirstBlock(const ParticlePool& pool, std::size_t count, const SpriteColumns& sprites) {
    const auto prefetchRows = [](const auto* rows, std::size_t size) { prefetchRange(rows, rows + size); };
    prefetchRows(pool.exact[ExactColumn::BirthNanos], count);
    for (int column = 0; column < static_cast<int>(FloatColumn::Scale); ++column) {
        const auto name = static_cast<FloatColumn>(column);
        prefetchRows(pool.floats[name], pool.floats.has(name) ? count : 1);
    }
    for (const Buffer<float>* column : {&sprites.x, &sprites.y, &sprites.width})
        prefetchRows(column->data(), count);
    prefetchRows(sprites.color.data(), count);
}

struct TrajectoryLanes {
    V x, y, velocityX, velocityY, accelerationX, accelerationY, drag, time;
};

template <typename LoadTrajectory>
HWY_INLINE void placeRows(const ParticlePool& pool, const SpriteMoment& moment, SpriteBlock& block,
                          SpriteColumns& sprites, const LoadTrajectory& loadTrajectory) {
    const auto now = static_cast<double>(moment.now);
    const bool wantsVelocity = moment.wantsVelocity;
    const std::size_t first = block.first;
    const std::size_t count = block.count;
    const std::size_t ahead = block.ahead;
    const double* births = pool.exact[ExactColumn::BirthNanos] + first;
    const auto inverseLifetimes = pool.floats.reader(FloatColumn::InverseLifetime);
    float* outX = sprites.x.data() + first;
    float* outY = sprites.y.data() + first;
    for (std::size_t row = 0; row < count; row += hn::Lanes(d)) {
        prefetchFar(births + row + ahead);
        prefetchFar(births + row + ahead + 8);
        prefetchFar(inverseLifetimes.at(first + row + ahead));
        prefetchFar(outX + row + ahead);
        prefetchFar(outY + row + ahead);
        // A particle that waits for a wipe is not born yet.
        const V age = hn::Max(secondsSinceLanes(births + row, now), hn::Zero(d));
        hn::Store(age, d, block.age.data() + row);
        hn::Store(hn::Min(hn::Mul(age, hn::LoadU(d, inverseLifetimes.at(first + row))), hn::Set(d, 1)), d,
                  block.life.data() + row);
        const TrajectoryLanes s = loadTrajectory(first + row, age);
        const LaneWeights<Floats> weights = laneWeights(d, s.drag, s.time);
        hn::Store(weights.position(s.x, s.velocityX, s.accelerationX), d, outX + row);
        hn::Store(weights.position(s.y, s.velocityY, s.accelerationY), d, outY + row);
        if (!wantsVelocity)
            continue;
        hn::Store(weights.velocity(s.velocityX, s.accelerationX), d, block.velocityX.data() + row);
        hn::Store(weights.velocity(s.velocityY, s.accelerationY), d, block.velocityY.data() + row);
    }
}

} // namespace

void placeSpritesKernel(const ParticlePool& pool, const SpriteMoment& moment, SpriteBlock& block,
                        SpriteColumns& sprites) {
    const auto now = static_cast<double>(moment.now);
    if (block.first == 0)
        prefetchFirstBlock(pool, block.count, sprites);
    if (moment.anchored) {
        using enum ExactColumn;
        const auto& exact = pool.exact;
        const std::array columns{exact[X],
                                 exact[Y],
                                 exact[VelocityX],
                                 exact[VelocityY],
                                 exact[AccelerationX],
                                 exact[AccelerationY],
                                 exact[Drag],
                                 exact[AnchorNanos]};
        placeRows(pool, moment, block, sprites, [&](std::size_t row, V /*age*/) HWY_ATTR {
            const auto column = [&](std::size_t index) HWY_ATTR { return narrowed(columns[index] + row); };
            return TrajectoryLanes{column(0), column(1), column(2), column(3),
                                   column(4), column(5), column(6), secondsSinceLanes(columns[7] + row, now)};
        });
        return;
    }
    using enum FloatColumn;
    const auto& floats = pool.floats;
    const std::array columns{floats.reader(X),
                             floats.reader(Y),
                             floats.reader(VelocityX),
                             floats.reader(VelocityY),
                             floats.reader(AccelerationX),
                             floats.reader(AccelerationY),
                             floats.reader(Drag)};
    const std::size_t ahead = block.ahead;
    placeRows(pool, moment, block, sprites, [&](std::size_t row, V age) HWY_ATTR {
        const auto column = [&](std::size_t index) HWY_ATTR { return hn::LoadU(d, columns[index].at(row)); };
        prefetchFar(columns[2].at(row + ahead));
        prefetchFar(columns[3].at(row + ahead));
        return TrajectoryLanes{column(0), column(1), column(2), column(3),
                               column(4), column(5), column(6), age};
    });
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {

void placeSprites(const ParticlePool& pool, const SpriteMoment& moment, SpriteBlock& block,
                  SpriteColumns& sprites) {
    DRIFTLESS_DISPATCH(placeSpritesKernel)(pool, moment, block, sprites);
}

} // namespace driftless
#endif
