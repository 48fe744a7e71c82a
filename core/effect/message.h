#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace driftless {

/// English words that the editor may show translated.
struct Text {
    const char* english = "";
};

/// Marks words for Qt Linguist to extract. The argument must be a string literal.
constexpr Text msg(const char* english) {
    return {english};
}

/// A sentence with {0}, {1}, ... standing for its arguments, which are never translated.
struct Message {
    Text text;
    std::vector<std::string> arguments;

    /// The arguments put into `pattern`, which is `text` in some language. An argument is never expanded.
    std::string filledInto(std::string_view pattern) const;
    std::string english() const { return filledInto(text.english); }
};

/// The shortest text that reads back as exactly this number, in any locale.
std::string numberText(double number);

} // namespace driftless
