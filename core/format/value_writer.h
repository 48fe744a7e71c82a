#pragma once

#include "core/effect/field.h"

namespace driftless {

/// The JSON of a field that is not nested. A long list gets a line for each item, each starting with
/// `lineBreak` and two more spaces; with an empty `lineBreak` everything stays on one line.
void appendValue(std::string& out, const Field& field, const Value& value, std::string_view lineBreak = {});

} // namespace driftless
