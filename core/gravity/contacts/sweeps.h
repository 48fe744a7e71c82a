#pragma once

#include "core/gravity/storage/bounded_list.h"
#include "core/math/bounds.h"

#include <cstdint>

namespace driftless {

/// A disc that moves evenly over a leg, and holds a body at every moment of it.
struct Sweep {
    Vec2 middle;     ///< halfway through the leg
    Vec2 halfTravel; ///< from there to the end
    double radius = 0;

    /// Wide enough to cover the rounding of any test on it.
    static Sweep between(Vec2 start, Vec2 end, double radius) {
        const double size = std::abs(start.x) + std::abs(start.y) + std::abs(end.x) + std::abs(end.y);
        return {(start + end) / 2, (end - start) / 2, radius + 1e-14 * size};
    }

    Bounds box() const {
        const Vec2 reach{std::abs(halfTravel.x) + radius, std::abs(halfTravel.y) + radius};
        return {middle - reach, middle + reach};
    }
};

/// Sweeps, packed so that one can be screened against many. Fast bodies have large boxes that mostly overlap
/// where the two are at different times, and this sorts those out for a fraction of a nanosecond each.
class SweepColumns {
public:
    static constexpr std::size_t mostScreened = 64;

    explicit SweepColumns(std::size_t capacity)
        : x(capacity), y(capacity), halfX(capacity), halfY(capacity), radius(capacity) {}

    std::size_t usedBytes() const { return usedBytesOf(x, y, halfX, halfY, radius); }
    void resize(std::size_t size) {
        for (auto* column : {&x, &y, &halfX, &halfY, &radius})
            column->resize(size);
    }

    Sweep operator[](std::size_t place) const {
        return {{x[place], y[place]}, {halfX[place], halfY[place]}, radius[place]};
    }
    void set(std::size_t place, const Sweep& sweep) {
        x[place] = sweep.middle.x;
        y[place] = sweep.middle.y;
        halfX[place] = sweep.halfTravel.x;
        halfY[place] = sweep.halfTravel.y;
        radius[place] = sweep.radius;
    }

    /// Bit n is set if the sweep at `begin + n` may touch the one at `own`. It never misses one that does.
    std::uint64_t screen(std::size_t own, std::size_t begin, std::size_t count) const;

    BoundedList<double> x, y, halfX, halfY, radius;
};

} // namespace driftless
