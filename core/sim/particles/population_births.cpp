#include "core/sim/particles/overflow.h"
#include "core/sim/particles/population_rows.h"

namespace driftless {

void Population::spawn(const ParticleLaunch& launch, BirthNumbers numbers, const Environment& environment) {
    const std::size_t index = pool_.size();
    Newborn newborn = newbornOf(launch);
    // A column of scales or turns changes what a snapshot holds, so theirs stay 1 and 0.
    for (std::size_t column = 0; index == 0 && column < static_cast<std::size_t>(FloatColumn::Scale);
         ++column)
        pool_.floats.setCommon(static_cast<FloatColumn>(column), newborn.floats[column]);
    pool_.floats.useFor(newborn.floats, index);
    const Slot slot = newborn.slot = pool_.handles.acquire();
    writeRow(newborn, launch, numbers);

    if (const Segment first = firstSegmentOf(launch, environment.hostWind); !isModest(first)) {
        mayOverflow_ = true;
        double& lifetime = pool_.records[slot].lifetime;
        lifetime = ageOfOverflow(first, lifetime);
        if (launch.startAge > 0)
            lifetime = std::max(lifetime, launch.lifetimeIfEndedAtOnce());
        pool_.exact[ExactColumn::NextEventNanos][index] = static_cast<double>(deathAt(index).nanos);
    }
    if (anchored_ || !courses_.empty()) {
        startCourse(index, launch);
        if (anchored_ && launch.startAge > 0)
            flyHeadStart(index, launch, environment);
        else if (anchored_)
            beginSegment(index, environment, true);
        schedule(index);
    }
    agenda_.add(slot, static_cast<Nanos>(pool_.exact[ExactColumn::NextEventNanos][index]));
}

void Population::startCourse(std::size_t index, const ParticleLaunch& launch) {
    const EmitterProgram& program = *program_;
    const Motion& motion = program.emitter.motion;
    const Slot slot = pool_.handles.slotAt(index);
    if (!courses_.empty())
        courses_[slot] = {.nextFlight = flightAfter(launch.birth(), launch.time.nanos)};
    if (!anchored_)
        return;
    if (!history_.empty())
        history_.clear(slot);
    pool_.exact[ExactColumn::OwnDrag][index] = launch.drag;
    if (program.pushesFromOrigin) {
        pool_.exact[ExactColumn::Radial][index] =
            drawn(motion.radialAcceleration, launch.key, Channel::Radial);
        pool_.exact[ExactColumn::Tangential][index] =
            drawn(motion.tangentialAcceleration, launch.key, Channel::Tangential);
    }
    Phase2 state = launch.state;
    if (program.detourIsForce)
        state.velocity = state.velocity * std::max(motion.speedOverLife.at(0), leastPace) +
                         program.detour->velocityAt(detourDraws(index), 0, steeringAt(index));
    setAnchor(index, launch.birth(), state);
}

} // namespace driftless
