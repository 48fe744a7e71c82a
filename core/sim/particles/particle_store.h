#pragma once

#include "core/math/assert.h"
#include "core/motion/surfaces.h"
#include "core/motion/tick_kernel.h"
#include "core/pool/particle_pool.h"
#include "core/sim/particles/launch.h"

namespace driftless {

/// What the particles of all emitters meet, beside their own programs.
struct Surroundings {
    ColliderLayers colliders;
    PullingBodies bodies;
    Vec2 wind; ///< the host's, in the world
};

/// Where an arrival or a beam aims.
struct AimPoint {
    Vec2 point;
    bool isInWorld = false; ///< otherwise it is in the particles' own coordinates
};

struct BirthNumbers {
    std::int64_t id = 0;     ///< counts requests
    std::int64_t serial = 0; ///< counts births

    BirthNumbers after(std::int64_t births) const { return {id + births, serial + births}; }
};

/// What is worked out from a launch before its particle has a slot.
struct Newborn {
    Nanos time = 0; ///< when it appears
    Nanos death = 0;
    Instant birth;
    FloatRow floats;
    Slot slot = 0;
};

/// A pool that holds each particle's trajectory. Until it is `anchored`, that follows from the birth record
/// and the uniform forces; then it is in the exact columns. Every event reads and writes rows several times,
/// so that is inline.
class ParticleStore : public ParticlePool {
public:
    /// Anchors get room only if it `mayAnchor`.
    ParticleStore(const EmitterProgram& program, const Surroundings& surroundings, bool mayAnchor);

    void clear();
    /// Gives each particle an anchor at its birth, which can then be moved.
    void useAnchors();

    const MotionProgram& motion() const { return program_->motion; }
    const Surroundings& surroundings() const { return *surroundings_; }
    bool anchored() const { return anchored_; }
    /// Whether every particle keeps its first trajectory until it dies.
    bool isPlain() const { return !anchored_ && !mayOverflow; }

    /// As a particle has them: those of its birth, or those that local space is held at.
    PoseChain posesAt(std::size_t row) const;
    ParticleSpace spaceAt(std::size_t row) const {
        return program_->isLocal ? localSpace
                                 : ParticleSpace{program_->placement, motion().isGrouped, posesAt(row)};
    }
    bool posesDiffer() const { return poses.usesAny() || groupPoses.usesAny(); }
    ParticleTime timeAt(std::size_t row, Instant now) const {
        return motion().clock ? ParticleTime{now, &*motion().clock, birthAt(row), recordAt(row).lifetime}
                              : ParticleTime{now};
    }
    /// Whether the poses of all particles differ at most in the instance's origin.
    bool sharesAxes() const {
        using enum PoseColumn;
        return !poses.has(Cosine) && !poses.has(Sine) && !poses.has(ScaleX) && !poses.has(ScaleY) &&
               !poses.has(Radians) && !groupPoses.usesAny();
    }
    /// The emitter's, with the host's wind. In world space they keep the world's axes.
    UniformForces uniformIn(const PoseChain& chain) const;
    Trajectory firstTrajectoryOf(const Phase2& start, double drag, const PoseChain& chain) const {
        return {start, uniformIn(chain).totalFor(drag), drag};
    }

    Newborn newbornOf(const ParticleLaunch& launch, const Trajectory& first) const;
    /// Turns on the columns that a particle with these poses needs.
    void makeRoomFor(const PoseChain& chain);
    /// Touches no other particle's memory.
    void writeRow(const Newborn& newborn, const ParticleLaunch& launch, BirthNumbers numbers);
    void writePoses(std::size_t row, const PoseChain& chain) {
        if (!posesDiffer())
            return;
        poses.setRow(row, std::bit_cast<PoseRow>(chain.instance));
        groupPoses.setRow(row, std::bit_cast<PoseRow>(chain.group));
    }
    /// Gives a particle its slot, its row and, if `anchored`, its first anchor. It is then the last row.
    void add(const ParticleLaunch& launch, const PoseChain& chain, float addedSpin, BirthNumbers numbers);

