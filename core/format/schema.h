#pragma once

#include <string>

// Both are made from the field tables.

namespace driftless {

/// The JSON Schema (draft 7) of an effect file.
std::string effectSchema();

/// Every key with its form, range, default and meaning, as Markdown.
std::string effectReference();

} // namespace driftless
