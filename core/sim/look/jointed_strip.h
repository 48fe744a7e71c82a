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

/// Adds strips of any shape to a layer, joint by joint, from the head of each to its tail. It leaves out
/// points that coincide, cuts off sharp corners, and unfolds the inside of turns.
class JointedStrip {
public:
    JointedStrip(Layer& layer, const StripRoom& room);

    /// `center` holds floats. A negative width at the head mirrors the picture.
    void add(Vec2 center, double along, double width, Rgba8 color, const ShadeValues& shade);
    /// Gives the points their width and texture. With a `tileLength` the texture repeats.
    void finish(std::optional<double> tileLength);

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
