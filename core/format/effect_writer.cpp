#include "core/effect/node.h"
#include "core/format/effect_file.h"
#include "core/format/files.h"
#include "core/format/json_text.h"
#include "core/format/value_writer.h"

// Throughout, `lineBreak` is a line feed and the present indentation, or empty to stay on one line.

namespace driftless {
namespace {

void appendFields(std::string& out, const ConstNode& node, const std::string& lineBreak);

void appendObject(std::string& out, const ConstNode& node, const std::string& lineBreak) {
    const std::string inner = lineBreak.empty() ? "" : lineBreak + "  ";
    out.append("{").append(inner);
    appendFields(out, node, inner);
    out.append(lineBreak).append("}");
}

/// Small structs such as bursts and bodies take one line each.
void appendList(std::string& out, const ConstNode& node, const Field& field, const std::string& lineBreak) {
    const bool flat = std::none_of(field.table.begin(), field.table.end(), std::mem_fn(&Field::isNested));
    const std::string inner = lineBreak + "  ";
    const std::size_t count = node.count(field);
    out += '[';
    for (std::size_t index = 0; index < count; ++index) {
        out.append(index > 0 ? "," : "").append(inner);
        appendObject(out, node.child(field, index), flat ? "" : inner);
    }
    out.append(count > 0 ? lineBreak : "").append("]");
}

void appendFields(std::string& out, const ConstNode& node, const std::string& lineBreak) {
    for (const Field& field : node.fields()) {
        if (!node.has(field))
            continue;
        if (&field != node.fields().data())
            out.append(",").append(lineBreak.empty() ? std::string_view(" ") : lineBreak);
        out.append("\"").append(field.key).append("\": ");
        if (!field.isNested())
            appendValue(out, field, node.get(field), lineBreak);
        else if (field.kind == FieldKind::List)
            appendList(out, node, field, lineBreak);
        else if (node.count(field) > 0)
            appendObject(out, node.child(field), lineBreak);
        else
            out += "null";
    }
}

} // namespace

std::string writeEffect(const Effect& effect) {
    std::string out = "{\n  \"format\": " + jsonString(formatName) +
                      ",\n  \"version\": " + std::to_string(formatVersion) + ",\n  ";
    appendFields(out, ConstNode(effect), "\n  ");
    out += "\n}\n";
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
