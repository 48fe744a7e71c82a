#include "ui/preview/handle_editor.h"

#include "ui/document/keying.h"
#include "ui/preview/gizmo_parts.h"
#include "ui/preview/group_gizmo.h"
#include "ui/preview/overlay_painter.h"
#include "ui/preview/path_drawing.h"
#include "ui/preview/round_numbers.h"
#include "ui/style/wording.h"

namespace driftless {
namespace {

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    const double squared = lengthSquared(to - from);
    const double share = squared > 0 ? std::clamp(dot(point - from, to - from) / squared, 0.0, 1.0) : 0;
    return length(point - mix(from, to, share));
}

QString nameOfItem(const Effect& effect, Selection item) {
    switch (item.kind) {
    case ItemKind::Emitter:
        return toQString(effect.emitters[item.index].name);
    case ItemKind::Collider:
        return toQString(effect.colliders[item.index].name);
    case ItemKind::Field:
        return toQString(effect.fields[item.index].name);
    case ItemKind::Group:
        return toQString(effect.groups[item.index].name);
    case ItemKind::Path:
        return toQString(effect.paths[item.index].name);
    default:
        return {};
    }
}

} // namespace

void HandleEditor::rebuild(const Effect& posed, const Measure& measure) {
    measure_ = measure;
    gizmos_ = gizmosOf(posed, document_.selection(), measure, camera_.view(), document_.selected());
    std::erase_if(gizmos_, [this](const Gizmo& gizmo) {
        return gizmo.item.kind == ItemKind::Emitter && !gizmo.selected &&
               !document_.isShown(gizmo.item.index);
    });
    if (drawsPath_)
        gizmos_ = pathDrawingGizmos(document_.effect(), document_.selection(), measure);
    hovered_ = pointer_ ? hitAt(*pointer_) : Hit{};
}

void HandleEditor::paint(OverlayPainter& painter) const {
    constexpr double strengthWhileAway = 0.75;
    const Handle* lit = litHandle();
    for (const Gizmo& gizmo : gizmos_)
        painter.gizmo(gizmo, lit, pointer_ ? 1 : strengthWhileAway);
    if (band_)
        painter.rubberBand(*band_);
    if (const QString text = labelText(); pointer_ && !text.isEmpty())
        painter.label(*pointer_, text);
}

const Handle* HandleEditor::selectedHandle(const QString& name, std::size_t number) const {
    if (gizmos_.empty() || !gizmos_.back().selected)
        return nullptr;
    for (const Handle& handle : gizmos_.back().handles) {
        if (handle.name == name && handle.number == number)
            return &handle;
    }
    return nullptr;
}

const Handle* HandleEditor::litHandle() const {
    if (!drag_)
        return hovered_.handle;
    return drag_->handle.look == HandleLook::Insert
               ? nullptr
               : selectedHandle(drag_->handle.name, drag_->handle.number);
}

QString HandleEditor::labelText() const {
    if (drag_ && !drag_->refusal.isEmpty())
        return drag_->refusal;
    const Handle* lit = litHandle();
    if (!lit)
        return {};
    if (!drag_ && !hovered_.gizmo->selected)
        return nameOfItem(document_.effect(), hovered_.gizmo->item).left(60);
    return QString("%1   %2").arg(lit->name, lit->value).trimmed();
}

HandleEditor::Hit HandleEditor::hitAt(QPointF point) const {
    const Vec2 world = camera_.toWorld(point);
    double nearest = 9 * measure_.metersPerPixel;
    Hit hit;
    for (std::size_t above = gizmos_.size(); above > 0; --above) {
        const Gizmo* gizmo = &gizmos_[above - 1];
        if (!gizmo->selected && !gizmo->marked && !gizmo->outlines.empty())
            continue;
        for (const Handle& handle : gizmo->handles) {
            if (const double distance = length(handle.position - world); distance < nearest) {
                nearest = distance;
                hit = {gizmo, &handle};
            }
        }
        if (hit.handle && gizmo->selected)
            break;
    }
    return hit.handle || drawsPath_ ? hit : outlineAt(world);
}

HandleEditor::Hit HandleEditor::outlineAt(Vec2 point) const {
    for (std::size_t above = gizmos_.size(); above > 0; --above) {
        const Gizmo* gizmo = &gizmos_[above - 1];
        for (const auto& [points, stroke] : gizmo->outlines) {
            for (std::size_t index = 1; index < points.size() && stroke <= Stroke::Dashed; ++index) {
                if (distanceToSegment(point, points[index - 1], points[index]) < 4 * measure_.metersPerPixel)
                    return {gizmo, &gizmo->handles.front()};
            }
        }
    }
    return {};
}

bool HandleEditor::hover(std::optional<QPointF> point) {
    const bool cameOrWent = std::exchange(pointer_, point).has_value() != point.has_value();
    const Hit before = std::exchange(hovered_, point ? hitAt(*point) : Hit{});
    return cameOrWent || isOverHandle() || before != hovered_;
}

