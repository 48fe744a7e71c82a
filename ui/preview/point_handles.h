#pragma once

#include "ui/preview/camera.h"
#include "ui/preview/measure.h"

#include <memory>
#include <string>

namespace driftless {

class Document;
class LiveInputs;
class OverlayPainter;
struct Effect;

/// A handle for each point parameter. Dragging one is a game's input, and no edit. Points are in the widget's
/// pixels.
class PointHandles {
public:
    PointHandles(const Document& document, LiveInputs& inputs, const Camera& camera)
        : document_(document), inputs_(inputs), camera_(camera) {}

    /// Puts each place that a point parameter replaces where that point is now.
    std::shared_ptr<const Effect> withLivePlaces(std::shared_ptr<const Effect> effect) const;

    void paint(OverlayPainter& painter) const;
    bool isOverHandle(QPointF point) const { return parameterAt(point).has_value(); }

    /// Returns whether a drag has begun.
    bool grab(QPointF point);
    bool isDragging() const { return drag_.has_value(); }
    void dragTo(QPointF point, Measure measure, bool togglesSnapping);
    void endDrag() { drag_.reset(); }

private:
    struct Drag {
        std::string parameter;
        Vec2 offset; ///< from the pointer to the handle
    };

    std::optional<std::size_t> parameterAt(QPointF point) const;

    const Document& document_;
    LiveInputs& inputs_;
    const Camera& camera_;
    std::optional<Drag> drag_;
};

} // namespace driftless
