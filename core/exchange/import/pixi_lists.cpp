#include "core/exchange/import/pixi_lists.h"
#include "core/format/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace driftless {
namespace {

/// Quadratic Bézier segments that share the life equally.
class PixiEase {
public:
    explicit PixiEase(const JsonPlace& json) {
        if (json.is(JsonKind::Array))
            for (const JsonPlace& segment : json.items())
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

Color pixiColor(const JsonPlace& json) {
    if (!json)
        return {};
    const std::string written = lowercase(json.text());
    const std::string_view digits = std::string_view(written).substr(written.starts_with("0x")  ? 2
                                                                     : written.starts_with('#') ? 1
                                                                                                : 0);
    std::uint32_t bits = 0;
    const char* end = digits.data() + digits.size();
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.data(), end, bits, 16).ptr != end)
        json.fail(msg("A color must be six hexadecimal digits, not {0}."));
    const Color reversed = unpacked(bits);
    return {reversed.b, reversed.g, reversed.r};
}

template <typename LifeValue, typename Key, typename Read>
LifeValue pixiList(const JsonPlace& json, const JsonPlace& ease, const Read& read) {
    if (!json.is(JsonKind::Object))
        return {{{0, read(json)}, {1, read(json)}}};
    std::vector<Key> keys;
    const std::vector<JsonPlace> list = json["list"].items();
    const bool stepped = json["isStepped"].flag() && list.size() > 1 && list[1]["time"].number() < 1;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const double time = std::max(list[index]["time"].number(), keys.empty() ? 0 : keys.back().t);
        if (stepped && index > 0)
            keys.push_back({time, read(list[index - 1]["value"])});
        keys.push_back({time, read(list[index]["value"])});
    }
    if (const JsonPlace start = json["start"]; keys.empty()) {
        const JsonPlace end = json["end"];
        keys = {{0, read(start)}, {1, read(end ? end : start)}};
        if (!end)
            json.report().note(end.path(), msg("There is no end value, so the start value is kept."));
    }

    LifeValue plain{keys};
    const PixiEase outer(ease);
    const PixiEase inner(json["ease"]);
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

} // namespace

Curve pixiCurve(const JsonPlace& json, const JsonPlace& ease) {
    return pixiList<Curve, CurveKey>(json, ease, [](const JsonPlace& value) { return value.number(1); });
}

Gradient pixiGradient(const JsonPlace& json, const JsonPlace& ease) {
    return pixiList<Gradient, GradientStop>(json, ease, pixiColor);
}

} // namespace driftless
