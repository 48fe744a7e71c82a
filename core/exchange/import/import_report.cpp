#include "core/exchange/import/import_report.h"
#include "core/format/text.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace driftless {

void ImportReport::note(const std::string& place, Text text, std::vector<std::string> arguments,
                        std::vector<Message> causes) {
    Problem note{{text, std::move(arguments), std::move(causes)}, place, 0, Severity::Warning};
    if (!notes_.isFull(Severity::Warning) && said_.insert(describe(note)).second)
        notes_.add(std::move(note));
}

void ImportReport::fail(const std::string& place, int line, Text text, std::vector<std::string> arguments) {
    fail({{text, std::move(arguments)}, place, line});
}

void ImportReport::fail(Problem problem) {
    if (!error_)
        error_ = std::move(problem);
}

double ImportReport::number(std::string_view text, const std::string& place, int line) {
    if (const std::optional<double> plain = parseNumber(text))
        return bounded(*plain, place, line);
    std::string pointed(text);
    std::replace(pointed.begin(), pointed.end(), ',', '.');
    const std::optional<double> meant = parseNumber(pointed);
    if (!meant)
        fail(place, line, msg("Must be a number, not {0}."), {inQuotes(text)});
    else if (!std::exchange(sawDecimalComma_, true))
        note(place, msg("Commas in numbers are read as decimal points: {0} is {1}."),
             {inQuotes(text), numberText(*meant)});
    return bounded(meant.value_or(0), place, line);
}

double ImportReport::bounded(double number, const std::string& place, int line) {
    constexpr double largest = 1e12;
    if (std::abs(number) <= largest)
        return number;
    fail(place, line, msg("Must be from {0} to {1}, not {2}."),
         {numberText(-largest), numberText(largest), numberText(number)});
    return 0;
}

} // namespace driftless
