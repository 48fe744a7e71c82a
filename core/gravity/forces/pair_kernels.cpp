#include "core/gravity/forces/pair_kernels.h"

#include "core/parallel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/gravity/forces/pair_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/math/partial_sums_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {
namespace pairs {

static_assert(PairRun::alignment == PartialSums::block);
using Tag = PartialSums::Tag;
using Doubles = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::size_t lanes = PartialSums::lanes;

HWY_INLINE Doubles unlessCoincident(Doubles distanceSquared, Doubles value) {
    return hn::IfThenElseZero(distanceSquared > hn::Set(tag, leastDistanceSquared), value);
}

HWY_INLINE Doubles squaredTouching(Doubles sumOfRadii) {
    const Doubles touching = hn::Max(sumOfRadii, hn::Zero(tag));
    return touching * touching;
}

/// One body's pull on a vector of others, and theirs on it.
struct PullRow {
    double* HWY_RESTRICT ax;
    double* HWY_RESTRICT ay;
    Doubles mass;
    PartialSums sumX;
    PartialSums sumY;

    HWY_INLINE void add(std::size_t part, std::size_t place, Doubles dx, Doubles dy, Doubles otherMass,
                        Doubles sumOfRadii) {
        const Doubles squared = hn::Max(dx * dx + dy * dy, squaredTouching(sumOfRadii));
        const Doubles inverseCube =
            unlessCoincident(squared, hn::Set(tag, 1) / (squared * hn::Sqrt(squared)));
        const Doubles pullX = dx * inverseCube;
        const Doubles pullY = dy * inverseCube;
        sumX.parts[part] += otherMass * pullX;
        sumY.parts[part] += otherMass * pullY;
        hn::Store(hn::Load(tag, ax + place) - mass * pullX, tag, ax + place);
        hn::Store(hn::Load(tag, ay + place) - mass * pullY, tag, ay + place);
    }
};

struct BindingRow {
    PartialSums sum;

    HWY_INLINE void add(std::size_t part, std::size_t /*place*/, Doubles dx, Doubles dy, Doubles otherMass,
                        Doubles sumOfRadii) {
        const Doubles apart = dx * dx + dy * dy;
        const Doubles squared = hn::Max(apart, squaredTouching(sumOfRadii));
        const Doubles inverse = hn::Set(tag, 1) / hn::Sqrt(squared);
        const Doubles deepening = hn::Set(tag, 1) + hn::Set(tag, 0.5) * (squared - apart) * inverse * inverse;
        sum.parts[part] += unlessCoincident(squared, otherMass * inverse * deepening);
    }
};

/// Calls visit(part, place) for each vector from the start of a block up to `end`. A wider vector takes in
/// more of the padding, whose terms are zeros and change no sum.
template <typename Visit>
HWY_INLINE void forEachVector(std::size_t begin, std::size_t end, const Visit& visit) {
    for (std::size_t block = begin; block < end; block += PartialSums::block) {
#pragma GCC unroll 8
        for (std::size_t part = 0; part < PartialSums::partCount; ++part)
            if (part == 0 || block + part * lanes < end)
                visit(part, block + part * lanes);
    }
}

/// Hands `row` the bodies of `run` as seen from the one at `own`; only later ones if that is in the run.
template <typename Row>
HWY_INLINE void walkRow(const PairField& field, std::size_t own, PairRun run, bool inside, Row& row) {
    const double* HWY_RESTRICT xs = field.x.data();
    const double* HWY_RESTRICT ys = field.y.data();
    const double* HWY_RESTRICT masses = field.mass.data();
    const double* HWY_RESTRICT radii = field.radius.data();
    const Doubles radius = hn::Set(tag, radii[own]);
    const Doubles x = hn::Set(tag, xs[own]);
    const Doubles y = hn::Set(tag, ys[own]);
    const std::size_t end = run.begin + run.count;
    const std::size_t whole = inside ? PairRun::padded(own + 1) : run.begin;
    if (inside) {
        forEachVector(whole - PartialSums::block, std::min(whole, end),
                      [&](std::size_t part, std::size_t place) HWY_ATTR {
                          if (place + lanes <= own + 1)
                              return;
                          const auto earlier = hn::FirstN(tag, own + 1 - std::min(place, own + 1));
                          row.add(part, place, hn::IfThenZeroElse(earlier, hn::Load(tag, xs + place) - x),
                                  hn::IfThenZeroElse(earlier, hn::Load(tag, ys + place) - y),
                                  hn::Load(tag, masses + place),
                                  hn::IfThenZeroElse(earlier, hn::Load(tag, radii + place) + radius));
                      });
    }
    forEachVector(whole, end, [&](std::size_t part, std::size_t place) HWY_ATTR {
        row.add(part, place, hn::Load(tag, xs + place) - x, hn::Load(tag, ys + place) - y,
                hn::Load(tag, masses + place), hn::Load(tag, radii + place) + radius);
    });
}

} // namespace pairs

