#include "core/sim/particles/particle_store.h"

#include "core/math/assert.h"
#include "core/motion/overflow.h"
#include "core/sim/look/look_values.h"

namespace driftless {
namespace {

bool keepsOrigin(const MotionProgram& motion) {
    return motion.pushesFromOrigin || motion.offset || motion.aims();
}

ExactColumn endOfColumns(const MotionProgram& motion, bool mayAnchor) {
    if (keepsOrigin(motion))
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

ParticleStore::ParticleStore(const EmitterProgram& program, const Surroundings& surroundings, bool mayAnchor)
    : ParticlePool(program.makesBodies() ? 0 : program.capacity, endOfColumns(program.motion, mayAnchor),
                   program.drawing.keepsDraws, program.group.moves),
      program_(&program), surroundings_(&surroundings),
      steering_(program.motion.offset ? handles.capacity() : 0) {
    clear();
}

void ParticleStore::clear() {
    using enum ExactColumn;
    handles.clear();
    localSpace = {program_->placement, motion().isGrouped};
    anchored_ = mayOverflow = false;
    exact.useNone();
    floats.useNone();
    poses.useNone();
    groupPoses.useNone();
    makeRoomFor({});
    floats.setCommon(FloatColumn::Scale, 1);
    floats.setCommon(FloatColumn::Turn, 0);
    useIf(exact, true, {BirthNanos, NextEventNanos});
    if (motion().changesAnchors())
        useAnchors();
    useIf(exact, motion().onTicks && !motion().zones.empty(), {ZoneWindX, ZoneWindY});
    useIf(exact, keepsOrigin(motion()), {OriginX, OriginY, SteeringAngle, OrbitSpeed, AddedX, AddedY, Arc});
    useIf(exact, motion().pushesFromOrigin, {Radial, Tangential});
    const LookProgram& drawing = program_->drawing;
    useIf(tags, drawing.isRandom, {TagColumn::LookKey});
    useIf(tags, drawing.needsOrder, {TagColumn::Serial});
    useIf(tags, drawing.look.ribbon.has_value(),
          {TagColumn::Strand, TagColumn::ExtraAge, TagColumn::MissingLife});
    useIf(tags, drawing.keepsTint, {TagColumn::Tint});
    for (int column = 0; drawing.keepsDraws && column < static_cast<int>(LookColumn::Count); ++column)
        looks.use(static_cast<LookColumn>(column));
}

void ParticleStore::makeRoomFor(const PoseChain& chain) {
    const auto makeRoomIn = [&](Columns<PoseColumn, double>& columns, const Pose& pose) {
        const auto values = std::bit_cast<PoseRow>(pose);
        for (std::size_t column = 0; size() == 0 && column < values.size(); ++column)
            columns.setCommon(static_cast<PoseColumn>(column), values[column]);
        columns.useFor(values, size());
    };
    makeRoomIn(poses, chain.instance);
    if (program_->group.moves)
        makeRoomIn(groupPoses, chain.group);
}

Pose ParticleStore::ownPoseIn(const Columns<PoseColumn, double>& columns, std::size_t row) {
    using enum PoseColumn;
    const auto at = [&](PoseColumn column) { return columns.at(column, row); };
    return {{at(X), at(Y)}, {at(Cosine), at(Sine)}, {at(ScaleX), at(ScaleY)}, at(Radians)};
}

UniformForces ParticleStore::turnedUniformIn(const PoseChain& chain) const {
    UniformForces own = motion().uniform;
    const Pose pose = chain.toWorld(program_->placement);
    if (!program_->isLocal)
        own = {pose.inverseDirection(own.acceleration), pose.inverseDirection(own.wind)};
    return own.plusWind(pose.inverseVector(surroundings_->wind));
}

Trajectory ParticleStore::launchedTrajectoryAt(std::size_t row) const {
    const BirthRecord& record = recordAt(row);
    return firstTrajectoryOf({record.position, record.velocity},
                             drawn(motion().drag, record.key, Channel::Drag), posesAt(row));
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

void ParticleStore::add(const ParticleLaunch& launch, const PoseChain& chain, float addedSpin,
                        BirthNumbers numbers) {
    const std::size_t row = size();
    const Trajectory first =
        firstTrajectoryOf(launch.state, launch.drag, program_->isLocal ? localSpace.poses : chain);
    Newborn newborn = newbornOf(launch, first);
    if (!program_->isLocal)
        makeRoomFor(chain);
    // A column of scales or turns changes what a snapshot holds, so theirs stay 1 and 0.
    for (std::size_t column = 0; row == 0 && column < static_cast<std::size_t>(FloatColumn::Scale); ++column)
        floats.setCommon(static_cast<FloatColumn>(column), newborn.floats[column]);
    floats.useFor(newborn.floats, row);
    newborn.slot = handles.acquire();
    writeRow(newborn, launch, numbers);

    writePoses(row, chain);
    if (program_->drawing.keepsDraws) {
        looks.setRow(row, lookDrawsOf(program_->drawing.look, lookKeyOf(launch.key)));
        looks[LookColumn::Spin][row] += addedSpin;
    }
    if (!cannotOverflow(first)) {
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
            exact[ExactColumn::OrbitSpeed][row],
            exact[ExactColumn::SteeringAngle][row],
            pairAt(ExactColumn::AddedX, ExactColumn::AddedY, row)};
}

Phase2 ParticleStore::freeStateAt(std::size_t row, Instant time, SteeringCursor* cursor) const {
    Phase2 state = followTo(row, time);
    if (!motion().clock && !motion().addsOffset())
        return state;
    const double age = secondsSince(birthAt(row), time);
    if (motion().clock)
        state.velocity = time.nanos < birthAt(row).nanos
                             ? Vec2{}
                             : state.velocity * motion().clock->valueAt(age, recordAt(row).lifetime);
    if (motion().addsOffset()) {
        const Phase2 offset =
            motion().offset->at(offsetDrawsAt(row), age, cursor != nullptr ? *cursor : steeringAt(row));
        state = {state.position + offset.position, state.velocity + offset.velocity};
    }
    return state;
}

Vec2 ParticleStore::targetAt(std::size_t row, const AimPoint& target) const {
    return target.isInWorld ? posesAt(row).toWorld(program_->placement).inversePoint(target.point)
                            : target.point;
}

Phase2 ParticleStore::aimed(std::size_t row, double age, Phase2 free) const {
    const BirthRecord& record = recordAt(row);
    if (motion().path)
        free = motion().path->at(free, drawn({0, 1}, record.key, Channel::PathStart), age, record.lifetime);
    if (const std::optional<Vec2>& end = motion().beamEnd)
        free = spanned(free, pairAt(ExactColumn::OriginX, ExactColumn::OriginY, row), *end,
                       targetAt(row, beamTarget));
    if (!motion().arrival)
        return free;
    const Vec2 target = motion().gathers ? record.position : targetAt(row, arrivalTarget);
    return motion().arrival->at(free, target,
                                perpendicular(target - record.position) * exact[ExactColumn::Arc][row], age,
                                record.lifetime);
}

double ParticleStore::beamTurnAt(std::size_t row) const {
    const Vec2 way = targetAt(row, beamTarget) - pairAt(ExactColumn::OriginX, ExactColumn::OriginY, row);
    return radiansOf({dot(*motion().beamEnd, way), cross(*motion().beamEnd, way)});
}

PassedLook ParticleStore::lookAt(std::size_t row, Instant time) const {
    const LookProgram& drawing = program_->drawing;
    const std::uint32_t key = lookKeyOf(recordAt(row).key);
    const double age = secondsSince(birthAt(row), time);
    const double life = lifeShare(age, recordAt(row).lifetime);
    const LookRow drawnNow = lookDrawsOf(drawing.look, key);
    const auto own = [&](LookColumn column) -> double {
        return drawing.keepsDraws ? looks[column][row] : drawnNow[static_cast<std::size_t>(column)];
    };
    const Color tint = drawing.keepsTint ? unpacked(tags[TagColumn::Tint][row]) : Color{};
    const double size = std::abs(own(LookColumn::SizeStart)) * floats.at(FloatColumn::Scale, row);
    const double spinUp = own(LookColumn::SpinAcceleration) * age;
    const double degrees = lifeValueAt(drawing.look.rotation, LookChannel::Rotation, key, life) +
                           (own(LookColumn::Spin) + spinUp / 2) * age;
    return {packed(driftless::colorAt(drawing.look, key, life) * drawing.look.tint * tint),
            static_cast<float>(program_->usualSize > 0 ? size / program_->usualSize : 1),
            static_cast<float>(floats.at(FloatColumn::Turn, row) + degrees * radiansPerDegree),
            static_cast<float>(own(LookColumn::Spin) + spinUp)};
}

Color ParticleStore::colorAt(std::size_t row, double life) const {
    const LookProgram& drawing = program_->drawing;
    const std::uint32_t key = lookKeyOf(recordAt(row).key);
    Color color = driftless::colorAt(drawing.look, key, life);
    color.a *= lifeValueAt(drawing.look.opacity, LookChannel::Opacity, key, life);
    return drawing.keepsTint ? color * unpacked(tags[TagColumn::Tint][row]) : color;
}

void ParticleStore::transfer(StateStream& stream) {
    bool isAnchored = anchored_;
    stream(isAnchored, mayOverflow, localSpace);
    stream.require(isAnchored == anchored_ || (isAnchored && exact.hasRoomFor(ExactColumn::OwnDrag)));
    if (isAnchored && !anchored_)
        useAnchors();
    ParticlePool::transfer(stream);
    for (std::size_t row = 0; stream.reads() && row < size(); ++row) {
        const auto isTime = [&](ExactColumn column) {
            return std::abs(exact[column][row]) <= static_cast<double>(never);
        };
        stream.require(isTime(ExactColumn::BirthNanos) && isTime(ExactColumn::NextEventNanos) &&
                       (!anchored_ || isTime(ExactColumn::AnchorNanos)) && recordAt(row).lifetime >= 0 &&
                       std::abs(recordAt(row).timeFraction) <= 0.5);
        if (!steering_.empty())
            steeringAt(row) = {};
    }
}

} // namespace driftless
