#include "ui/preview/point_handles.h"

#include "core/effect/driven_properties.h"
#include "core/effect/groups.h"
#include "ui/document/document.h"
#include "ui/document/tracked_property.h"
#include "ui/playback/live_inputs.h"
#include "ui/preview/overlay_painter.h"
#include "ui/style/wording.h"

namespace driftless {

std::shared_ptr<const Effect> PointHandles::withLivePlaces(std::shared_ptr<const Effect> effect) const {
    if (std::ranges::count(effect->parameters, ParameterType::Point, &Parameter::type) == 0)
        return effect;
    auto placed = std::make_shared<Effect>(*effect);
    for (const DrivenProperty& property : drivenPropertiesOf(*placed)) {
        const Track& track = *property.tracks.front();
        const std::optional<std::size_t> index = indexOfParameter(effect->parameters, track.parameter);
        if (!index || effect->parameters[*index].type != ParameterType::Point ||
            track.mode != TrackMode::Set || !property.field().isPlace())
            continue;
        const std::string& group = TrackedProperty{property.ownerPath, track.property}.groupIn(*placed);
        Vec2 point = standingOf(*placed, group).pose.inversePoint(pointOf(inputs_.value(*index)));
        if (track.property.starts_with("shape."))
            point -= placed->emitters[property.item].position;
        if (isFinite(point))
            property.set(partsOf(Value(point)));
    }
    return placed;
}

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
