#include "ui/export/reel_view.h"

#include "ui/style/theme.h"

#include <QPainter>

#include <cmath>

namespace driftless {

ReelView::ReelView(QWidget* parent) : QWidget(parent) {
    setMinimumSize(320, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Preview of the export"));
    clock_.start();
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &ReelView::tick);
    timer_.start(std::chrono::milliseconds(16));
}

void ReelView::setReel(std::shared_ptr<const Reel> reel) {
    reel_ = std::move(reel);
    frame_ = 0;
    tick();
    update();
}

void ReelView::setShowsSheet(bool showsSheet) {
    showsSheet_ = showsSheet;
    update();
}

void ReelView::setBackdrop(Backdrop backdrop) {
    backdrop_ = backdrop;
    update();
}

void ReelView::tick() {
    if (!reel_ || isSheetShown())
        return;
    const ExportPlan& plan = reel_->plan;
    const std::int64_t frame = clock_.nsecsElapsed() % plan.length * plan.frames / plan.length;
    if (std::exchange(frame_, frame) != frame)
        update();
}

QBrush ReelView::backdropBrush() const {
    if (backdrop_ != Backdrop::Checkerboard)
        return {backdrop_ == Backdrop::Black ? Qt::black : Qt::white};
    constexpr int square = 8;
    const QColor canvas = Theme::instance().colors().canvas;
    QImage tile(2 * square, 2 * square, QImage::Format_RGB32);
    tile.fill(canvas.lighter(170));
    QPainter painter(&tile);
    for (const int corner : {0, square})
        painter.fillRect(corner, corner, square, square, canvas.lighter(230));
    painter.end();
    return {tile};
}

void ReelView::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = Theme::instance().colors();
    QPainter painter(this);
    painter.fillRect(rect(), colors.canvas);
    if (!reel_)
        return;

    const ExportPlan& plan = reel_->plan;
    const QSizeF pixels =
        isSheetShown() ? QSize(plan.sheetWidth, plan.sheetHeight)
                       : QSize(static_cast<int>(plan.settings.width), static_cast<int>(plan.settings.height));
    constexpr double margin = 4;
    double scale =
        std::min((width() - 2 * margin) / pixels.width(), (height() - 2 * margin) / pixels.height());
    // Whole steps, unfiltered, show the very pixels that the file will have.
    if (scale >= 1)
        scale = std::floor(scale);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1 || reel_->isReduced);
    const QSizeF shown = pixels * scale;
    const QRectF place(QPointF(width() - shown.width(), height() - shown.height()).toPoint() / 2, shown);

    painter.fillRect(place, backdropBrush());
    if (isSheetShown())
        paintSheet(painter, place);
    else
        paintFrame(painter, place);
}

void ReelView::paintFrame(QPainter& painter, const QRectF& place) const {
    painter.drawImage(place, reel_->frameFor(frame_));
    const QPoint origin =
        (place.topLeft() + QPointF(reel_->origin.x() * place.width(), reel_->origin.y() * place.height()))
            .toPoint();
    painter.setPen(Theme::instance().colors().accent);
    for (const QPoint arm : {QPoint(5, 0), QPoint(0, 5)})
        painter.drawLine(origin - arm, origin + arm);
}

void ReelView::paintSheet(QPainter& painter, const QRectF& place) const {
    const ExportPlan& plan = reel_->plan;
    const double scale = place.width() / plan.sheetWidth;
    const QSizeF size =
        QSizeF(static_cast<double>(plan.settings.width), static_cast<double>(plan.settings.height)) * scale;
    painter.setPen(size.width() >= 12 ? QPen(QColor(128, 128, 128, 70)) : QPen(Qt::NoPen));
    for (std::int64_t frame = 0; frame < plan.frames; ++frame) {
        const PixelPosition corner = plan.cellOf(frame);
        const QRectF cell(place.topLeft() + QPointF(corner.x, corner.y) * scale, size);
        painter.drawImage(cell, reel_->frameFor(frame));
        painter.drawRect(cell);
    }
}

} // namespace driftless
