#include "ui/widgets/value_text.h"

#include "ui/style/wording.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/number_text.h"

namespace driftless {
namespace {

struct ValueWords {
    const Field& field;
    ShownUnit unit;

    QString number(double value) const { return formatNumber(value * unit.scale, 4); }
    QString withUnit(const QString& text) const {
        return unit.symbol.isEmpty() || unit.symbol.startsWith(u'°') ? text + unit.symbol
                                                                     : text + u' ' + unit.symbol;
    }

    QString operator()(std::monostate /*null*/) const { return translated(field.nullLabel); }
    QString operator()(bool on) const { return on ? ValueEditor::tr("On") : ValueEditor::tr("Off"); }
    QString operator()(std::int64_t whole) const { return withUnit(QString::number(whole)); }
    QString operator()(double value) const { return withUnit(number(value)); }
    QString operator()(const std::string& text) const { return toQString(text); }
    QString operator()(ChoiceIndex choice) const { return translated(field.choices[choice.index].label); }
    QString operator()(const Numbers& numbers) const {
        QStringList parts;
        for (std::size_t part = 0; part < numbers.count; ++part)
            parts << (numbers.isSwitch ? (*this)(numbers.parts[0] != 0) : (*this)(numbers.parts[part]));
        return parts.join(", ");
    }
    QString operator()(Vec2 vector) const { return withUnit(number(vector.x) + "; " + number(vector.y)); }
    QString operator()(Color /*color*/) const { return {}; }
    QString operator()(const Curve& /*curve*/) const { return {}; }
    QString operator()(const Gradient& /*gradient*/) const { return {}; }

    QString operator()(Range range) const {
        if (range.min == endless)
            return ValueEditor::tr("forever");
        return withUnit(range.varies() ? ValueEditor::tr("%1 to %2").arg(number(range.min), number(range.max))
                                       : number(range.min));
    }
    QString operator()(const std::vector<Vec2>& points) const {
        return points.size() == 1 ? ValueEditor::tr("1 point")
                                  : ValueEditor::tr("%1 points").arg(points.size());
    }
    QString operator()(const std::vector<PathKey>& keys) const {
        if (keys.empty())
            return ValueEditor::tr("None");
        return keys.size() == 1 ? ValueEditor::tr("1 key") : ValueEditor::tr("%1 keys").arg(keys.size());
    }
    QString operator()(const std::vector<std::string>& lines) const {
        if (field.role == FieldRole::Mask)
            return ValueEditor::tr("%1 × %2 pixels")
                .arg(lines.empty() ? 0 : lines.front().size())
                .arg(lines.size());
        QStringList words;
        for (const std::string& line : lines)
            words << toQString(line);
        return words.join(", ");
    }
};

} // namespace

QString valueText(const Field& field, const Value& value, const EditorContext& context) {
    return std::visit(ValueWords{field, shownUnit(field.unit, context)}, value);
}

QString hexText(Color color) {
    return toQColor(unpacked(packed(color))).name();
}

} // namespace driftless
