#pragma once

#include "core/effect/field.h"

namespace driftless {

/// The most bytes in a name, a path or any other text.
constexpr std::size_t longestText = 4096;

// What is wrong with a value by its own row of the table, if anything.

std::optional<Message> checkValue(const Field& field, const Value& value);
std::optional<Message> checkNumber(const NumberLimits& limits, double number);
std::optional<Message> checkItemCount(const Field& field, std::size_t count);

} // namespace driftless
