#pragma once

#include "core/effect/field.h"
#include "core/effect/problem_list.h"
#include "core/format/json_document.h"

namespace driftless {

/// Reads a field that is not nested. It checks the form; the value's limits are for `validate`.
/// `ownerPath` is that of the struct that has the field.
std::optional<Value> readValue(const Field& field, JsonValue json, std::string_view ownerPath,
                               ProblemList& problems);

/// Whether a range may stand for a whole block, as its `start`: "size": 0.2.
inline bool takesBareRange(const Table& table) {
    return table.front().key == "start" && table.front().kind == FieldKind::Range;
}

inline bool isBareRange(const Table& table, JsonValue json) {
    return takesBareRange(table) &&
           (json.is(JsonKind::Number) || json.is(JsonKind::String) || json.find("min"));
}

} // namespace driftless
