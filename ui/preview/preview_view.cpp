#include "ui/preview/preview_view.h"

#include "core/effect/flipbook.h"
#include "ui/document/keying.h"
#include "ui/forms/picture_edits.h"
#include "ui/playback/live_inputs.h"
#include "ui/playback/playback.h"
#include "ui/preview/overlay_painter.h"
#include "ui/preview/particle_picker.h"
#include "ui/style/wording.h"

#include <QFileInfo>
#include <QMimeData>
#include <QMouseEvent>

namespace driftless {
namespace {

/// Empty unless all that is being dropped is image files.
std::vector<std::filesystem::path> droppedImagesOf(const QDropEvent& event) {
    const QStringList suffixes{"png", "jpg", "jpeg", "tif", "tiff", "webp"};
    std::vector<std::filesystem::path> files;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (!suffixes.contains(QFileInfo(url.toLocalFile()).suffix(), Qt::CaseInsensitive))
            return {};
        files.push_back(toPath(url.toLocalFile()));
    }
    return files.size() <= mostPictures ? files : std::vector<std::filesystem::path>();
}

} // namespace

PreviewView::PreviewView(Document& document, Playback& playback, QWidget* parent)
    : PreviewCanvas(document, playback, parent), handles_(document, camera()),
      points_(document, playback.inputs(), camera()), carrier_(playback) {
    setAccessibleName(tr("Preview"));
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    // Every change of the document also changes the view, by way of the backdrop.
    connect(this, &PreviewCanvas::viewChanged, this, &PreviewView::rebuildHandles);
    connect(&document, &Document::selectionChanged, this, &PreviewView::rebuildHandles);
    connect(&document, &Document::visibilityChanged, this, &PreviewView::rebuildHandles);
    connect(&document, &Document::replaced, this, [this] { setTool(PreviewTool::Select); });
    connect(&playback, &Playback::overlayPathChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&playback.inputs(), &LiveInputs::valueChanged, this, &PreviewView::rebuildHandles);
    const Keying* keying = &Keying::of(document);
    connect(keying, &Keying::recordingChanged, viewport(), qOverload<>(&QWidget::update));
    connect(keying, &Keying::clockChanged, this, [this, keying] {
        if (keying->hasKeyedProperties())
            rebuildHandles();
    });
}

void PreviewView::setTool(PreviewTool tool) {
    if (std::exchange(tool_, tool) == tool)
        return;
    carrier_.drop();
    if (tool == PreviewTool::TryTrail) {
        // A view that moved with what is carried would run away from the pointer.
        panBy({});
        playback().play();
    }
    if (const std::optional<std::size_t> emitter = currentEmitter();
        emitter && tool == PreviewTool::DrawPath && document().selection().kind != ItemKind::Path)
        document().select({ItemKind::Emitter, *emitter});
    handles_.setDrawsPath(tool == PreviewTool::DrawPath);
    rebuildHandles();
    if (tool != PreviewTool::Select)
        setFocus();
    hover({});
    viewport()->update();
    emit toolChanged();
}

void PreviewView::rebuildHandles() {
    handles_.rebuild(*points_.withLivePlaces(Keying::of(document()).posedEffect()), measure());
    viewport()->update();
}

std::optional<std::size_t> PreviewView::currentEmitter() const {
    if (document().effect().emitters.empty())
        return std::nullopt;
    return document().selection().kind == ItemKind::Emitter ? document().selection().index : 0;
}

void PreviewView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    OverlayPainter overlay(*painter, camera(), isOnLight());
    if (options().grid)
        overlay.scaleBar(measure());
    if (Keying::of(document()).isRecording())
        overlay.recordingFrame();
    // Handles, paths and orbits are of the effect where it rests, not where it is carried.
    if (tool_ == PreviewTool::TryTrail)
        return carrier_.paint(overlay);
    overlay.followedPath(playback().overlayPath());
    if (!options().handles && tool_ == PreviewTool::Select)
        return;
    if (const std::optional<Vec2>& followed = playback().frame().followedPosition)
        overlay.followedMark(*followed);
    if (const std::optional<OrbitElements>& orbit = playback().frame().followedOrbit)
        overlay.followedOrbit(orbit->path, measure().orbitText(*orbit));
    if (tool_ == PreviewTool::Select)
        points_.paint(overlay);
    handles_.paint(overlay);
}

bool PreviewView::startDrag(QPointF point, Qt::KeyboardModifiers modifiers) {
    switch (tool_) {
    case PreviewTool::Select:
        return options().handles && (points_.grab(point) || handles_.grab(point, modifiers) ||
                                     handles_.startBand(point, modifiers));
    case PreviewTool::DrawPath:
        return handles_.drawPath(point);
    case PreviewTool::PlaceBody:
        return handles_.grab(point) || handles_.placeBody(point);
    case PreviewTool::TryTrail:
        break;
    }
    return false;
}

void PreviewView::mousePressEvent(QMouseEvent* event) {
    if (handles_.isDragging() || points_.isDragging() || pan_)
        return;
    if (event->button() == Qt::LeftButton && startDrag(event->position(), event->modifiers())) {
        // A view that moved with what is being dragged would run away from the pointer.
        panBy({});
        return;
    }
    pan_ = {event->position()};
}

void PreviewView::mouseDoubleClickEvent(QMouseEvent* event) {
    hover(event->position());
    if (event->button() == Qt::LeftButton && tool_ == PreviewTool::DrawPath)
        setTool(PreviewTool::Select);
    else if (event->button() == Qt::LeftButton && handles_.canRemoveHovered())
        handles_.removeHovered();
    else
        mousePressEvent(event);
}

