#include "core/format/value_writer.h"
#include "core/format/json_text.h"

namespace driftless {
namespace {

template <typename T>
constexpr bool isList = false;
template <typename T>
constexpr bool isList<std::vector<T>> = true;

struct ValueWriter {
    std::string& out;
    const Field& field;
    std::string_view lineBreak;

    void operator()(std::monostate /*null*/) const { out += "null"; }
    void operator()(bool flag) const { out += flag ? "true" : "false"; }
    void operator()(std::int64_t number) const { out += std::to_string(number); }
    void operator()(double number) const { appendJson(out, number); }
    void operator()(Vec2 vector) const { appendJson(out, vector); }
    void operator()(ChoiceIndex choice) const { out += jsonString(field.choices.at(choice.index).key); }
    void operator()(Color color) const { tuple(color.r, color.g, color.b, color.a); }
    void operator()(const PathKey& key) const { tuple(key.time, key.position.x, key.position.y); }
    void operator()(const GradientStop& stop) const { tuple(stop.t, stop.color); }
    void operator()(const Curve& curve) const { (*this)(curve.keys); }
    void operator()(const Gradient& gradient) const { (*this)(gradient.stops); }

    void operator()(std::string text) const {
        if (field.role == FieldRole::ImagePath)
            std::replace(text.begin(), text.end(), '\\', '/');
        out += jsonString(text);
    }

    void operator()(const CurveKey& key) const {
        if (key.smooth)
            tuple(key.t, key.value, std::string("smooth"));
        else
            tuple(key.t, key.value);
    }

    void operator()(const Numbers& numbers) const {
        if (numbers.isSwitch)
            (*this)(numbers.parts[0] != 0);
        else if (numbers.count == 1)
            (*this)(numbers.parts[0]);
        else
            join(std::vector(numbers.parts.begin(), numbers.parts.begin() + numbers.count), "", " ", "");
    }

    void operator()(Range range) const {
        if (range == Range(endless)) {
            out += "\"forever\"";
        } else if (range.varies()) {
            appendJson(out += "{\"min\": ", range.min);
            appendJson(out += ", \"max\": ", range.max);
            out += '}';
        } else {
            appendJson(out, range.min);
        }
    }

    template <typename Item>
    void operator()(const std::vector<Item>& items) const {
        constexpr std::size_t longestOnOneLine = 80;
        const std::size_t start = out.size();
        join(items, "", " ", "");
        const bool isPicture = field.role == FieldRole::Mask;
        if (lineBreak.empty() || items.size() < 2 || (out.size() - start <= longestOnOneLine && !isPicture))
            return;
        out.resize(start);
        const std::string itemBreak = std::string(lineBreak) + "  ";
        join(items, itemBreak, itemBreak, lineBreak);
    }

    template <typename Item>
    void join(const std::vector<Item>& items, std::string_view first, std::string_view between,
              std::string_view last) const {
        out.append("[").append(first);
        for (const Item& item : items) {
            if (&item != items.data())
                out.append(",").append(between);
            (*this)(item);
        }
        out.append(last).append("]");
    }

    template <typename First, typename... Rest>
    void tuple(const First& first, const Rest&... rest) const {
        out += '[';
        (*this)(first);
        ((out += ", ", (*this)(rest)), ...);
        out += ']';
    }
};

} // namespace

void appendValue(std::string& out, const Field& field, const Value& value, std::string_view lineBreak) {
    std::visit(ValueWriter{out, field, lineBreak}, value);
}

std::vector<std::string> entryTextsOf(const Field& field, const Value& value) {
    std::vector<std::string> texts;
    const auto addEach = [&](const auto& entries) {
        for (const auto& entry : entries)
            ValueWriter{texts.emplace_back(), field, {}}(entry);
    };
    std::visit(
        [&](const auto& held) {
            if constexpr (requires { held.keys; })
                addEach(held.keys);
            else if constexpr (requires { held.stops; })
                addEach(held.stops);
            else if constexpr (isList<std::remove_cvref_t<decltype(held)>>)
                addEach(held);
        },
        value);
    return texts;
}

} // namespace driftless
