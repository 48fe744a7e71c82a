#include "ui/widgets/number_editors.h"

#include "ui/style/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/number_text.h"

#include <QBoxLayout>
#include <QRandomGenerator>

namespace driftless {

NumberEditor::NumberEditor(const Field& field, QWidget* parent)
    : ValueEditor(field, parent), number_(makeNumberField(field.limits, field.step)) {
    const bool whole = field.kind == FieldKind::Integer;
    QBoxLayout* line = addLine();
    line->addWidget(number_, 1);
    setFocusProxy(number_);
    number_->setWhole(whole);
    connect(number_, &NumberField::valueEdited, this, [this, whole](double number) {
        propose(whole ? Value(static_cast<std::int64_t>(number)) : Value(number));
    });
    if (field.nullable) {
        number_->setNullLabel(translated(field.nullLabel));
        connect(number_, &NumberField::cleared, this, [this] { propose({}); });
        line->addWidget(clear_ = makeClearButton());
    }
    if (field.role == FieldRole::Seed) {
        auto* dice = new IconButton("dice", tr("Draw a new seed"), this);
        line->addWidget(dice);
        connect(dice, &IconButton::clicked, this,
                [this] { propose(std::int64_t{QRandomGenerator::global()->bounded(1, 1'000'000)}); });
    }
}

void NumberEditor::showValue() {
    showUnitIn(*number_);
    if (const auto* whole = held<std::int64_t>())
        number_->setValue(static_cast<double>(*whole));
    else if (const auto* number = held<double>())
        number_->setValue(*number);
    else
        number_->setValue(std::nullopt);
    if (clear_ != nullptr)
        clear_->setVisible(!number_->isNull());
}

RangeEditor::RangeEditor(const Field& field, QWidget* parent)
    : ValueEditor(field, parent), low_(makeNumberField(field.limits, field.step)),
      high_(makeNumberField(field.limits, field.step)),
      splitButton_(new IconButton("value-range", tr("Random between two values"), this)) {
    QBoxLayout* line = addLine();
    setFocusProxy(low_);
    high_->setAccessibleName(tr("%1, greatest").arg(translated(field.label)));
    for (NumberField* end : {low_, high_}) {
        line->addWidget(end, 1);
        end->setWhole(field.role == FieldRole::WholeRange);
        connect(end, &NumberField::valueEdited, this,
                [this, end](double number) { setEnd(end == high_, number); });
        connect(end, &NumberField::scrubStarted, this, [this] {
            if (const auto* range = held<Range>())
                beforeScrub_ = *range;
        });
        connect(end, &NumberField::scrubFinished, this, [this] { beforeScrub_.reset(); });
    }
    if (field.role == FieldRole::Lifetime) {
        low_->setEndlessLabel(tr("forever"));
        line->addWidget(endlessButton_ = new IconButton("value-endless", tr("Live forever"), this));
        endlessButton_->setCheckable(true);
        connect(endlessButton_, &IconButton::clicked, this, &RangeEditor::setEndless);
    }
    if (field.nullable) {
        low_->setNullLabel(translated(field.nullLabel));
        connect(low_, &NumberField::cleared, this, [this] { propose({}); });
        line->addWidget(clear_ = makeClearButton());
    }
    line->addWidget(splitButton_);
    splitButton_->setCheckable(true);
    connect(splitButton_, &IconButton::clicked, this, &RangeEditor::setSplit);
}

void RangeEditor::startOver() {
    split_ = false;
    lastFinite_ = 1;
    ValueEditor::startOver();
}

NumberField* RangeEditor::scrubTarget() const {
    return split_ ? nullptr : low_;
}

void RangeEditor::showValue() {
    const auto* range = held<Range>();
    const bool finite = range != nullptr && range->min != endless;
    split_ = finite && (split_ || range->varies());
    if (finite)
        lastFinite_ = *range;
    showUnitIn(*low_);
    showUnitIn(*high_);
    low_->setValue(range != nullptr ? std::optional(range->min) : std::nullopt);
    high_->setValue(lastFinite_.max);
    high_->setVisible(split_);
    splitButton_->setChecked(split_);
    splitButton_->setEnabled(finite);
    // Two fields leave no room for more buttons. Typing does what they do.
    if (endlessButton_ != nullptr) {
        endlessButton_->setChecked(!finite);
        endlessButton_->setVisible(!split_);
    }
    if (clear_ != nullptr)
        clear_->setVisible(finite && !split_);
}

void RangeEditor::setEnd(bool upper, double number) {
    const Range from = beforeScrub_.value_or(lastFinite_);
    if (!split_ || number == endless)
        propose(Range(number));
    else
        propose(upper ? Range(std::min(from.min, number), number)
                      : Range(number, std::max(from.max, number)));
}

void RangeEditor::setSplit(bool split) {
    split_ = split;
    if (split) {
        showValue();
        high_->setFocus(Qt::TabFocusReason);
        return;
    }
    const double middle = lastFinite_.at(0.5);
    const double tidy =
        field().role == FieldRole::WholeRange ? std::round(middle) : roundedToDigits(middle, 15);
    propose(Range(lastFinite_.varies() ? tidy : middle));
}

void RangeEditor::setEndless(bool on) {
    propose(on ? Range(endless) : lastFinite_);
}

VectorEditor::VectorEditor(const Field& field, QWidget* parent)
    : ValueEditor(field, parent), x_(makeNumberField(field.limits, field.step)),
      y_(makeNumberField(field.limits, field.step)) {
    QBoxLayout* line = addLine();
    setFocusProxy(x_);
    for (NumberField* part : {x_, y_}) {
        const QString axis = part == x_ ? tr("x") : tr("y");
        part->setPrefix(axis);
        part->setAccessibleName(translated(field.label) + u' ' + axis);
        line->addWidget(part, 1);
        connect(part, &NumberField::valueEdited, this, [this] { propose(Vec2{x_->value(), y_->value()}); });
    }
}

void VectorEditor::showValue() {
    const Vec2 vector = heldOr<Vec2>();
    showUnitIn(*x_);
    showUnitIn(*y_);
    x_->setValue(vector.x);
    y_->setValue(vector.y);
}

} // namespace driftless
