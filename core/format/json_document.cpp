#include "core/format/json_document.h"
#include "core/effect/limits.h"
#include "core/format/text.h"
#include "core/format/text_encoding.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

namespace driftless {
namespace {

/// Keeps the search for a key quick.
constexpr std::uint32_t mostKeysInAnObject = 10'000;

/// One past the end of the comment that starts at `at`; `at` itself if none does, or it is never closed.
std::size_t commentEnd(const std::string& text, std::size_t at) {
    if (text.compare(at, 2, "//") == 0 || text[at] == '#')
        return std::min(text.find('\n', at), text.size());
    const std::size_t close = text.compare(at, 2, "/*") == 0 ? text.find("*/", at + 2) : std::string::npos;
    return close == std::string::npos ? at : close + 2;
}

/// Turns the comments into spaces, and says where they were. The parser could skip them, but not report them.
std::vector<TextSpan> blankOutComments(std::string& text) {
    std::vector<TextSpan> comments;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
        } else if (text[at] == '/' || text[at] == '#') {
            const std::size_t end = commentEnd(text, at);
            if (end == at)
                break;
            comments.push_back({static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(end)});
            std::replace_if(
                &text[at], &text[end], [](char inside) { return inside != '\n'; }, ' ');
            at = end - 1;
        }
    }
    return comments;
}

Text causeOf(rapidjson::ParseErrorCode code) {
    switch (code) {
    case rapidjson::kParseErrorDocumentRootNotSingular:
        return msg("more follows the last bracket");
    case rapidjson::kParseErrorObjectMissName:
        return msg("a key in double quotes is expected");
    case rapidjson::kParseErrorObjectMissColon:
        return msg("a colon is missing");
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket:
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket:
        return msg("a comma or a closing bracket is missing");
    case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
    case rapidjson::kParseErrorStringUnicodeSurrogateInvalid:
    case rapidjson::kParseErrorStringEscapeInvalid:
    case rapidjson::kParseErrorStringMissQuotationMark:
    case rapidjson::kParseErrorStringInvalidEncoding:
        return msg("a text lacks its closing quote, or holds a tab or a backslash that is not doubled");
    case rapidjson::kParseErrorNumberTooBig:
        return msg("a number is too large");
    default:
        return msg("a value is missing or misspelled");
    }
}

} // namespace

/// Has the member names that RapidJSON's reader calls.
class JsonDocument::Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
public:
    explicit Builder(std::string text) : text_(text), stream_(text_.data(), text_.size()) {
        document_.source_ = std::move(text);
    }

    Result<JsonDocument> build() {
        document_.comments_ = blankOutComments(text_);
        if (trimmed(text_).empty())
            return failure(msg("The file is empty."));
        constexpr unsigned flags =
            rapidjson::kParseTrailingCommasFlag | rapidjson::kParseNumbersAsStringsFlag;
        const rapidjson::ParseResult parsed = rapidjson::Reader().Parse<flags>(stream_, *this);
        if (parsed.IsError() && !problem_)
            failOnSyntax(parsed.Code(), parsed.Offset());
        if (problem_)
            return tl::unexpected(*problem_);
        return std::move(document_);
    }

    bool Null() { return addNumber(JsonKind::Null, 0); }
    bool Bool(bool value) { return addNumber(JsonKind::Bool, value ? 1 : 0); }
    bool StartArray() { return open(JsonKind::Array); }
    bool StartObject() { return open(JsonKind::Object); }
    bool EndArray(std::size_t /*size*/) { return close(); }
    bool EndObject(std::size_t /*size*/) { return close(); }

    /// The library's own conversion does not always round to the nearest.
    bool RawNumber(const char* digits, std::size_t size, bool /*copy*/) {
        const std::string_view text(digits, size);
        const std::optional<double> number = parseNumber(text);
        const bool underflows = lowercase(number ? "" : text).find("e-") != std::string::npos;
        if (!number && !underflows)
            return failOnSyntax(rapidjson::kParseErrorNumberTooBig, stream_.Tell() - size);
        return addNumber(JsonKind::Number, number.value_or(0) + 0.0);
    }

    bool String(const char* text, std::size_t size, bool /*copy*/) {
        countItem();
        return addString({text, size});
    }

    bool Key(const char* text, std::size_t size, bool /*copy*/) {
        if (document_.entries_[open_.back()].span.size >= mostKeysInAnObject)
            return fail({msg("An object may have at most {0} keys."), {std::to_string(mostKeysInAnObject)}},
                        stream_.Tell());
        return addString(trimmed({text, size}));
    }

