#include "ui/widgets/number_field.h"

#include "ui/style/theme.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/number_text.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>
#include <QMetaMethod>
#include <QPainter>
#include <QToolTip>

namespace driftless {
namespace {

constexpr int affixInset = 6;
constexpr int textInsets = 18; ///< the frame and the padding on both sides of the text
constexpr double pixelsPerStep = 2;

int stepsOfKey(int key) {
    switch (key) {
    case Qt::Key_Up:
        return 1;
    case Qt::Key_Down:
        return -1;
    case Qt::Key_PageUp:
        return 10;
    case Qt::Key_PageDown:
        return -10;
    default:
        return 0;
    }
}

} // namespace

NumberField::NumberField(QWidget* parent) : LineField(parent) {
    // A click gives the focus only once it has turned out not to be a drag.
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    showValue();
}

void NumberField::setValue(std::optional<double> value) {
    if (std::exchange(value_, value) != value)
        showValue();
}

void NumberField::setUnit(const QString& symbol, double scale) {
    if (symbol == unit_ && scale == scale_)
        return;
    unit_ = symbol;
    scale_ = scale;
    showValue();
}

void NumberField::setPrefix(const QString& prefix) {
    prefix_ = prefix;
    showValue();
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance(prefix_ + "000000" + unit_) + textInsets,
            LineField::sizeHint().height()};
}

QString NumberField::exactText() const {
    if (!value_)
        return {};
    if (*value_ == endless)
        return endlessLabel_;
    return formatNumber(scale_ == 1 ? *value_ : roundedToDigits(*value_ * scale_, 15));
}

QString NumberField::textThatFits(int room) const {
    QString text = exactText();
    if (!value_ || *value_ == endless)
        return text;
    const auto fits = [&] { return fontMetrics().horizontalAdvance(text) <= room; };
    for (int digits = 6; digits >= 2 && (!fits() || (!whole_ && digits == 6)); --digits)
        text = formatNumber(*value_ * scale_, digits);
    return text;
}

void NumberField::showValue() {
    const QFontMetrics affixes(smallerFont(font(), 1));
    const int before = prefix_.isEmpty() ? 0 : affixes.horizontalAdvance(prefix_) + 5;
    const int after = affixes.horizontalAdvance(unit_);
    const int room = width() - textInsets - before;
    const QString text = hasFocus() ? exactText() : textThatFits(std::max(room - after, std::min(room, 32)));
    // The number matters more than its unit, which the tooltip has too.
    showsUnit_ = value_ && *value_ != endless && fontMetrics().horizontalAdvance(text) <= room - after + 3;
    setTextMargins(before, 0, showsUnit_ ? std::max(0, after - 3) : 0, 0);
    setShownText(text);
    update();
}

QString NumberField::objectionTo(double number) const {
    const auto shown = [this](double limit) {
        return (formatNumber(limit * scale_, 15) + u' ' + unit_).trimmed();
    };
    if (whole_ && number != std::floor(number))
        return tr("Must be a whole number.");
    if (limits_.excludesMin && number <= limits_.min)
        return tr("Must be more than %1.").arg(shown(limits_.min));
    if (number < limits_.min)
        return tr("Must be at least %1.").arg(shown(limits_.min));
    if (number > limits_.max)
        return tr("Must be at most %1.").arg(shown(limits_.max));
    return {};
}

void NumberField::commit() {
    QString typed = text().trimmed();
    const auto is = [&](const QString& word) { return typed.compare(word, Qt::CaseInsensitive) == 0; };
    if (typed == exactText())
        return take(value_);
    if (!placeholderText().isEmpty() && (typed.isEmpty() || is(placeholderText())))
        return take(std::nullopt);
    if (!endlessLabel_.isEmpty() && (is(endlessLabel_) || is(QStringLiteral("inf"))))
        return take(endless);
    if (typed.endsWith(unit_))
        typed.chop(unit_.size());
    const std::optional<double> number = parseNumber(typed);
    if (!number)
        return reject(tr("Type a number, such as 0.5 or 1e-3."));
    const double unscaled = scale_ == 1 ? *number : roundedToDigits(*number / scale_, 15);
    if (const QString objection = objectionTo(unscaled); !objection.isEmpty())
        return reject(objection);
    take(unscaled);
}

void NumberField::reject(const QString& reason) {
    setInvalid(true);
    if (isSignalConnected(QMetaMethod::fromSignal(&NumberField::rejected)))
        emit rejected(reason);
    else
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), reason, this);
}

void NumberField::take(std::optional<double> value) {
    const bool changes = std::exchange(value_, value) != value;
    showValue();
    revert();
    if (!changes)
        emit reverted();
    else if (value)
        emit valueEdited(*value);
    else
        emit cleared();
}

/// The field's step, unless the value is so small or so large that it would be of no use.
double NumberField::stepAtValue() const {
    const double size = std::abs(value());
    if (size < 1e-300 || size == endless)
        return step_;
    const double decade = std::pow(10.0, std::floor(std::log10(size)));
    return std::clamp(step_, decade / 1000, decade);
}

