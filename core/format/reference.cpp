#include "core/effect/node.h"
#include "core/format/schema.h"
#include "core/format/value_writer.h"

#include <fmt/format.h>

#include <array>

namespace driftless {
namespace {

std::string choicesInWords(const Field& field, const std::vector<ChoiceIndex>& among) {
    std::vector<std::string_view> keys;
    for (std::size_t index = 0; index < field.choices.size(); ++index)
        if (among.empty() || std::find(among.begin(), among.end(), ChoiceIndex{index}) != among.end())
            keys.push_back(field.choices[index].key);
    return fmt::format("`{}`", fmt::join(keys, "`, `"));
}

std::string limitsInWords(const Field& field) {
    constexpr double unbounded = 1e9;
    const NumberLimits& limits = field.limits;
    if (field.kind == FieldKind::Color || field.kind == FieldKind::Gradient || limits.min <= -unbounded)
        return {};
    if (limits.max >= unbounded)
        return fmt::format(", {} {}", limits.excludesMin ? ">" : "≥", limits.min);
    return fmt::format(", {} to {}", limits.min, limits.max);
}

std::string formInWords(const Field& field) {
    // In the order of FieldKind.
    constexpr std::array kinds{"true or false",   "whole number", "number",        "text",  "",
                               "range",           "vector",       "color",         "curve", "gradient",
                               "list of vectors", "path",         "list of texts", "value", "object",
                               "object",          "list"};
    static_assert(kinds.size() == static_cast<std::size_t>(FieldKind::List) + 1);
    std::string words = field.kind == FieldKind::Choice ? choicesInWords(field, {})
                                                        : kinds[static_cast<std::size_t>(field.kind)];
    words += limitsInWords(field);
    if (field.kind == FieldKind::List)
        words += fmt::format(" of up to {}", field.maxItems);
    if (field.role == FieldRole::Lifetime)
        words += ", or `\"forever\"`";
    return words;
}

std::string defaultInWords(const Node& node, const Field& field) {
    if (field.isNested())
        return field.kind == FieldKind::Optional ? "`null`" : field.kind == FieldKind::List ? "`[]`" : "";
    if (field.access.derivedDefault)
        return "derived";
    std::string json;
    appendValue(json, field, node.defaultOf(field));
    return json == "null" ? fmt::format("`null` ({})", field.nullLabel.english) : fmt::format("`{}`", json);
}

/// Adds a struct to each empty list and optional block, to have its defaults.
void appendSection(std::string& out, const Node& node, const std::string& path) {
    // In the order of ReadTime.
    constexpr std::array readTimes{"", "birth", "rate", "motion", "drawing"};
    out += fmt::format("\n### {}\n\n| key | form | unit | default | track | meaning |\n| --- | --- | --- | "
                       "--- | --- | --- |\n",
                       path.empty() ? "Top level" : '`' + path + '`');
    for (const Field& field : node.fields()) {
        const std::string types =
            field.onlyForTypes.empty()
                ? ""
                : " Only for " + choicesInWords(*node.find("type"), field.onlyForTypes) + '.';
        out += fmt::format("| `{}` | {} | {} | {} | {} | {}{} |\n", field.key, formInWords(field),
                           field.unit.symbol, defaultInWords(node, field),
                           readTimes[static_cast<std::size_t>(field.read)], field.help.english, types);
    }
    for (const Field& field : node.fields())
        // All lists of tracks are alike, so only the emitter's is shown.
        if (field.isNested() && (field.key != "tracks" || path == "emitters[]"))
            appendSection(out, node.count(field) > 0 ? node.child(field) : node.insert(field),
                          pathOf(path, field) + (field.kind == FieldKind::List ? "[]" : ""));
}

} // namespace

std::string effectReference() {
    Effect sample;
    std::string out;
    appendSection(out, Node(sample), {});
    return out;
}

} // namespace driftless
