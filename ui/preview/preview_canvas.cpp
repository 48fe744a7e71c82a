#include "ui/preview/preview_canvas.h"

#include "core/cost/overdraw.h"
#include "ui/document/document.h"
#include "ui/forms/form_settings.h"
#include "ui/playback/playback.h"
#include "ui/preview/frame_item.h"
#include "ui/preview/gizmo.h"
#include "ui/widgets/field_look.h"

namespace driftless {

PreviewCanvas::PreviewCanvas(Document& document, Playback& playback, QWidget* parent)
    : QGraphicsView(parent), document_(document), playback_(playback), effect_(document.sharedEffect()),
      backdropSource_(document), item_(new FrameItem(playback.frame(), camera_, backdrop_)) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(item_);
    setFrameShape(NoFrame);
    setInteractive(false);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);

    connect(&playback, &Playback::frameChanged, this, &PreviewCanvas::takeFrame);
    connect(&backdropSource_, &BackdropSource::changed, this, &PreviewCanvas::publishViewport);
    connect(&FormSettings::instance(), &FormSettings::showsPixelsChanged, this,
            &PreviewCanvas::publishViewport);
    connect(&document, &Document::replaced, this, [this] {
        effect_ = document_.sharedEffect();
        options_.anchor = ViewAnchor::Fixed;
        fit();
    });
    connect(&document, &Document::changed, this, &PreviewCanvas::showNewItems);
    fit();
}

Measure PreviewCanvas::measure() const {
    return {1 / camera_.scale,
            FormSettings::instance().showsPixels() ? std::optional(document_.effect().pixelsPerMeter)
                                                   : std::nullopt,
            options_.snaps};
}

void PreviewCanvas::setOptions(const PreviewOptions& options) {
    if (std::exchange(options_, options) != options)
        publishViewport();
}

void PreviewCanvas::fit() {
    fitter_.find(document_.sharedEffect(), [this](const Bounds& bounds) {
        fitted_ = bounds;
        camera_.fit(fitted_);
        publishViewport();
    });
}

void PreviewCanvas::showNewItems() {
    const std::shared_ptr<const Effect> before = std::exchange(effect_, document_.sharedEffect());
    if (effect_->colliders.size() > before->colliders.size() ||
        effect_->fields.size() > before->fields.size())
        bringSelectionIntoView();
    // A view that the user has not moved was fitted to something that is gone.
    if (before->emitters.empty() && !effect_->emitters.empty() && !fitted_.empty())
        fit();

    // Generating bodies changes an emitter and selects the gravity system. They may lie anywhere.
    const auto isNew = [&old = before->emitters](const Emitter& emitter) {
        return emitter.body && std::find(old.begin(), old.end(), emitter) == old.end();
    };
    if (document_.selection().kind == ItemKind::Gravity &&
        std::any_of(effect_->emitters.begin(), effect_->emitters.end(), isNew)) {
        fit();
        playback_.restart();
    }
}

void PreviewCanvas::bringSelectionIntoView() {
    constexpr double marginPixels = 30;
    Bounds wanted = camera_.view();
    const std::vector<Gizmo> gizmos = gizmosOf(*effect_, document_.selection(), measure(), wanted);
    if (gizmos.empty() || !gizmos.back().selected || gizmos.back().handles.empty())
        return;
    const Vec2 place = gizmos.back().handles.front().position;
    if (wanted.contains(place))
        return;
    keepCamera();
    wanted.include(place, marginPixels / camera_.scale);
    camera_.fit(wanted);
    publishViewport();
}

void PreviewCanvas::keepCamera() {
    fitter_.cancel();
    fitted_ = {};
}

double PreviewCanvas::zoom() const {
    return camera_.scale * pixelRatio_ / document_.effect().pixelsPerMeter;
}

void PreviewCanvas::zoomToActualSize() {
    zoomBy(1 / zoom());
    // The origin goes to a corner of a pixel, where pixel art is sharp.
    const QPointF origin = camera_.toScreen({}) * pixelRatio_;
    camera_.panBy((QPointF(std::round(origin.x()), std::round(origin.y())) - origin) / pixelRatio_);
    publishViewport();
}

void PreviewCanvas::zoomAt(QPointF point, double factor) {
    keepCamera();
    camera_.zoomAt(options_.anchor == ViewAnchor::Fixed ? point : QRectF({}, camera_.size).center(), factor);
    publishViewport();
}

void PreviewCanvas::panBy(QPointF pixels) {
    keepCamera();
    options_.anchor = ViewAnchor::Fixed;
    camera_.panBy(pixels);
    publishViewport();
}

bool PreviewCanvas::isSettled() const {
    const Frame& frame = playback_.frame();
    const bool showsView = length(frame.view.min - camera_.view().min) * camera_.scale < 0.5;
    return !fitter_.isBusy() && !backdropSource_.isLoading() &&
           (playback_.isSettled() || (playback_.isPlaying() && showsView));
}

void PreviewCanvas::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    takeSize();
}

void PreviewCanvas::paintEvent(QPaintEvent* event) {
    // Qt 6.4 sends no event when a window moves to a screen with another ratio.
    if (pixelRatio_ != devicePixelRatioF())
        takeSize();
    QGraphicsView::paintEvent(event);
}

void PreviewCanvas::takeSize() {
    pixelRatio_ = devicePixelRatioF();
    const QSizeF pixels = QSizeF(viewport()->size()) * pixelRatio_;
    camera_.size = QSizeF(std::ceil(pixels.width()), std::ceil(pixels.height())) / pixelRatio_;
    camera_.fit(fitted_);
    item_->takeSize();
    setSceneRect(viewport()->rect());
    publishViewport();
}

void PreviewCanvas::takeFrame() {
    const Frame& frame = playback_.frame();
    if (options_.anchor != ViewAnchor::Fixed && !frame.image.isNull()) {
        camera_.center = frame.view.center();
        emit viewChanged();
    }
    viewport()->update();
}

void PreviewCanvas::publishViewport() {
    Backdrop backdrop =
        options_.overdraw ? Backdrop{toQColor(unpacked(heatColor(0)))} : backdropSource_.backdrop();
    backdrop.pixelRatio = pixelRatio_;
    if (options_.grid && !options_.overdraw) {
        backdrop.majorGridStep = measure().majorStep();
        backdrop.minorGridStep = measure().minorStep();
    }
    if (std::exchange(backdrop_, backdrop) != backdrop) {
        backdropPainter_ = std::make_shared<const BackdropPainter>(
            [backdrop](QPainter& painter, const Bounds& view, QSize size) {
                backdrop.paint(painter, view, size);
            });
    }
    playback_.setViewport({camera_.view(), (camera_.size * pixelRatio_).toSize(), backdropPainter_,
                           options_.anchor, options_.overdraw});
    viewport()->update();
    emit viewChanged();
}

} // namespace driftless
