#include "core/effect/node.h"
#include "core/format/schema.h"
#include "core/format/value_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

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

/// A link to the section with this path, by the anchor that Markdown makes of its heading.
std::string linkToSection(const std::string& path) {
    std::string anchor;
    for (const unsigned char letter : path)
        if (std::isalnum(letter) != 0)
            anchor += static_cast<char>(std::tolower(letter));
    return fmt::format("[`{}`](#{})", path, anchor);
}

/// Writes a section for each struct. A row or a long list that an earlier section has is left to that one.
class ReferenceWriter {
public:
    const std::string& text() const { return text_; }

    /// Adds a struct to each empty list and optional block, to have its defaults.
    void append(const Node& node, const std::string& path) {
        std::string keys;
        std::vector<std::string> rows;
        for (const Field& field : node.fields()) {
            keys += fmt::format("{} ", field.key);
            rows.push_back(rowOf(node, field, path));
        }
        text_ += fmt::format("\n### {}\n\n", path.empty() ? "Top level" : '`' + path + '`');
        const Section& first = firstWithKeys_.try_emplace(keys, Section{path, rows}).first->second;
        const auto standsThere = [&](const std::string& row) {
            return std::ranges::count(first.rows, row) > 0;
        };
        if (first.path != path && std::erase_if(rows, standsThere) > 0)
            text_ +=
                fmt::format("As {}{}", linkToSection(first.path), rows.empty() ? ".\n" : ", but for:\n\n");
        if (rows.empty())
            return;
        text_ += fmt::format("| key | form | unit | default | track | meaning |\n"
                             "| --- | --- | --- | --- | --- | --- |\n{}",
                             fmt::join(rows, ""));
        for (const Field& field : node.fields())
            // All lists of tracks are alike, so only the emitter's is shown.
            if (field.isNested() && (field.key != "tracks" || path == "emitters[]"))
                append(node.count(field) > 0 ? node.child(field) : node.insert(field),
                       pathOf(path, field) + (field.kind == FieldKind::List ? "[]" : ""));
    }

private:
    struct Section {
        std::string path;
        std::vector<std::string> rows;
    };

    std::string rowOf(const Node& node, const Field& field, const std::string& path) {
        constexpr std::size_t mostRepeatedChoices = 12;
        // In the order of ReadTime.
        constexpr std::array readTimes{"", "birth", "rate", "motion", "drawing"};
        std::string form = formInWords(field);
        if (field.choices.size() > mostRepeatedChoices)
            if (const auto [first, isNew] = firstPathWithForm_.try_emplace(form, path); !isNew)
                form = "as in " + linkToSection(first->second);
        const std::string types =
            field.onlyForTypes.empty()
                ? ""
                : " Only for " + choicesInWords(*node.find("type"), field.onlyForTypes) + '.';
        return fmt::format("| `{}` | {} | {} | {} | {} | {}{} |\n", field.key, form, field.unit.symbol,
                           defaultInWords(node, field), readTimes[static_cast<std::size_t>(field.read)],
                           field.help.english, types);
    }

    std::string text_;
    std::map<std::string, Section> firstWithKeys_;
    std::map<std::string, std::string> firstPathWithForm_;
};

} // namespace

std::string effectReference() {
    Effect sample;
    ReferenceWriter writer;
    writer.append(Node(sample), {});
    return writer.text();
}

} // namespace driftless
