// Curves, gradients and colors on vectors of doubles, with the bits of their plain forms. Highway includes
// this once for each instruction set.

#include "core/math/gradient.h"
#include "core/math/piecewise_curve.h"
#include "core/math/piecewise_integral.h"

#if defined(DRIFTLESS_CURVE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_CURVE_LANES
#undef DRIFTLESS_CURVE_LANES
#else
#define DRIFTLESS_CURVE_LANES
#endif

#include "core/math/real_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {

struct PieceLanes {
    Real start, end, c0, c1, c2, c3;

    HWY_INLINE Real shareAt(Real t) const { return (t - start) / (end - start); }
    HWY_INLINE Real valueAt(Real f) const { return c0 + f * (c1 + f * (c2 + f * c3)); }
    HWY_INLINE Real areaTo(Real f) const {
        return (end - start) * f * (c0 + f * (c1 * 0.5 + f * (c2 * (1.0 / 3) + f * (c3 * 0.25))));
    }
};

HWY_INLINE Real valueAt(const PiecewiseCurve& curve, Real t) {
    if (curve.isConstant)
        return curve.first;
    const auto piece =
        rowsAt<PieceLanes>(std::span(curve.pieces), t, [](const CurvePiece& row) { return row.end; });
    return choose(t < 0, curve.first, choose(t < 1, piece.valueAt(piece.shareAt(t)), curve.last));
}

HWY_INLINE Real areaUpTo(const PiecewiseIntegral& integral, Real x) {
    struct StretchLanes {
        PieceLanes piece;
        Real areaBefore, areaAfter;
    };
    if (integral.stretches().empty())
        return 0;
    const auto found =
        rowsAt<StretchLanes>(std::span(integral.stretches()), x,
                             [](const PiecewiseIntegral::Stretch& row) { return row.piece.end; });
    const PieceLanes& piece = found.piece;
    return choose(x < piece.end,
                  found.areaBefore + piece.areaTo(greater(0, x - piece.start) / (piece.end - piece.start)),
                  integral.total());
}

struct RgbaLanes {
    Real r, g, b, a;
};

HWY_INLINE RgbaLanes operator*(const RgbaLanes& x, const RgbaLanes& y) {
    return {x.r * y.r, x.g * y.g, x.b * y.b, x.a * y.a};
}

HWY_INLINE RgbaLanes colorAt(const Gradient& gradient, Real t) {
    const std::vector<GradientStop>& stops = gradient.stops;
    auto color = inAllLanes<RgbaLanes>(stops.empty() ? Color{} : stops.front().color);
    for (std::size_t index = 1; index < stops.size(); ++index) {
        const auto& [start, from] = stops[index - 1];
        const auto& [end, to] = stops[index];
        if (allOf(t < start))
            return color;
        if (noneOf(t < end))
            continue;
        const Real f = (t - start) / (end - start);
        const RealMask before = t < start;
        color = {choose(before, color.r, from.r + (to.r - from.r) * f),
                 choose(before, color.g, from.g + (to.g - from.g) * f),
                 choose(before, color.b, from.b + (to.b - from.b) * f),
                 choose(before, color.a, from.a + (to.a - from.a) * f)};
    }
    return stops.empty() ? color : chooseLanesOrRow(t < stops.back().t, color, stops.back().color);
}

// A packed color is the lower half of a lane. Adding 2^52 to a double rounds it to a whole number, which then
// stands in its lowest bits.

HWY_INLINE void storePacked(const RgbaLanes& color, std::uint64_t* to) {
    const hn::RebindToUnsigned<Reals> words;
    const auto byte = [&](Real value) HWY_ATTR {
        const Real share = hn::Min(hn::Max(value.lanes, Real(0.0).lanes), Real(1.0).lanes);
        return hn::BitCast(words, (share * 255 + 0x1p52).lanes);
    };
    hn::StoreU(hn::Or(hn::Or(byte(color.r), hn::ShiftLeft<8>(byte(color.g))),
                      hn::Or(hn::ShiftLeft<16>(byte(color.b)), hn::ShiftLeft<24>(byte(color.a)))),
               words, to);
}

/// 1/255 in two parts. With them two products give the quotient of each byte, and sooner than a division.
constexpr double byteShareHigh = 0x1.0101010100000p-8;
constexpr double byteShareLow = 0x1.0101010101010p-48;
static_assert([] {
    for (int byte = 0; byte < 256; ++byte)
        if (byte * byteShareHigh + byte * byteShareLow != byte / 255.0)
            return false;
    return true;
}());

HWY_INLINE RgbaLanes loadUnpacked(const std::uint64_t* from) {
    const hn::RebindToUnsigned<Reals> words;
    const auto channel = [&](hn::Vec<hn::RebindToUnsigned<Reals>> bits) HWY_ATTR {
        const Real bias = 0x1p52;
        const Real byte =
            Real(hn::Or(hn::BitCast(reals, hn::And(bits, hn::Set(words, 255))), bias.lanes)) - bias;
        return byte * byteShareHigh + byte * byteShareLow;
    };
    const auto bits = hn::LoadU(words, from);
    return {channel(bits), channel(hn::ShiftRight<8>(bits)), channel(hn::ShiftRight<16>(bits)),
            channel(hn::ShiftRight<24>(bits))};
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
