#include "core/gravity/forces/pair_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/gravity/forces/pair_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {
namespace pairs {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, PairRun::alignment>;
using Doubles = hn::Vec<Tag>;
constexpr Tag tag;

HWY_INLINE double total(Doubles values) {
    return hn::GetLane(hn::SumOfLanes(tag, values));
}

HWY_INLINE Doubles unlessCoincident(Doubles distanceSquared, Doubles value) {
    return hn::IfThenElseZero(distanceSquared > hn::Set(tag, leastDistanceSquared), value);
}

/// One body's pull on a vector of others, and theirs on it.
struct PullRow {
    double* HWY_RESTRICT ax;
    double* HWY_RESTRICT ay;
    Doubles mass;
    Doubles sumX;
    Doubles sumY;

    HWY_INLINE void add(std::size_t place, Doubles dx, Doubles dy, Doubles otherMass) {
        const Doubles squared = hn::MulAdd(dx, dx, dy * dy);
        const Doubles inverseCube =
            unlessCoincident(squared, hn::Set(tag, 1) / (squared * hn::Sqrt(squared)));
        const Doubles pullX = dx * inverseCube;
        const Doubles pullY = dy * inverseCube;
        sumX = hn::MulAdd(otherMass, pullX, sumX);
        sumY = hn::MulAdd(otherMass, pullY, sumY);
        hn::Store(hn::NegMulAdd(mass, pullX, hn::Load(tag, ax + place)), tag, ax + place);
        hn::Store(hn::NegMulAdd(mass, pullY, hn::Load(tag, ay + place)), tag, ay + place);
    }
};

struct BindingRow {
    Doubles sum;

    HWY_INLINE void add(std::size_t /*place*/, Doubles dx, Doubles dy, Doubles otherMass) {
        const Doubles squared = hn::MulAdd(dx, dx, dy * dy);
        sum += unlessCoincident(squared, otherMass / hn::Sqrt(squared));
    }
};

/// Hands `row` the bodies of `run` as seen from the one at `own`; only later ones if that is in the run.
template <typename Row>
HWY_INLINE void walkRow(const PairField& field, std::size_t own, PairRun run, bool inside, Row& row) {
    const double* HWY_RESTRICT xs = field.x.data();
    const double* HWY_RESTRICT ys = field.y.data();
    const double* HWY_RESTRICT masses = field.mass.data();
    const std::size_t lanes = hn::Lanes(tag);
    const Doubles x = hn::Set(tag, xs[own]);
    const Doubles y = hn::Set(tag, ys[own]);
    std::size_t place = run.begin;
    if (inside) {
        place = own / lanes * lanes;
        const auto earlier = hn::FirstN(tag, own + 1 - place);
        row.add(place, hn::IfThenZeroElse(earlier, hn::Load(tag, xs + place) - x),
                hn::IfThenZeroElse(earlier, hn::Load(tag, ys + place) - y), hn::Load(tag, masses + place));
        place += lanes;
    }
    for (; place < run.begin + run.count; place += lanes)
        row.add(place, hn::Load(tag, xs + place) - x, hn::Load(tag, ys + place) - y,
                hn::Load(tag, masses + place));
}

} // namespace pairs

void attractPairsKernel(PairField& field, PairRun a, PairRun b) {
    using namespace pairs;
    for (std::size_t own = a.begin; own < a.begin + a.count; ++own) {
        PullRow row{field.ax.data(), field.ay.data(), hn::Set(tag, field.mass[own]), hn::Zero(tag),
                    hn::Zero(tag)};
        walkRow(field, own, b, a.begin == b.begin, row);
        field.ax[own] += total(row.sumX);
        field.ay[own] += total(row.sumY);
    }
}

double bindingOfPairsKernel(const PairField& field, PairRun a, PairRun b) {
    using namespace pairs;
    Doubles sum = hn::Zero(tag);
    for (std::size_t own = a.begin; own < a.begin + a.count; ++own) {
        BindingRow row{hn::Zero(tag)};
        walkRow(field, own, b, a.begin == b.begin, row);
        sum = hn::MulAdd(hn::Set(tag, field.mass[own]), row.sum, sum);
    }
    return total(sum);
}

double massOverDistanceKernel(const BodyStore& bodies, std::size_t count, double time, Vec2 point) {
    using namespace pairs;
    BindingRow row{hn::Zero(tag)};
    for (std::size_t index = 0; index < count; index += hn::Lanes(tag)) {
        // Unfused, to give the bits of BodyStore::alongLine: a body has to coincide with itself.
        const Doubles elapsed =
            hn::Max(hn::Zero(tag), hn::Set(tag, time) - hn::LoadU(tag, bodies.since.data() + index));
        const Doubles x =
            hn::LoadU(tag, bodies.x.data() + index) + hn::LoadU(tag, bodies.vx.data() + index) * elapsed;
        const Doubles y =
            hn::LoadU(tag, bodies.y.data() + index) + hn::LoadU(tag, bodies.vy.data() + index) * elapsed;
        const auto present = hn::FirstN(tag, std::min(count - index, hn::Lanes(tag)));
        row.add(index, x - hn::Set(tag, point.x), y - hn::Set(tag, point.y),
                hn::IfThenElseZero(present, hn::LoadU(tag, bodies.mass.data() + index)));
    }
    return total(row.sum);
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {

HWY_EXPORT(attractPairsKernel);
HWY_EXPORT(bindingOfPairsKernel);
HWY_EXPORT(massOverDistanceKernel);

void attractPairs(PairField& field, PairRun a, PairRun b) {
    HWY_DYNAMIC_DISPATCH(attractPairsKernel)(field, a, b);
}

double bindingOfPairs(const PairField& field, PairRun a, PairRun b) {
    return HWY_DYNAMIC_DISPATCH(bindingOfPairsKernel)(field, a, b);
}

double massOverDistance(const BodyStore& bodies, std::size_t count, double time, Vec2 point) {
    return HWY_DYNAMIC_DISPATCH(massOverDistanceKernel)(bodies, count, time, point);
}

} // namespace driftless
#endif
