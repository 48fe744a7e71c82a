#include "core/effect/node.h"
#include "core/format/block_writer.h"
#include "core/format/effect_file.h"
#include "core/format/files.h"
#include "core/format/json_text.h"
#include "core/format/text.h"
#include "core/format/value_writer.h"

#include <algorithm>
#include <utility>

// Throughout, `lineBreak` is a line feed and the present indentation, or empty to stay on one line.

namespace driftless {
namespace {

using enum Annotation::Place;

/// Of a field, or of the whole struct for an empty key.
AnnotationRefs annotationsOf(const ConstNode& node, std::string_view fieldKey) {
    AnnotationRefs found;
    for (const Annotation& annotation : node.annotations()) {
        // A key of another `type` was kept as an unknown one. Once the type is its own, the field takes over.
        const auto isField = [&](const Field& field) {
            const std::string_view quoted = annotation.unknownKey;
            return equalsIgnoringCase(field.key, trimmed(quoted.substr(1, quoted.size() - 2))) &&
                   node.has(field);
        };
        const bool inStruct = annotation.place == Before || annotation.fieldKey.empty();
        if (annotation.fieldKey == fieldKey &&
            (annotation.unknownKey.empty() || !inStruct || std::ranges::none_of(node.fields(), isField)))
            found.push_back(&annotation);
    }
    return found;
}

bool isInsideValue(const Annotation* annotation) {
    return annotation->entries > 0 || annotation->place == Start || annotation->place == End;
}

/// Whether a file that leaves the field out gives the same, with no annotation lost.
bool holdsDefault(const ConstNode& node, const Field& field) {
    if (!field.isNested())
        return node.get(field) == node.defaultOf(field);
    if (field.kind != FieldKind::Object)
        return node.count(field) == 0;
    const ConstNode child = node.child(field);
    return child.annotations().empty() && std::ranges::all_of(child.fields(), [&](const Field& inner) {
               return holdsDefault(child, inner);
           });
}

void appendKey(std::string& out, std::string_view key) {
    out.append("\"").append(key).append("\": ");
}

void addFields(std::string& out, BlockWriter& block, const ConstNode& node, Defaults defaults);

void appendObject(std::string& out, const ConstNode& node, std::string_view lineBreak, Defaults defaults) {
    BlockWriter block(out, '{', lineBreak, annotationsOf(node, {}));
    addFields(out, block, node, defaults);
    block.close('}');
}

/// Small structs such as bursts and bodies take one line each, unless there are annotations inside.
void appendList(std::string& out, const ConstNode& node, const Field& field, std::string_view lineBreak,
                Defaults defaults) {
    BlockWriter block(out, '[', lineBreak, annotationsOf(node, field.key));
    for (std::size_t index = 0; index < node.count(field); ++index) {
        const ConstNode item = node.child(field, index);
        const bool small = std::ranges::none_of(
            field.table, [&](const Field& inner) { return inner.isNested() && item.count(inner) > 0; });
        const bool flat = small && std::ranges::all_of(item.annotations(), [](const Annotation& annotation) {
                              return annotation.fieldKey.empty() && !isInsideValue(&annotation);
                          });
        block.addEntry(annotationsOf(item, {}), [&] {
            appendObject(out, item, flat ? std::string_view() : block.innerBreak(), defaults);
        });
    }
    block.close(']');
}

void appendAnnotatedRange(std::string& out, const Field& field, Range range,
                          const AnnotationRefs& unknownKeys) {
    BlockWriter block(out, '{', {}, unknownKeys);
    for (const auto& end : {std::pair("min", range.min), std::pair("max", range.max)})
        block.addEntry({}, [&] {
            appendKey(out, end.first);
            appendValue(out, field, Range(end.second));
        });
    block.close('}');
}

void appendAnnotatedEntries(std::string& out, const std::vector<std::string>& entries,
                            const AnnotationRefs& comments, std::string_view lineBreak) {
    std::vector<AnnotationRefs> around(entries.size());
    for (const Annotation* comment : comments)
        if (comment->entries > 0)
            around[comment->entry].push_back(comment);
    BlockWriter block(out, '[', lineBreak, comments);
    for (std::size_t index = 0; index < entries.size(); ++index)
        block.addEntry(around[index], [&] { out += entries[index]; });
    block.close(']');
}

void addValue(std::string& out, BlockWriter& block, const Field& field, const Value& value,
              AnnotationRefs around) {
    AnnotationRefs inside;
    std::ranges::copy_if(around, std::back_inserter(inside), isInsideValue);
    std::erase_if(around, isInsideValue);
    const std::vector<std::string> entries =
        inside.empty() ? std::vector<std::string>() : entryTextsOf(field, value);
    // With an entry more or fewer, nobody knows which one a comment meant, so they all go above the value.
    const bool entriesChanged = std::ranges::any_of(inside, [&](const Annotation* comment) {
        return comment->entries > 0 && comment->entries != entries.size();
    });
    if (std::holds_alternative<std::monostate>(value) || entriesChanged) {
        for (const Annotation* annotation : std::exchange(inside, {}))
            if (annotation->unknownKey.empty())
                block.addAnnotation(*annotation);
    }
    block.addEntry(around, [&] {
        appendKey(out, field.key);
        if (inside.empty())
            appendValue(out, field, value, block.innerBreak());
        else if (const auto* range = std::get_if<Range>(&value))
            appendAnnotatedRange(out, field, *range, inside);
        else
            appendAnnotatedEntries(out, entries, inside, block.innerBreak());
    });
}

void addNested(std::string& out, BlockWriter& block, const ConstNode& node, const Field& field,
               AnnotationRefs around, Defaults defaults) {
    const bool isBlock = field.kind != FieldKind::List && node.count(field) > 0;
    if (isBlock)
        std::ranges::copy(annotationsOf(node.child(field), {}), std::back_inserter(around));
    block.addEntry(around, [&] {
        appendKey(out, field.key);
        if (isBlock)
            appendObject(out, node.child(field), block.innerBreak(), defaults);
        else if (field.kind == FieldKind::List)
            appendList(out, node, field, block.innerBreak(), defaults);
        else
            out += "null";
    });
}

void addFields(std::string& out, BlockWriter& block, const ConstNode& node, Defaults defaults) {
    for (const Field& field : node.fields()) {
        AnnotationRefs around = annotationsOf(node, field.key);
        if (defaults == Defaults::Omit && around.empty() && holdsDefault(node, field))
            continue;
        if (!node.has(field)) {
            // The type has changed. The unknown keys above the field belong to the struct, which is still
            // there.
            for (const Annotation* annotation : around)
                if (annotation->place == Before && !annotation->unknownKey.empty())
                    block.addAnnotation(*annotation);
        } else if (field.isNested()) {
            addNested(out, block, node, field, std::move(around), defaults);
        } else {
            addValue(out, block, field, node.get(field), std::move(around));
        }
    }
}

} // namespace

std::string writeEffect(const Effect& effect, Defaults defaults) {
    const ConstNode root(effect);
    std::string out;
    const auto appendLines = [&](Annotation::Place place) {
        for (const Annotation* comment : annotationsOf(root, {}))
            if (comment->place == place)
                out.append(comment->text).append("\n");
    };
    appendLines(Before);
    BlockWriter block(out, '{', "\n", annotationsOf(root, {}));
    block.addEntry(annotationsOf(root, "format"), [&] { out += "\"format\": " + jsonString(formatName); });
    block.addEntry(annotationsOf(root, "version"),
                   [&] { out += "\"version\": " + std::to_string(formatVersion); });
    addFields(out, block, root, defaults);
    block.close('}');
    out += '\n';
    appendLines(After);
    return out;
}

Result<void> saveEffect(const Effect& effect, const std::filesystem::path& file) {
    const std::string bytes = writeEffect(effect);
    // It could not be opened again.
    if (static_cast<std::int64_t>(bytes.size()) > limits::fileBytes)
        return tl::unexpected(fileTooLarge());
    return writeFileAtomically(file, bytes);
}

} // namespace driftless
