#pragma once

#include <array>
#include <cstddef>

namespace driftless {

/// Measures the outline of an ellipse, whose point at an angle is (cos, ratio x sin).
class EllipseOutline {
public:
    /// It allocates nothing, and costs nothing if the ratio stays.
    void setRatio(double ratio);

    /// The angle that lies this share of the way along the outline between two others. All are in degrees.
    double angleBetween(double start, double end, double share) const;

private:
    static constexpr std::size_t pieces = 32;
    static constexpr double degreesOfPiece = 180.0 / pieces;

    /// Length per degree, up to a factor that all lengths here share.
    double paceAt(double degrees) const;
    double lengthOver(double start, double degrees) const;
    double lengthUpTo(double degrees) const;

    double ratio_ = -1;
    /// Over half a turn, which the other half repeats.
    std::array<double, pieces + 1> lengthsUpTo_{};
};

} // namespace driftless
