// What a page needs in order to present an effect, and a game does not.

#include "core/api/boundary.h"
#include "core/api/handles.h"
#include "core/effect/track_values.h"
#include "core/render/framing.h"

using namespace driftless;

extern "C" {

const char* driftless_web_description(const DriftlessEffect* effect) {
    return effect->loaded->definition.description.c_str();
}

/// Replaces the default in what `driftless_effect_parameter` gave, if the variant has a value of its own.
void driftless_web_apply_variant(const DriftlessEffect* effect, uint32_t variant, uint32_t index,
                                 DriftlessParameter* parameter) {
    const Effect& definition = effect->loaded->definition;
    const Parameter& own = definition.parameters[index];
    for (const VariantValue& value : definition.variants[variant].values)
        if (value.parameter == own.name)
            std::ranges::copy(acceptedBy(own, value.value)->parts, parameter->defaultValue);
}

DriftlessStatus driftless_web_showcase(const DriftlessEffect* effect, DriftlessBounds* bounds) {
    return guarded([&] {
        const Bounds view = showcaseBounds(effect->loaded->definition);
        *bounds = {view.min.x, view.min.y, view.max.x, view.max.y, false};
    });
}
}
