#pragma once

#include "core/effect/field.h"

namespace driftless {

/// The JSON of a field that is not nested. A long list gets a line for each item, each starting with
/// `lineBreak` and two more spaces; with an empty `lineBreak` everything stays on one line.
void appendValue(std::string& out, const Field& field, const Value& value, std::string_view lineBreak = {});

/// The JSON of each key of a curve, each point of a polygon, and so on. None for a value that is no list.
std::vector<std::string> entryTextsOf(const Field& field, const Value& value);

} // namespace driftless
