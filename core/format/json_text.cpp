#include "core/format/json_text.h"
#include "core/format/text_encoding.h"

#include <fmt/compile.h>

#include <array>

namespace driftless {

std::string jsonString(std::string_view text) {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    std::string out = "\"";
    for (const char byte : validUtf8(text)) {
        const auto code = static_cast<unsigned char>(byte);
        if (byte == '"' || byte == '\\')
            out += {'\\', byte};
        else if (byte == '\n')
            out += "\\n";
        else if (code < 0x20 || code == 0x7f)
            out += {'\\', 'u', '0', '0', hexDigits[code / 16], hexDigits[code % 16]};
        else
            out += byte;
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
