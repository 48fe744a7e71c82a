#pragma once

#include "core/math/curve.h"

namespace driftless {

/// A curve with its pieces worked out, for reading it often. It gives the bits of `Curve::at`.
struct PiecewiseCurve {
    std::vector<CurvePiece> pieces;
    double first;
    double last;
    bool isConstant;

    explicit PiecewiseCurve(const Curve& curve = {})
        : pieces(piecesOf(curve)), first(curve.at(-1)), last(curve.at(1)),
          isConstant(curve.isConstant(first)) {}

    double at(double t) const {
        if (isConstant || t < 0)
            return first;
        if (!(t < 1))
            return last;
        const CurvePiece* piece = pieces.data();
        while (!(t < piece->end))
            ++piece;
        return piece->valueAt((t - piece->start) / (piece->end - piece->start));
    }
};

} // namespace driftless
