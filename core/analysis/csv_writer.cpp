#include "core/analysis/csv_writer.h"

#include "core/effect/message.h"

#include <cmath>

namespace driftless {

namespace {

bool looksLikeFormula(std::string_view words) {
    // Spreadsheets skip leading blanks before they decide.
    const std::size_t first = words.find_first_not_of(" \t\r\n");
    return first != std::string_view::npos &&
           std::string_view("=+-@").find(words[first]) != std::string_view::npos;
}

} // namespace

CsvWriter& CsvWriter::text(std::string_view words) {
    beginCell();
    // A semicolon or a tab parts cells in some locales, where what follows it could start a formula.
    const bool quoted = words.find_first_of(",;\"\t\r\n") != std::string_view::npos;
    text_ += quoted ? "\"" : "";
    text_ += looksLikeFormula(words) ? "'" : "";
    for (const char letter : words)
        text_.append(letter == '"' ? 2 : 1, letter);
    text_ += quoted ? "\"" : "";
    return *this;
}

CsvWriter& CsvWriter::number(double value) {
    beginCell();
    // A count is written out in full, where the shortest form would be 1e+06.
    const bool whole = value == std::trunc(value) && std::abs(value) < 1e15;
    if (whole)
        text_ += std::to_string(static_cast<long long>(value));
    else if (!std::isnan(value))
        text_ += numberText(value);
    return *this;
}

void CsvWriter::endRow() {
    text_ += '\n';
    rowBegun_ = false;
}

void CsvWriter::beginCell() {
    if (std::exchange(rowBegun_, true))
        text_ += ',';
}

} // namespace driftless
