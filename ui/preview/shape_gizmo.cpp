#include "core/math/angle.h"
#include "ui/preview/gizmo_parts.h"
#include "ui/preview/round_numbers.h"
#include "ui/shapes/mask_setups.h"

namespace driftless {
namespace {

/// Builds in the shape's own frame, about the emitter and before the shape's rotation.
class ShapeGizmoBuilder {
public:
    ShapeGizmoBuilder(Gizmo& gizmo, const Emitter& emitter, const Measure& measure)
        : gizmo_(gizmo), shape_(emitter.shape), measure_(measure), origin_(emitter.position),
          turn_(directionOf(emitter.shape.rotation)) {}

    void build() {
        switch (shape_.type) {
        case ShapeType::Point:
        case ShapeType::Path:
            return;
        case ShapeType::Line:
            addLine();
            break;
        case ShapeType::Disc:
            outline(ellipse(shape_.radius, 0, 360), Stroke::Solid);
            addRadii();
            break;
        case ShapeType::Ring:
            addRing();
            addRadii();
            break;
        case ShapeType::Rectangle:
        case ShapeType::Mask:
            addRectangle();
            break;
        case ShapeType::Polygon:
        case ShapeType::Polyline:
            addPoints();
            break;
        }
        addRotation();
    }

private:
    using LocalDrag = std::function<void(Shape& shape, Vec2 to, const Measure& measure)>;

    Vec2 toWorld(Vec2 local) const { return origin_ + rotated(local, turn_); }
    double pixels(double count) const { return count * measure_.metersPerPixel; }

    void outline(std::vector<Vec2> points, Stroke stroke) {
        for (Vec2& point : points) {
            reach_ = std::max(reach_, -point.x);
            point = toWorld(point);
        }
        gizmo_.outlines.push_back({std::move(points), stroke});
    }

    Handle& handle(Vec2 local, HandleLook look, const QString& name, const QString& value, LocalDrag drag) {
        return gizmo_.handles.emplace_back(
            Handle{toWorld(local), look, name, value,
                   [index = gizmo_.item.index, origin = origin_, back = Vec2{turn_.x, -turn_.y},
                    drag = std::move(drag)](Effect& effect, Vec2 to, const Measure& now) {
                       drag(effect.emitters[index].shape, rotated(to - origin, back), now);
                   }});
    }

    std::vector<Vec2> ellipse(double radius, double start, double sweep) const {
        std::vector<Vec2> points = arcPoints({}, radius, start, sweep);
        for (Vec2& point : points)
            point.y *= shape_.heightRatio;
        return points;
    }

    /// Undoes the height ratio.
    static Vec2 onCircle(const Shape& shape, Vec2 point) {
        return {point.x, shape.heightRatio > 0 ? point.y / shape.heightRatio : point.y};
    }

    void addLine() {
        outline({shape_.from, shape_.to}, Stroke::Solid);
        handle(shape_.from, HandleLook::Square, Handles::tr("From"), measure_.pointText(shape_.from),
               [](Shape& shape, Vec2 to, const Measure& now) { shape.from = now.snapped(to); });
        handle(shape_.to, HandleLook::Square, Handles::tr("To"), measure_.pointText(shape_.to),
               [](Shape& shape, Vec2 to, const Measure& now) { shape.to = now.snapped(to); });
    }

    void addRadii() {
        handle({shape_.radius, 0}, HandleLook::Square, Handles::tr("Radius"),
               measure_.lengthText(shape_.radius),
               [thickness = shape_.thickness](Shape& shape, Vec2 to, const Measure& now) {
                   shape.radius = now.snapped(length(to));
                   shape.thickness = std::min(thickness, shape.radius);
               });
        handle({0, -shape_.radius * shape_.heightRatio}, HandleLook::Square, Handles::tr("Height ratio"),
               QString("%L1").arg(shape_.heightRatio), [](Shape& shape, Vec2 to, const Measure& now) {
                   if (shape.radius > 0)
                       shape.heightRatio = roundedTo(std::abs(to.y) / shape.radius, now.snaps ? 0.25 : 0.01);
               });
    }

