#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace driftless {

/// Builds RFC 4180 text, a cell at a time.
class CsvWriter {
public:
    /// Words that a spreadsheet would run as a formula get a leading apostrophe, so they stay words.
    CsvWriter& text(std::string_view words);
    /// Reads back exactly, in any locale. NaN leaves the cell empty.
    CsvWriter& number(double value);
    void endRow();

    /// Hands over what was written since the last call.
    std::string take() { return std::exchange(text_, {}); }

private:
    void beginCell();

    std::string text_;
    bool rowBegun_ = false;
};

} // namespace driftless
