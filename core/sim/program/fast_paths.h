#pragma once

#include "core/pool/agenda.h"
#include "core/sim/program/emitter_program.h"

namespace driftless {

/// The shortcuts that an emitter takes. Each gives the same bits as the plain path, which takes every event
/// by itself, in order of time, from the start of the effect. The defaults are that path.
struct FastPaths {
    /// Every event is a death that nobody hears of, so it only frees a slot. This is suspended while requests
    /// wait, and once the particles are no longer `ParticleStore::isPlain`.
    bool silentDeaths = false;
    /// Nobody hears of a death by age, so the particle's last state is not worked out.
    bool unheardDeaths = false;
    /// The most births that are taken at once, with the silent deaths between them; see `BirthRuns`.
    std::size_t longestRun = 0;
    /// Nobody hears of a contact and none kills, so they are taken in the order of memory, on several
    /// threads.
    bool contactsAhead = false;
    /// On ticks, a particle looks for contacts only when it could leave the room that was clear around it.
    bool clearings = false;
    /// Nothing older than one lifetime bears on the state, so a seek may skip all that.
    bool directSeek = false;
    /// A long step of a large emitter is cut up, so that its agenda stays in the cache.
    Nanos longestSpan = Agenda::longestSpan;
    /// The agenda lists this much more than a span, so that one scan serves several frames.
    Nanos lookAhead = 0;
};

/// An emitter is `alone` if its island holds nothing else, and `observed` if the host asks for events.
FastPaths planFastPaths(const EmitterProgram& program, bool alone, bool observed);

} // namespace driftless
