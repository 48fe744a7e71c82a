#pragma once

#include "core/sim/output/snapshot.h"

namespace driftless {

/// Builds triangle strips point by point, from the head of each to its tail.
class StripBuilder {
public:
    /// Makes room for this many strips and points in all.
    StripBuilder(Strips& strips, std::size_t mostStrips, std::size_t mostPoints);

    /// `along` runs from 0 at the head to 1 at the tail.
    void add(Vec2 position, double along, double width, Color color);
    /// Gives the points their width and texture. With a `tileLength` the texture repeats.
    void finish(std::optional<double> tileLength = {});

private:
    Strips& strips_;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
};

} // namespace driftless
