#pragma once

#include "core/pool/agenda.h"
#include "core/sim/particles/particle_store.h"

namespace driftless {

/// Takes many births by rate, and the silent deaths between them, at once.
///
/// Only the slots must be handed out in order of time. So the launches are worked out beforehand and the rows
/// are written afterwards, both on several threads. All comes out exactly as from taking each event by
/// itself.
class BirthRuns {
public:
    BirthRuns(const EmitterProgram& program, std::size_t longestRun)
        : program_(&program), launches_(longestRun), newborns_(longestRun) {}

    /// Takes the next requests up to `end`, and returns how many. It takes none if they are too few to pay,
    /// or if one might overflow, and it never fills the pool.
    std::size_t take(RequestSources& sources, Nanos end, const HostInputs& host, BirthNumbers numbers,
                     ParticleStore& store, Agenda& agenda, Executor& executor);

    std::size_t bytes() const { return launches_.bytes() + newborns_.bytes(); }

private:
    bool prepare(std::size_t begin, std::size_t end, const RequestSources& sources, const HostInputs& host,
                 const ParticleStore& store);
    void write(std::size_t begin, std::size_t end, BirthNumbers numbers, const HostInputs& host,
               ParticleStore& store) const;

    const EmitterProgram* program_;
    Buffer<ParticleLaunch> launches_;
    Buffer<Newborn> newborns_;
};

} // namespace driftless