    void addRing() {
        const double inner = std::max(0.0, shape_.radius - shape_.thickness);
        if (shape_.arcSweep < 360)
            outline(ellipse(shape_.radius, 0, 360), Stroke::Hint);
        outline(ellipse(shape_.radius, shape_.arcStart, shape_.arcSweep), Stroke::Solid);
        if (shape_.thickness > 0)
            outline(ellipse(inner, shape_.arcStart, shape_.arcSweep), Stroke::Solid);

        // These stand off the ring, where they would meet each other and the radii.
        const auto at = [this](double radius, double degrees) { return ellipse(radius, degrees, 0).front(); };
        const double inset = pixels(9);
        handle(at(std::max(inner - inset, pixels(10)), shape_.arcStart + shape_.arcSweep * 0.625),
               HandleLook::Diamond, Handles::tr("Thickness"), measure_.lengthText(shape_.thickness),
               [inset](Shape& shape, Vec2 to, const Measure& now) {
                   const double depth = shape.radius - inset - length(onCircle(shape, to));
                   shape.thickness = std::clamp(now.snapped(depth), 0.0, shape.radius);
               });
        const double arcEnd = shape_.arcStart + shape_.arcSweep;
        const Vec2 startKnob = at(shape_.radius + pixels(16), shape_.arcStart);
        const Vec2 endKnob = at(shape_.radius + pixels(30), arcEnd);
        outline({at(inner, shape_.arcStart), startKnob}, Stroke::Hint);
        outline({at(inner, arcEnd), endKnob}, Stroke::Hint);
        handle(startKnob, HandleLook::Round, Handles::tr("Arc start"), Measure::angleText(shape_.arcStart),
               [](Shape& shape, Vec2 to, const Measure& now) {
                   shape.arcStart = now.snappedAngle(degreesOf(onCircle(shape, to)));
               });
        handle(endKnob, HandleLook::Round, Handles::tr("Arc sweep"), Measure::angleText(shape_.arcSweep),
               [](Shape& shape, Vec2 to, const Measure& now) {
                   const double turn =
                       now.snappedAngle(std::remainder(degreesOf(onCircle(shape, to)) - shape.arcStart, 360));
                   shape.arcSweep = turn > 0 ? turn : turn + 360;
               });
    }

    void addRectangle() {
        const std::vector<Vec2> corners = boxPoints(-shape_.size / 2, shape_.size / 2);
        outline(corners, Stroke::Solid);
        const QString size =
            QString("%1 × %2").arg(measure_.lengthText(shape_.size.x), measure_.lengthText(shape_.size.y));
        for (std::size_t corner = 0; corner < 4; ++corner) {
            handle(corners[corner], HandleLook::Square, Handles::tr("Size"), size,
                   [](Shape& shape, Vec2 to, const Measure& now) {
                       shape.size = now.snapped(Vec2{std::abs(to.x), std::abs(to.y)}) * 2;
                   })
                .number = corner;
            if (shape_.type == ShapeType::Mask)
                gizmo_.handles.back().drag = keepingProportions(std::move(gizmo_.handles.back().drag));
        }
    }

    /// A picture takes only its width from the drag.
    Handle::Drag keepingProportions(Handle::Drag drag) const {
        return
            [index = gizmo_.item.index, drag = std::move(drag)](Effect& effect, Vec2 to, const Measure& now) {
                Shape& shape = effect.emitters[index].shape;
                const Vec2 before = shape.size;
                drag(effect, to, now);
                if (const double width = std::exchange(shape.size, before).x; width > 0)
                    putMask(effect, index, BakedMask::of(shape), width);
            };
    }

    void addPoints() {
        const bool closed = shape_.type == ShapeType::Polygon;
        std::vector<Vec2> line = shape_.points;
        if (closed && !line.empty())
            line.push_back(line.front());
        PointThinner thinner(measure_);
        for (std::size_t index = 0; index < shape_.points.size(); ++index) {
            if (thinner.keeps(line[index]))
                addCorner(index, shape_.points.size() > (closed ? 3U : 2U));
            if (index + 1 < line.size() && hasRoomBetween(line[index], line[index + 1], measure_))
                addNewCorner(index + 1, mix(line[index], line[index + 1], 0.5));
        }
        outline(std::move(line), Stroke::Solid);
    }

    void addCorner(std::size_t index, bool removable) {
        Handle& corner = handle(
            shape_.points[index], HandleLook::Square, Handles::tr("Point"),
            measure_.pointText(shape_.points[index]),
            [index](Shape& shape, Vec2 to, const Measure& now) { shape.points[index] = now.snapped(to); });
        corner.number = index;
        if (removable) {
            corner.remove = [index, emitter = gizmo_.item.index](Effect& effect) {
                std::vector<Vec2>& points = effect.emitters[emitter].shape.points;
                points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
            };
        }
    }

    void addNewCorner(std::size_t index, Vec2 position) {
        handle(position, HandleLook::Insert, Handles::tr("New point"), {},
               [index, count = shape_.points.size()](Shape& shape, Vec2 to, const Measure& now) {
                   if (shape.points.size() == count)
                       shape.points.insert(shape.points.begin() + static_cast<std::ptrdiff_t>(index), Vec2{});
                   shape.points[index] = now.snapped(to);
               });
    }

    void addRotation() {
        const Vec2 knob = toWorld({-reach_ - pixels(22), 0});
        gizmo_.outlines.push_back({{toWorld({-reach_, 0}), knob}, Stroke::Hint});
        gizmo_.handles.push_back(
            {knob, HandleLook::Round, Handles::tr("Rotation"), Measure::angleText(shape_.rotation),
             [index = gizmo_.item.index, origin = origin_](Effect& effect, Vec2 to, const Measure& now) {
                 effect.emitters[index].shape.rotation = now.snappedAngle(degreesOf(origin - to));
             }});
    }

    Gizmo& gizmo_;
    const Shape& shape_;
    const Measure& measure_;
    Vec2 origin_;
    Vec2 turn_;
    double reach_ = 0; ///< how far the outlines go to the left
};

} // namespace

void addShapeHandles(Gizmo& gizmo, const Emitter& emitter, const Measure& measure) {
    ShapeGizmoBuilder(gizmo, emitter, measure).build();
}

} // namespace driftless
