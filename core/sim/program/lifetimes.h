#pragma once

#include "core/effect/effect.h"

#include <map>

namespace driftless {

/// The longest that one of an emitter's own particles can live, in seconds.
double longestLifeOf(const Effect& effect, const Emitter& emitter);

/// How long each emitter's particles and all their descendants can last, in seconds.
class Lineages {
public:
    /// A life without end counts as `endlessLife`.
    explicit Lineages(const Effect& effect, double endlessLife = endless)
        : effect_(effect), endlessLife_(endlessLife) {}

    double of(const Emitter& emitter);
    double longest();

private:
    const Effect& effect_;
    double endlessLife_;
    std::map<const Emitter*, double> lengths_;
};

} // namespace driftless
