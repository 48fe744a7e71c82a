#include "ui/charts/chart_surface.h"

#include "ui/style/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace driftless {

namespace {

/// Keeps the point at `fraction` of the range in place, and stops where doubles or an axis would give out.
Range scaledAbout(Range range, double fraction, double factor, double largest) {
    const double center = range.at(fraction);
    const double size = (range.max - range.min) * factor;
    if (size < std::max(1e-8 * std::abs(center), 1e-200) || (factor > 1 && size > largest))
        return range;
    return {center - fraction * size, center + (1 - fraction) * size};
}

Range shiftedBy(Range range, double fraction) {
    const double shift = (range.max - range.min) * fraction;
    return {range.min + shift, range.max + shift};
}

} // namespace

ChartSurface::ChartSurface(ChartCanvas& canvas, QWidget* parent) : QWidget(parent), canvas_(canvas) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void ChartSurface::setData(ChartData content) {
    if (content.y != data_.y || content.logarithmic != data_.logarithmic)
        chosenY_.reset();
    data_ = std::move(content);
    canvas_.setData(data_);
    showView();
}

void ChartSurface::setPlayhead(std::optional<double> x) {
    const QRect before = playheadStrip();
    playhead_ = x;
    if (playheadStrip() != before)
        update(QRegion(before) + playheadStrip());
}

void ChartSurface::fit() {
    chosenX_.reset();
    chosenY_.reset();
    showView();
}

void ChartSurface::showView() {
    // Roughly what the axes take, since the ticks that decide it are not yet known.
    constexpr QSize axes(60, 42);
    view_.x = chosenX_.value_or(fittedX(data_));
    view_.y = chosenY_.value_or(fittedY(data_, view_.x));
    canvas_.setView(view_, xTicks(data_, view_.x, width() - axes.width()),
                    yTicks(data_, view_.y, height() - axes.height()));
    update();
    emit zoomedChanged(chosenX_ || chosenY_);
}

double ChartSurface::pixelOf(double x) const {
    const QRectF area = canvas_.plotArea();
    return area.left() + area.width() * (x - view_.x.min) / (view_.x.max - view_.x.min);
}

double ChartSurface::xAt(double pixel) const {
    const QRectF area = canvas_.plotArea();
    return view_.x.at((pixel - area.left()) / std::max(1.0, area.width()));
}

QRect ChartSurface::playheadStrip() const {
    if (!playhead_ || *playhead_ < view_.x.min || *playhead_ > view_.x.max)
        return {};
    return {qRound(pixelOf(*playhead_)) - 4, 0, 9, qRound(canvas_.plotArea().bottom())};
}

QList<ChartSurface::Reading> ChartSurface::readings() const {
    if (!mouse_)
        return {};
    const double x = xAt(mouse_->x());
    const auto quantity = [](double value, const ChartAxis& axis, int digits) {
        return (numberLabel(value, digits) + ' ' + axis.unit).trimmed();
    };
    QList<Reading> lines{{data_.categories.isEmpty()
                              ? quantity(x, data_.x, 5)
                              : data_.categories.value(qRound(x)) + ' ' + data_.x.unit}};
    for (const ChartSeries& series : data_.series) {
        if (series.style == SeriesStyle::Marks) {
            const auto near = [&](QPointF mark) { return std::abs(pixelOf(mark.x()) - mouse_->x()) <= 3; };
            if (std::ranges::any_of(series.points, near))
                lines.append({series.name, series.color});
        } else if (const std::optional<QPointF> point = series.pointAt(x)) {
            lines.append({series.name + ": " + quantity(point->y(), data_.y, 6), series.color});
        }
    }
    return lines;
}

QStringList ChartSurface::hoverText() const {
    QStringList lines;
    for (const Reading& reading : readings())
        lines.append(reading.text);
    return lines;
}

void ChartSurface::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawPlayhead(painter);
    if (mouse_)
        drawReadings(painter, *mouse_);
}

void ChartSurface::drawPlayhead(QPainter& painter) const {
    const QRect strip = playheadStrip();
    if (strip.isEmpty())
        return;
    const QColor color = Theme::instance().colors().text;
    painter.fillRect(strip.center().x(), 0, 1, strip.height(), color);
    const double x = strip.center().x() + 0.5;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({{x - 4, 0}, {x + 4, 0}, {x, 5}}));
}

