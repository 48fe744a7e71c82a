#pragma once

#include "app/cli/arguments.h"
#include "core/effect/effect.h"
#include "core/effect/problem.h"

namespace driftless {

/// --emitter NAME
Argument declareEmitterChoice(Arguments& arguments, std::optional<std::string>& name);
/// The emitter of that name, or without a name, the first.
Result<std::size_t> chosenEmitter(const Effect& effect, const std::optional<std::string>& name);

} // namespace driftless
