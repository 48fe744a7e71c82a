#include "ui/preview/point_handles.h"

#include "core/effect/track_values.h"
#include "ui/document/document.h"
#include "ui/playback/live_inputs.h"
#include "ui/preview/overlay_painter.h"
#include "ui/style/wording.h"

namespace driftless {

void PointHandles::paint(OverlayPainter& painter) const {
    const std::vector<Parameter>& parameters = document_.effect().parameters;
    for (std::size_t index = 0; index < parameters.size(); ++index)
        if (parameters[index].type == ParameterType::Point)
            painter.namedPoint(pointOf(inputs_.value(index)), toQString(parameters[index].name).left(40));
}

std::optional<std::size_t> PointHandles::parameterAt(QPointF point) const {
    constexpr double reachPixels = 10;
    const std::vector<Parameter>& parameters = document_.effect().parameters;
    for (std::size_t index = 0; index < parameters.size(); ++index)
        if (parameters[index].type == ParameterType::Point &&
            length(pointOf(inputs_.value(index)) - camera_.toWorld(point)) * camera_.scale < reachPixels)
            return index;
    return std::nullopt;
}

bool PointHandles::grab(QPointF point) {
    if (const std::optional<std::size_t> index = parameterAt(point))
        drag_ = {document_.effect().parameters[*index].name,
                 pointOf(inputs_.value(*index)) - camera_.toWorld(point)};
    return isDragging();
}

void PointHandles::dragTo(QPointF point, Measure measure, bool togglesSnapping) {
    measure.snaps = measure.snaps != togglesSnapping;
    // An undo may have taken the parameter away meanwhile.
    if (const std::optional<std::size_t> index =
            indexOfParameter(document_.effect().parameters, drag_->parameter))
        inputs_.setValue(*index, numbersOf(measure.snapped(camera_.toWorld(point) + drag_->offset)));
}

} // namespace driftless
