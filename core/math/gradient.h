#pragma once

#include "core/math/color.h"

#include <vector>

namespace driftless {

struct GradientStop {
    double t = 0;
    Color color;

    bool operator==(const GradientStop&) const = default;
};

/// Stops in order of t, from 0 to 1, mixed in sRGB and held past the ends. Two stops at one t are a step.
struct Gradient {
    std::vector<GradientStop> stops{{0, {}}, {1, {}}};

    static Gradient line(Color from, Color to) { return {{{0, from}, {1, to}}}; }

    Color at(double t) const;

    bool operator==(const Gradient&) const = default;
};

} // namespace driftless
