#include "core/sim/program/fast_paths.h"

namespace driftless {

FastPaths planFastPaths(const EmitterProgram& program, bool alone, bool observed) {
    const EmissionProgram& emission = program.emission;
    const MotionProgram& motion = program.motion;
    const auto isHeard = [&](ChildTrigger on) {
        return observed ||
               std::ranges::any_of(program.links, [&](const ChildLink& link) { return link.child.on == on; });
    };
    FastPaths fast;
    fast.silentDeaths = program.links.empty() && !observed && !motion.changesAnchors() &&
                        emission.minAlive == 0 && program.runOut == 0;
    // The last state also tells of an overflow, and here the trajectory alone can rule that out.
    fast.unheardDeaths = !isHeard(ChildTrigger::Death) && !motion.aims() && !motion.addsOffset() &&
                         program.targets().speedOverLife.extremes().max < 1e6;
    // A run is a few frames' worth of births, and little enough to stay in the cache. A small pool gains
    // nothing.
    if (fast.silentDeaths && alone && program.tracksOf(ReadTime::Birth).empty() && !program.group.moves &&
        !program.drawing.look.ribbon && program.capacity >= 512 && emission.rate.amountPerCycle() > 0)
        fast.longestRun = std::min<std::size_t>(program.capacity / 32, 4096);
    fast.contactsAhead = !isHeard(ChildTrigger::Collision) && !isHeard(ChildTrigger::Flight) &&
                         motion.hasContacts() && !motion.hasSinks &&
                         motion.collision.response != CollisionResponse::Die;
    fast.clearings = motion.onTicks && motion.hasContacts();
    fast.directSeek =
        alone && program.longestLife != endless && emission.minAlive == 0 &&
        emission.mostRequestsWithin(program.longestLife) <= static_cast<double>(program.capacity);
    if (program.capacity > 4096)
        fast.longestSpan =
            std::clamp(nanosOf(program.longestLife / 32), nanosPerSecond / 30, fast.longestSpan);
    // Particles that are born and die within it go through the agenda's heap, which is slow when large.
    fast.lookAhead = nanosOf(std::min(program.capacity > 1024 ? program.longestLife / 32 : endless, 0.125));
    return fast;
}

} // namespace driftless
