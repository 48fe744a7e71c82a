#pragma once

#include "core/effect/node.h"

#include <functional>

// A form shows the current item. While several are selected, its rows stand for the same field in all of
// them. `path` is that of the field in the current item.

namespace driftless {

class Document;
class EditorRow;

/// False for a name, and for a field that another selected item lacks. An item whose block is off, or whose
/// list is shorter, has no say about the rows in there.
bool isSharedField(const Document& document, const std::string& path);
/// For a nested field, whether the items have different numbers of it.
bool isMixedField(const Document& document, const std::string& path);

/// The field's path in each selected item that has it, with `path` last.
std::vector<std::string> sharedPathsOf(const Document& document, const std::string& path);

/// What the field at `otherPath` becomes when the one at `path` gets `value`. If only x or only y of a vector
/// changes, each item keeps the other part.
Value sharedValueFor(const Effect& effect, const std::string& path, const std::string& otherPath,
                     const Value& value);

/// Covers the row's editor with the word "Mixed" until it is pointed at, and offers to make the values the
/// same.
void showAsMixed(EditorRow& row, bool mixed);

} // namespace driftless
