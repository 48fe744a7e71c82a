#pragma once

#include "core/math/vec2.h"

#include <algorithm>
#include <limits>

namespace driftless {

/// An axis-aligned rectangle, empty until it includes a point.
struct Bounds {
    Vec2 min{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    Vec2 max{-std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};

    bool empty() const { return !(min.x <= max.x && min.y <= max.y); }
    Vec2 size() const { return max - min; }
    Vec2 center() const { return (min + max) * 0.5; }
    bool contains(Vec2 p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }

    bool overlaps(const Bounds& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }

    void include(Vec2 point, double margin = 0) {
        min = {std::min(min.x, point.x - margin), std::min(min.y, point.y - margin)};
        max = {std::max(max.x, point.x + margin), std::max(max.y, point.y + margin)};
    }
    void include(const Bounds& other) {
        if (!other.empty()) {
            include(other.min);
            include(other.max);
        }
    }

    bool operator==(const Bounds&) const = default;
};

} // namespace driftless
