#pragma once

#include "ui/playback/probe.h"
#include "ui/preview/carrier.h"
#include "ui/preview/handle_editor.h"
#include "ui/preview/point_handles.h"
#include "ui/preview/preview_canvas.h"

namespace driftless {

enum class PreviewTool { Select, DrawPath, PlaceBody, TryTrail };

/// The canvas with its handles, and all that the mouse and the keys do on it.
class PreviewView : public PreviewCanvas {
    Q_OBJECT

public:
    PreviewView(Document& document, Playback& playback, QWidget* parent = nullptr);

    PreviewTool tool() const { return tool_; }
    void setTool(PreviewTool tool);
    const std::vector<Gizmo>& gizmos() const { return handles_.gizmos(); }

signals:
    void toolChanged();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Pan {
        QPointF last;
        bool moved = false;
    };

    void rebuildHandles();
    bool startDrag(QPointF point, Qt::KeyboardModifiers modifiers);
    bool takesKey(int key) const;
    void hover(std::optional<QPointF> point);
    void pick(QPointF point);
    void followPicked(const std::optional<Followed>& picked);
    /// The selected emitter, or else the first.
    std::optional<std::size_t> currentEmitter() const;

    HandleEditor handles_;
    PointHandles points_;
    Carrier carrier_;
    PreviewTool tool_ = PreviewTool::Select;
    std::optional<Pan> pan_;
};

} // namespace driftless
