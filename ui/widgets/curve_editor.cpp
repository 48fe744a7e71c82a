#include "ui/widgets/curve_editor.h"

#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/curve_shapes.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/library_menu.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/number_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace driftless {
namespace {

/// 1, 2 or 5 times a power of ten, which cuts the range into at most five parts.
double gridStepOf(Range view) {
    const double least = (view.max - view.min) / 5;
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (factor * decade >= least)
            return factor * decade;
    return 10 * decade;
}

} // namespace

CurveEditor::CurveEditor(const Field& field, QWidget* parent)
    : KeyEditor(field, 150, parent), keyValue_(makeNumberField(field.limits, field.step)),
      smooth_(new IconButton("key-smooth", tr("Smooth key (S)"), this)) {
    tools().addWidget(keyValue_, 1);
    tools().addWidget(smooth_);
    finishTools(tr("Ready shapes, copy and paste"));
    keyValue_->setPrefix(tr("Value"));
    keyValue_->setAccessibleName(tr("Value of the key"));
    smooth_->setCheckable(true);
    const auto change = [this] { changeSelected(keyValue_->value(), smooth_->isChecked()); };
    connect(keyValue_, &NumberField::valueEdited, this, change);
    connect(smooth_, &IconButton::clicked, this, change);
}

double CurveEditor::fullValue() const {
    return std::min(field().unit == units::degrees ? 90.0 : 1.0, field().limits.max);
}

void CurveEditor::showValue() {
    curve_ = heldOr<Curve>();
    const Range values = curve_.extremes();
    if (!isDragging()) {
        const bool isSigned = field().unit == units::degrees || field().limits.min == -fullValue();
        const double lowest = isSigned ? -fullValue() : 0;
        dragView_ = {std::min(values.min, lowest), std::max(values.max, fullValue())};
    }
    view_ = {std::min(values.min, dragView_.min), std::max(values.max, dragView_.max)};
    showUnitIn(*keyValue_);
    keyValue_->setValue(curve_.keys[selected()].value);
    smooth_->setChecked(curve_.keys[selected()].smooth);
    showKeys();
}

QRectF CurveEditor::plot() const {
    return KeyEditor::plot().adjusted(24, 0, 0, 0);
}

double CurveEditor::heightOf(double value) const {
    return plot().bottom() - (value - view_.min) / (view_.max - view_.min) * plot().height();
}

double CurveEditor::valueAt(double height) const {
    const double exact = dragView_.at((plot().bottom() - height) / plot().height());
    const double grain = gridStepOf(dragView_) / (snaps() ? 2 : 20);
    return std::clamp(roundedToDigits(std::round(exact / grain) * grain, 12) + 0.0, field().limits.min,
                      field().limits.max);
}

QPointF CurveEditor::placeOfKey(std::size_t index) const {
    const CurveKey& key = curve_.keys[index];
    return {plot().left() + key.t * plot().width(), heightOf(key.value)};
}

void CurveEditor::paintGrid(QPainter& painter) const {
    const ThemeColors& colors = Theme::instance().colors();
    const QRectF box = plot();
    painter.setPen(withAlpha(colors.border, 0.7));
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const double x = std::floor(box.left() + quarter * box.width() / 4) + 0.5;
        painter.drawLine(QLineF(x, box.top(), x, box.bottom()));
    }
    painter.setFont(smallerFont(font(), 2));
    const double step = gridStepOf(view_);
    for (int line = qCeil(view_.min / step - 1e-9); line * step <= view_.max + step * 1e-9; ++line) {
        const double y = std::floor(heightOf(line * step)) + 0.5;
        painter.setPen(line == 0 ? colors.disabledText : withAlpha(colors.border, 0.7));
        painter.drawLine(QLineF(box.left(), y, box.right(), y));
        painter.setPen(colors.mutedText);
        painter.drawText(QRectF(0, y - 8, box.left() - 7, 16), Qt::AlignRight | Qt::AlignVCenter,
                         formatNumber(line * step, 4));
    }
}

void CurveEditor::paintCanvas(QPainter& painter) const {
    const ThemeColors& colors = Theme::instance().colors();
    paintFieldFrame(painter, canvas());
    paintGrid(painter);
    paintCurve(painter, plot(), curve_, view_);
    for (std::size_t index = 0; index < keyCount(); ++index) {
        const bool chosen = index == selected();
        const double half = chosen ? 4.5 : 3.5;
        const double corner = curve_.keys[index].smooth ? half : 1;
        painter.setPen(QPen(chosen ? colors.text : colors.accent, 1.5));
        painter.setBrush(chosen ? colors.accent : colors.field);
        painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half).translated(placeOfKey(index)),
                                corner, corner);
    }
}

void CurveEditor::fillLibrary(QMenu& menu) {
    std::vector<LibraryEntry> entries;
    for (CurveShape& shape : curveShapes()) {
        for (CurveKey& key : shape.curve.keys)
            key.value = std::max(key.value * fullValue(), field().limits.min);
        entries.push_back({translated(shape.name), shape.curve});
    }
    addLibraryGrid(menu, entries, [this](const Value& chosen) { propose(chosen); });
    menu.addAction(tr("Reverse"), this, [this] { propose(Curve{reversedKeys(curve_.keys)}); });
    const bool smooth = std::ranges::all_of(curve_.keys, &CurveKey::smooth);
    menu.addAction(smooth ? tr("Make All Keys Sharp") : tr("Make All Keys Smooth"), this, [this, smooth] {
        Curve curve = curve_;
        for (CurveKey& key : curve.keys)
            key.smooth = !smooth;
        propose(curve);
    });
}

void CurveEditor::insertKey(double t, std::optional<double> height) {
    Curve curve = curve_;
    // A press near the line means a key on it.
    const bool onLine = !height || std::abs(*height - heightOf(curve.at(t))) < 5;
    curve.keys.push_back(
        {t, onLine ? roundedToDigits(curve.at(t), 6) : valueAt(*height), curve.keys[selected()].smooth});
    select(retimeKey(curve.keys, curve.keys.size() - 1, t));
    propose(curve);
}

void CurveEditor::moveSelected(double t, std::optional<double> height) {
    Curve curve = curve_;
    if (height)
        curve.keys[selected()].value = valueAt(*height);
    select(retimeKey(curve.keys, selected(), t));
    propose(curve);
}

void CurveEditor::eraseSelected() {
    Curve curve = curve_;
    curve.keys.erase(curve.keys.begin() + static_cast<std::ptrdiff_t>(selected()));
    propose(curve);
}

void CurveEditor::changeSelected(double value, bool smooth) {
    Curve curve = curve_;
    curve.keys[selected()].value = value;
    curve.keys[selected()].smooth = smooth;
    propose(curve);
}

bool CurveEditor::takeKey(const QKeyEvent& key) {
    if (key.key() == Qt::Key_S)
        smooth_->click();
    else if (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down)
        keyValue_->stepBy(key.key() == Qt::Key_Up ? 1 : -1, key.modifiers());
    else
        return false;
    return true;
}

} // namespace driftless