    Instant deathAt(std::size_t row) const { return birthAt(row) + recordAt(row).lifetime; }
    Nanos nextEventAt(std::size_t row) const {
        return static_cast<Nanos>(exact[ExactColumn::NextEventNanos][row]);
    }
    void setNextEvent(std::size_t row, Nanos time) {
        exact[ExactColumn::NextEventNanos][row] = static_cast<double>(time);
    }

    [[gnu::always_inline]] Trajectory trajectoryAt(std::size_t row) const;
    void setTrajectory(std::size_t row, const Trajectory& trajectory);
    Instant anchorAt(std::size_t row) const;
    /// Leaves the trajectory without forces.
    void setAnchor(std::size_t row, Instant time, const Phase2& state);
    /// The time between two instants on the particle's motion clock.
    double motionTime(std::size_t row, Instant from, Instant to) const;
    /// Without the motion clock's factor and the offset, which `stateAt` has.
    Phase2 followTo(std::size_t row, Instant time) const {
        return trajectoryAt(row).at(motionTime(row, anchorAt(row), time));
    }
    /// In the space that the particle lives in.
    Phase2 stateAt(std::size_t row, Instant time) const {
        const Phase2 free = freeStateAt(row, time);
        return motion().aims() ? aimed(row, secondsSince(birthAt(row), time), free) : free;
    }
    /// As it would be without a target.
    /// A `cursor` is used in place of the particle's own.
    Phase2 freeStateAt(std::size_t row, Instant time, SteeringCursor* cursor = nullptr) const;
    /// What the targets make of a state on the particle's free path.
    Phase2 aimed(std::size_t row, double age, Phase2 free) const;
    /// Radians by which a beam turns the particle's sprite.
    double beamTurnAt(std::size_t row) const;
    PassedLook lookAt(std::size_t row, Instant time) const;
    /// As its sprite has it at this share of its life, before the emitter's tint.
    Color colorAt(std::size_t row, double life) const;

    OffsetDraws offsetDrawsAt(std::size_t row) const;
    SteeringCursor& steeringAt(std::size_t row) const { return steering_[handles.slotAt(row)]; }

    std::size_t bytes() const { return ParticlePool::bytes() + steering_.bytes(); }

    void transfer(StateStream& stream);

    ParticleSpace localSpace;
    // These are set for the time at which particles are read.
    AimPoint arrivalTarget;
    AimPoint beamTarget;
    bool mayOverflow = false;

private:
    Vec2 pairAt(ExactColumn x, ExactColumn y, std::size_t row) const {
        return {exact[x][row], exact[y][row]};
    }
    void setPair(ExactColumn x, ExactColumn y, std::size_t row, Vec2 value) {
        exact[x][row] = value.x;
        exact[y][row] = value.y;
    }

    static Pose poseIn(const Columns<PoseColumn, double>& columns, std::size_t row) {
        return columns.usesAny() ? ownPoseIn(columns, row) : std::bit_cast<Pose>(columns.common());
    }
    static Pose ownPoseIn(const Columns<PoseColumn, double>& columns, std::size_t row);
    UniformForces turnedUniformIn(const PoseChain& chain) const;
    Trajectory launchedTrajectoryAt(std::size_t row) const;
    Vec2 targetAt(std::size_t row, const AimPoint& target) const;

