#include "core/format/schema.h"
#include "core/effect/checks/value_check.h"
#include "core/effect/node.h"
#include "core/format/effect_file.h"
#include "core/format/json_text.h"
#include "core/format/value_reader.h"
#include "core/format/value_writer.h"

#include <fmt/format.h>

// A schema is built as the members of a JSON object, without its braces.

namespace driftless {
namespace {

std::string anyOfSchema(const std::vector<std::string>& choices) {
    return fmt::format(R"("anyOf": [{{{}}}])", fmt::join(choices, "}, {"));
}

std::string numberSchema(const NumberLimits& limits, bool whole = false) {
    return fmt::format(R"("type": "{}", "{}": {}, "maximum": {})", whole ? "integer" : "number",
                       limits.excludesMin ? "exclusiveMinimum" : "minimum", limits.min, limits.max);
}

std::string tupleSchema(const std::vector<std::string>& parts, std::size_t least) {
    return fmt::format(R"("type": "array", "items": [{{{}}}], "minItems": {}, "maxItems": {})",
                       fmt::join(parts, "}, {"), least, parts.size());
}

std::string listSchema(const std::string& item, std::int64_t least, std::int64_t most) {
    return fmt::format(R"("type": "array", "minItems": {}, "maxItems": {}, "items": {{{}}})", least, most,
                       item);
}

std::string rangeSchema(const Field& field) {
    const std::string end = numberSchema(field.limits, field.role == FieldRole::WholeRange);
    std::vector<std::string> forms{
        end, fmt::format(R"("type": "object", "properties": {{"min": {{{0}}}, "max": {{{0}}}}}, )"
                         R"("required": ["min", "max"], "additionalProperties": false)",
                         end)};
    if (field.role == FieldRole::Lifetime)
        forms.emplace_back(R"("const": "forever")");
    return anyOfSchema(forms);
}

std::string colorSchema() {
    return anyOfSchema({listSchema(numberSchema({0, 1}), 3, 4),
                        R"("type": "string", "pattern": "^#([0-9a-fA-F]{2}){3,4}$")"});
}

std::string choiceSchema(const Field& field, const std::vector<ChoiceIndex>& among = {}) {
    std::vector<std::string> keys;
    for (std::size_t index = 0; index < field.choices.size(); ++index)
        if (among.empty() || std::find(among.begin(), among.end(), ChoiceIndex{index}) != among.end())
            keys.push_back(jsonString(field.choices[index].key));
    return fmt::format(R"("enum": [{}])", fmt::join(keys, ", "));
}

std::string valueSchema(const Field& field) {
    std::string number = numberSchema(field.limits, field.kind == FieldKind::Integer);
    const std::string share = numberSchema({0, 1});
    const std::string color = R"("$ref": "#/definitions/color")";
    std::string text = fmt::format(R"("type": "string", "maxLength": {})", longestText);
    switch (field.kind) {
    case FieldKind::Bool:
        return R"("type": "boolean")";
    case FieldKind::Text:
        return text;
    case FieldKind::Choice:
        return choiceSchema(field);
    case FieldKind::Range:
        return rangeSchema(field);
    case FieldKind::Vector:
        return listSchema(number, 2, 2);
    case FieldKind::Color:
        return anyOfSchema({color});
    case FieldKind::Curve:
        return anyOfSchema(
            {listSchema(tupleSchema({share, number, R"("const": "smooth")"}, 2), 1, field.maxItems), number});
    case FieldKind::Gradient:
        return anyOfSchema({listSchema(tupleSchema({share, color}, 2), 1, field.maxItems), color});
    case FieldKind::Points:
        return listSchema(listSchema(number, 2, 2), 0, field.maxItems);
    case FieldKind::Path:
        return listSchema(tupleSchema({numberSchema({.min = 0}), number, number}, 3), 0, field.maxItems);
    case FieldKind::TextList:
        return listSchema(text, 0, field.maxItems);
    case FieldKind::Numbers:
        return anyOfSchema({rangeSchema(field), listSchema(number, 1, 4), color, R"("type": "boolean")"});
    default:
        return number;
    }
}

std::string objectSchema(const Node& node, const std::string& lineBreak,
                         std::vector<std::string> properties = {});

/// Adds a struct to an empty list or optional block, to have its defaults.
std::string nestedSchema(const Node& node, const Field& field, const std::string& lineBreak) {
    const Node child = node.count(field) > 0 ? node.child(field) : node.insert(field);
    std::string object = objectSchema(child, lineBreak);
    if (field.kind == FieldKind::List)
        return listSchema(object, 0, field.maxItems);
    return takesBareRange(field.table) ? anyOfSchema({object, rangeSchema(field.table.front())}) : object;
}

std::string propertySchema(const Node& node, const Field& field, const std::string& lineBreak) {
    std::string help = field.help.english;
    if (!field.unit.symbol.empty())
        help += fmt::format(" Unit: {}.", field.unit.symbol);
    std::string schema =
        fmt::format(R"("title": {}, "description": {}, )", jsonString(field.label.english), jsonString(help));
    if (!field.isNested() && !field.access.derivedDefault) {
        appendValue(schema += R"("default": )", field, node.defaultOf(field));
        schema += ", ";
    }
    const std::string form = field.isNested() ? nestedSchema(node, field, lineBreak) : valueSchema(field);
    const bool takesNull = field.nullable || field.kind == FieldKind::Optional;
    return fmt::format(R"("{}": {{{}{}}})", field.key, schema,
                       takesNull ? anyOfSchema({form, R"("type": "null")"}) : form);
}

/// A key that only some types have requires one of them.
std::string typeDependencies(const Node& node, const std::string& lineBreak) {
    std::vector<std::string> rules;
    for (const Field& field : node.fields())
        if (!field.onlyForTypes.empty())
            rules.push_back(fmt::format(R"("{}": {{"properties": {{"type": {{{}}}}}{}}})", field.key,
                                        choiceSchema(*node.find("type"), field.onlyForTypes),
                                        node.has(field) ? "" : R"(, "required": ["type"])"));
    if (rules.empty())
        return {};
    return fmt::format(R"(, "dependencies": {{{0}  {1}{0}}})", lineBreak,
                       fmt::join(rules, "," + lineBreak + "  "));
}

std::string objectSchema(const Node& node, const std::string& lineBreak,
                         std::vector<std::string> properties) {
    const std::string inner = lineBreak + "  ";
    for (const Field& field : node.fields())
        properties.push_back(propertySchema(node, field, inner));
    return fmt::format(R"("type": "object", "additionalProperties": false, "properties": {{{}{}{}}}{})",
                       inner, fmt::join(properties, "," + inner), lineBreak,
                       typeDependencies(node, lineBreak));
}

} // namespace

std::string effectSchema() {
    Effect sample;
    const std::vector<std::string> header{
        R"("$schema": {"type": "string"})", fmt::format(R"("format": {{"const": "{}"}})", formatName),
        fmt::format(R"("version": {{"type": "integer", "minimum": 1, "maximum": {}}})", formatVersion)};
    return fmt::format(R"({{
  "$schema": "http://json-schema.org/draft-07/schema#",
  "title": "Driftless effect",
  "definitions": {{"color": {{{}}}}},
  "required": ["format", "version"],
  {}
}}
)",
                       colorSchema(), objectSchema(Node(sample), "\n  ", header));
}

} // namespace driftless
