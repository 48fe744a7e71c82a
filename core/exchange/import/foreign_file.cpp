#include "core/exchange/import/foreign_file.h"
#include "core/format/text.h"
#include "core/format/text_encoding.h"

#include <algorithm>

namespace driftless {

ForeignFile::ForeignFile(std::string_view bytes) : bytes_(bytes), text_(decodeTextLeniently(bytes)) {
    const bool isBinaryPlist = bytes.starts_with("bplist");
    words_ = lowercase(trimmed(isBinaryPlist ? bytes : text()));
    if (isBinaryPlist)
        syntax_ = Syntax::BinaryPlist;
    else if (words_.starts_with('<'))
        syntax_ = Syntax::Xml;
    else if (words_.find_first_of("{[/#") == 0)
        syntax_ = Syntax::Json;
}

bool ForeignFile::isPlist() const {
    return is(Syntax::BinaryPlist) || (is(Syntax::Xml) && mentionsAny({"<plist", "<dict"}));
}

bool ForeignFile::mentionsAny(std::initializer_list<std::string_view> words) const {
    return std::any_of(words.begin(), words.end(),
                       [&](std::string_view word) { return words_.find(word) != std::string::npos; });
}

std::optional<JsonValue> ForeignFile::json(ImportReport& report) const {
    if (!json_)
        json_ = JsonDocument::parse(text_);
    if (*json_)
        return (*json_)->root();
    report.fail(json_->error());
    return std::nullopt;
}

} // namespace driftless
