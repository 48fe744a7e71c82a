#pragma once

#include "core/effect/composition.h"
#include "core/effect/track_values.h"

#include <span>

namespace driftless {

/// What a parameter holds until a game sets it. A null variant is the plain effect.
inline Numbers valueInVariant(const Parameter& parameter, const Variant* variant) {
    Numbers value = parameter.defaultValue;
    for (const VariantValue& own : variant != nullptr ? variant->values : std::span<const VariantValue>())
        if (own.parameter == parameter.name)
            value = own.value;
    return *acceptedBy(parameter, value);
}

} // namespace driftless
