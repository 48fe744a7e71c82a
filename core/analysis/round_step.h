#pragma once

#include <cmath>

namespace driftless {

/// The least of 1, 2 or 5 times a power of ten that is at least `size`; 1 if the size is of no use.
inline double roundStepAbove(double size) {
    if (!(size > 1e-300 && size < 1e300))
        return 1;
    const double power = std::pow(10.0, std::floor(std::log10(size)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= size)
            return factor * power;
    }
    return 10 * power;
}

} // namespace driftless
