#include "tests/portable/vector_forms.h"

#include "core/parallel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tests/portable/vector_forms.cpp"
#include <hwy/foreach_target.h>

#include "core/math/elementary_lanes.h"
#include "core/math/partial_sums_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {

template <typename Number>
VectorResults<Number> applyForms(const std::vector<Number>& y, const std::vector<Number>& x) {
    const hn::CappedTag<Number, 16> d;
    VectorResults<Number> results{x, x, x};
    for (std::size_t index = 0; index < x.size(); index += hn::Lanes(d)) {
        const auto xs = hn::LoadU(d, x.data() + index);
        const auto ys = hn::LoadU(d, y.data() + index);
        hn::StoreU(expLanes(d, xs), d, results.exp.data() + index);
        hn::StoreU(atan2Lanes(d, ys, xs), d, results.atan2.data() + index);
        if constexpr (sizeof(Number) == sizeof(double))
            hn::StoreU(logLanes(d, ys), d, results.log.data() + index);
    }
    return results;
}

VectorResults<double> doubleFormsKernel(const std::vector<double>& y, const std::vector<double>& x) {
    return applyForms(y, x);
}

VectorResults<float> floatFormsKernel(const std::vector<float>& y, const std::vector<float>& x) {
    return applyForms(y, x);
}

double partialSumKernel(const std::vector<double>& terms) {
    PartialSums sums = PartialSums::zero();
    for (std::size_t index = 0; index < terms.size(); index += PartialSums::lanes)
        sums.parts[index / PartialSums::lanes % PartialSums::partCount] +=
            hn::LoadU(PartialSums::Tag(), terms.data() + index);
    return sums.total();
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {

VectorResults<double> vectorFormsOf(const std::vector<double>& y, const std::vector<double>& x) {
    return DRIFTLESS_DISPATCH(doubleFormsKernel)(y, x);
}

VectorResults<float> vectorFormsOf(const std::vector<float>& y, const std::vector<float>& x) {
    return DRIFTLESS_DISPATCH(floatFormsKernel)(y, x);
}

double partialSumOf(const std::vector<double>& terms) {
    return DRIFTLESS_DISPATCH(partialSumKernel)(terms);
}

} // namespace driftless
#endif
