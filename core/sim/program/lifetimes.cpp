#include "core/sim/program/lifetimes.h"

#include "core/effect/driven_properties.h"
#include "core/effect/groups.h"

namespace driftless {
namespace {

/// What bears on how long its particles and their trails last, at its widest.
Emitter longestLived(const Effect& effect, const Emitter& emitter) {
    if (emitter.tracks.empty() && !emitter.birthCurves)
        return emitter;
    Effect widest{.parameters = effect.parameters, .emitters = {emitter}};
    spellOutTracks(widest.emitters[0], effect.duration);
    widenDrivenProperties(widest);
    return widest.emitters[0];
}

bool fadesOutFully(const Look& look) {
    const auto endsClear = [](const Gradient& gradient) { return gradient.at(1).a <= 0; };
    const LifeValue& opacity = look.opacity;
    return (endsClear(look.color) && (!look.altColor || endsClear(*look.altColor)) &&
            (!look.colorVariance || look.colorVariance->end.a == 0)) ||
           (opacity.curve.at(1) <= 0 && (!opacity.altCurve || opacity.altCurve->at(1) <= 0)) ||
           (opacity.end && opacity.end->max <= 0 && opacity.ease.at(1) == 1);
}

} // namespace

double longestLifeOf(const Effect& effect, const Emitter& emitter) {
    return longestLived(effect, emitter).lifetime.max / standingOf(effect, emitter.group).speed;
}

bool mayDieEarly(const Effect& effect, const Emitter& emitter) {
    return emitter.collision.response == CollisionResponse::Die ||
           std::ranges::any_of(effect.fields, [](const ForceField& field) {
               return field.killRadius > 0 || !field.tracks.empty();
           });
}

double runOutOf(const Effect& effect, const Emitter& emitter) {
    const std::optional<Trail>& trail = emitter.look.trail;
    if (!trail || !trail->runOut || emitter.body ||
        (trail->inheritColor && fadesOutFully(emitter.look) && !mayDieEarly(effect, emitter)))
        return 0;
    return std::min(trail->length, emitter.lifetime.max);
}

double Lineages::of(const Emitter& emitter) {
    if (!emitter.enabled)
        return 0;
    if (const auto known = lengths_.find(&emitter); known != lengths_.end())
        return known->second;
    lengths_[&emitter] = 0;
    const double life = emitter.lifetime.max == endless ? endlessLife_ : longestLifeOf(effect_, emitter);
    double longest = life;
    if (until_ == Until::TrailsAreGone)
        longest +=
            runOutOf(effect_, longestLived(effect_, emitter)) / standingOf(effect_, emitter.group).speed;
    for (const Child& child : emitter.children)
        for (const Emitter& target : effect_.emitters)
            if (target.name == child.emitter)
                longest = std::max(longest, (child.on == ChildTrigger::Birth ? 0 : life) + of(target));
    return lengths_[&emitter] = longest;
}

double Lineages::longest() {
    double length = 0;
    for (const Emitter& emitter : effect_.emitters)
        length = std::max(length, of(emitter));
    return length;
}

} // namespace driftless
