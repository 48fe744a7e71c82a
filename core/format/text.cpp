#include "core/format/text.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace driftless {
namespace {

char lowerLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Letters to add, drop, change or swap with a neighbor.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const std::vector<std::size_t> twoAbove = std::move(above);
        above = row;
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;
         text.remove_prefix(end + 1))
        parts.push_back(text.substr(0, end));
    parts.push_back(text);
    return parts;
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    std::transform(lower.begin(), lower.end(), lower.begin(), lowerLetter);
    return lower;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return lowerLetter(x) == lowerLetter(y); });
}

#ifdef DRIFTLESS_WEB
/// It rounds as fast_float does, whose tables would add 14 KB to every download. NaN if the text is no
/// number.
[[clang::import_name("readDecimal")]] double readDecimalInJavaScript(const char* text, std::size_t size);
#endif

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
#ifdef DRIFTLESS_WEB
    const double number = readDecimalInJavaScript(text.data(), text.size());
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
#else
    double number = 0;
    // Not every standard library has from_chars for doubles.
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number))
        return std::nullopt;
    return number;
#endif
}

bool isWhole(double number) {
    return number == std::floor(number);
}

std::string_view nearestWord(std::string_view word, const std::vector<std::string_view>& known) {
    constexpr std::size_t longestWord = 64;
    const std::string given = lowercase(word.substr(0, longestWord));
    const std::size_t tolerance = std::max<std::size_t>(1, given.size() * 2 / 5);
    std::string_view nearest;
    std::size_t least = tolerance + 2;
    for (const std::string_view candidate : known) {
        const std::string lower = lowercase(candidate);
        const bool overlaps =
            std::min(given.size(), lower.size()) >= 3 &&
            (lower.find(given) != std::string::npos || given.find(lower) != std::string::npos);
        const std::size_t distance = editDistance(given, lower);
        const std::size_t score = distance <= tolerance ? distance : overlaps ? tolerance + 1 : least;
        if (score < least) {
            least = score;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace driftless
