#pragma once

#include "ui/preview/camera.h"
#include "ui/preview/edit_gesture.h"
#include "ui/preview/gizmo.h"

#include <QRectF>

namespace driftless {

class OverlayPainter;

/// Turns presses and drags in the preview into edits. Points are in the widget's pixels.
class HandleEditor {
    Q_DECLARE_TR_FUNCTIONS(driftless::HandleEditor)

public:
    HandleEditor(Document& document, const Camera& camera) : document_(document), camera_(camera) {}

    /// After a change of the document, the selection or the camera. `posed` is the effect as it plays now.
    void rebuild(const Effect& posed, const Measure& measure);
    void paint(OverlayPainter& painter) const;
    const std::vector<Gizmo>& gizmos() const { return gizmos_; }

    /// None when the pointer has left. Returns whether the picture changes.
    bool hover(std::optional<QPointF> point);
    bool isOverHandle() const { return hovered_.handle != nullptr; }

    // These start a drag, and return whether they did.
    /// With Ctrl or Shift, a mere click adds the item to the selection or takes it out.
    bool grab(QPointF point, Qt::KeyboardModifiers modifiers = {});
    /// A rubber band, if Shift or Ctrl is held. With Ctrl it adds to the selection.
    bool startBand(QPointF point, Qt::KeyboardModifiers modifiers);
    /// The drag then pulls the new body's velocity.
    bool placeBody(QPointF point);
    bool drawPath(QPointF point);
    /// While it does, only the path that is being drawn has handles. `rebuild` must follow.
    void setDrawsPath(bool draws) { drawsPath_ = draws; }

    bool isDragging() const { return drag_.has_value(); }
    void dragTo(QPointF point, bool togglesSnapping);
    void endDrag();
    void cancelDrag();

    /// Whether the pointer is over a path key or a corner that can go.
    bool canRemoveHovered() const { return isOverHandle() && hovered_.handle->remove && !drag_; }
    void removeHovered();

private:
    struct Hit {
        const Gizmo* gizmo = nullptr;
        const Handle* handle = nullptr;

        bool operator==(const Hit&) const = default;
    };
    struct Drag {
        Handle handle;
        QPointF start;
        Vec2 offset; ///< from the pointer to the handle
        std::unique_ptr<EditGesture> gesture;
        bool moved = false;
        QString refusal;
        std::function<void()> onClick; ///< if it ends without a move
        std::function<void(QPointF)> onMove;
        bool handlesKeys = false; ///< by itself, as a move of several items does
    };

    Hit hitAt(QPointF point) const;
    Hit outlineAt(Vec2 point) const;
    const Handle* selectedHandle(const QString& name, std::size_t number) const;
    const Handle* litHandle() const;
    QString labelText() const;
    Selections itemsInside(const QRectF& box) const;
    void takeNewHandle(const QString& name, std::size_t number);

    Document& document_;
    const Camera& camera_;
    Measure measure_;
    std::vector<Gizmo> gizmos_;
    std::optional<QPointF> pointer_;
    Hit hovered_;
    bool drawsPath_ = false;
    std::optional<Drag> drag_;
    std::optional<QRectF> band_;
};

} // namespace driftless
