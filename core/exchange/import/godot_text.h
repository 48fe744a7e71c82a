#pragma once

#include "core/effect/problem.h"

#include <map>

// The syntax of Godot's text scenes and resources. A value stays text until it is asked for, since most of a
// scene, such as its tile maps, is of no interest.

namespace driftless {

struct GodotValue {
    std::string_view text;
    int line = 0;
};

using GodotValues = std::map<std::string, GodotValue, std::less<>>;

/// `[tag attribute=value ...]`, and the lines of `property = value` below it.
struct GodotSection {
    std::string_view tag;
    int line = 0;
    GodotValues attributes;
    GodotValues properties;
};

/// The sections point into the text.
Result<std::vector<GodotSection>> godotSectionsOf(std::string_view text);
/// The entries of `{"key": value, ...}`.
Result<GodotValues> godotDictionaryOf(GodotValue value);

/// What a string, or a call with one argument, holds: `"a"`, `NodePath("a")` and `SubResource( a )` give a.
std::string godotTextOf(std::string_view value);
/// The numbers in a value, however they are nested: `[Vector2(0, 1), 2]` gives 0, 1 and 2.
std::vector<std::string_view> godotNumbersOf(std::string_view value);

} // namespace driftless
