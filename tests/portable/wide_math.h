#pragma once

// The elementary functions to about 30 digits, by plain Taylor series. They share no constant and no method
// of reduction with those under test.

#include "core/math/double_double.h"

#include <cmath>

namespace driftless::wide {

constexpr DoubleDouble ln2{0.6931471805599453, 2.3190468138462996e-17};
constexpr DoubleDouble quarterTurn{1.5707963267948966, 6.123233995736766e-17};

/// e^x / 2^twos. The division keeps the result in the range of a DoubleDouble.
inline DoubleDouble exp(DoubleDouble x, int twos = 0) {
    const double whole = std::round(x.high / ln2.high);
    const DoubleDouble rest = x - ln2 * whole;
    DoubleDouble sum = 1;
    for (int n = 26; n > 0; --n)
        sum = 1 + sum * rest / n;
    return sum * std::ldexp(1.0, static_cast<int>(whole) - twos);
}

inline DoubleDouble log(DoubleDouble x) {
    int twos = 0;
    const double leading = std::frexp(x.high, &twos);
    if (leading < 0.7)
        --twos;
    const DoubleDouble nearOne{std::ldexp(x.high, -twos), std::ldexp(x.low, -twos)};
    const DoubleDouble ratio = (nearOne - 1) / (nearOne + 1);
    DoubleDouble sum = 0;
    for (int n = 47; n > 0; n -= 2)
        sum = sum * ratio * ratio + DoubleDouble(2) / n;
    return sum * ratio + ln2 * twos;
}

struct Direction {
    DoubleDouble cosine;
    DoubleDouble sine;
};

inline Direction directionOf(DoubleDouble radians) {
    const DoubleDouble rest = radians - quarterTurn * (4 * std::round(radians.high / (4 * quarterTurn.high)));
    Direction sum{1, 0};
    for (int n = 48; n > 0; --n)
        sum = {1 - sum.sine * rest / n, sum.cosine * rest / n};
    return sum;
}

/// The angle of (x, y), by one step of Newton's method from an estimate that has half of the digits.
inline DoubleDouble angleNear(double estimate, double y, double x) {
    const auto [cosine, sine] = directionOf(estimate);
    const DoubleDouble along = cosine * x + sine * y;
    return along.high > 0 ? estimate + (cosine * y - sine * x) / along : estimate + 2 * quarterTurn;
}

} // namespace driftless::wide