bool HandleEditor::grab(QPointF point, Qt::KeyboardModifiers modifiers) {
    hover(point);
    if (!isOverHandle())
        return false;
    Handle handle = *hovered_.handle;
    const Selection item = hovered_.gizmo->item;
    const bool movesAll = movesSelection(*hovered_.gizmo, *hovered_.handle);
    const bool toggles = movesAll && modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    const Selections items = movesAll && document_.isSelected(item) ? document_.selected() : Selections{item};
    const bool movesSeveral = items.size() > 1 || item.kind == ItemKind::Effect;
    if (movesSeveral)
        handle.drag = dragOfItems(Keying::of(document_), document_.sharedEffect(), items, handle.position);
    if (!toggles && !document_.isSelected(item))
        document_.select(item);
    drag_ = {handle, point, handle.position - camera_.toWorld(point),
             std::make_unique<EditGesture>(document_, tr("Drag %1").arg(handle.name))};
    drag_->handlesKeys = movesSeveral;
    if (movesAll)
        drag_->onClick = [=, this] { toggles ? document_.toggleSelected(item) : document_.select(item); };
    drag_->onMove = [this, item](QPointF /*point*/) {
        if (!document_.isSelected(item))
            document_.select(item);
    };
    return true;
}

bool HandleEditor::startBand(QPointF point, Qt::KeyboardModifiers modifiers) {
    if (!modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
        return false;
    drag_ = {{}, point, {}, std::make_unique<EditGesture>(document_, QString())};
    drag_->onMove = [this, point,
                     kept = modifiers.testFlag(Qt::ControlModifier) ? document_.selected()
                                                                    : Selections()](QPointF to) {
        band_ = QRectF(point, to).normalized();
        Selections items = kept;
        std::ranges::copy(itemsInside(*band_), std::back_inserter(items));
        document_.selectAll(items);
    };
    return true;
}

Selections HandleEditor::itemsInside(const QRectF& box) const {
    Selections items;
    for (const Gizmo& gizmo : gizmos_)
        if (gizmo.item.kind != ItemKind::Group && gizmo.item.kind != ItemKind::Effect &&
            gizmo.item.kind != ItemKind::Path && movesSelection(gizmo, gizmo.handles.front()) &&
            box.contains(camera_.toScreen(gizmo.handles.front().position)))
            items.push_back(gizmo.item);
    // The gizmos are ordered by the selection, which must not feed back into it.
    std::ranges::sort(items, std::greater());
    return items;
}

bool HandleEditor::placeBody(QPointF point) {
    const std::optional<Gravity>& gravity = document_.effect().gravity;
    const std::size_t count = gravity ? gravity->bodies.size() : 0;
    const Selection selection = document_.selection();
    // A new body takes after the selected one, or the last.
    ListedBody body{.radius = roundStepAbove(5 * measure_.metersPerPixel)};
    if (count > 0)
        body = gravity->bodies[selection.kind == ItemKind::Body ? selection.index : count - 1];
    body.position = measure_.snapped(camera_.toWorld(point));
    body.velocity = {};

    auto gesture = std::make_unique<EditGesture>(document_, tr("Place Body"));
    const QString refusal = gesture->apply(
        [&body](Effect& effect) {
            (effect.gravity ? *effect.gravity : effect.gravity.emplace()).bodies.edit().push_back(body);
        },
        Selection{ItemKind::Body, count});
    drag_ = {{}, point, {}, std::move(gesture), false, refusal};
    takeNewHandle(Handles::tr("Velocity"), 0);
    return true;
}

bool HandleEditor::drawPath(QPointF point) {
    hover(point);
    const std::optional<PathStroke> stroke = pathStrokeAt(document_.effect(), document_.selection(),
                                                          camera_.toWorld(point), hovered_.handle, measure_);
    if (!stroke)
        return grab(point);
    auto gesture = std::make_unique<EditGesture>(document_, stroke->description);
    const QString refusal = gesture->apply(stroke->press, stroke->selection);
    drag_ = {{}, point, {}, std::move(gesture), false, refusal};
    if (refusal.isEmpty())
        drag_->handle.drag = stroke->drag;
    return true;
}

void HandleEditor::takeNewHandle(const QString& name, std::size_t number) {
    if (const Handle* handle = selectedHandle(name, number); handle && drag_->refusal.isEmpty())
        drag_->handle = *handle;
}

void HandleEditor::dragTo(QPointF point, bool togglesSnapping) {
    constexpr double clickSlack = 3; // pixels
    pointer_ = point;
    drag_->moved |= (point - drag_->start).manhattanLength() > clickSlack;
    if (drag_->moved && drag_->onMove && !drag_->gesture->isCutShort())
        drag_->onMove(point);
    if (!drag_->moved || !drag_->handle.drag)
        return;
    Measure measure = measure_;
    measure.snaps = measure.snaps != togglesSnapping;
    const Vec2 to = camera_.toWorld(point) + drag_->offset;
    const Document::Change change = [&](Effect& effect) { drag_->handle.drag(effect, to, measure); };
    drag_->refusal =
        drag_->gesture->apply(drag_->handlesKeys ? change : Keying::of(document_).withKeys(change));
}

void HandleEditor::endDrag() {
    const std::optional<Drag> ended = std::exchange(drag_, std::nullopt);
    band_.reset();
    if (ended && !ended->moved && ended->onClick && !ended->gesture->isCutShort())
        ended->onClick();
}

void HandleEditor::cancelDrag() {
    drag_->onClick = {};
    drag_->gesture->revert();
    endDrag();
}

void HandleEditor::removeHovered() {
    // A copy, since the edit rebuilds the handles.
    const Handle handle = *hovered_.handle;
    document_.edit(tr("Delete %1").arg(handle.name), handle.remove);
}

} // namespace driftless
