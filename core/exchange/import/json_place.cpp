#include "core/exchange/import/json_place.h"
#include "core/effect/limits.h"
#include "core/exchange/import/conversion.h"
#include "core/format/text.h"

#include <algorithm>

namespace driftless {

bool isAmong(std::string_view key, std::string_view words) {
    const std::vector<std::string_view> list = splitAt(words, ' ');
    return std::any_of(list.begin(), list.end(),
                       [&](std::string_view word) { return equalsIgnoringCase(word, key); });
}

void JsonPlace::fail(Text complaint) const {
    report_->fail(path_, json_ ? json_->line() : 0, complaint, {json_ ? json_->sketch() : "null"});
}

JsonPlace JsonPlace::operator[](std::string_view key) const {
    if (json_ && !is(JsonKind::Object))
        fail(msg("Must be an object in { }, not {0}."));
    return {json_ ? json_->find(key) : std::nullopt, path_ + (path_.empty() ? "" : ".") + std::string(key),
            *report_};
}

std::vector<JsonPlace> JsonPlace::items() const {
    std::vector<JsonPlace> list;
    if (json_ && !is(JsonKind::Array))
        fail(msg("Must be a list in [ ], not {0}."));
    else if (json_ && json_->size() > limits::points)
        fail(msg("The list {0} is far longer than an effect needs."));
    else if (json_ && !report_->error())
        for (const JsonValue item : *json_)
            list.emplace_back(item, path_ + '[' + std::to_string(list.size()) + ']', *report_);
    return list;
}

void JsonPlace::noteKeysOtherThan(std::string_view known, std::string_view engine) const {
    if (is(JsonKind::Object))
        for (const JsonValue value : *json_)
            if (!isAmong(value.key(), known))
                noteIgnoredKey(path_, value.key(), engine, *report_);
}

double JsonPlace::number(double otherwise) const {
    if (is(JsonKind::Number))
        return report_->bounded(json_->number(), path_, json_->line());
    if (is(JsonKind::String))
        return report_->number(json_->text(), path_, json_->line());
    if (json_)
        fail(msg("Must be a number, not {0}."));
    if (isNull_)
        report_->note(path_, msg("{0} is read as {1}."), {"null", numberText(otherwise)});
    return otherwise;
}

bool JsonPlace::flag() const {
    if (is(JsonKind::String) && (equalsIgnoringCase(text(), "true") || equalsIgnoringCase(text(), "false")))
        return equalsIgnoringCase(text(), "true");
    if (json_ && !is(JsonKind::Bool) && !is(JsonKind::Number))
        fail(msg("Must be true or false, not {0}."));
    return json_ && (json_->isTrue() || json_->number() != 0);
}

std::string JsonPlace::text() const {
    if (json_ && !is(JsonKind::String))
        fail(msg("Must be text in quotes, not {0}."));
    return json_ ? std::string(trimmed(json_->text())) : std::string();
}

Range JsonPlace::range(std::string_view minKey, std::string_view maxKey) const {
    const JsonPlace min = (*this)[minKey];
    const JsonPlace max = (*this)[maxKey];
    return sortedRange(min.number(max.number()), max.number(min.number()));
}

} // namespace driftless
