// The motion contract of contract.h on vectors. Highway includes this once for each instruction set.

#include "core/motion/phi_series.h"

#include <type_traits>

#if defined(DRIFTLESS_CONTRACT_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_CONTRACT_LANES
#undef DRIFTLESS_CONTRACT_LANES
#else
#define DRIFTLESS_CONTRACT_LANES
#endif

#include "core/math/elementary_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {

template <class D>
struct LaneWeights {
    hn::Vec<D> decay;
    hn::Vec<D> first;
    hn::Vec<D> second;

    HWY_INLINE hn::Vec<D> position(hn::Vec<D> x, hn::Vec<D> v, hn::Vec<D> a) const {
        return hn::Add(x, v * first + hn::Mul(a, second));
    }
    HWY_INLINE hn::Vec<D> velocity(hn::Vec<D> v, hn::Vec<D> a) const { return v * decay + hn::Mul(a, first); }
};

/// Each lane takes the series or the closed form by its own z, so its neighbors cannot change its result.
template <class D>
HWY_INLINE LaneWeights<D> laneWeights(D d, hn::Vec<D> drag, hn::Vec<D> time) {
    using T = hn::TFromD<D>;
    // A float has fewer digits to get right: a shorter series reaches farther.
    constexpr bool single = std::is_same_v<T, float>;
    constexpr std::size_t firstTerm = single ? phi2Series.size() - 10 : 0;
    constexpr T limit = single ? 1 : phiSeriesLimit;

    const auto one = hn::Set(d, 1);
    const auto z = hn::Mul(drag, time);
    // Even and odd powers apart halve the chain of dependent operations.
    const auto zSquared = hn::Mul(z, z);
    auto odd = hn::Set(d, static_cast<T>(phi2Series[firstTerm]));
    auto even = hn::Set(d, static_cast<T>(phi2Series[firstTerm + 1]));
    HWY_UNROLL(8)
    for (std::size_t term = firstTerm + 2; term < phi2Series.size(); term += 2) {
        odd = odd * zSquared + hn::Set(d, static_cast<T>(phi2Series[term]));
        even = even * zSquared + hn::Set(d, static_cast<T>(phi2Series[term + 1]));
    }
    const auto phi2 = odd * z + even;
    const auto phi1 = one - z * phi2;
    LaneWeights<D> weights{one - z * phi1, hn::Mul(time, phi1), hn::Mul(hn::Mul(time, time), phi2)};

    const auto large = hn::Gt(z, hn::Set(d, limit));
    if (!hn::AllFalse(d, large)) {
        const auto decay = expLanes(d, hn::Neg(z));
        const auto inverseDrag = hn::Div(one, drag);
        const auto first = hn::Mul(hn::Sub(one, decay), inverseDrag);
        weights = {hn::IfThenElse(large, decay, weights.decay), hn::IfThenElse(large, first, weights.first),
                   hn::IfThenElse(large, hn::Mul(hn::Sub(time, first), inverseDrag), weights.second)};
    }
    return weights;
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
