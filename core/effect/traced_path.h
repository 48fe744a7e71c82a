#pragma once

#include "core/effect/composition.h"

namespace driftless {

/// A curved path as short straight pieces, by the share of the way along it.
class TracedPath {
public:
    struct Point {
        Vec2 position;
        Vec2 slope; ///< of the position, by the share
    };

    explicit TracedPath(const CurvedPath& path);

    /// A closed path goes round again; an open one stays at its ends.
    Point at(double share) const;
    /// Those of a closed path end with the first.
    const std::vector<Vec2>& points() const { return points_; }
    bool isClosed() const { return closed_; }

private:
    std::vector<Vec2> points_;
    std::vector<double> shares_;
    bool closed_;
};

} // namespace driftless
