#pragma once

#include "core/gravity/storage/body_store.h"

namespace driftless {

/// Says, for one step, within what radius a pair is too quick for the step's single kick: where the step is
/// more than some share of the pair's free-fall time. The share is finer for pairs that hold much of the
/// mass, and in small systems, where it costs little.
class Changeover {
public:
    /// Up to this share, a crowd that holds the mass keeps its energy to a few percent through a collapse.
    static constexpr double crowdShare = 0.08;
    /// The share in a crowd that holds next to no mass, such as the stars around a galaxy's core.
    static constexpr double dustShare = 0.25;

    Changeover() = default;
    /// `refinement` scales every share, but no pair gets one below `finestShare`.
    Changeover(const BodyStore& bodies, double constant, double seconds, double refinement,
               double finestShare);

    double radiusCubed(double massA, double massB) const;
    double radius(double massA, double massB) const;
    /// The radius that most pairs have.
    double commonRadius() const { return commonRadius_; }
    /// A body's part of the radius: those of two bodies add up to at least that of the pair, unless both
    /// are heavier than `heaviestPartner`.
    double reach(double mass, double heaviestPartner) const;

    void transfer(StateStream& stream) {
        stream(scale_, sharePerBody_, finestShare_, coarsestShare_, totalMass_, commonMass_, commonRadius_);
    }

private:
    double scale_ = 0;
    double sharePerBody_ = 0;
    double finestShare_ = 0;
    double coarsestShare_ = 0;
    double totalMass_ = 0;
    /// Lighter bodies count as this heavy. Two that orbit each other then feel a third at the same instants,
    /// so that its pull moves them together and does not shake them apart.
    double commonMass_ = 0;
    double commonRadius_ = 0;
};

} // namespace driftless
