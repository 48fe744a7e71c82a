#pragma once

#include "core/effect/emitter.h"
#include "core/effect/gravity.h"
#include "core/effect/presentation.h"
#include "core/effect/surroundings.h"

namespace driftless {

/// Everything in an effect file, as a plain value. Meters, seconds and kilograms; y points up; angles are
/// degrees, counterclockwise from +x.
struct Effect {
    std::string name;
    std::string description;
    std::string category;
    std::vector<std::string> tags;
    std::int64_t seed = 1;
    double duration = 5; ///< s in a cycle
    bool loop = true;
    bool seamless = false;
    double prewarm = 0;    ///< s
    double tickRate = 120; ///< 1/s
    double pixelsPerMeter = 100;
    std::vector<Parameter> parameters;
    std::vector<Variant> variants;
    Recoloring recolor;
    std::vector<Group> groups;
    std::vector<CurvedPath> paths;
    std::vector<Emitter> emitters;
    std::vector<Collider> colliders;
    std::vector<ForceField> fields;
    std::optional<Gravity> gravity;
    Background background;
    ExportSettings exportSettings;

    Script script; ///< not saved
    Annotations annotations;
    bool operator==(const Effect&) const = default;
};

} // namespace driftless
