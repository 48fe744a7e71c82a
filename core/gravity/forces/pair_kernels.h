#pragma once

#include "core/gravity/forces/pair_law.h"
#include "core/gravity/storage/body_store.h"

namespace driftless {

/// A stretch of a `PairField` that starts at a multiple of `alignment` and is padded up to one.
struct PairRun {
    static constexpr std::size_t alignment = 8;
    static constexpr std::size_t padded(std::size_t count) {
        return (count + alignment - 1) / alignment * alignment;
    }

    std::size_t begin = 0;
    std::size_t count = 0;
};

/// Bodies laid out for the pair kernels, with the sums of their accelerations.
struct PairField {
    explicit PairField(std::size_t size) : x(size), y(size), mass(size), radius(size), ax(size), ay(size) {}

    /// Stands for the radius of a point mass, so that its sum with any other is below 0.
    static constexpr double untouchable = -4 * BodyStore::largestMagnitude;

    void put(std::size_t place, Vec2 position, double bodyMass, double bodyRadius) {
        radius[place] = bodyRadius > 0 ? bodyRadius : untouchable;
        x[place] = position.x;
        y[place] = position.y;
        mass[place] = bodyMass;
        ax[place] = ay[place] = 0;
    }
    /// Fills the padding of a run with massless copies of its first body.
    void pad(PairRun run) {
        for (std::size_t place = run.count; place < PairRun::padded(run.count); ++place)
            put(run.begin + place, {x[run.begin], y[run.begin]}, 0, 0);
    }

    Scratch<double> x, y, mass, radius, ax, ay;
};

/// Adds the pull between each body of one run and each of another, to both. Given one run twice, it takes
/// each pair within that run once. Otherwise only `b` needs alignment and padding.
void attractPairs(PairField& field, PairRun a, PairRun b);

/// The sum of m1 m2 / r over the same pairs.
double bindingOfPairs(const PairField& field, PairRun a, PairRun b);

/// The sum of m / r from a body to the first `count` bodies along their lines, but for the one at `skipped`.
double massOverDistance(const BodyStore& bodies, std::size_t count, double time, const Body& from,
                        std::size_t skipped);

} // namespace driftless