    const EmitterProgram* program_;
    const Surroundings* surroundings_;
    /// For each slot, if there is an offset. It is a cache, so reading a particle moves its cursor.
    mutable Buffer<SteeringCursor> steering_;
    bool anchored_ = false;
};

inline PoseChain ParticleStore::posesAt(std::size_t row) const {
    if (program_->isLocal)
        return localSpace.poses;
    return {poseIn(poses, row), program_->group.moves ? poseIn(groupPoses, row) : program_->group.pose};
}

inline UniformForces ParticleStore::uniformIn(const PoseChain& chain) const {
    const bool isOwn = chain.instance.keepsAxes() && !motion().isGrouped && surroundings_->wind == Vec2{};
    return isOwn ? motion().uniform : turnedUniformIn(chain);
}

inline Trajectory ParticleStore::trajectoryAt(std::size_t row) const {
    using enum ExactColumn;
    if (!anchored_)
        return launchedTrajectoryAt(row);
    return {{pairAt(X, Y, row), pairAt(VelocityX, VelocityY, row)},
            pairAt(AccelerationX, AccelerationY, row),
            exact[Drag][row]};
}

inline void ParticleStore::setTrajectory(std::size_t row, const Trajectory& trajectory) {
    using enum ExactColumn;
    setPair(X, Y, row, trajectory.start.position);
    setPair(VelocityX, VelocityY, row, trajectory.start.velocity);
    setPair(AccelerationX, AccelerationY, row, trajectory.acceleration);
    exact[Drag][row] = trajectory.drag;
}

inline Instant ParticleStore::anchorAt(std::size_t row) const {
    if (!anchored_)
        return birthAt(row);
    return {static_cast<Nanos>(exact[ExactColumn::AnchorNanos][row]),
            exact[ExactColumn::AnchorFraction][row]};
}

inline void ParticleStore::setAnchor(std::size_t row, Instant time, const Phase2& state) {
    DRIFTLESS_ASSERT(exact.has(ExactColumn::AnchorNanos));
    setTrajectory(row, {state});
    setPair(ExactColumn::AnchorNanos, ExactColumn::AnchorFraction, row,
            {static_cast<double>(time.nanos), time.fraction});
}

inline double ParticleStore::motionTime(std::size_t row, Instant from, Instant to) const {
    const std::optional<LifeCurve>& clock = motion().clock;
    if (!clock)
        return secondsSince(from, to);
    const Instant birth = birthAt(row);
    const double lifetime = recordAt(row).lifetime;
    return std::max(0.0, clock->integralTo(secondsSince(birth, to), lifetime) -
                             clock->integralTo(secondsSince(birth, from), lifetime));
}

inline Newborn ParticleStore::newbornOf(const ParticleLaunch& launch, const Trajectory& first) const {
    constexpr double largest = 1e30;
    const auto single = [](double value) { return static_cast<float>(value); };
    const auto unlessAnchored = [&](double value) { return anchored_ ? 0 : single(value); };
    const auto& [position, velocity] = launch.state;
    const Instant birth = launch.birth();
    return {launch.time.nanos,
            (birth + launch.lifetime).nanos,
            birth,
            {single(std::min(1 / launch.lifetime, largest)), unlessAnchored(position.x),
             unlessAnchored(position.y), unlessAnchored(velocity.x), unlessAnchored(velocity.y),
             unlessAnchored(first.acceleration.x), unlessAnchored(first.acceleration.y),
             unlessAnchored(std::min(launch.drag, largest)), single(launch.spriteScale),
             single(launch.spriteTurn)}};
}

inline void ParticleStore::writeRow(const Newborn& newborn, const ParticleLaunch& launch,
                                    BirthNumbers numbers) {
    const std::size_t row = handles.indexOf(newborn.slot);
    records[newborn.slot] = {
        numbers.id,           launch.key, newborn.birth.fraction, launch.lifetime, launch.state.position,
        launch.state.velocity};
    exact[ExactColumn::BirthNanos][row] = static_cast<double>(newborn.birth.nanos);
    setNextEvent(row, newborn.death);
    if (exact.has(ExactColumn::OriginX)) {
        setPair(ExactColumn::OriginX, ExactColumn::OriginY, row, launch.origin);
        exact[ExactColumn::SteeringAngle][row] = launch.steeringAngle;
        const BirthProgram& birth = program_->birth;
        setPair(ExactColumn::AddedX, ExactColumn::AddedY, row,
                {drawn(birth.addedX, launch.key, Channel::AddedX),
                 drawn(birth.addedY, launch.key, Channel::AddedY)});
        exact[ExactColumn::OrbitSpeed][row] = drawn(birth.orbitSpeed, launch.key, Channel::OrbitSpeed);
        exact[ExactColumn::Arc][row] = drawn(birth.arc, launch.key, Channel::Arc);
        if (!steering_.empty())
            steering_[newborn.slot] = {};
    }
    floats.setRow(row, newborn.floats);
    if (tags.usesAny())
        tags.setRow(row, {lookKeyOf(launch.key), static_cast<std::uint32_t>(numbers.serial), launch.strand,
                          launch.tint, std::bit_cast<std::uint32_t>(launch.extraAge),
                          std::bit_cast<std::uint32_t>(launch.missingLife)});
}

} // namespace driftless
