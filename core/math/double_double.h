#pragma once

namespace driftless {

/// About 32 digits, as a double and what it lacks. Unlike the compilers' own wide types, it is the same
/// everywhere. Values stay below 1e299.
struct DoubleDouble {
    double high = 0;
    double low = 0;

    constexpr DoubleDouble(double rounded = 0, double rest = 0) : high(rounded), low(rest) {}
    constexpr explicit operator double() const { return high; }
};

/// Knuth's two-sum.
constexpr DoubleDouble exactSum(double a, double b) {
    const double sum = a + b;
    const double partOfB = sum - a;
    return {sum, (a - (sum - partOfB)) + (b - partOfB)};
}

/// Dekker's product: halves of 26 bits multiply without rounding.
constexpr DoubleDouble exactProduct(double a, double b) {
    const auto halves = [](double value) {
        const double spread = value * (0x1p27 + 1);
        const double high = spread - (spread - value);
        return DoubleDouble(high, value - high);
    };
    const DoubleDouble x = halves(a);
    const DoubleDouble y = halves(b);
    const double product = a * b;
    return {product, ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low};
}

/// dividend - quotient * divisor, rounded only once if the quotient is within a factor of two of the true
/// one.
constexpr double remainderOf(double dividend, double divisor, double quotient) {
    const DoubleDouble product = exactProduct(quotient, divisor);
    return (dividend - product.high) - product.low;
}

constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble sum = exactSum(a.high, b.high);
    return exactSum(sum.high, sum.low + (a.low + b.low));
}
constexpr DoubleDouble operator-(DoubleDouble a, DoubleDouble b) {
    return a + DoubleDouble(-b.high, -b.low);
}
constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble product = exactProduct(a.high, b.high);
    return exactSum(product.high, product.low + (a.high * b.low + a.low * b.high));
}
constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
    const double rough = a.high / b.high;
    return exactSum(rough, (a - b * rough).high / b.high);
}

} // namespace driftless
