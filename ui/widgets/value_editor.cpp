#include "ui/widgets/value_editor.h"

#include "ui/style/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/number_field.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace driftless {
namespace {

QBoxLayout* addBoxTo(QWidget& widget, QBoxLayout::Direction direction) {
    auto* box = new QBoxLayout(direction);
    box->setContentsMargins(0, 0, 0, 0);
    box->setSpacing(fieldGap);
    if (auto* outer = qobject_cast<QBoxLayout*>(widget.layout()))
        outer->addLayout(box);
    else
        widget.setLayout(box);
    return box;
}

} // namespace

ShownUnit shownUnit(Unit unit, const EditorContext& context) {
    QString symbol = toQString(unit.symbol);
    if (!context.pixelsPerMeter || unit.lengthPower == 0)
        return {symbol};
    return {symbol.replace(u'm', toQString(units::pixels.symbol)),
            std::pow(*context.pixelsPerMeter, unit.lengthPower)};
}

bool claimsKey(const QKeyEvent& key) {
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return key.matches(QKeySequence::Copy) || key.matches(QKeySequence::Cut) ||
               key.matches(QKeySequence::Paste);
    return key.key() == Qt::Key_F2 || (key.key() != Qt::Key_Space && key.key() < Qt::Key_F1);
}

ValueEditor::ValueEditor(const Field& field, QWidget* parent) : QWidget(parent), field_(field) {}

void ValueEditor::present(const Value& value, const EditorContext& context) {
    if (shown_ && value == value_ && context == context_)
        return;
    shown_ = true;
    value_ = value;
    context_ = context;
    showValue();
}

void ValueEditor::startOver() {
    for (LineField* line : findChildren<LineField*>())
        line->revert();
    shown_ = false;
}

void ValueEditor::propose(const Value& value) {
    value_ = value;
    showValue();
    // A copy, since the answer replaces the value while the signal is still under way.
    emit edited(Value(value_));
}

NumberField* ValueEditor::makeNumberField(NumberLimits limits, double step) {
    auto* number = new NumberField(this);
    number->setLimits(limits);
    number->setStep(step);
    number->setAccessibleName(translated(field_.label));
    number->setFixedHeight(fieldHeight);
    number->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(number, &NumberField::rejected, this, &ValueEditor::rejected);
    connect(number, &NumberField::reverted, this, [this] { emit rejected({}); });
    connect(number, &NumberField::scrubStarted, this, &ValueEditor::gestureStarted);
    connect(number, &NumberField::scrubFinished, this, &ValueEditor::gestureFinished);
    return number;
}

IconButton* ValueEditor::makeClearButton() {
    auto* button = new IconButton("close", tr("Back to %1").arg(translated(field_.nullLabel)), this);
    connect(button, &IconButton::clicked, this, [this] { propose({}); });
    return button;
}

void ValueEditor::relay(ValueEditor& inner) {
    connect(&inner, &ValueEditor::rejected, this, &ValueEditor::rejected);
    connect(&inner, &ValueEditor::gestureStarted, this, &ValueEditor::gestureStarted);
    connect(&inner, &ValueEditor::gestureFinished, this, &ValueEditor::gestureFinished);
}

void ValueEditor::showUnitIn(NumberField& number) const {
    const ShownUnit unit = shownUnit(field_.unit, context_);
    number.setUnit(unit.symbol, unit.scale);
}

QBoxLayout* ValueEditor::addLine() {
    return addBoxTo(*this, QBoxLayout::LeftToRight);
}

QBoxLayout* ValueEditor::addColumn() {
    return addBoxTo(*this, QBoxLayout::TopToBottom);
}

} // namespace driftless
