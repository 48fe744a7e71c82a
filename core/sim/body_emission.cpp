#include "core/sim/body_emission.h"

#include "core/sim/look/look_values.h"
#include "core/sim/stage.h"

#include <numeric>

namespace driftless {

std::optional<Body> BodyEmitter::add(const EmitterProgram& program, const ParticleLaunch& launch,
                                     std::int64_t batchCount, Stage& stage) {
    const BodyEmission& settings = *program.emitter.body;
    const Vec2 offset = launch.state.position - launch.origin;
    Body body{.position = launch.state.position,
              .velocity = launch.state.velocity + settings.velocity +
                          perpendicular(offset) * (settings.rotation * radiansPerDegree),
              .mass = drawn(settings.mass, launch.key, Channel::Mass),
              .radius = drawn(settings.radius, launch.key, Channel::Radius),
              .color = colorAt(program.emitter.look, lookKeyOf(launch.key), 0),
              .origin = {program.index, launch.key, launch.time, launch.time + launch.lifetime}};
    if (settings.circularOrbit != 0 && offset != Vec2{})
        body.velocity += normalizedOr(perpendicular(offset), {}) *
                         (settings.circularOrbit * circularSpeed(program, launch, batchCount, stage));
    if (!isFinite(body.position) || !std::isfinite(lengthSquared(body.velocity)))
        return std::nullopt;
    body.id = *stage.gravity->add(body);
    return body;
}

/// The speed that would be circular if the mass nearer to the emitter, this burst's included, sat at its
/// center.
double BodyEmitter::circularSpeed(const EmitterProgram& program, const ParticleLaunch& launch,
                                  std::int64_t batchCount, const Stage& stage) {
    const TickGrid& ticks = stage.effect->ticks;
    const bool stale = batchCount > 1
                           ? surveyedAt_ != launch.time.nanos || surveyedAround_ != launch.origin
                           : surveyedAt_ < 0 || ticks.tickAt(surveyedAt_) != ticks.tickAt(launch.time.nanos);
    const double scale = std::abs(stage.host.to.scale);
    if (stale) {
        surveyedAt_ = launch.time.nanos;
        surveyedAround_ = launch.origin;
        ringWidth_ = program.shape.reach() * scale / rings;
        massWithin_.fill(0);
        for (std::size_t index = 0; index < stage.gravity->size(); ++index) {
            const Body other = stage.gravity->body(index);
            if (const double ring = std::round(length(other.position - launch.origin) / ringWidth_);
                ring <= rings)
                massWithin_[static_cast<std::size_t>(ring)] += other.mass;
        }
        std::partial_sum(massWithin_.begin(), massWithin_.end(), massWithin_.begin());
    }
    const double distance = length(launch.state.position - launch.origin);
    const double ring = distance / ringWidth_;
    const double ownMass = static_cast<double>(batchCount - 1) * program.emitter.body->mass.at(0.5);
    const double mass = massWithin_[ring < rings ? static_cast<std::size_t>(ring) : rings] +
                        ownMass * program.shape.shareWithin(distance / scale);
    return std::sqrt(stage.effect->effect.gravity->gravitationalConstant * mass / distance);
}

} // namespace driftless
