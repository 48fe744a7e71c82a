#pragma once

#include "core/sim/output/snapshot.h"

namespace driftless {

/// The most that a layer's strips can hold.
struct StripRoom {
    std::size_t strips = 0;
    std::size_t points = 0; ///< in all
    std::size_t pointsOfOne = 0;
    /// Of one strip. Each takes a pair of vertices more; those beyond this number are pinched.
    std::size_t sharpCorners = 4;
};

/// Builds a layer's triangle strips point by point, from the head of each to its tail.
class StripBuilder {
public:
    StripBuilder(Layer& layer, const StripRoom& room);

    /// `along` runs from 0 at the head to 1 at the tail. A negative width at the head mirrors the picture.
    void add(Vec2 position, double along, double width, Color color, const ShadeValues& shade = {});
    /// Gives the points their width and texture. With a `tileLength` the texture repeats.
    void finish(std::optional<double> tileLength = {});

private:
    void turnLastJoint(Vec2 onward);

    Strips& strips_;
    /// What is drawn is this much wider than the vertices say, and must not fold either.
    double growth_;
    std::size_t mostSharpCorners_;
    std::size_t firstPair_ = 0;
    std::size_t joints_ = 0;
    std::size_t sharpCorners_ = 0;
    bool isMirrored_ = false;
};

} // namespace driftless
