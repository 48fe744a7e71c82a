#include "core/sim/program/fast_paths.h"

namespace driftless {

FastPaths planFastPaths(const EmitterProgram& program, bool alone, bool observed) {
    const EmissionProgram& emission = program.emission;
    const MotionProgram& motion = program.motion;
    const bool unheard = program.links.empty() && !observed;
    FastPaths fast;
    fast.silentDeaths = unheard && !motion.changesAnchors() && emission.minAlive == 0 && program.runOut == 0;
    // A run is a few frames' worth of births, and little enough to stay in the cache. A small pool gains
    // nothing.
    if (fast.silentDeaths && alone && program.tracksOf(ReadTime::Birth).empty() && !program.group.moves &&
        !program.drawing.look.ribbon && program.capacity >= 512 && emission.rate.amountPerCycle() > 0)
        fast.longestRun = std::min<std::size_t>(program.capacity / 32, 4096);
    fast.contactsAhead = unheard && motion.hasContacts() && !motion.hasSinks &&
                         motion.collision.response != CollisionResponse::Die;
    fast.directSeek =
        alone && program.longestLife != endless && emission.minAlive == 0 &&
        emission.mostRequestsWithin(program.longestLife) <= static_cast<double>(program.capacity);
    if (program.capacity > 4096)
        fast.longestSpan =
            std::clamp(nanosOf(program.longestLife / 32), nanosPerSecond / 30, fast.longestSpan);
    return fast;
}

} // namespace driftless
