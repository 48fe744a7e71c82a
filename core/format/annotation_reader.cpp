#include "core/format/annotation_reader.h"
#include "core/effect/limits.h"
#include "core/effect/node.h"
#include "core/format/text.h"
#include "core/format/value_reader.h"
#include "core/format/value_writer.h"

#include <algorithm>

// A comment belongs to the value that it follows on one line, and else to the next value. An unknown key
// belongs to the next known one, so that a note such as "_why" stays above what it explains.

namespace driftless {
namespace {

using Place = Annotation::Place;

/// What annotations belong to: a struct, one of its fields, or an entry in that field's value.
struct Owner {
    Node node;
    std::string_view fieldKey;
    std::uint32_t entry = 0;
    std::uint32_t entries = 0;
};

/// Walks the document in the order of its text, and takes each comment as it passes.
class AnnotationReader {
public:
    explicit AnnotationReader(const JsonDocument& document)
        : document_(document), comments_(document.comments()) {}

    /// False if there are too many.
    bool read(Effect& effect) {
        const Owner file{Node(effect)};
        takeUpTo(document_.root().span().begin);
        giveTo(file, Place::Before);
        readStruct(file.node, document_.root(), {"format", "version"});
        takeUpTo(document_.source().size());
        giveTo(file, Place::After);
        return count_ <= limits::annotations;
    }

private:
    void readStruct(const Node& node, JsonValue json, std::initializer_list<std::string_view> header = {}) {
        takeAfterOpening(json);
        giveTo({node}, Place::Start);
        for (const JsonValue value : json) {
            const auto isKey = [&](std::string_view key) { return equalsIgnoringCase(key, value.key()); };
            const auto field = std::ranges::find_if(node.fields(), isKey, &Field::key);
            if (const auto* key = std::ranges::find_if(header, isKey); key != header.end())
                readEntry({node, *key}, value, [] {});
            else if (field != node.fields().end() && node.has(*field))
                readField(node, *field, value);
            else
                takeUnknownKey(value);
        }
        takeUpTo(json.span().end);
        giveTo({node}, Place::End);
    }

    void readField(const Node& node, const Field& field, JsonValue json) {
        const Owner owner{node, field.key};
        if (field.kind == FieldKind::List)
            return readEntry(owner, json, [&] {
                readList(owner, json, [&](JsonValue item, std::uint32_t index) {
                    const Node child = node.child(field, index);
                    readEntry({child}, item, [&] { readStruct(child, item); });
                });
            });
        if (!field.isNested() || node.count(field) == 0)
            return readEntry(owner, json, [&] { readValue(owner, field, json); });

        // The unknown keys above a block are not the block's, and outlive it.
        giveTo(owner, Place::Before);
        const Node child = node.child(field);
        readEntry({child}, json, [&] {
            if (isBareRange(child.fields(), json))
                readValue({child, child.fields().front().key}, child.fields().front(), json);
            else
                readStruct(child, json);
        });
    }

    void readValue(const Owner& owner, const Field& field, JsonValue json) {
        if (json.is(JsonKind::Object))
            return readRange(owner, json);
        const bool holdsComment = !comments_.empty() && comments_.front().begin < json.span().end;
        if (!holdsComment || entryTextsOf(field, owner.node.get(field)).size() != json.size())
            return;
        readList(owner, json, [&](JsonValue item, std::uint32_t index) {
            readEntry({owner.node, owner.fieldKey, index, static_cast<std::uint32_t>(json.size())}, item,
                      [] {});
        });
    }

    void readRange(const Owner& owner, JsonValue json) {
        for (const JsonValue value : json) {
            if (equalsIgnoringCase(value.key(), "min") || equalsIgnoringCase(value.key(), "max"))
                continue;
            takeUpTo(value.span().begin);
            giveTo(owner, Place::Before);
            keepUnknownKey(value);
            giveTo(owner, Place::End);
        }
    }

    template <typename ReadItem>
    void readList(const Owner& owner, JsonValue json, const ReadItem& readItem) {
        takeAfterOpening(json);
        giveTo(owner, Place::Start);
        std::uint32_t index = 0;
        for (const JsonValue item : json)
            readItem(item, index++);
        takeUpTo(json.span().end);
        giveTo(owner, Place::End);
    }

    /// The comments inside that `readInside` leaves go above the entry.
    template <typename ReadInside>
    void readEntry(const Owner& owner, JsonValue json, const ReadInside& readInside) {
        takeUpTo(json.span().begin);
        giveTo(owner, Place::Before);
        readInside();
        takeUpTo(json.span().end);
        giveTo(owner, Place::Before);
        takeOnLineAfter(json.span().end, false);
        giveTo(owner, Place::After);
    }

    /// A comment beside it goes above it.
    void takeUnknownKey(JsonValue value) {
        takeUpTo(value.span().begin);
        const std::size_t place = taken_.size();
        keepUnknownKey(value);
        takeOnLineAfter(value.span().end, false);
        if (place < taken_.size())
            std::rotate(&taken_[place], &taken_[place] + 1, taken_.data() + taken_.size());
    }

    void keepUnknownKey(JsonValue value) {
        keep(value.span(), std::string(document_.source(value.keySpan())));
        while (!comments_.empty() && comments_.front().begin < value.span().end)
            comments_ = comments_.subspan(1);
    }

    void takeUpTo(std::size_t offset) {
        for (; !comments_.empty() && comments_.front().begin < offset; comments_ = comments_.subspan(1))
            keep(comments_.front(), {});
    }

    void takeAfterOpening(JsonValue container) { takeOnLineAfter(container.span().begin + 1, true); }

    /// A comment between a separator and a value on one line is that value's.
    void takeOnLineAfter(std::size_t offset, bool separated) {
        const std::string_view text = document_.source();
        std::size_t separator = separated ? offset : text.size();
        for (auto comment = comments_.begin(); offset < text.size();) {
            if (comment != comments_.end() && comment->begin == offset)
                offset = comment++->end;
            else if (text[offset] == ',')
                separator = offset++;
            else if (text[offset] == ' ' || text[offset] == '\t')
                ++offset;
            else
                break;
        }
        const bool valueFollows = text.substr(offset, 1).find_first_not_of("\n]}") == 0;
        takeUpTo(valueFollows ? std::min(separator, offset) : offset);
    }

    void keep(TextSpan span, std::string unknownKey) {
        if (++count_ <= limits::annotations)
            taken_.push_back({std::string(trimmed(document_.source(span))), std::move(unknownKey)});
    }

    void giveTo(const Owner& owner, Place place) {
        for (Annotation& annotation : taken_)
            owner.node.annotate({std::move(annotation.text), std::move(annotation.unknownKey), place,
                                 std::string(owner.fieldKey), owner.entry, owner.entries});
        taken_.clear();
    }

    const JsonDocument& document_;
    std::span<const TextSpan> comments_; ///< those not passed yet
    std::vector<Annotation> taken_;      ///< those that have no owner yet
    std::int64_t count_ = 0;
};

} // namespace

Result<void> readAnnotations(Effect& effect, const JsonDocument& document) {
    if (!AnnotationReader(document).read(effect))
        return failure(msg("The file has more than the limit of {0} comments and unknown keys."),
                       {std::to_string(limits::annotations)});
    return {};
}

} // namespace driftless
