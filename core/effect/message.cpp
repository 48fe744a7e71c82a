#include "core/effect/message.h"

#include <fmt/core.h>

namespace driftless {

std::string Message::filledInto(std::string_view pattern) const {
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool placeholder = pattern[at] == '{' && at + 2 < pattern.size() && pattern[at + 2] == '}';
        const std::size_t index =
            placeholder ? static_cast<std::size_t>(pattern[at + 1] - '0') : arguments.size();
        if (index < arguments.size()) {
            result += arguments[index];
            at += 2;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

std::string numberText(double number) {
    return fmt::format("{}", number);
}

} // namespace driftless
