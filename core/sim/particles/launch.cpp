#include "core/sim/particles/launch.h"

#include "core/effect/limits.h"
#include "core/math/angle.h"

namespace driftless {
namespace {

/// The key of the draws that a batch shares with the rest of its cycle.
RandomKey sharedKeyOf(const Batch& batch, const Cycle& cycle) {
    if (batch.cyclesKey == 0)
        return subkey(batch.key, ~std::uint64_t{2});
    return subkey(batch.cyclesKey, cycle.seamless ? 0 : static_cast<std::uint64_t>(batch.place.cycle));
}

double startAgeOf(const EmitterProgram& program, const Batch& batch, const ParticleLaunch& launch) {
    const BirthProgram& birth = program.birth;
    const RandomKey key = birth.sharedStartAge ? sharedKeyOf(batch, program.emission.cycle) : launch.key;
    return std::min(drawn(birth.startAge, key, Channel::StartAge),
                    std::clamp(launch.lifetime - limits::leastLifeLeft, 0.0, limits::oldestStartAge));
}

/// From +x, or from the shape's outward direction if the emitter launches outward. It is not wrapped.
double launchAngleOf(const BirthProgram& birth, RandomKey key, BatchPlace place) {
    double degrees = birth.direction;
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

/// Puts a launch that is relative to the emitter into the emitter's coordinates.
void placeLaunch(ParticleLaunch& launch, const EmitterProgram& program, const HostInputs& host,
                 const Batch& batch) {
    launch.origin = program.birth.position;
    if (!program.isLocal) {
        const PathPoint path =
            program.emission.path.empty() ? PathPoint{} : program.emission.path.at(batch.place, batch.side);
        launch.strand = path.jumpsSoFar + host.jumps;
        launch.origin += path.offset.position;
        if (const double share = program.birth.inheritVelocity; share != 0)
            launch.state.velocity +=
                (path.offset.velocity + program.groupVelocity +
                 (program.leavesHostBehind ? program.hostVelocityAt(host, batch.time) : Vec2{})) *
                share;
    }
    launch.state.position += launch.origin;
}

/// The same for a child, whose emitter stands at its parent.
void placeChild(ParticleLaunch& launch, Vec2& direction, const EmitterProgram& program,
                const HostInputs& host, const Batch& batch) {
    const Heritage& heritage = *batch.heritage;
    const Pose toChild = relativePose(heritage.poses.toWorld(heritage.placement),
                                      posesOf(program, host, batch).toWorld(program.placement));
    const Phase2 parent = toChild * heritage.state;
    const Vec2 turn = heritage.turn == Vec2{1, 0} ? heritage.turn : toChild.direction(heritage.turn);
    launch.origin = parent.position + rotated(program.birth.position, turn);
    if (program.isLocal)
        launch.origin -= program.offsetAt(batch.place, batch.side).offset.position;
    launch.state = {launch.origin + rotated(launch.state.position, turn),
                    parent.velocity + rotated(launch.state.velocity, turn)};
    direction = rotated(direction, turn);
    launch.strand = heritage.strand;
    if (heritage.look.tint != ~0U)
        launch.tint = packed(unpacked(launch.tint) * unpacked(heritage.look.tint));
    launch.spriteScale *= heritage.look.scale;
    launch.spriteTurn = heritage.look.radians + (turn == Vec2{1, 0} ? 0 : radiansOf(turn));
}

void turnSprite(ParticleLaunch& launch, Vec2 direction, const BirthProgram& birth) {
    if (birth.alignsToLaunch)
        launch.spriteTurn = radiansOf(direction);
    if (birth.rotationOffset != Range(0))
        launch.spriteTurn +=
            drawn(birth.rotationOffset, launch.key, Channel::RotationOffset) * radiansPerDegree;
}

} // namespace

ParticleLaunch launchOf(const EmitterProgram& program, const HostInputs& host, const Batch& batch,
                        std::int64_t index) {
    const BirthProgram& birth = program.birth;
    const BatchPlace place{index, batch.count};
    const RandomKey key = subkey(batch.key, static_cast<std::uint64_t>(index));
    const ShapePoint point =
        birth.fromPoint ? ShapePoint{} : program.shape.sample(channelKey(key, Channel::Shape), place);
    const double angle = launchAngleOf(birth, key, place);
    Vec2 direction = birth.outward ? rotated(point.outward, directionOf(angle)) : directionOf(angle);

    const double lifetime =
        drawn(birth.lifetime, birth.sharedLifetime ? sharedKeyOf(batch, program.emission.cycle) : key,
              Channel::Lifetime);
    ParticleLaunch launch{.time = batch.time,
                          .key = key,
                          .lifetime = lifetime,
                          .state = {point.position, direction * drawn(birth.speed, key, Channel::Speed)},
                          .drag = drawn(program.motion.drag, key, Channel::Drag),
                          .spriteScale = birth.spriteScale,
                          .tint = point.color};
    if (birth.steering)
        launch.steeringAngle = steeringAngleOf(birth, key, angle, direction);
    if (birth.orbitEndRadius && launch.lifetime > 0) {
        const Vec2 outward = normalizedOr(launch.state.position, birth.fromPoint ? direction : point.outward);
        const double way =
            drawn(*birth.orbitEndRadius, key, Channel::OrbitRadius) - length(launch.state.position);
        launch.state.velocity += outward * (way / launch.lifetime);
    }
    if (batch.heritage)
        placeChild(launch, direction, program, host, batch);
    else
        placeLaunch(launch, program, host, batch);
    turnSprite(launch, direction, birth);
    if (birth.startAge.max > 0)
        launch.startAge = startAgeOf(program, batch, launch);
    if (program.drawing.look.ribbon) {
        if (birth.startAge.varies() && !birth.sharedStartAge)
            launch.extraAge = static_cast<float>(launch.startAge - birth.startAge.min);
        if (birth.lifetime.varies() && !birth.sharedLifetime)
            launch.missingLife = static_cast<float>(birth.lifetime.max - lifetime);
    }
    if (birth.wipe != nullptr && !program.makesBodies()) {
        const double share = program.shape.shareAcross(point.position, directionOf(birth.wipe->direction));
        const double wait =
            std::min(birth.wipe->delay + share * birth.wipe->length, launch.lifetime - launch.startAge);
        launch.startAge -= wait;
        launch.lifetime -= wait;
    }
    return launch;
}

} // namespace driftless
