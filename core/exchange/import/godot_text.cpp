#include "core/exchange/import/godot_text.h"
#include "core/format/text.h"

#include <algorithm>
#include <utility>

namespace driftless {
namespace {

/// Each takes far more memory than its text.
constexpr std::size_t mostGodotEntries = 1'000'000;

class GodotScanner {
public:
    explicit GodotScanner(GodotValue whole) : rest_(whole.text), line_(whole.line) {}

    Result<std::vector<GodotSection>> sections() {
        std::vector<GodotSection> sections;
        while (skipBlanks()) {
            if (take('['))
                sections.push_back(header());
            else if (sections.empty())
                fail(line_, msg("A section in square brackets must come first."));
            else
                entry(sections.back().properties, '=', "\n;");
        }
        return finish(std::move(sections));
    }

    Result<GodotValues> dictionary() {
        GodotValues entries;
        take('{');
        while (skipBlanks() && !take('}')) {
            entry(entries, ':', ",}");
            take(',');
        }
        return finish(std::move(entries));
    }

private:
    template <typename Parsed>
    Result<Parsed> finish(Parsed parsed) const {
        if (error_)
            return tl::unexpected(*error_);
        return parsed;
    }

    void fail(int line, Text text, std::vector<std::string> arguments = {}) {
        if (!error_)
            error_ = {{text, std::move(arguments)}, {}, line};
        rest_ = {};
    }

    std::string_view advance(std::size_t count) {
        const std::string_view passed = rest_.substr(0, count);
        line_ += static_cast<int>(std::ranges::count(passed, '\n'));
        rest_.remove_prefix(passed.size());
        return passed;
    }

    bool take(char letter) { return rest_.starts_with(letter) && !advance(1).empty(); }

    /// Comments too. False at the end.
    bool skipBlanks() {
        advance(rest_.find_first_not_of(" \t\n"));
        while (rest_.starts_with(';') || rest_.starts_with('#')) {
            advance(rest_.find('\n'));
            advance(rest_.find_first_not_of(" \t\n"));
        }
        return !rest_.empty();
    }

    /// Up to the first of `ends` that is in no string and no bracket.
    GodotValue until(std::string_view ends) {
        const int line = line_;
        std::size_t size = 0;
        std::size_t depth = 0;
        bool inString = false;
        for (; size < rest_.size(); ++size) {
            const char letter = rest_[size];
            if (letter == '"')
                inString = !inString;
            else if (inString)
                size += letter == '\\' ? 1 : 0;
            else if (depth == 0 && ends.find(letter) != std::string_view::npos)
                break;
            else if (letter == '(' || letter == '[' || letter == '{')
                ++depth;
            else if (depth > 0 && (letter == ')' || letter == ']' || letter == '}'))
                --depth;
        }
        const GodotValue value{trimmed(advance(size)), line};
        if (inString || depth > 0)
            fail(line, msg("A quote or a bracket that opens here is never closed."));
        return value;
    }

    void count() {
        if (++entries_ > mostGodotEntries)
            fail(line_, msg("The scene is too large. Save the particles as a scene of their own."));
    }

    void entry(GodotValues& entries, char separator, std::string_view ends) {
        const GodotValue key = until(std::string{separator, '\n'});
        const bool isSeparated = take(separator);
        advance(rest_.find_first_not_of(" \t"));
        const GodotValue value = until(ends);
        if (!isSeparated || value.text.empty())
            fail(key.line, msg("{0} has no value."), {inQuotes(key.text)});
        entries[godotTextOf(key.text)] = value;
        count();
    }

    GodotSection header() {
        const GodotValue inside = until("]");
        if (!take(']'))
            fail(inside.line, msg("A quote or a bracket that opens here is never closed."));
        const std::string_view after = std::exchange(rest_, inside.text);
        const int lineAfter = std::exchange(line_, inside.line);
        GodotSection section{until(" \t\n").text, inside.line};
        // Some versions write a space before a list, as in `binds= [ 1 ]`.
        while (skipBlanks())
            entry(section.attributes, '=', " \t\n");
        rest_ = error_ ? std::string_view() : after;
        line_ = lineAfter;
        count();
        return section;
    }

    std::string_view rest_;
    int line_;
    std::size_t entries_ = 0;
    std::optional<Problem> error_;
};

} // namespace

Result<std::vector<GodotSection>> godotSectionsOf(std::string_view text) {
    return GodotScanner({text, 1}).sections();
}

Result<GodotValues> godotDictionaryOf(GodotValue value) {
    return GodotScanner(value).dictionary();
}

std::string godotTextOf(std::string_view value) {
    const std::size_t quote = value.find('"');
    if (quote == std::string_view::npos) {
        const std::size_t start = value.find('(') + 1;
        return std::string(trimmed(value.substr(start, value.find(')', start) - start)));
    }
    std::string text;
    for (std::size_t index = quote + 1; index < value.size() && value[index] != '"'; ++index) {
        if (value[index] == '\\' && index + 1 < value.size())
            ++index;
        text += value[index];
    }
    return text;
}

std::vector<std::string_view> godotNumbersOf(std::string_view value) {
    std::vector<std::string_view> numbers;
    while (!value.empty()) {
        const std::size_t end = std::min(value.find_first_of(",()[]"), value.size());
        const std::string_view word = trimmed(value.substr(0, end));
        const bool namesAType = end < value.size() && (value[end] == '(' || value[end] == '[');
        if (!word.empty() && !namesAType)
            numbers.push_back(word);
        value.remove_prefix(std::min(end + 1, value.size()));
    }
    return numbers;
}

} // namespace driftless
