#pragma once

#include "core/effect/problem.h"

namespace driftless {

enum class TextEncoding { Utf8, Utf16Little, Utf16Big, Utf32Little, Utf32Big, Latin1 };

/// By the byte-order mark, the pattern of zero bytes, or whether the bytes are valid UTF-8.
TextEncoding encodingOf(std::string_view bytes);

/// UTF-8 without a byte-order mark, from UTF-8, UTF-16, UTF-32 or, failing those, Latin-1. Every line then
/// ends in a line feed alone. Refuses binary data.
Result<std::string> decodeText(std::string_view bytes);

/// The bytes in the UTF-8 character that `text` starts with; 0 if it is not a valid one.
std::size_t utf8CharacterSize(std::string_view text);

/// The line, from 1, that holds this byte.
int lineAt(std::string_view text, std::size_t offset);

} // namespace driftless
