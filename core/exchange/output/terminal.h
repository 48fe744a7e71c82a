#pragma once

#include <cstdio>
#include <string_view>

namespace driftless {

bool isTerminal(std::FILE* stream);

/// To stdout or stderr. A console shows the UTF-8 as text, and a file or a pipe gets the same bytes on every
/// system. On failure it is false, and errno has the cause.
bool writeText(std::FILE* stream, std::string_view text);

} // namespace driftless
