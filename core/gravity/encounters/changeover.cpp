#include "core/gravity/encounters/changeover.h"

#include "core/math/elementary.h"

namespace driftless {
namespace {

/// The share among N equal bodies is N times this. Each pair then adds the same error at any N.
constexpr double sharePerBody = 2e-4;
/// The share in a crowd that holds all of the mass. Passes that are too quick for their kicks heat it, by the
/// square of this.
constexpr double selfGravitatingShare = 0.03;

double meanUpTo(const BoundedList<double>& masses, double bound) {
    double sum = 0;
    double count = 0;
    for (const double mass : masses) {
        sum += mass <= bound ? mass : 0;
        count += mass <= bound ? 1 : 0;
    }
    return count > 0 ? sum / count : bound;
}

} // namespace

Changeover::Changeover(const BodyStore& bodies, double constant, double seconds, double refinement,
                       double finestShare)
    : scale_(2 * constant * seconds * seconds), sharePerBody_(refinement * sharePerBody),
      finestShare_(finestShare) {
    const auto count = static_cast<double>(std::max<std::size_t>(1, bodies.size()));
    for (const double mass : bodies.mass)
        totalMass_ += mass;
    // The mean of the lighter bodies, since one star would make the mean of all say nothing of its dust.
    const double heaviestCommon = 4 * meanUpTo(bodies.mass, totalMass_ / count);
    for (const double mass : bodies.mass)
        commonMass_ = std::max(commonMass_, mass <= heaviestCommon ? mass : 0);
    // A crowd that holds little of the mass adds little to the error.
    const double forCrowd =
        selfGravitatingShare * std::sqrt(totalMass_ / std::min(totalMass_, count * commonMass_));
    coarsestShare_ = refinement * std::min({dustShare, sharePerBody * count, forCrowd});
    commonRadius_ = portable::cbrt(radiusCubed(commonMass_, commonMass_));
}

double Changeover::radiusCubed(double massA, double massB) const {
    const double heavier = std::max({massA, massB, commonMass_});
    const double lighter = std::max(std::min(massA, massB), commonMass_);
    const double wanted = sharePerBody_ * sharePerBody_ * (totalMass_ / heavier) * (totalMass_ / lighter);
    const double coarsest = coarsestShare_ * coarsestShare_;
    const double allowed = lighter > commonMass_ ? std::min(coarsest, wanted) : coarsest;
    const double shareSquared = std::max(finestShare_ * finestShare_, allowed);
    return std::min(1e300, scale_ * heavier / shareSquared);
}

double Changeover::radius(double massA, double massB) const {
    return std::max(massA, massB) <= commonMass_ ? commonRadius_ : portable::cbrt(radiusCubed(massA, massB));
}

double Changeover::reach(double mass, double heaviestPartner) const {
    return radius(mass, std::min(mass, heaviestPartner)) - commonRadius_ / 2;
}

} // namespace driftless