HWY_FLATTEN void attractPairsKernel(PairField& field, PairRun a, PairRun b) {
    using namespace pairs;
    for (std::size_t own = a.begin; own < a.begin + a.count; ++own) {
        PullRow row{field.ax.data(), field.ay.data(), hn::Set(tag, field.mass[own]), PartialSums::zero(),
                    PartialSums::zero()};
        walkRow(field, own, b, a.begin == b.begin, row);
        field.ax[own] += row.sumX.total();
        field.ay[own] += row.sumY.total();
    }
}

HWY_FLATTEN double bindingOfPairsKernel(const PairField& field, PairRun a, PairRun b) {
    using namespace pairs;
    PartialSums sum = PartialSums::zero();
    for (std::size_t own = a.begin; own < a.begin + a.count; ++own) {
        BindingRow row{PartialSums::zero()};
        walkRow(field, own, b, a.begin == b.begin, row);
#pragma GCC unroll 8
        for (std::size_t part = 0; part < PartialSums::partCount; ++part)
            sum.parts[part] += hn::Set(tag, field.mass[own]) * row.sum.parts[part];
    }
    return sum.total();
}

HWY_FLATTEN double massOverDistanceKernel(const BodyStore& bodies, std::size_t count, double time,
                                          const Body& from, std::size_t skipped) {
    using namespace pairs;
    BindingRow row{PartialSums::zero()};
    const Doubles ownRadius = hn::Set(tag, from.radius > 0 ? from.radius : PairField::untouchable);
    forEachVector(0, count, [&](std::size_t part, std::size_t index) HWY_ATTR {
        // These are the bits of BodyStore::alongLine: bodies on one point have to coincide.
        const Doubles elapsed =
            hn::Max(hn::Zero(tag), hn::Set(tag, time) - hn::LoadU(tag, bodies.since.data() + index));
        const Doubles x =
            hn::LoadU(tag, bodies.x.data() + index) + hn::LoadU(tag, bodies.vx.data() + index) * elapsed;
        const Doubles y =
            hn::LoadU(tag, bodies.y.data() + index) + hn::LoadU(tag, bodies.vy.data() + index) * elapsed;
        const auto present =
            hn::And(hn::FirstN(tag, std::min(count - index, lanes)),
                    hn::Iota(tag, static_cast<double>(index)) != hn::Set(tag, static_cast<double>(skipped)));
        const Doubles radius = hn::LoadU(tag, bodies.radius.data() + index);
        row.add(part, index, x - hn::Set(tag, from.position.x), y - hn::Set(tag, from.position.y),
                hn::IfThenElseZero(present, hn::LoadU(tag, bodies.mass.data() + index)),
                hn::IfThenElseZero(hn::And(present, radius > hn::Zero(tag)), radius + ownRadius));
    });
    return row.sum.total();
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {

void attractPairs(PairField& field, PairRun a, PairRun b) {
    DRIFTLESS_DISPATCH(attractPairsKernel)(field, a, b);
}

double bindingOfPairs(const PairField& field, PairRun a, PairRun b) {
    return DRIFTLESS_DISPATCH(bindingOfPairsKernel)(field, a, b);
}

double massOverDistance(const BodyStore& bodies, std::size_t count, double time, const Body& from,
                        std::size_t skipped) {
    return DRIFTLESS_DISPATCH(massOverDistanceKernel)(bodies, count, time, from, skipped);
}

} // namespace driftless
#endif
