#include "core/sim/play/body_emission.h"

#include "core/math/assert.h"
#include "core/sim/look/look_values.h"
#include "core/sim/play/effect_state.h"

#include <numeric>

namespace driftless {

std::optional<Body> BodyEmitter::add(const EmitterProgram& program, ParticleLaunch launch,
                                     const PoseChain& poses, std::int64_t batchCount, EffectState& state) {
    DRIFTLESS_ASSERT(state.gravity->size() < state.gravity->capacity());
    const BodyEmission& settings = *program.birth.body;
    const Pose toSystem = relativePose(poses.toWorld(program.placement),
                                       placed(poses.instance, state.effect->effect.gravity->placement));
    launch.state = toSystem * launch.state;
    launch.origin = toSystem.point(launch.origin);
    const double way = toSystem.mirrors() ? -1 : 1;
    const Vec2 offset = launch.state.position - launch.origin;
    Body body{.position = launch.state.position,
              .velocity = launch.state.velocity + toSystem.vector(settings.velocity) +
                          perpendicular(offset) * (way * settings.rotation * radiansPerDegree),
              .mass = drawn(settings.mass, launch.key, Channel::Mass),
              .radius = drawn(settings.radius, launch.key, Channel::Radius) * toSystem.size(),
              .color = colorAt(program.drawing.look, lookKeyOf(launch.key), 0) * unpacked(launch.tint),
              .origin = {program.index, launch.key, launch.time, launch.time + launch.lifetime}};
    if (settings.circularOrbit != 0 && offset != Vec2{})
        body.velocity += normalizedOr(perpendicular(offset), {}) *
                         (way * settings.circularOrbit *
                          circularSpeed(program, launch, batchCount, toSystem.size(), state));
    if (!isFinite(body.position) || !std::isfinite(lengthSquared(body.velocity)))
        return std::nullopt;
    body.id = *state.gravity->add(body);
    return body;
}

void BodyEmitter::transfer(StateStream& stream) {
    stream(surveyedAt_);
    stream.require(surveyedAt_ <= 2 * endOfTime);
    if (surveyedAt_ < 0)
        return;
    stream(surveyedAround_, ringWidth_);
    stream.require(ringWidth_ >= 0);
    stream.array(massWithin_.data(), massWithin_.size());
}

/// The speed that would be circular if the mass nearer to the emitter, this burst's included, sat at its
/// center.
double BodyEmitter::circularSpeed(const EmitterProgram& program, const ParticleLaunch& launch,
                                  std::int64_t batchCount, double scale, const EffectState& state) {
    const TickGrid& ticks = state.effect->ticks;
    const bool stale = batchCount > 1
                           ? surveyedAt_ != launch.time.nanos || surveyedAround_ != launch.origin
                           : surveyedAt_ < 0 || ticks.tickAt(surveyedAt_) != ticks.tickAt(launch.time.nanos);
    if (stale) {
        surveyedAt_ = launch.time.nanos;
        surveyedAround_ = launch.origin;
        ringWidth_ = program.shape.reach() * scale / rings;
        massWithin_.fill(0);
        for (std::size_t index = 0; index < state.gravity->size(); ++index) {
            const Body other = state.gravity->body(index);
            if (const double ring = std::round(length(other.position - launch.origin) / ringWidth_);
                ring <= rings)
                massWithin_[static_cast<std::size_t>(ring)] += other.mass;
        }
        std::partial_sum(massWithin_.begin(), massWithin_.end(), massWithin_.begin());
    }
    const double distance = length(launch.state.position - launch.origin);
    const double ring = distance / ringWidth_;
    const double ownMass = static_cast<double>(batchCount - 1) * program.birth.body->mass.at(0.5);
    const double mass = massWithin_[ring < rings ? static_cast<std::size_t>(ring) : rings] +
                        ownMass * program.shape.shareWithin(distance / scale);
    return std::sqrt(state.effect->effect.gravity->gravitationalConstant * mass / distance);
}

} // namespace driftless
