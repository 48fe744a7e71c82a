#include "core/format/json_document.h"
#include "core/effect/limits.h"
#include "core/format/text.h"

#include <nlohmann/json.hpp>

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

struct Survey {
    std::size_t entries = 1; ///< a bound on the number of keys and values
    /// The first raw line break or tab inside a string, or the text's end.
    std::size_t brokenString = 0;
};

/// Turns comments and trailing commas into spaces.
Survey blankOutExtras(std::string& text) {
    Survey survey{.brokenString = text.size()};
    std::size_t previous = 0;
    bool commaFollowsValue = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == ' ' || letter == '\n' || letter == '\t')
            continue;
        if (letter == '/' || letter == '#') {
            const std::size_t end = commentEnd(text, at);
            if (end == at)
                break;
            std::replace_if(
                &text[at], &text[end], [](char inside) { return inside != '\n'; }, ' ');
            at = end - 1;
            continue;
        }
        if (letter == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at) {
                at += text[at] == '\\' && at + 1 < text.size() ? 1 : 0;
                if (text[at] == '\n' || text[at] == '\t')
                    survey.brokenString = std::min(survey.brokenString, at);
            }
        }
        if ((letter == ']' || letter == '}') && commaFollowsValue)
            text[previous] = ' ';
        commaFollowsValue = letter == ',' && text[previous] != '[' && text[previous] != '{';
        survey.entries += letter == ',' || letter == ':' || letter == '[' || letter == '{' ? 1 : 0;
        previous = at;
    }
    return survey;
}

/// Lets the parser's listener see how far it has read. It passes line breaks and tabs on as spaces, since on
/// an error nlohmann spells out each one since the last value, which can take many seconds.
struct WatchedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    const char* at;
    const char** reached;
    const char* brokenString;

    reference operator*() const { return (*at == '\n' || *at == '\t') && at != brokenString ? ' ' : *at; }
    WatchedCursor& operator++() {
        *reached = at++;
        return *this;
    }
    bool operator==(const WatchedCursor& other) const { return at == other.at; }
};

/// The part of nlohmann's message that says what was wrong, without its position and its echo of the input.
std::string syntaxCause(std::string_view what) {
    const std::size_t dash = what.find(" - ");
    what.remove_prefix(dash == std::string_view::npos ? what.find("] ") + 2 : dash + 3);
    return std::string(what.substr(0, std::min(what.find("; last read"), what.find(" parsing '"))));
}

} // namespace

/// Has the member names that nlohmann's SAX parser calls.
class JsonDocument::Builder {
public:
    explicit Builder(std::string text) : text_(std::move(text)) {}

    Result<JsonDocument> build() {
        const Survey survey = blankOutExtras(text_);
        document_.entries_.reserve(survey.entries);
        if (trimmed(text_).empty())
            return failure(msg("The file is empty."));
        reached_ = counted_ = text_.data();
        const auto cursorAt = [this, brokenString = &text_[survey.brokenString]](std::size_t offset) {
            return WatchedCursor{&text_[offset], &reached_, brokenString};
        };
        if (!nlohmann::json::sax_parse(cursorAt(0), cursorAt(text_.size()), this))
            return tl::unexpected(problem_);
        return std::move(document_);
    }

    bool null() { return addNumber(JsonKind::Null, 0); }
    bool boolean(bool value) { return addNumber(JsonKind::Bool, value ? 1 : 0); }
    bool number_integer(std::int64_t value) {
        return addNumber(JsonKind::Number, static_cast<double>(value));
    }
    bool number_unsigned(std::uint64_t value) {
        return addNumber(JsonKind::Number, static_cast<double>(value));
    }
    bool number_float(double value, const std::string& /*text*/) {
        return addNumber(JsonKind::Number, value + 0.0);
    }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_array(std::size_t /*size*/) { return open(JsonKind::Array); }
    bool start_object(std::size_t /*size*/) { return open(JsonKind::Object); }
    bool end_array() { return close(); }
    bool end_object() { return close(); }

    bool string(const std::string& value) {
        countItem();
        return addString(value);
    }

    bool key(const std::string& value) {
        if (document_.entries_[open_.back()].span.size >= mostKeysInAnObject)
            return fail({msg("An object may have at most {0} keys."), {std::to_string(mostKeysInAnObject)}});
        return addString(trimmed(value));
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const std::exception& error) {
        if (position > text_.size())
            return fail({msg("The file ends too soon. It may have been cut off.")});
        const std::size_t at = std::max<std::size_t>(position, 1) - 1;
        std::size_t start = at == 0 ? 0 : text_.rfind('\n', at - 1) + 1;
        start = std::max(start, at - std::min<std::size_t>(at, 30));
        while (start < at && (text_[start] & 0xc0) == 0x80)
            ++start;
        const std::string_view near = std::string_view(text_).substr(start, text_.find('\n', at) - start);
        return fail({msg("This is not valid JSON ({0}), near {1}."),
                     {syntaxCause(error.what()), inQuotes(trimmed(near))}});
    }

private:
    int line() {
        for (; counted_ < reached_; ++counted_)
            line_ += *counted_ == '\n' ? 1 : 0;
        return line_;
    }

    bool fail(Message message) {
        problem_ = {std::move(message), {}, line()};
        return false;
    }

    Entry& add(JsonKind kind) {
        Entry& entry = document_.entries_.emplace_back();
        entry.kind = kind;
        entry.line = line();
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

    bool addString(std::string_view value) {
        add(JsonKind::String).span = {static_cast<std::uint32_t>(document_.strings_.size()),
                                      static_cast<std::uint32_t>(value.size())};
        document_.strings_ += value;
        return true;
    }

    bool open(JsonKind kind) {
        if (open_.size() >= limits::nesting)
            return fail({msg("The nesting is deeper than the limit of {0} levels."),
                         {std::to_string(limits::nesting)}});
        countItem();
        open_.push_back(document_.entries_.size());
        add(kind).span = {0, 0};
        return true;
    }

    bool close() {
        document_.entries_[open_.back()].span.place = static_cast<std::uint32_t>(document_.entries_.size());
        open_.pop_back();
        return true;
    }

    std::string text_;
    const char* reached_ = nullptr; ///< the last character read
    const char* counted_ = nullptr;
    int line_ = 1;
    JsonDocument document_;
    std::vector<std::size_t> open_;
    Problem problem_;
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
