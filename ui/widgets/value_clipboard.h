#pragma once

#include "core/effect/field.h"

#include <QString>

// Curves, gradients and colors as a line of JSON, so that they pass between windows and through any chat.

namespace driftless {

bool isCopyable(FieldKind kind);

QString encodeValue(const Value& value);
/// Nothing, unless the text holds a well-formed value of this kind.
std::optional<Value> decodeValue(const QString& text, FieldKind kind);

void copyValue(const Value& value);
std::optional<Value> pastedValue(FieldKind kind);

} // namespace driftless
