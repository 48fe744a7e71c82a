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

/// A sentence with {0}, {1}, ... standing for its arguments, which are never translated, and then for its
/// causes, which are.
struct Message {
    Text text;
    std::vector<std::string> arguments;
    std::vector<Message> causes;

    /// In the language that `translate` gives. An argument is never expanded.
    std::string worded(std::string (*translate)(Text)) const;
    std::string english() const;
};

/// The shortest text that reads back as exactly this number, in any locale.
std::string numberText(double number);

} // namespace driftless
