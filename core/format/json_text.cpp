#include "core/format/json_text.h"
#include "core/format/text_encoding.h"

#include <fmt/compile.h>

#include <array>

namespace driftless {

std::string jsonString(std::string_view text) {
    std::string out = "\"";
    while (!text.empty()) {
        const std::size_t size = utf8CharacterSize(text);
        const auto first = static_cast<unsigned char>(text.front());
        if (size == 0)
            out += "\xef\xbf\xbd";
        else if (first == '"' || first == '\\')
            out += {'\\', text.front()};
        else if (first == '\n')
            out += "\\n";
        else if (first < 0x20 || first == 0x7f)
            out += fmt::format("\\u{:04x}", first);
        else
            out += text.substr(0, size);
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return out + '"';
}

void appendJson(std::string& out, double number) {
    std::array<char, 32> digits{};
    if (std::isfinite(number))
        out.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), number + 0.0));
    else
        out += "null";
}

void appendJson(std::string& out, Vec2 vector) {
    out += '[';
    appendJson(out, vector.x);
    out += ", ";
    appendJson(out, vector.y);
    out += ']';
}

} // namespace driftless
