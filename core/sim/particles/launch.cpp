#include "core/sim/particles/launch.h"

#include "core/effect/limits.h"
#include "core/math/angle.h"

namespace driftless {
namespace {

/// The birth curves at one moment.
struct BirthFactors {
    double lifetime = 1;
    double speed = 1;
    double size = 1;
    double shapeScale = 1;
    double direction = 0;
};

double shareOfWindow(Range window, double seconds) {
    return window.varies() ? (seconds - window.min) / (window.max - window.min) : 0;
}

BirthFactors birthFactorsAt(const BirthCurves& curves, Range window, double seconds) {
    const double t = shareOfWindow(window, seconds);
    return {curves.lifetime.at(t), curves.speed.at(t), curves.size.at(t), curves.shapeScale.at(t),
            curves.direction.at(t)};
}

/// The key of the draws that a batch shares with the rest of its cycle.
RandomKey sharedKeyOf(const Batch& batch, const Cycle& cycle) {
    if (batch.cyclesKey == 0)
        return subkey(batch.key, ~std::uint64_t{2});
    return subkey(batch.cyclesKey, cycle.seamless ? 0 : static_cast<std::uint64_t>(batch.place.cycle));
}

double startAgeOf(const EmitterProgram& program, const Batch& batch, const ParticleLaunch& launch) {
    const Emitter& emitter = program.emitter;
    const double t = shareOfWindow(program.emission.window, batch.place.seconds);
    const double factor = emitter.birthCurves ? emitter.birthCurves->startAge.at(t) : 1;
    const RandomKey key = emitter.sharedStartAge ? sharedKeyOf(batch, program.emission.cycle) : launch.key;
    return std::min(drawn(emitter.startAge, key, Channel::StartAge) * factor,
                    std::clamp(launch.lifetime - limits::leastLifeLeft, 0.0, limits::oldestStartAge));
}

/// From +x, or from the shape's outward direction if the emitter launches outward. It is not wrapped.
double launchAngleOf(const Emitter& emitter, RandomKey key, BatchPlace place, double extraDegrees) {
    const Motion& motion = emitter.motion;
    double degrees = (emitter.shape.outward ? emitter.shape.outwardTurn : motion.direction) + extraDegrees;
    if (motion.spread > 0) {
        const double share =
            motion.evenSpread && place.count > 1 ? place.share(0.5) : drawn({0, 1}, key, Channel::Direction);
        degrees += motion.spread * (share - 0.5);
    }
    return degrees;
}

double steeringAngleOf(const Emitter& emitter, RandomKey key, double launchAngle, Vec2 launchDirection) {
    const Steering& steering = *emitter.motion.steering;
    const double degrees = drawn(steering.heading.value_or(steering.angle), key, Channel::Steering);
    if (!steering.heading)
        return degrees;
    if (!emitter.shape.outward)
        return degrees - launchAngle;
    // A direction that comes from a shape has no number of its own, so it takes the shorter way.
    return degreesOf(rotated(directionOf(degrees), {launchDirection.x, -launchDirection.y}));
}

/// Puts a launch that is relative to the emitter into the space that its particle lives in.
void placeLaunch(ParticleLaunch& launch, Vec2& direction, const EmitterProgram& program,
                 const HostInputs& host, const Batch& batch) {
    const Emitter& emitter = program.emitter;
    const PathPoint path =
        program.emission.path.empty() ? PathPoint{} : program.emission.path.at(batch.place, batch.side);
    const EmitterFrame frame{host.transformAt(batch.time), host.velocityAt(batch.time), path.offset};
    Phase2& state = launch.state;
    launch.strand = batch.triggered ? batch.strand : program.isLocal() ? 0 : path.jumpsSoFar + host.jumps;
    if (program.isLocal()) {
        launch.origin = emitter.position;
        if (batch.triggered) {
            launch.origin += frame.pointToLocal(batch.trigger.position);
            state.velocity += frame.vectorToLocal(batch.trigger.velocity);
        }
    } else {
        const Transform& transform = frame.transform;
        if (!transform.onlyMoves()) {
            state = {transform.applyToVector(state.position), transform.applyToVector(state.velocity)};
            direction = transform.applyToVector(direction);
            launch.spriteScale *= frame.spriteScale();
            launch.spriteTurn = frame.spriteTurn();
            // A heading is mirrored with the launch, so the way there is too.
            if (const auto& steering = emitter.motion.steering;
                steering && steering->heading && transform.flipX != transform.flipY)
                launch.steeringAngle = -launch.steeringAngle;
        }
        if (batch.triggered) {
            launch.origin = batch.trigger.position + transform.applyToVector(emitter.position);
            state.velocity += batch.trigger.velocity;
        } else {
            const Phase2 own = frame.toWorld({emitter.position});
            launch.origin = own.position;
            state.velocity += own.velocity * emitter.motion.inheritVelocity;
        }
    }
    state.position += launch.origin;
}

void turnSprite(ParticleLaunch& launch, Vec2 direction, const Look& look) {
    if (look.align == Alignment::Launch)
        launch.spriteTurn = radiansOf(direction);
    if (look.rotationOffset != Range(0))
        launch.spriteTurn += drawn(look.rotationOffset, launch.key, Channel::RotationOffset) *
                             std::copysign(radiansPerDegree, launch.spriteScale);
}

} // namespace

ParticleLaunch launchOf(const EmitterProgram& program, const HostInputs& host, const Batch& batch,
                        std::int64_t index) {
    const Emitter& emitter = program.emitter;
    const Motion& motion = emitter.motion;
    const BatchPlace place{index, batch.count};
    const RandomKey key = subkey(batch.key, static_cast<std::uint64_t>(index));
    const BirthFactors factors =
        emitter.birthCurves
            ? birthFactorsAt(*emitter.birthCurves, program.emission.window, batch.place.seconds)
            : BirthFactors{};
    const bool isPlainPoint = emitter.shape.type == ShapeType::Point && !emitter.shape.outward;
    const ShapePoint point =
        isPlainPoint ? ShapePoint{} : program.shape.sample(channelKey(key, Channel::Shape), place);
    const double angle = launchAngleOf(emitter, key, place, factors.direction);
    Vec2 direction = emitter.shape.outward ? rotated(point.outward, directionOf(angle)) : directionOf(angle);

    const double lifetime =
        drawn(emitter.lifetime, emitter.sharedLifetime ? sharedKeyOf(batch, program.emission.cycle) : key,
              Channel::Lifetime);
    ParticleLaunch launch{.time = batch.time,
                          .key = key,
                          .lifetime = lifetime == endless ? endless : lifetime * factors.lifetime,
                          .state = {point.position * factors.shapeScale,
                                    direction * (drawn(motion.speed, key, Channel::Speed) * factors.speed)},
                          .drag = drawn(motion.drag, key, Channel::Drag),
                          .spriteScale = factors.size};
    if (motion.steering)
        launch.steeringAngle = steeringAngleOf(emitter, key, angle, direction);
    if (motion.orbit && motion.orbit->endRadius && launch.lifetime > 0) {
        const Vec2 outward = normalizedOr(launch.state.position, isPlainPoint ? direction : point.outward);
        const double way =
            drawn(*motion.orbit->endRadius, key, Channel::OrbitRadius) - length(launch.state.position);
        launch.state.velocity += outward * (way / launch.lifetime);
    }
    placeLaunch(launch, direction, program, host, batch);
    if (program.look.rotates)
        turnSprite(launch, direction, emitter.look);
    if (emitter.startAge.max > 0 && !emitter.body)
        launch.startAge = startAgeOf(program, batch, launch);
    return launch;
}

} // namespace driftless
