#include "core/sim/particles/particle_store.h"

#include "core/math/assert.h"
#include "core/motion/overflow.h"

namespace driftless {
namespace {

ExactColumn endOfColumns(const MotionProgram& motion, bool mayAnchor) {
    if (motion.pushesFromOrigin || motion.offset)
        return ExactColumn::Count;
    return mayAnchor ? ExactColumn::OriginX : ExactColumn::X;
}

template <typename Name, typename T>
void useIf(Columns<Name, T>& columns, bool needed, std::initializer_list<Name> names) {
    for (const Name name : names)
        if (needed)
            columns.use(name);
}

} // namespace

ParticleStore::ParticleStore(const EmitterProgram& program, bool mayAnchor)
    : ParticlePool(program.makesBodies() ? 0 : program.capacity, endOfColumns(program.motion, mayAnchor)),
      program_(&program), steering_(program.motion.offset ? handles.capacity() : 0) {
    clear();
}

void ParticleStore::clear() {
    using enum ExactColumn;
    handles.clear();
    uniform = motion().uniform.plusWind({});
    anchored_ = mayOverflow = false;
    exact.useNone();
    floats.useNone();
    floats.setCommon(FloatColumn::Scale, 1);
    floats.setCommon(FloatColumn::Turn, 0);
    useIf(exact, true, {BirthNanos, NextEventNanos});
    if (motion().changesAnchors())
        useAnchors();
    useIf(exact, motion().onTicks && !motion().zones.empty(), {ZoneWindX, ZoneWindY});
    useIf(exact, motion().pushesFromOrigin || motion().offset, {OriginX, OriginY, SteeringAngle});
    useIf(exact, motion().pushesFromOrigin, {Radial, Tangential});
    const LookProgram& drawing = program_->drawing;
    useIf(tags, drawing.isRandom, {TagColumn::LookKey});
    useIf(tags, drawing.needsOrder, {TagColumn::Serial});
    useIf(tags, drawing.look.ribbon.has_value(), {TagColumn::Strand});
}

void ParticleStore::useAnchors() {
    using enum ExactColumn;
    DRIFTLESS_ASSERT(!anchored_);
    useIf(exact, true,
          {X, Y, VelocityX, VelocityY, AccelerationX, AccelerationY, Drag, AnchorNanos, AnchorFraction,
           OwnDrag});
    for (std::size_t row = 0; row < size(); ++row) {
        const Trajectory first = trajectoryAt(row);
        setAnchor(row, birthAt(row), first.start);
        setTrajectory(row, first);
        exact[OwnDrag][row] = first.drag;
    }
    anchored_ = true;
}

void ParticleStore::add(const ParticleLaunch& launch, BirthNumbers numbers) {
    const std::size_t row = size();
    Newborn newborn = newbornOf(launch);
    // A column of scales or turns changes what a snapshot holds, so theirs stay 1 and 0.
    for (std::size_t column = 0; row == 0 && column < static_cast<std::size_t>(FloatColumn::Scale); ++column)
        floats.setCommon(static_cast<FloatColumn>(column), newborn.floats[column]);
    floats.useFor(newborn.floats, row);
    newborn.slot = handles.acquire();
    writeRow(newborn, launch, numbers);

    if (const Trajectory first = firstTrajectoryOf(launch.state, launch.drag); !cannotOverflow(first)) {
        mayOverflow = true;
        double& lifetime = records[newborn.slot].lifetime;
        lifetime = ageOfOverflow(first, lifetime);
        if (launch.startAge > 0)
            lifetime = std::max(lifetime, launch.lifetimeIfEndedAtOnce());
        setNextEvent(row, deathAt(row).nanos);
    }
    if (!anchored_)
        return;
    exact[ExactColumn::OwnDrag][row] = launch.drag;
    if (motion().pushesFromOrigin)
        setPair(ExactColumn::Radial, ExactColumn::Tangential, row,
                {drawn(program_->birth.radialAcceleration, launch.key, Channel::Radial),
                 drawn(program_->birth.tangentialAcceleration, launch.key, Channel::Tangential)});
    Phase2 state = launch.state;
    if (motion().offsetIsForce)
        state.velocity = motion().offset->firstVelocity(offsetDrawsAt(row), state.velocity, steeringAt(row));
    setAnchor(row, newborn.birth, state);
}

OffsetDraws ParticleStore::offsetDrawsAt(std::size_t row) const {
    const BirthRecord& record = recordAt(row);
    return {{record.position - pairAt(ExactColumn::OriginX, ExactColumn::OriginY, row), record.velocity},
            drawn(motion().drag, record.key, Channel::Drag),
            record.lifetime,
            drawn(motion().orbitSpeed, record.key, Channel::OrbitSpeed),
            exact[ExactColumn::SteeringAngle][row],
            {drawn(motion().addedX, record.key, Channel::AddedX),
             drawn(motion().addedY, record.key, Channel::AddedY)}};
}

Phase2 ParticleStore::stateAt(std::size_t row, Instant time) const {
    Phase2 state = followTo(row, time);
    if (!motion().clock && !motion().addsOffset())
        return state;
    const double age = secondsSince(birthAt(row), time);
    if (motion().clock)
        state.velocity = state.velocity * motion().clock->valueAt(age, recordAt(row).lifetime);
    if (!motion().addsOffset())
        return state;
    const Phase2 offset = motion().offset->at(offsetDrawsAt(row), age, steeringAt(row));
    return {state.position + offset.position, state.velocity + offset.velocity};
}

} // namespace driftless
