#include "core/effect/message.h"

#include <fmt/compile.h>

#include <array>

namespace driftless {

std::string Message::worded(std::string (*translate)(Text)) const {
    const std::string pattern = translate(text);
    std::vector<std::string> parts = arguments;
    for (const Message& cause : causes)
        parts.push_back(cause.worded(translate));

    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool placeholder = pattern[at] == '{' && at + 2 < pattern.size() && pattern[at + 2] == '}';
        const std::size_t index =
            placeholder ? static_cast<std::size_t>(pattern[at + 1] - '0') : parts.size();
        if (index < parts.size()) {
            result += parts[index];
            at += 2;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

std::string Message::english() const {
    return worded([](Text words) { return std::string(words.english); });
}

std::string numberText(double number) {
    std::array<char, 32> digits{};
    return {digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), number)};
}

} // namespace driftless