double NumberField::stepWith(double step, Qt::KeyboardModifiers modifiers) const {
    if (modifiers.testFlag(Qt::ShiftModifier))
        step *= 10;
    if (modifiers.testFlag(Qt::ControlModifier))
        step /= 10;
    return whole_ ? std::max(1.0, std::round(step)) : step;
}

void NumberField::moveTo(double number, double step) {
    if (!whole_)
        number = std::abs(number) < step * 1e-9 ? 0 : roundedToDigits(number, 14);
    number = std::clamp(number, limits_.min, limits_.max);
    if (number != value_ && objectionTo(number).isEmpty())
        take(number);
}

void NumberField::stepBy(int steps, Qt::KeyboardModifiers modifiers) {
    if (isModified())
        commit();
    const double step = stepWith(whole_ ? step_ : stepAtValue(), modifiers);
    if (value() != endless)
        moveTo(value() + steps * step, step);
}

void NumberField::beginScrub() {
    if (isModified())
        commit();
    if (scrub_ || value() == endless)
        return;
    scrub_ = Scrub{value_, stepAtValue(), value()};
    emit scrubStarted();
}

void NumberField::scrubBy(double pixels, Qt::KeyboardModifiers modifiers) {
    if (!scrub_)
        return;
    const double step = stepWith(scrub_->step, modifiers);
    scrub_->position = std::clamp(scrub_->position + pixels / pixelsPerStep * step, limits_.min, limits_.max);
    moveTo(std::round(scrub_->position / step) * step, step);
}

void NumberField::endScrub() {
    pressX_.reset();
    if (std::exchange(scrub_, std::nullopt))
        emit scrubFinished();
}

bool NumberField::leavesToWindow(const QKeyEvent& key) const {
    return key.key() == Qt::Key_Space || LineField::leavesToWindow(key);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const int steps = stepsOfKey(event->key());
    if (steps == 0)
        return LineField::keyPressEvent(event);
    // However long the key is held, it is one gesture.
    beginScrub();
    stepBy(steps, event->modifiers());
}

void NumberField::keyReleaseEvent(QKeyEvent* event) {
    if (stepsOfKey(event->key()) != 0 && !event->isAutoRepeat())
        endScrub();
    LineField::keyReleaseEvent(event);
}

void NumberField::wheelEvent(QWheelEvent* event) {
    if (!hasFocus())
        return event->ignore();
    wheelRest_ += event->angleDelta().y();
    const int notches = wheelRest_ / QWheelEvent::DefaultDeltasPerStep;
    wheelRest_ %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0)
        stepBy(notches, event->modifiers());
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (scrub_ && event->button() == Qt::RightButton) {
        take(scrub_->start);
        endScrub();
    } else if (hasFocus() || event->button() != Qt::LeftButton) {
        LineField::mousePressEvent(event);
    } else {
        pressX_ = event->globalPosition().x();
    }
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (!pressX_) {
        if (hasFocus())
            LineField::mouseMoveEvent(event);
        return;
    }
    const double x = event->globalPosition().x();
    if (!scrub_ && std::abs(x - *pressX_) < 4)
        return;
    const double moved = x - *std::exchange(pressX_, x);
    beginScrub();
    scrubBy(moved, event->modifiers());
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (!pressX_)
        return LineField::mouseReleaseEvent(event);
    if (!scrub_) {
        setFocus(Qt::OtherFocusReason);
        selectAll();
    }
    endScrub();
}

void NumberField::focusInEvent(QFocusEvent* event) {
    LineField::focusInEvent(event);
    setCursor(Qt::IBeamCursor);
    if (!isModified())
        showValue();
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    if (!pressX_)
        endScrub();
    LineField::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason)
        return;
    setCursor(Qt::SizeHorCursor);
    showValue();
}

void NumberField::hideEvent(QHideEvent* event) {
    endScrub();
    LineField::hideEvent(event);
}

void NumberField::resizeEvent(QResizeEvent* event) {
    LineField::resizeEvent(event);
    showValue();
}

void NumberField::contextMenuEvent(QContextMenuEvent* event) {
    // A form has a menu for the whole row.
    if (!hasFocus() && !default_)
        return event->ignore();
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (default_) {
        menu->addSeparator();
        menu->addAction(tr("Reset to Default"), this, [this] { take(default_); })
            ->setEnabled(value_ != default_);
    }
    menu->popup(event->globalPos());
}

void NumberField::paintEvent(QPaintEvent* event) {
    LineField::paintEvent(event);
    QPainter painter(this);
    fadeIfDisabled(painter, *this);
    painter.setFont(smallerFont(font(), 1));
    painter.setPen(Theme::instance().colors().mutedText);
    const int baseline = (height() - fontMetrics().height() + 1) / 2 + fontMetrics().ascent();
    painter.drawText(affixInset, baseline, prefix_);
    if (showsUnit_)
        painter.drawText(width() - affixInset - painter.fontMetrics().horizontalAdvance(unit_), baseline,
                         unit_);
}

} // namespace driftless
