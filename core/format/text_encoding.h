#pragma once

#include "core/effect/problem.h"

// Decoded text is UTF-8 without a byte-order mark, and each of its lines ends in a line feed alone.

namespace driftless {

/// Reads UTF-8, or UTF-16 that starts with its mark. Any other byte is refused with its line.
Result<std::string> decodeText(std::string_view bytes);
/// The same for another tool's file, which its user cannot be asked to mend: see `validUtf8`.
std::string decodeTextLeniently(std::string_view bytes);

/// With the replacement character for each byte sequence that is not UTF-8.
std::string validUtf8(std::string_view text);
/// At most `size` bytes of UTF-8 text, cut between two characters.
std::string_view utf8Prefix(std::string_view text, std::size_t size);

/// The line, from 1, that holds this byte.
int lineAt(std::string_view text, std::size_t offset);

} // namespace driftless
