#pragma once

#include "core/effect/effect.h"

#include <map>

namespace driftless {

/// The longest that one of an emitter's own particles can live, in seconds.
double longestLifeOf(const Effect& effect, const Emitter& emitter);

/// Whether a collider or a force field may end a life.
bool mayDieEarly(const Effect& effect, const Emitter& emitter);

/// For how many seconds a trail can show after its particle's death. Driven properties must be at their
/// widest.
double runOutOf(const Effect& effect, const Emitter& emitter);

/// How long each emitter's particles and all their descendants can last, in seconds.
class Lineages {
public:
    enum class Until { Death, TrailsAreGone };

    /// A life without end counts as `endlessLife`.
    explicit Lineages(const Effect& effect, Until until = Until::Death, double endlessLife = endless)
        : effect_(effect), until_(until), endlessLife_(endlessLife) {}

    double of(const Emitter& emitter);
    double longest();

private:
    const Effect& effect_;
    Until until_;
    double endlessLife_;
    std::map<const Emitter*, double> lengths_;
};

} // namespace driftless
