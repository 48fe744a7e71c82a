// Doubles on vectors, in a form that reads like the plain code and gives its bits. Highway includes this once
// for each instruction set.

#include "core/math/vec2.h"

#include <array>
#include <cstring>
#include <span>

#if defined(DRIFTLESS_REAL_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_REAL_LANES
#undef DRIFTLESS_REAL_LANES
#else
#define DRIFTLESS_REAL_LANES
#endif

#include "core/math/elementary_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {

using Reals = hn::CappedTag<double, 8>;
constexpr Reals reals;
constexpr std::size_t realLanes = hn::MaxLanes(reals);
using RealMask = hn::Mask<Reals>;

struct Real {
    hn::Vec<Reals> lanes;

    Real() = default;
    HWY_INLINE Real(hn::Vec<Reals> values) : lanes(values) {}
    HWY_INLINE Real(double value) : lanes(hn::Set(reals, value)) {}
};

HWY_INLINE Real operator+(Real a, Real b) {
    return hn::Add(a.lanes, b.lanes);
}
HWY_INLINE Real operator-(Real a, Real b) {
    return hn::Sub(a.lanes, b.lanes);
}
HWY_INLINE Real operator*(Real a, Real b) {
    return hn::Mul(a.lanes, b.lanes);
}
HWY_INLINE Real operator/(Real a, Real b) {
    return hn::Div(a.lanes, b.lanes);
}
HWY_INLINE Real operator-(Real a) {
    return hn::Neg(a.lanes);
}
HWY_INLINE RealMask operator<(Real a, Real b) {
    return hn::Lt(a.lanes, b.lanes);
}
HWY_INLINE RealMask operator>(Real a, Real b) {
    return hn::Gt(a.lanes, b.lanes);
}
HWY_INLINE RealMask equal(Real a, Real b) {
    return hn::Eq(a.lanes, b.lanes);
}
HWY_INLINE bool allOf(RealMask mask) {
    return hn::AllTrue(reals, mask);
}
HWY_INLINE bool noneOf(RealMask mask) {
    return hn::AllFalse(reals, mask);
}

HWY_INLINE Real choose(RealMask mask, Real yes, Real no) {
    return hn::IfThenElse(mask, yes.lanes, no.lanes);
}
// As std::min and std::max. The processors' own differ in what they make of NaN and of zero's sign.
HWY_INLINE Real lesser(Real a, Real b) {
    return choose(b < a, b, a);
}
HWY_INLINE Real greater(Real a, Real b) {
    return choose(a < b, b, a);
}
HWY_INLINE Real clamped(Real value, Real low, Real high) {
    return lesser(greater(value, low), high);
}
HWY_INLINE Real magnitude(Real a) {
    return hn::Abs(a.lanes);
}

/// `first`, and one more in each lane after it.
HWY_INLINE Real countingFrom(std::size_t first) {
    static constexpr std::array<double, 8> steps{0, 1, 2, 3, 4, 5, 6, 7};
    return Real(hn::LoadU(reals, steps.data())) + static_cast<double>(static_cast<std::ptrdiff_t>(first));
}
HWY_INLINE Real loadReal(const double* from) {
    return hn::LoadU(reals, from);
}
HWY_INLINE void store(Real value, double* to) {
    hn::StoreU(value.lanes, reals, to);
}

// Where it emulates vectors, Highway does not let a float overflow.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
HWY_INLINE void store(Real value, float* to) {
    std::array<double, realLanes> values;
    store(value, values.data());
    for (const double one : values)
        *to++ = static_cast<float>(one);
}
#else
HWY_INLINE void store(Real value, float* to) {
    const hn::Rebind<float, Reals> floats;
    hn::StoreU(hn::DemoteTo(floats, value.lanes), floats, to);
}
#endif
HWY_INLINE Real loadReal(const float* from) {
    return hn::PromoteTo(reals, hn::LoadU(hn::Rebind<float, Reals>(), from));
}

struct Vec2Lanes {
    Real x, y;
};

