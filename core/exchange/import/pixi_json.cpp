#include "core/exchange/import/pixi_json.h"
#include "core/effect/limits.h"
#include "core/exchange/import/conversion.h"
#include "core/format/text.h"

#include <array>
#include <charconv>

namespace driftless {
namespace {

/// Quadratic Bézier segments that share the life equally.
class PixiEase {
public:
    explicit PixiEase(const PixiJson& json) {
        if (json.is(JsonKind::Array))
            for (const PixiJson& segment : json.items())
                segments_.push_back({segment["s"].number(), segment["cp"].number(), segment["e"].number()});
    }

    bool bends() const { return !segments_.empty(); }

    double at(double age) const {
        if (!bends())
            return age;
        const double place = std::clamp(age, 0.0, 1.0) * static_cast<double>(segments_.size());
        const std::size_t index = std::min(static_cast<std::size_t>(place), segments_.size() - 1);
        const auto [start, control, end] = segments_[index];
        const double t = place - static_cast<double>(index);
        return mix(mix(start, control, t), mix(control, end, t), t);
    }

private:
    std::vector<std::array<double, 3>> segments_;
};

} // namespace

void PixiJson::fail(Text complaint) const {
    report_->fail(path_, json_ ? json_->line() : 0, complaint, {json_ ? json_->sketch() : "null"});
}

PixiJson PixiJson::operator[](std::string_view key) const {
    if (json_ && !is(JsonKind::Object))
        fail(msg("Must be an object in { }, not {0}."));
    return {json_ ? json_->find(key) : std::nullopt, path_ + (path_.empty() ? "" : ".") + std::string(key),
            *report_};
}

std::vector<PixiJson> PixiJson::items() const {
    std::vector<PixiJson> list;
    if (json_ && !is(JsonKind::Array))
        fail(msg("Must be a list in [ ], not {0}."));
    else if (json_ && json_->size() > limits::points)
        fail(msg("The list {0} is far longer than an effect needs."));
    else if (json_ && !report_->error())
        for (const JsonValue item : *json_)
            list.emplace_back(item, path_ + '[' + std::to_string(list.size()) + ']', *report_);
    return list;
}

void PixiJson::noteKeysOtherThan(std::initializer_list<std::string_view> known) const {
    if (is(JsonKind::Object))
        for (const JsonValue value : *json_)
            if (std::none_of(known.begin(), known.end(),
                             [&](std::string_view key) { return equalsIgnoringCase(key, value.key()); }))
                report_->note(
                    path_, msg("The key {0} is ignored, as pixi ignores it in such a file. Nothing is lost."),
                    {inQuotes(value.key())});
}

double PixiJson::number(double otherwise) const {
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

bool PixiJson::flag() const {
    if (is(JsonKind::String) && (equalsIgnoringCase(text(), "true") || equalsIgnoringCase(text(), "false")))
        return equalsIgnoringCase(text(), "true");
    if (json_ && !is(JsonKind::Bool) && !is(JsonKind::Number))
        fail(msg("Must be true or false, not {0}."));
    return json_ && (json_->isTrue() || json_->number() != 0);
}

std::string PixiJson::text() const {
    if (json_ && !is(JsonKind::String))
        fail(msg("Must be text in quotes, not {0}."));
    return json_ ? std::string(trimmed(json_->text())) : std::string();
}

Range PixiJson::range(std::string_view minKey, std::string_view maxKey) const {
    const PixiJson min = (*this)[minKey];
    const PixiJson max = (*this)[maxKey];
    return sortedRange(min.number(max.number()), max.number(min.number()));
}

Color PixiJson::color() const {
    if (!json_)
        return {};
    const std::string written = lowercase(text());
    const std::string_view digits = std::string_view(written).substr(written.starts_with("0x")  ? 2
                                                                     : written.starts_with('#') ? 1
                                                                                                : 0);
    std::uint32_t bits = 0;
    const char* end = digits.data() + digits.size();
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.data(), end, bits, 16).ptr != end)
        fail(msg("A color must be six hexadecimal digits, not {0}."));
    const Color reversed = unpacked(bits);
    return {reversed.b, reversed.g, reversed.r};
}

template <typename Track, typename Key, typename Read>
Track PixiJson::overLife(const PixiJson& ease, const Read& read) const {
    if (!is(JsonKind::Object))
        return {{{0, read(*this)}, {1, read(*this)}}};
    std::vector<Key> keys;
    const std::vector<PixiJson> list = (*this)["list"].items();
    const bool stepped = (*this)["isStepped"].flag() && list.size() > 1 && list[1]["time"].number() < 1;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const double time = std::max(list[index]["time"].number(), keys.empty() ? 0 : keys.back().t);
        if (stepped && index > 0)
            keys.push_back({time, read(list[index - 1]["value"])});
        keys.push_back({time, read(list[index]["value"])});
    }
    if (const PixiJson start = (*this)["start"]; keys.empty()) {
        const PixiJson end = (*this)["end"];
        keys = {{0, read(start)}, {1, read(end ? end : start)}};
        if (!end)
            report_->note(end.path(), msg("There is no end value, so the start value is kept."));
    }

    Track plain{keys};
    const PixiEase outer(ease);
    const PixiEase inner((*this)["ease"]);
    const bool constant = std::all_of(keys.begin(), keys.end(),
                                      [&](const Key& key) { return plain.at(key.t) == plain.at(-1); });
    if ((!outer.bends() && !inner.bends()) || constant)
        return plain;
    const int pieces = stepped ? 240 : 48;
    keys.clear();
    for (int index = 0; index <= pieces; ++index) {
        const double age = static_cast<double>(index) / pieces;
        keys.push_back({age, plain.at(inner.at(outer.at(age)))});
    }
    return {keys};
}

Curve PixiJson::curve(const PixiJson& ease) const {
    return overLife<Curve, CurveKey>(ease, [](const PixiJson& value) { return value.number(1); });
}

Gradient PixiJson::gradient(const PixiJson& ease) const {
    return overLife<Gradient, GradientStop>(ease, [](const PixiJson& value) { return value.color(); });
}

} // namespace driftless