private:
    bool fail(Message message, std::size_t offset) {
        problem_ = {std::move(message), {}, lineAt(text_, offset)};
        return false;
    }

    bool failOnSyntax(rapidjson::ParseErrorCode code, std::size_t at) {
        if (at >= text_.size())
            return fail({msg("The file ends too soon. It may have been cut off.")}, at);
        const std::size_t lineStart = at == 0 ? 0 : text_.rfind('\n', at - 1) + 1;
        const std::size_t start =
            std::max(lineStart, utf8Prefix(text_, at - std::min<std::size_t>(at, 30)).size());
        const std::string_view near = std::string_view(text_).substr(start, text_.find('\n', at) - start);
        return fail(
            {msg("This is not valid JSON ({1}), near {0}."), {inQuotes(trimmed(near))}, {{causeOf(code)}}},
            at);
    }

    /// Where the token after the last one starts.
    std::uint32_t passToNextToken() {
        const std::size_t begin = text_.find_first_not_of(" \t\n\r,:", tokenEnd_);
        line_ += static_cast<int>(std::count(&text_[tokenEnd_], &text_[begin], '\n'));
        return static_cast<std::uint32_t>(begin);
    }

    Entry& add(JsonKind kind) {
        const std::uint32_t begin = passToNextToken();
        tokenEnd_ = static_cast<std::uint32_t>(stream_.Tell());
        Entry& entry = document_.entries_.emplace_back();
        entry.kind = kind;
        entry.line = line_;
        entry.source = {begin, tokenEnd_};
        return entry;
    }

    void countItem() {
        if (!open_.empty())
            ++document_.entries_[open_.back()].span.size;
    }

    bool addNumber(JsonKind kind, double number) {
        countItem();
        add(kind).number = number;
        return true;
    }

    /// An escape can stand for half of a character.
    bool addString(std::string_view unescaped) {
        const std::string value = validUtf8(unescaped);
        add(JsonKind::String).span = {static_cast<std::uint32_t>(document_.strings_.size()),
                                      static_cast<std::uint32_t>(value.size())};
        document_.strings_ += value;
        return true;
    }

    bool open(JsonKind kind) {
        if (open_.size() >= limits::nesting)
            return fail({msg("The nesting is deeper than the limit of {0} levels."),
                         {std::to_string(limits::nesting)}},
                        stream_.Tell());
        countItem();
        open_.push_back(document_.entries_.size());
        add(kind).span = {0, 0};
        return true;
    }

    bool close() {
        tokenEnd_ = passToNextToken() + 1;
        Entry& container = document_.entries_[open_.back()];
        container.span.place = static_cast<std::uint32_t>(document_.entries_.size());
        container.source.end = tokenEnd_;
        open_.pop_back();
        return true;
    }

    std::string text_; ///< without its comments
    rapidjson::MemoryStream stream_;
    std::uint32_t tokenEnd_ = 0;
    int line_ = 1; ///< at `tokenEnd_`
    JsonDocument document_;
    std::vector<std::size_t> open_;
    std::optional<Problem> problem_;
};

Result<JsonDocument> JsonDocument::parse(std::string text) {
    return Builder(std::move(text)).build();
}

JsonValue JsonDocument::root() const {
    return {this, 0};
}

std::string_view JsonValue::text() const {
    if (!is(JsonKind::String))
        return {};
    return std::string_view(document_->strings_).substr(entry().span.place, entry().span.size);
}

std::string_view JsonValue::key() const {
    return JsonValue(document_, index_ - 1).text();
}

std::optional<JsonValue> JsonValue::find(std::string_view wanted) const {
    std::optional<JsonValue> found;
    if (is(JsonKind::Object))
        for (const JsonValue value : *this)
            if (equalsIgnoringCase(value.key(), wanted))
                found = value;
    return found;
}

JsonValue JsonValue::operator[](std::size_t position) const {
    Iterator item = begin();
    for (; position > 0; --position)
        ++item;
    return *item;
}

std::string JsonValue::sketch() const {
    switch (kind()) {
    case JsonKind::Null:
        return "null";
    case JsonKind::Bool:
        return isTrue() ? "true" : "false";
    case JsonKind::Number:
        return numberText(number());
    case JsonKind::String:
        return inQuotes(text());
    case JsonKind::Object:
        return size() == 0 ? "{}" : "{" + inQuotes((*this)[0].key()) + ": ...}";
    case JsonKind::Array:
        break;
    }
    constexpr std::size_t shown = 5;
    std::string items;
    for (std::size_t position = 0; position < std::min(size(), shown); ++position) {
        const JsonValue item = (*this)[position];
        items += (position > 0 ? ", " : "") + (item.is(JsonKind::Array) ? "[...]" : item.sketch());
    }
    return '[' + items + (size() > shown ? ", ...]" : "]");
}

JsonValue::Iterator JsonValue::begin() const {
    return {{document_, index_ + 1}, is(JsonKind::Object)};
}

JsonValue::Iterator JsonValue::end() const {
    return {{document_, after()}, is(JsonKind::Object)};
}

} // namespace driftless
