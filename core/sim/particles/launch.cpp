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
    const BirthProgram& birth = program.birth;
    const double t = shareOfWindow(program.emission.window, batch.place.seconds);
    const double factor = birth.curves ? birth.curves->startAge.at(t) : 1;
    const RandomKey key = birth.sharedStartAge ? sharedKeyOf(batch, program.emission.cycle) : launch.key;
    return std::min(drawn(birth.startAge, key, Channel::StartAge) * factor,
                    std::clamp(launch.lifetime - limits::leastLifeLeft, 0.0, limits::oldestStartAge));
}

/// From +x, or from the shape's outward direction if the emitter launches outward. It is not wrapped.
double launchAngleOf(const BirthProgram& birth, RandomKey key, BatchPlace place, double extraDegrees) {
    double degrees = birth.direction + extraDegrees;
    if (birth.spread > 0) {
        const double share =
            birth.evenSpread && place.count > 1 ? place.share(0.5) : drawn({0, 1}, key, Channel::Direction);
        degrees += birth.spread * (share - 0.5);
    }
    return degrees;
}

double steeringAngleOf(const BirthProgram& birth, RandomKey key, double launchAngle, Vec2 launchDirection) {
    const double degrees = drawn(*birth.steering, key, Channel::Steering);
    if (!birth.steersToHeading)
        return degrees;
    if (!birth.outward)
        return degrees - launchAngle;
    // A direction that comes from a shape has no number of its own, so it takes the shorter way.
    return degreesOf(rotated(directionOf(degrees), {launchDirection.x, -launchDirection.y}));
}

/// Puts a launch that is relative to the emitter into the space that its particle lives in.
void placeLaunch(ParticleLaunch& launch, Vec2& direction, const EmitterProgram& program,
                 const HostInputs& host, const Batch& batch) {
    const BirthProgram& birth = program.birth;
    const PathPoint path =
        program.emission.path.empty() ? PathPoint{} : program.emission.path.at(batch.place, batch.side);
    const EmitterFrame frame{host.transformAt(batch.time), host.velocityAt(batch.time), path.offset};
    Phase2& state = launch.state;
    launch.strand = batch.triggered ? batch.strand : program.isLocal ? 0 : path.jumpsSoFar + host.jumps;
    if (program.isLocal) {
        launch.origin = birth.position;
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
            if (birth.steersToHeading && transform.flipX != transform.flipY)
                launch.steeringAngle = -launch.steeringAngle;
        }
        if (batch.triggered) {
            launch.origin = batch.trigger.position + transform.applyToVector(birth.position);
            state.velocity += batch.trigger.velocity;
        } else {
            const Phase2 own = frame.toWorld({birth.position});
            launch.origin = own.position;
            state.velocity += own.velocity * birth.inheritVelocity;
        }
    }
    state.position += launch.origin;
}

void turnSprite(ParticleLaunch& launch, Vec2 direction, const BirthProgram& birth) {
    if (birth.alignsToLaunch)
        launch.spriteTurn = radiansOf(direction);
    if (birth.rotationOffset != Range(0))
        launch.spriteTurn += drawn(birth.rotationOffset, launch.key, Channel::RotationOffset) *
                             std::copysign(radiansPerDegree, launch.spriteScale);
}

} // namespace

ParticleLaunch launchOf(const EmitterProgram& program, const HostInputs& host, const Batch& batch,
                        std::int64_t index) {
    const BirthProgram& birth = program.birth;
    const BatchPlace place{index, batch.count};
    const RandomKey key = subkey(batch.key, static_cast<std::uint64_t>(index));
    const BirthFactors factors =
        birth.curves ? birthFactorsAt(*birth.curves, program.emission.window, batch.place.seconds)
                     : BirthFactors{};
    const ShapePoint point =
        birth.fromPoint ? ShapePoint{} : birth.shape.sample(channelKey(key, Channel::Shape), place);
    const double angle = launchAngleOf(birth, key, place, factors.direction);
    Vec2 direction = birth.outward ? rotated(point.outward, directionOf(angle)) : directionOf(angle);

    const double lifetime =
        drawn(birth.lifetime, birth.sharedLifetime ? sharedKeyOf(batch, program.emission.cycle) : key,
              Channel::Lifetime);
    ParticleLaunch launch{.time = batch.time,
                          .key = key,
                          .lifetime = lifetime == endless ? endless : lifetime * factors.lifetime,
                          .state = {point.position * factors.shapeScale,
                                    direction * (drawn(birth.speed, key, Channel::Speed) * factors.speed)},
                          .drag = drawn(program.motion.drag, key, Channel::Drag),
                          .spriteScale = factors.size};
    if (birth.steering)
        launch.steeringAngle = steeringAngleOf(birth, key, angle, direction);
    if (birth.orbitEndRadius && launch.lifetime > 0) {
        const Vec2 outward = normalizedOr(launch.state.position, birth.fromPoint ? direction : point.outward);
        const double way =
            drawn(*birth.orbitEndRadius, key, Channel::OrbitRadius) - length(launch.state.position);
        launch.state.velocity += outward * (way / launch.lifetime);
    }
    placeLaunch(launch, direction, program, host, batch);
    turnSprite(launch, direction, birth);
    if (birth.startAge.max > 0)
        launch.startAge = startAgeOf(program, batch, launch);
    return launch;
}

} // namespace driftless
