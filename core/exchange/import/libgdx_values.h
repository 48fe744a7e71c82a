#pragma once

#include "core/effect/look.h"
#include "core/exchange/import/libgdx_file.h"

// libGDX's low-and-high values in Driftless's terms.

namespace driftless {

/// All that the value can be where its scaling is `scaling`.
Range gdxRangeAt(const GdxValue& value, double scaling);

/// A value as one draw times a curve.
struct Factored {
    Range range;       ///< where the value is largest
    Curve curve;       ///< 1 there
    bool exact = true; ///< false if low and high do not keep in proportion
};

Factored factored(const GdxValue& value);

/// Exact unless `isTiedToItsStart`.
LifeValue gdxLifeValue(const GdxValue& value);
/// Whether the end is a drawn start plus a change, where a life value would draw the two independently.
bool isTiedToItsStart(const GdxValue& value);

/// An exact life value for such a value, if its change is not drawn too and it stays above 0.
std::optional<LifeValue> gdxLifeValueBetweenCurves(const GdxValue& value);

/// The curve with `change` applied to each of its values.
template <typename Change>
Curve mappedCurve(Curve curve, const Change& change) {
    for (CurveKey& key : curve.keys)
        key.value = change(key.value);
    return curve.extremes().varies() ? curve : Curve::constant(curve.at(0));
}

} // namespace driftless