HWY_INLINE Vec2Lanes lanesOf(Vec2 a) {
    return {a.x, a.y};
}
HWY_INLINE Vec2Lanes operator+(Vec2Lanes a, Vec2Lanes b) {
    return {a.x + b.x, a.y + b.y};
}
HWY_INLINE Vec2Lanes operator-(Vec2Lanes a, Vec2Lanes b) {
    return {a.x - b.x, a.y - b.y};
}
HWY_INLINE Vec2Lanes operator*(Vec2Lanes a, Real factor) {
    return {a.x * factor, a.y * factor};
}
HWY_INLINE Real dot(Vec2Lanes a, Vec2Lanes b) {
    return a.x * b.x + a.y * b.y;
}
HWY_INLINE Real length(Vec2Lanes a) {
    return hn::Sqrt(dot(a, a).lanes);
}
HWY_INLINE Vec2Lanes perpendicular(Vec2Lanes a) {
    return {-a.y, a.x};
}
HWY_INLINE Vec2Lanes rotated(Vec2Lanes a, Vec2Lanes turn) {
    return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}
HWY_INLINE Vec2Lanes choose(RealMask mask, Vec2Lanes yes, Vec2Lanes no) {
    return {choose(mask, yes.x, no.x), choose(mask, yes.y, no.y)};
}
HWY_INLINE Vec2Lanes normalizedOr(Vec2Lanes a, Vec2Lanes fallback) {
    const Real size = length(a);
    return choose(hn::And(size > 0, size < std::numeric_limits<double>::infinity()), {a.x / size, a.y / size},
                  fallback);
}

// A row is a struct of doubles, and its lanes are a struct of as many Reals, in the same order.

/// Makes each of its members with `member(index)`.
template <typename Lanes, typename Member>
HWY_INLINE Lanes madeOf(const Member& member) {
    Lanes lanes;
    HWY_UNROLL(16)
    for (std::size_t index = 0; index < sizeof(Lanes) / sizeof(Real); ++index) {
        const Real value = member(index);
        std::memcpy(reinterpret_cast<std::byte*>(&lanes) + index * sizeof value, &value, sizeof value);
    }
    return lanes;
}

template <typename Member = double, typename Whole>
HWY_INLINE Member memberOf(const Whole& whole, std::size_t index) {
    Member member{};
    std::memcpy(static_cast<void*>(&member),
                reinterpret_cast<const std::byte*>(&whole) + index * sizeof member, sizeof member);
    return member;
}

template <typename Lanes, typename Row>
HWY_INLINE Lanes chooseLanesOrRow(RealMask keep, const Lanes& lanes, const Row& row) {
    return madeOf<Lanes>([&](std::size_t index) HWY_ATTR {
        return choose(keep, memberOf<Real>(lanes, index), memberOf(row, index));
    });
}

template <typename Lanes, typename Row>
HWY_INLINE Lanes inAllLanes(const Row& row) {
    static_assert(sizeof(Lanes) / sizeof(Real) == sizeof(Row) / sizeof(double));
    return madeOf<Lanes>([&](std::size_t index) HWY_ATTR { return Real(memberOf(row, index)); });
}

/// Rows that are written one by one, and read a vector at a time.
template <typename Row, typename Lanes, std::size_t Most>
class RowsToLanes {
public:
    HWY_INLINE void set(std::size_t place, const Row& row) {
        HWY_UNROLL(16)
        for (std::size_t index = 0; index < count; ++index)
            columns_[index][place] = memberOf(row, index);
    }
    HWY_INLINE Lanes from(std::size_t place) const {
        return madeOf<Lanes>([&](std::size_t index) HWY_ATTR { return loadReal(&columns_[index][place]); });
    }

private:
    static constexpr std::size_t count = sizeof(Row) / sizeof(double);
    static_assert(sizeof(Lanes) == count * sizeof(Real));

    alignas(64) std::array<std::array<double, Most>, count> columns_;
};

/// For each lane, the first row whose `end(row)` is above its `place`, or else the last.
template <typename Lanes, typename Row, typename End>
HWY_INLINE Lanes rowsAt(std::span<const Row> rows, Real place, const End& end) {
    const Row* row = rows.data();
    while (row != &rows.back() && noneOf(place < end(*row)))
        ++row;
    auto lanes = inAllLanes<Lanes>(*row);
    for (; row != &rows.back() && !allOf(place < end(*row)); ++row)
        lanes = chooseLanesOrRow(place < end(*row), lanes, row[1]);
    return lanes;
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
