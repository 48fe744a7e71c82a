#pragma once

#include "core/math/curve.h"
#include "core/math/gradient.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;
class QWidget;

// What the widgets that paint themselves have in common.

namespace driftless {

constexpr int fieldHeight = 24;
constexpr int fieldGap = 4;
constexpr double fieldRadius = 4;

QColor toQColor(Color color);
QColor withAlpha(QColor color, double alpha);
QFont smallerFont(QFont font, int pixels);

/// Makes all that is painted next faint, if the widget takes no input.
void fadeIfDisabled(QPainter& painter, const QWidget& widget);

/// The face of a place to type, with the widget's focus and hover. It turns antialiasing on.
void paintFieldFrame(QPainter& painter, const QWidget& widget);

/// Over a checkerboard, where it is not opaque.
void paintOverCheckers(QPainter& painter, const QRectF& box, const QBrush& brush);
void paintGradient(QPainter& painter, const QRectF& box, const Gradient& gradient);

/// The values that a picture of the curve spans: its own, with 0, and never none.
Range viewOf(const Curve& curve);
void paintCurve(QPainter& painter, const QRectF& box, const Curve& curve, Range view);

/// Points down when open, and right when not.
void paintChevron(QPainter& painter, QPointF center, bool open);

} // namespace driftless
