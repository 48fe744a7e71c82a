#pragma once

#include "core/effect/effect.h"
#include "ui/document/selection.h"

// Items that are worth looking at as soon as they are added. Each function returns the item that it added.

namespace driftless {

enum class EmitterRecipe { Fountain, Burst, Smoke, Bodies, Sprite, Ring, Ribbon };

std::int64_t freshSeed();

/// What File > New starts from.
Effect starterEffect();

Selection addEmitter(Effect& effect, EmitterRecipe recipe);
/// If no emitter responds to colliders yet, all are made to bounce, so that the new one does something.
Selection addCollider(Effect& effect, ColliderType type);
Selection addField(Effect& effect, ForceFieldType type);
/// Also adds the gravity system, if there is none.
Selection addBody(Effect& effect);

} // namespace driftless
