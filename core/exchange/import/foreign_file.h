#pragma once

#include "core/exchange/import/import_report.h"
#include "core/format/json_document.h"

namespace driftless {

/// A file that may be another tool's effect. Formats tell it by its words where they can, so that a damaged
/// one reaches the reader that can say what is wrong with it.
class ForeignFile {
public:
    enum class Syntax { Other, Json, Xml, BinaryPlist };

    explicit ForeignFile(std::string_view bytes);

    std::string_view bytes() const { return bytes_; }
    bool is(Syntax syntax) const { return syntax_ == syntax; }
    bool isPlist() const;
    /// All of it in lower case.
    std::string_view words() const { return words_; }
    /// Takes lower case, and finds any.
    bool mentionsAny(std::initializer_list<std::string_view> words) const;

    std::string_view text() const { return text_; }
    /// Fails the import, and gives nothing, if the file is not JSON.
    std::optional<JsonValue> json(ImportReport& report) const;

private:
    std::string_view bytes_;
    std::string text_;
    std::string words_;
    Syntax syntax_ = Syntax::Other;
    mutable std::optional<Result<JsonDocument>> json_; ///< parsed when first asked for
};

} // namespace driftless
