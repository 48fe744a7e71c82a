#pragma once

#include "core/effect/problem.h"

#include <cstdint>
#include <deque>
#include <optional>
#include <span>

namespace driftless {

enum class JsonKind : std::uint8_t { Null, Bool, Number, String, Array, Object };

class JsonValue;

/// Byte offsets into a text.
struct TextSpan {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// Parsed JSON that knows where each value and comment stands, and keeps repeated keys. It is one flat list
/// of 24 bytes a value, so that the largest file allowed fits in memory however it is made.
class JsonDocument {
public:
    /// Takes decoded text. Comments and trailing commas are allowed.
    static Result<JsonDocument> parse(std::string text);

    JsonValue root() const;

    std::string_view source() const { return source_; }
    std::string_view source(TextSpan span) const {
        return source().substr(span.begin, span.end - span.begin);
    }
    /// In the order of the text, with their marks.
    std::span<const TextSpan> comments() const { return comments_; }

private:
    friend class JsonValue;
    class Builder;

    /// A container is followed by its items; in an object each comes after its key.
    struct Entry {
        struct Span {
            std::uint32_t place; ///< a string's start in `strings_`, or the entry after a container's last
            std::uint32_t size;
        };
        union {
            double number;
            Span span;
        };
        TextSpan source;
        int line;
        JsonKind kind;
    };

    std::deque<Entry> entries_;
    std::string source_;
    std::vector<TextSpan> comments_;
    std::string strings_;
};

/// A view into a JsonDocument. Iterating gives the items of an array, or the values of an object.
class JsonValue {
public:
    JsonKind kind() const { return entry().kind; }
    bool is(JsonKind wanted) const { return kind() == wanted; }
    int line() const { return entry().line; }
    TextSpan span() const { return entry().source; }

    bool isTrue() const { return is(JsonKind::Bool) && entry().number != 0; }
    /// 0, or empty, for another kind.
    double number() const { return is(JsonKind::Number) ? entry().number : 0; }
    std::string_view text() const;
    std::size_t size() const { return isContainer() ? entry().span.size : 0; }

    /// Of a value in an object, without spaces around it.
    std::string_view key() const;
    /// With its quotes.
    TextSpan keySpan() const { return JsonValue(document_, index_ - 1).span(); }
    /// The last value under this key, in any letter case.
    std::optional<JsonValue> find(std::string_view wanted) const;
    /// Walks there, so it is for short arrays.
    JsonValue operator[](std::size_t position) const;

    /// A few words that tell the value in a message.
    std::string sketch() const;

    class Iterator;
    Iterator begin() const;
    Iterator end() const;

private:
    friend class JsonDocument;
    JsonValue(const JsonDocument* document, std::uint32_t index) : document_(document), index_(index) {}

    const JsonDocument::Entry& entry() const { return document_->entries_[index_]; }
    bool isContainer() const { return kind() >= JsonKind::Array; }
    std::uint32_t after() const { return isContainer() ? entry().span.place : index_ + 1; }

    const JsonDocument* document_;
    std::uint32_t index_;
};

class JsonValue::Iterator {
public:
    Iterator(JsonValue place, bool keyed) : place_(place), keys_(keyed ? 1 : 0) {}

    JsonValue operator*() const { return {place_.document_, place_.index_ + keys_}; }
    void operator++() { place_.index_ = (**this).after(); }
    bool operator!=(const Iterator& other) const { return place_.index_ != other.place_.index_; }

private:
    JsonValue place_;
    std::uint32_t keys_;
};

} // namespace driftless
