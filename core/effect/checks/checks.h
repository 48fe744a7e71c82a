#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem_list.h"

// The checks that look at more than one field. validate.cpp runs them.

namespace driftless {

/// Which emitters set off which.
struct Lineage {
    /// For each emitter, the emitter of each of its children; nothing for an unknown name.
    std::vector<std::vector<std::optional<std::size_t>>> childEmitters;
    /// Every emitter, parents before their children.
    std::vector<std::size_t> order;
};

/// Names, what refers to them, and cycles of children.
Lineage checkReferences(const Effect& effect, ProblemList& problems);
/// Shapes, colliders and zones that have no extent.
void checkGeometry(const Effect& effect, ProblemList& problems);
void checkPalette(const std::vector<std::string>& colors, const std::string& path, ProblemList& problems);
/// Parameters, and each track with how far it can take its property. It changes nothing.
void checkTracks(Effect& effect, ProblemList& problems);

void checkParameterValue(const Parameter& parameter, const Numbers& value, const std::string& path,
                         ProblemList& problems);

/// The names of groups, paths and variants, what refers to them, and cycles of groups.
void checkComposition(const Effect& effect, ProblemList& problems);

/// Warns of a pool that a parameter can fill. In `widest`, driven properties ask the most.
void checkDrivenCapacities(const Effect& own, const Effect& widest, ProblemList& problems);

/// Slots, waiting requests and trail segments, summed over the effect.
void checkMemoryBudget(const Effect& effect, ProblemList& problems);
/// Requests a second. Every other check must have passed.
void checkRequestBudget(const Effect& effect, const Lineage& lineage, ProblemList& problems);

/// Such as "emitters[2]" + ".capacity".
inline std::string itemPath(const std::string& list, std::size_t index, const char* rest = "") {
    return list + '[' + std::to_string(index) + ']' + rest;
}

/// How many of an emitter's particles or bodies can be alive at once.
inline std::int64_t poolSizeOf(const Effect& effect, const Emitter& emitter) {
    return emitter.body && effect.gravity ? effect.gravity->resolvedCapacity() : emitter.capacity;
}

} // namespace driftless
