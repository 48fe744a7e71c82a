#pragma once

#include "core/math/vec2.h"

#include <string>

// The pieces that JSON output is written from.

namespace driftless {

/// In quotes, with escapes. A byte that is not UTF-8 becomes the replacement character.
std::string jsonString(std::string_view text);

/// The shortest text that reads back exactly; null if the number is not finite. Zero has no sign.
void appendJson(std::string& out, double number);
void appendJson(std::string& out, Vec2 vector);

} // namespace driftless
