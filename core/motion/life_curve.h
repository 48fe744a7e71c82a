#pragma once

#include "core/math/piecewise_curve.h"
#include "core/math/piecewise_integral.h"

#include <algorithm>

namespace driftless {

/// How far through its life a particle is, from 0 to 1. One that never dies stays at 0.
inline double lifeShare(double age, double lifetime) {
    return lifetime > 0 ? std::min(age / lifetime, 1.0) : 1;
}

/// A curve over a particle's life, with its integral over the particle's age. For a speed over life, that
/// integral is the clock that the particle's motion runs on.
class LifeCurve {
public:
    LifeCurve() = default;
    explicit LifeCurve(const Curve& curve) : curve_(curve), integral_(curve_.pieces) {}

    const PiecewiseCurve& curve() const { return curve_; }
    const PiecewiseIntegral& integral() const { return integral_; }
    double valueAt(double age, double lifetime) const { return curve_.at(lifeShare(age, lifetime)); }

    double integralTo(double age, double lifetime) const {
        return lifetime == endless ? age * curve_.at(0) : lifetime * integral_.upTo(lifeShare(age, lifetime));
    }

    /// The first age at which the integral is `integral`.
    double ageAt(double integral, double lifetime) const {
        if (integral <= 0)
            return 0;
        return lifetime == endless ? integral / curve_.at(0)
                                   : lifetime * integral_.reaching(integral / lifetime);
    }

private:
    PiecewiseCurve curve_;
    PiecewiseIntegral integral_{curve_.pieces};
};

} // namespace driftless
