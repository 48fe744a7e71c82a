#include "ui/parameters/row_slider.h"

#include "ui/widgets/editor_row.h"
#include "ui/widgets/number_text.h"

#include <QBoxLayout>
#include <QWheelEvent>

namespace driftless {

RowSlider::RowSlider(EditorRow& row, Range span, int steps)
    : QSlider(Qt::Horizontal), row_(row), span_(span) {
    setRange(0, steps);
    setPageStep(steps / 10);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(row.editor().focusProxy()->accessibleName());
    // A slider draws over its own margins.
    auto* holder = new QWidget(&row);
    auto* line = new QHBoxLayout(holder);
    line->setContentsMargins(0, 0, 0, 0);
    line->addWidget(this);
    row.addBelow(holder);

    connect(this, &QSlider::valueChanged, this, [this](int step) {
        row_.submit(roundedToDigits(span_.at(static_cast<double>(step) / maximum()), 9));
    });
    connect(this, &QSlider::sliderPressed, &row.editor(), &ValueEditor::gestureStarted);
    connect(this, &QSlider::sliderReleased, &row.editor(), &ValueEditor::gestureFinished);
    connect(&row, &EditorRow::presented, this, &RowSlider::showValue);
}

void RowSlider::setSpan(Range span) {
    span_ = span;
    showValue();
}

void RowSlider::showValue() {
    const auto* number = std::get_if<double>(&row_.editor().value());
    const double share =
        number != nullptr && span_.varies() ? (*number - span_.min) / (span_.max - span_.min) : 0;
    const QSignalBlocker quiet(this);
    setValue(qRound(std::clamp(share, 0.0, 1.0) * maximum()));
}

void RowSlider::wheelEvent(QWheelEvent* event) {
    if (hasFocus())
        QSlider::wheelEvent(event);
    else
        event->ignore();
}

} // namespace driftless
