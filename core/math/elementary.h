#pragma once

/// The C library's functions round differently from one system to the next, and even from one CPU to the
/// next. These give the same bits everywhere, and those of their vector forms in elementary_lanes.h. Sines
/// and cosines are in angle.h.
namespace driftless::portable {

/// 0 below -708, and infinite above 709.
double exp(double x);
double log(double x);
/// ln(1 + x), which keeps its digits near 0.
double log1p(double x);
/// For a base that is not negative. The error grows with the logarithm of the result.
double pow(double base, double exponent);
double cbrt(double x);
/// The length of (x, y), also where their squares would overflow.
double hypot(double x, double y);
/// 0 at the origin.
double atan2(double y, double x);

} // namespace driftless::portable