void ChartSurface::drawReadings(QPainter& painter, QPointF mouse) const {
    const ThemeColors& colors = Theme::instance().colors();
    const QRectF area = canvas_.plotArea();
    painter.fillRect(QRectF(std::floor(mouse.x()), area.top(), 1, area.height()), colors.disabledText);

    const QList<Reading> lines = readings();
    painter.setFont(chartFont(*this));
    const QFontMetrics metrics = painter.fontMetrics();
    int widest = 0;
    for (const Reading& line : lines)
        widest = std::max(widest, metrics.horizontalAdvance(line.text));
    QRectF box(0, 0, widest + 28, static_cast<int>(lines.size()) * metrics.height() + 8);
    const bool fitsRight = mouse.x() + 12 + box.width() < width();
    box.moveTo(fitsRight ? mouse.x() + 12 : std::max(0.0, mouse.x() - 12 - box.width()),
               std::max(1.0, std::min(mouse.y() - box.height() / 2, height() - box.height() - 1)));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors.hover);
    painter.setBrush(colors.raised);
    painter.drawRoundedRect(box, 4, 4);

    QRectF row(box.left() + 20, box.top() + 4, widest + 2, metrics.height());
    for (const Reading& line : lines) {
        if (line.color)
            painter.fillRect(QRectF(row.left() - 12, row.center().y() - 3, 6, 6), colorOf(*line.color));
        painter.setPen(line.color ? colors.text : colors.mutedText);
        painter.drawText(row.translated(line.color ? 0 : -12, 0), Qt::AlignVCenter, line.text);
        row.translate(0, metrics.height());
    }
}

void ChartSurface::resizeEvent(QResizeEvent*) {
    canvas_.widget().setGeometry(geometry());
    showView();
}

void ChartSurface::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->position();
    pressedView_ = view_;
    dragging_ = false;
}

void ChartSurface::mouseMoveEvent(QMouseEvent* event) {
    const QRectF area = canvas_.plotArea();
    const QPointF moved = event->position() - pressed_;
    const bool held = event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton);
    dragging_ = held && (dragging_ || moved.manhattanLength() >= QApplication::startDragDistance());
    mouse_ = !dragging_ && area.contains(event->position()) ? std::optional(event->position()) : std::nullopt;
    if (dragging_ && !area.isEmpty()) {
        chosenX_ = shiftedBy(pressedView_.x, -moved.x() / area.width());
        if (chosenY_)
            chosenY_ = shiftedBy(pressedView_.y, moved.y() / area.height());
        showView();
    }
    update();
}

void ChartSurface::mouseReleaseEvent(QMouseEvent* event) {
    const bool dragged = std::exchange(dragging_, false);
    if (!dragged && event->button() == Qt::LeftButton && canvas_.plotArea().contains(event->position()))
        emit clicked(xAt(event->position().x()));
}

void ChartSurface::mouseDoubleClickEvent(QMouseEvent* event) {
    fit();
    mousePressEvent(event);
    // Its release would seek to another time, now that the view has changed.
    dragging_ = true;
}

void ChartSurface::leaveEvent(QEvent*) {
    mouse_.reset();
    update();
}

void ChartSurface::wheelEvent(QWheelEvent* event) {
    const QRectF area = canvas_.plotArea();
    if (area.isEmpty())
        return;
    const QPointF mouse = event->position();
    const double factor = std::pow(0.8, event->angleDelta().y() / 120.0);
    if (event->modifiers().testFlag(Qt::ControlModifier) || mouse.x() < area.left())
        chosenY_ = scaledAbout(view_.y, (area.bottom() - mouse.y()) / area.height(), factor,
                               data_.logarithmic ? 100 : 1e200);
    else
        chosenX_ = scaledAbout(view_.x, (mouse.x() - area.left()) / area.width(), factor,
                               data_.categories.isEmpty() ? 1e200 : 50);
    showView();
}

void ChartSurface::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        chosenX_ = scaledAbout(view_.x, 0.5, key == Qt::Key_Minus ? 1.25 : 0.8, 1e200);
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        chosenX_ = shiftedBy(view_.x, key == Qt::Key_Left ? -0.1 : 0.1);
    else if (key == Qt::Key_0)
        chosenX_ = chosenY_ = std::nullopt;
    else
        return QWidget::keyPressEvent(event);
    showView();
}

} // namespace driftless
