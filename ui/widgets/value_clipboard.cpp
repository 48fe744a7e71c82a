#include "ui/widgets/value_clipboard.h"

#include "core/effect/limits.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace driftless {
namespace {

QJsonArray channelsOf(Color color) {
    return {color.r, color.g, color.b, color.a};
}

bool isFraction(const QJsonValue& number) {
    return number.isDouble() && number.toDouble() >= 0 && number.toDouble() <= 1;
}

std::optional<Color> colorIn(const QJsonValue& json) {
    const QJsonArray channels = json.toArray();
    if (channels.size() != 4 || !std::all_of(channels.begin(), channels.end(), isFraction))
        return std::nullopt;
    return Color{channels[0].toDouble(), channels[1].toDouble(), channels[2].toDouble(),
                 channels[3].toDouble()};
}

std::optional<CurveKey> curveKeyIn(const QJsonValue& key) {
    if (!key[1].isDouble())
        return std::nullopt;
    return CurveKey{key[0].toDouble(), key[1].toDouble(), key[2].toString() == "smooth"};
}

std::optional<GradientStop> gradientStopIn(const QJsonValue& stop) {
    const std::optional<Color> color = colorIn(stop[1]);
    return color ? std::optional(GradientStop{stop[0].toDouble(), *color}) : std::nullopt;
}

template <typename Whole, typename Key>
std::optional<Value> keyedIn(const QJsonValue& json, std::optional<Key> (*read)(const QJsonValue&)) {
    const QJsonArray items = json.toArray();
    if (items.empty() || items.size() > limits::curveKeys)
        return std::nullopt;
    std::vector<Key> keys;
    for (const QJsonValue item : items) {
        const std::optional<Key> key = read(item);
        if (!key || !isFraction(item[0]) || (!keys.empty() && key->t < keys.back().t))
            return std::nullopt;
        keys.push_back(*key);
    }
    return Whole{std::move(keys)};
}

} // namespace

bool isCopyable(FieldKind kind) {
    return kind == FieldKind::Curve || kind == FieldKind::Gradient || kind == FieldKind::Color;
}

QString encodeValue(const Value& value) {
    QJsonObject json;
    QJsonArray items;
    if (const auto* curve = std::get_if<Curve>(&value)) {
        for (const CurveKey& key : curve->keys)
            items.append(key.smooth ? QJsonArray{key.t, key.value, "smooth"} : QJsonArray{key.t, key.value});
        json["curve"] = items;
    } else if (const auto* gradient = std::get_if<Gradient>(&value)) {
        for (const GradientStop& stop : gradient->stops)
            items.append(QJsonArray{stop.t, channelsOf(stop.color)});
        json["gradient"] = items;
    } else if (const auto* color = std::get_if<Color>(&value)) {
        json["color"] = channelsOf(*color);
    }
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

std::optional<Value> decodeValue(const QString& text, FieldKind kind) {
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    if (kind == FieldKind::Curve)
        return keyedIn<Curve>(json["curve"], curveKeyIn);
    if (kind == FieldKind::Gradient)
        return keyedIn<Gradient>(json["gradient"], gradientStopIn);
    if (const std::optional<Color> color = colorIn(json["color"]); color && kind == FieldKind::Color)
        return *color;
    return std::nullopt;
}

void copyValue(const Value& value) {
    QGuiApplication::clipboard()->setText(encodeValue(value));
}

std::optional<Value> pastedValue(FieldKind kind) {
    return decodeValue(QGuiApplication::clipboard()->text(), kind);
}

} // namespace driftless
