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
    showFrame(reel_ ? std::min(frame_, reel_->plan.frames - 1) : 0);
}

void ReelView::setShowsSheet(bool showsSheet) {
    showsSheet_ = showsSheet;
    showFrame(frame_);
}

void ReelView::setBackdrop(Backdrop backdrop) {
    backdrop_ = std::move(backdrop);
    update();
}

void ReelView::setPlaying(bool playing) {
    resumedAt_ = frame_;
    clock_.start();
    if (playing)
        timer_.start();
    else
        timer_.stop();
    emit changed();
}

void ReelView::pauseAt(std::int64_t frame) {
    timer_.stop();
    showFrame(reel_ ? std::clamp<std::int64_t>(frame, 0, reel_->plan.frames - 1) : 0);
}

void ReelView::showFrame(std::int64_t frame) {
    frame_ = frame;
    update();
    emit changed();
}

void ReelView::tick() {
    if (!reel_ || isSheetShown())
        return;
    const ExportPlan& plan = reel_->plan;
    const auto played = static_cast<std::int64_t>(secondsOf(clock_.nsecsElapsed()) * plan.frameRate());
    if (const std::int64_t frame = (resumedAt_ + played) % plan.frames; frame != frame_)
        showFrame(frame);
}

QImage ReelView::backdropOf(QSizeF size) const {
    QImage image((size * devicePixelRatioF()).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    QPainter painter(&image);
    backdrop_.paint(painter, reel_->view, image.size());
    return image;
}

void ReelView::paintCell(QPainter& painter, const QRectF& cell, const QImage& backdrop,
                         std::int64_t frame) const {
    const std::size_t index = reel_->indexFor(frame);
    painter.drawImage(cell, backdrop);
    painter.drawImage(cell, reel_->frames[index]);
    if (reel_->light.empty())
        return;
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.drawImage(cell, reel_->light[index]);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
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

    painter.setPen(QColor(128, 128, 128, 110));
    painter.drawRect(place.adjusted(-1, -1, 0, 0));
    if (isSheetShown())
        paintSheet(painter, place);
    else
        paintFrame(painter, place);
}

void ReelView::paintFrame(QPainter& painter, const QRectF& place) const {
    paintCell(painter, place, backdropOf(place.size()), frame_);
    const Bounds& view = reel_->view;
    const QPoint origin = (place.topLeft() + QPointF(-view.min.x / view.size().x * place.width(),
                                                     view.max.y / view.size().y * place.height()))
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
    const QImage backdrop = backdropOf(size);
    for (std::int64_t frame = 0; frame < plan.frames; ++frame) {
        const PixelPosition corner = plan.cellOf(frame);
        const QRectF cell(place.topLeft() + QPointF(corner.x, corner.y) * scale, size);
        paintCell(painter, cell, backdrop, frame);
        painter.drawRect(cell);
    }
}

} // namespace driftless
