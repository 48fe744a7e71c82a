#pragma once

#include "core/effect/problem_list.h"

#include <optional>

// Small tools for text from files. None depends on the locale, and letter case means that of ASCII.

namespace driftless {

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> splitAt(std::string_view text, char separator);
std::string lowercase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);

/// A finite decimal number, with nothing but spaces around it.
std::optional<double> parseNumber(std::string_view text);
bool isWhole(double number);

/// The known word that `word` is most likely a slip for; empty if none is close.
std::string_view nearestWord(std::string_view word, const std::vector<std::string_view>& known);

} // namespace driftless
