#pragma once

#include "core/sim/emission/emission_program.h"
#include "core/sim/look/look_program.h"
#include "core/sim/program/birth_program.h"
#include "core/sim/program/emitter_frame.h"
#include "core/sim/program/host_inputs.h"
#include "core/sim/program/motion_program.h"

namespace driftless {

struct ChildLink {
    Child child;
    std::size_t target = 0;
    /// Tells this link's children from those of the parent's other links, whatever their order.
    std::uint64_t salt = 0;
};

/// An emitter's values, resolved for playing and split by when they are read. A simulation reads nothing else
/// of the emitter.
struct EmitterProgram {
    std::int32_t index = 0;
    bool enabled = false;
    bool isLocal = false;
    std::int64_t seed = 0;
    EmissionProgram emission;
    BirthProgram birth;
    MotionProgram motion; ///< has no forces if the emitter makes bodies
    LookProgram drawing;
    std::size_t capacity = 0;
    std::size_t deferLimit = 0;
    double longestLife = 0; ///< s

    std::vector<ChildLink> links;
    bool hasFlightLinks = false;
    /// How many triggers its parents can send it in one nanosecond.
    std::size_t triggerCapacity = 0;

    EmitterProgram(const Effect& effect, const Emitter& emitter, const Cycle& cycle, const TickGrid& ticks,
                   const std::vector<TextureSource>& textures);

    bool makesBodies() const { return birth.body.has_value(); }
    EmitterFrame frameAt(const HostInputs& host, Instant time) const;
};

} // namespace driftless
