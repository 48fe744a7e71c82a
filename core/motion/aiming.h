#pragma once

#include "core/effect/motion.h"
#include "core/effect/traced_path.h"
#include "core/motion/contract.h"

// How a target changes where a particle is. Both are functions of the free path and the target as it is now,
// so they cannot overshoot, and follow a target that moves.

namespace driftless {

class ArrivalBlend {
public:
    explicit ArrivalBlend(const Arrival& arrival) : start_(arrival.start), ease_(piecesOf(arrival.ease)) {}

    bool hasBegun(double age, double lifetime) const { return age > start_ * lifetime; }
    /// `swing` is how far it is off to the side when it is halfway.
    Phase2 at(const Phase2& free, Vec2 target, Vec2 swing, double age, double lifetime) const;

private:
    double start_;
    std::vector<CurvePiece> ease_;
};

class PathBlend {
public:
    PathBlend(const PathFollowing& following, const CurvedPath& path)
        : path_(path), start_(following.start), progress_(piecesOf(following.progress)),
          grip_(piecesOf(following.grip)) {}

    /// `draw`, from 0 to 1, picks where the particle begins.
    Phase2 at(const Phase2& free, double draw, double age, double lifetime) const;

private:
    TracedPath path_;
    Range start_;
    std::vector<CurvePiece> progress_;
    std::vector<CurvePiece> grip_;
};

/// Stretches along the line from `origin` to the beam's own `end`, and turns that line toward the target.
Phase2 spanned(const Phase2& free, Vec2 origin, Vec2 end, Vec2 target);

} // namespace driftless
