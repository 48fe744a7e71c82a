// The elementary functions on vectors. Highway includes this once for each instruction set, and
// elementary.cpp makes the scalar forms from it, with one lane.
//
// Addition, subtraction, multiplication and division round alike on every machine, and nothing else is used.

#include <bit>
#include <limits>
#include <numbers>

#if defined(DRIFTLESS_ELEMENTARY_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_ELEMENTARY_LANES
#undef DRIFTLESS_ELEMENTARY_LANES
#else
#define DRIFTLESS_ELEMENTARY_LANES
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

namespace elementary {

template <class D>
constexpr bool isSingle = sizeof(hn::TFromD<D>) == sizeof(float);

template <class D>
HWY_INLINE hn::Vec<D> constant(D d, double value) {
    return hn::Set(d, static_cast<hn::TFromD<D>>(value));
}

/// ln 2 in two parts. The first is so short that its product with any exponent is exact, also in a float.
constexpr double ln2High = 0x1.62e4p-1;
constexpr double ln2Low = 1.4286068203094172321e-6;

constexpr double expTerm(int n) {
    double factorial = 1;
    for (int factor = 2; factor <= n + 2; ++factor)
        factorial *= factor;
    return 1 / factorial;
}
constexpr double atanhTerm(int n) {
    return 1.0 / (2 * n + 3);
}
constexpr double atanTerm(int n) {
    return n % 2 == 0 ? -atanhTerm(n) : atanhTerm(n);
}

template <unsigned Power, class V>
HWY_INLINE V squaredUpTo(V x) {
    if constexpr (Power == 1)
        return x;
    else
        return squaredUpTo<Power / 2>(x * x);
}

/// Term(First) + Term(First + 1) x + ..., by Estrin's scheme, whose chain of operations is short.
template <double (*Term)(int), unsigned Count, int First = 0, class D>
HWY_INLINE hn::Vec<D> series(D d, hn::Vec<D> x) {
    if constexpr (Count == 1) {
        constexpr double term = Term(First);
        return constant(d, term);
    } else {
        constexpr unsigned low = std::bit_floor(Count - 1);
        return series<Term, low, First>(d, x) +
               squaredUpTo<low>(x) * series<Term, Count - low, First + static_cast<int>(low)>(d, x);
    }
}

} // namespace elementary

/// e^x. It is 0 below -708 and infinite above 709; for floats, below -87 and above 88.
template <class D>
HWY_INLINE hn::Vec<D> expLanes(D d, hn::Vec<D> x) {
    using namespace elementary;
    using Limits = std::numeric_limits<hn::TFromD<D>>;
    const hn::RebindToUnsigned<D> bits;
    // Adding this rounds to a whole number k, and leaves the exponent field of 2^k in the lowest bits.
    const auto shift = constant(d, (isSingle<D> ? 0x1.8p23 : 0x1.8p52) + (Limits::max_exponent - 1));
    const auto shifted = x * constant(d, std::numbers::log2e) + shift;
    const auto k = shifted - shift;
    const auto r = (x - k * constant(d, ln2High)) - k * constant(d, ln2Low);
    const auto nearOne = constant(d, 1) + (r + r * r * series<expTerm, (isSingle<D> ? 6 : 12)>(d, r));
    const auto result =
        nearOne * hn::BitCast(d, hn::ShiftLeft<Limits::digits - 1>(hn::BitCast(bits, shifted)));
    return hn::IfThenElse(x > constant(d, isSingle<D> ? 88 : 709), hn::Set(d, Limits::infinity()),
                          hn::IfThenZeroElse(x < constant(d, isSingle<D> ? -87 : -708), result));
}

/// The natural logarithm of doubles.
template <class D>
HWY_INLINE hn::Vec<D> logLanes(D d, hn::Vec<D> x) {
    using namespace elementary;
    using Limits = std::numeric_limits<double>;
    static_assert(!isSingle<D>);
    const hn::RebindToUnsigned<D> bits;
    const auto bitsOf = [&](double value) HWY_ATTR { return hn::BitCast(bits, hn::Set(d, value)); };

    // x = 2^k (1 + f), with 1 + f between the root of a half and the root of two.
    const auto subnormal = x < hn::Set(d, Limits::min());
    const auto normal = hn::BitCast(bits, hn::IfThenElse(subnormal, x * hn::Set(d, 0x1p54), x));
    const auto exponent = hn::ShiftRight<52>(normal + (bitsOf(1) - bitsOf(std::numbers::sqrt2 / 2)));
    const auto f = hn::BitCast(d, normal - hn::ShiftLeft<52>(exponent) + bitsOf(1)) - hn::Set(d, 1);
    const auto k = hn::BitCast(d, hn::Or(exponent, bitsOf(0x1p52))) -
                   hn::IfThenElse(subnormal, hn::Set(d, 0x1p52 + 1023 + 54), hn::Set(d, 0x1p52 + 1023));

    // ln(1 + f) = 2 atanh s, and 2 s = f - s f. So the exact f leads, and only a correction is rounded.
    const auto s = f / (hn::Set(d, 2) + f);
    const auto z = s * s;
    const auto correction = s * (f - (z + z) * series<atanhTerm, 10>(d, z));
    const auto result = k * hn::Set(d, ln2High) + (f - (correction - k * hn::Set(d, ln2Low)));

    const auto ofPositive = hn::IfThenElse(x < hn::Set(d, Limits::infinity()), result, x);
    const auto ofOthers =
        hn::IfThenElse(x == hn::Zero(d), hn::Set(d, -Limits::infinity()), hn::Set(d, Limits::quiet_NaN()));
    return hn::IfThenElse(x > hn::Zero(d), ofPositive, ofOthers);
}

/// The angle of (x, y) in radians, from -pi to pi, where |x| + |y| is finite. That of the origin is 0.
template <class D>
HWY_INLINE hn::Vec<D> atan2Lanes(D d, hn::Vec<D> y, hn::Vec<D> x) {
    using namespace elementary;
    constexpr double pi = std::numbers::pi;
    const auto steep = hn::Abs(y) > hn::Abs(x);
    const auto lesser = hn::IfThenElse(steep, hn::Abs(x), hn::Abs(y));
    const auto greater = hn::IfThenElse(steep, hn::Abs(y), hn::Abs(x));
    // Measured from the axis or from the diagonal, whichever is nearer, the angle is at most pi / 8.
    const auto nearDiagonal = lesser > greater * constant(d, std::numbers::sqrt2 - 1);
    const auto rise = lesser - hn::IfThenElseZero(nearDiagonal, greater);
    const auto run = greater + hn::IfThenElseZero(nearDiagonal, lesser);
    const auto t = hn::IfThenZeroElse(run == hn::Zero(d), rise / run);
    const auto z = t * t;
    auto angle = hn::IfThenElseZero(nearDiagonal, constant(d, pi / 4)) +
                 (t + t * z * series<atanTerm, (isSingle<D> ? 8 : 20)>(d, z));
    angle = hn::IfThenElse(steep, constant(d, pi / 2) - angle, angle);
    return hn::CopySign(hn::IfThenElse(x < hn::Zero(d), constant(d, pi) - angle, angle), y);
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
