#pragma once

#include "core/effect/effect.h"
#include "core/motion/detour.h"
#include "core/motion/tick_kernel.h"
#include "core/motion/wind_zone.h"
#include "core/sim/emission/emission_plan.h"
#include "core/sim/emission/shape_sampler.h"
#include "core/sim/emitter_frame.h"
#include "core/sim/host_inputs.h"
#include "core/sim/look/look_program.h"

namespace driftless {

struct ChildLink {
    Child child;
    std::size_t target = 0;
    /// Tells this link's children from those of the parent's other links, whatever their order.
    std::uint64_t salt = 0;
};

/// An emitter, made ready to play. It points into the effect that it was made from.
struct EmitterProgram {
    const Emitter& emitter;
    std::int32_t index = 0;
    EmissionPlan emission;
    ShapeSampler shape;
    LookProgram look;
    std::size_t capacity = 0;
    std::size_t deferLimit = 0;
    double longestLife = 0; ///< s

    std::vector<ChildLink> links;
    bool hasFlightLinks = false;
    /// How many triggers its parents can send it in one nanosecond.
    std::size_t triggerCapacity = 0;

    WindGrid zones;
    std::vector<PointField> pointFields;
    std::vector<NoiseWave> waves;
    double topSpeed = endless;
    bool feelsBodies = false;
    bool pushesFromOrigin = false;
    bool collides = false;
    bool ticks = false;

    /// The speed over life, if there is one and the motion runs on its clock.
    std::optional<LifeCurve> warp;
    std::optional<Detour> detour;
    /// Contacts and fields need the real path, so with them a detour acts as a force, on ticks.
    bool detourIsForce = false;

    EmitterProgram(const Effect& effect, std::size_t emitterIndex, const Cycle& cycle,
                   const std::vector<TextureSource>& textures);

    /// Whether segments end at surfaces or borders.
    bool plansContacts() const { return collides || !zones.empty(); }
    /// Whether a particle's anchor can change after its birth.
    bool changesAnchors() const { return ticks || plansContacts(); }
    bool isLocal() const { return emitter.space == Space::Local && !emitter.body; }

    EmitterFrame frameAt(const HostInputs& host, Instant time) const;
};

/// The longest that one of an emitter's own particles can live, in seconds.
double longestLifeOf(const Emitter& emitter);

} // namespace driftless
