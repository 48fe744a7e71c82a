#include "core/sim/particles/overflow.h"
#include "core/sim/particles/population.h"

namespace driftless {

void Population::spawn(const ParticleLaunch& launch, BirthNumbers numbers, const Environment& environment) {
    double lifetime = launch.lifetime;
    if (const Segment first = firstSegmentOf(launch, environment.hostWind); !isModest(first)) {
        mayOverflow_ = true;
        lifetime = ageOfOverflow(first, lifetime);
        if (launch.startAge > 0)
            lifetime = std::max(lifetime, launch.lifetimeIfEndedAtOnce());
    }

    const std::size_t index = pool_.size();
    const FloatRow floats = floatsOf(launch);
    // A column of scales or turns changes what a snapshot holds, so theirs stay 1 and 0.
    for (std::size_t column = 0; index == 0 && column < static_cast<std::size_t>(FloatColumn::Scale);
         ++column)
        pool_.floats.setCommon(static_cast<FloatColumn>(column), floats[column]);
    pool_.floats.useFor(floats, index);

    const Slot slot = pool_.handles.acquire();
    writeRow(slot, launch, lifetime, (launch.birth() + lifetime).nanos, numbers);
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

Segment Population::firstSegmentOf(const ParticleLaunch& launch, Vec2 hostWind) const {
    const Motion& motion = program_->emitter.motion;
    return {launch.state, motion.acceleration + (motion.wind + hostWind) * launch.drag, launch.drag};
}

FloatRow Population::floatsOf(const ParticleLaunch& launch) const {
    constexpr double largest = 1e30;
    const auto single = [](double value) { return static_cast<float>(value); };
    const auto unlessAnchored = [&](double value) { return anchored_ ? 0 : single(value); };
    const auto& [position, velocity] = launch.state;
    return {single(std::min(1 / launch.lifetime, largest)),
            unlessAnchored(position.x),
            unlessAnchored(position.y),
            unlessAnchored(velocity.x),
            unlessAnchored(velocity.y),
            unlessAnchored(std::min(launch.drag, largest)),
            single(launch.spriteScale),
            single(launch.spriteTurn)};
}

void Population::writeRow(Slot slot, const ParticleLaunch& launch, double lifetime, Nanos death,
                          BirthNumbers numbers) {
    const std::size_t index = pool_.handles.indexOf(slot);
    const Instant birth = launch.birth();
    pool_.records[slot] = {numbers.id,           launch.key, birth.fraction, lifetime, launch.state.position,
                           launch.state.velocity};
    pool_.exact[ExactColumn::BirthNanos][index] = static_cast<double>(birth.nanos);
    pool_.exact[ExactColumn::NextEventNanos][index] = static_cast<double>(death);
    if (pool_.exact.has(ExactColumn::OriginX)) {
        pool_.exact[ExactColumn::OriginX][index] = launch.origin.x;
        pool_.exact[ExactColumn::OriginY][index] = launch.origin.y;
    }
    pool_.floats.setRow(index, floatsOf(launch));
    pool_.tags.setRow(index,
                      {lookKeyOf(launch.key), static_cast<std::uint32_t>(numbers.serial), launch.strand});
}

void Population::startCourse(std::size_t index, const ParticleLaunch& launch) {
    const EmitterProgram& program = *program_;
    const Motion& motion = program.emitter.motion;
    const Slot slot = pool_.handles.slotAt(index);
    if (!courses_.empty())
        courses_[slot] = {.contact = {.zones = zonesAt(program.zones, launch.state.position)},
                          .nextFlight = flightAfter(launch.birth(), launch.time.nanos)};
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
                         program.detour->velocityAt(detourDraws(index), 0);
    setAnchor(index, launch.birth(), state);
}

} // namespace driftless