void PreviewView::mouseMoveEvent(QMouseEvent* event) {
    constexpr double clickSlack = 3; // pixels
    const QPointF point = event->position();
    if (handles_.isDragging()) {
        handles_.dragTo(point, event->modifiers().testFlag(Qt::ControlModifier));
        viewport()->update();
    } else if (points_.isDragging()) {
        points_.dragTo(point, measure(), event->modifiers().testFlag(Qt::ControlModifier));
    } else if (pan_ && (pan_->moved || (point - pan_->last).manhattanLength() > clickSlack)) {
        pan_->moved = true;
        viewport()->setCursor(Qt::ClosedHandCursor);
        panBy(point - std::exchange(pan_->last, point));
    } else if (tool_ == PreviewTool::TryTrail) {
        carrier_.moveTo(camera().toWorld(point));
    } else {
        hover(point);
    }
}

void PreviewView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        return;
    if (pan_ && !pan_->moved && event->button() == Qt::LeftButton && tool_ == PreviewTool::Select)
        pick(event->position());
    pan_.reset();
    handles_.endDrag();
    points_.endDrag();
    hover(event->position());
    viewport()->update();
}

void PreviewView::hover(std::optional<QPointF> point) {
    const bool showsHandles =
        tool_ == PreviewTool::Select ? options().handles : tool_ != PreviewTool::TryTrail;
    const bool isOverPoint =
        showsHandles && tool_ == PreviewTool::Select && point && points_.isOverHandle(*point);
    if (handles_.hover(showsHandles && !isOverPoint ? point : std::nullopt))
        viewport()->update();
    viewport()->setCursor(handles_.isOverHandle() || isOverPoint ? Qt::PointingHandCursor
                          : tool_ == PreviewTool::Select         ? Qt::ArrowCursor
                                                                 : Qt::CrossCursor);
}

void PreviewView::pick(QPointF point) {
    constexpr double reachPixels = 14;
    std::vector<bool> shown;
    for (std::size_t emitter = 0; emitter < document().effect().emitters.size(); ++emitter)
        shown.push_back(document().isShown(emitter));
    playback().setProbe(this, [this, shown, world = camera().toWorld(point),
                               reach = reachPixels / camera().scale](const ProbeContext& context) {
        return [this, picked = pickAt(context.simulation, world, reach, shown)] {
            playback().setProbe(this, {});
            followPicked(picked);
        };
    });
}

void PreviewView::followPicked(const std::optional<Followed>& picked) {
    if (!picked) {
        Followed first = playback().followed();
        first.id.reset();
        playback().follow(first);
        return;
    }
    const Effect& effect = document().effect();
    const auto emitter = static_cast<std::size_t>(picked->emitter);
    const auto id = static_cast<std::size_t>(*picked->id);
    if (emitter < effect.emitters.size())
        document().select({ItemKind::Emitter, emitter});
    else if (effect.gravity && id < effect.gravity->bodies.size())
        document().select({ItemKind::Body, id});
    playback().follow(*picked);
}

void PreviewView::wheelEvent(QWheelEvent* event) {
    constexpr double doublingAngle = 480; // four notches
    if (tool_ != PreviewTool::TryTrail || !carrier_.turnWheel(*event))
        zoomAt(event->position(), std::exp2(event->angleDelta().y() / doublingAngle));
}

bool PreviewView::takesKey(int key) const {
    if (key == Qt::Key_Escape)
        return handles_.isDragging() || tool_ != PreviewTool::Select;
    return (key == Qt::Key_Delete || key == Qt::Key_Backspace) && handles_.canRemoveHovered();
}

void PreviewView::keyPressEvent(QKeyEvent* event) {
    if (!takesKey(event->key()))
        event->ignore();
    else if (event->key() != Qt::Key_Escape)
        handles_.removeHovered();
    else if (handles_.isDragging())
        handles_.cancelDrag();
    else
        setTool(PreviewTool::Select);
}

bool PreviewView::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (isKey && tool_ == PreviewTool::TryTrail && Carrier::takes(*static_cast<QKeyEvent*>(event))) {
        if (event->type() == QEvent::KeyPress)
            carrier_.press(*static_cast<QKeyEvent*>(event));
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && takesKey(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return PreviewCanvas::event(event);
}

bool PreviewView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && !handles_.isDragging())
        hover({});
    if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture)
            zoomAt(pinch->position(), 1 + pinch->value());
    }
    return PreviewCanvas::viewportEvent(event);
}

void PreviewView::dragEnterEvent(QDragEnterEvent* event) {
    dragMoveEvent(event);
}

void PreviewView::dragMoveEvent(QDragMoveEvent* event) {
    // Copying, so that the source never takes the file for moved.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(currentEmitter() && !droppedImagesOf(*event).empty());
}

void PreviewView::dragLeaveEvent(QDragLeaveEvent* event) {
    event->accept();
}

void PreviewView::dropEvent(QDropEvent* event) {
    const std::optional<std::size_t> emitter = currentEmitter();
    const std::vector<std::filesystem::path> files = droppedImagesOf(*event);
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(emitter && !files.empty());
    if (!event->isAccepted())
        return;
    document().edit(
        tr("Set Texture"),
        [&](Effect& effect) { setPictureFiles(effect.emitters[*emitter].look, files, document().folder()); },
        Selection{ItemKind::Emitter, *emitter});
}

} // namespace driftless
