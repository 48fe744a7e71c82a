#include "core/effect/checks/checks.h"
#include "core/effect/limits.h"

namespace driftless {
namespace {

/// The step from the first point to the first that lies elsewhere; zero if there is none.
Vec2 firstStride(const std::vector<Vec2>& points) {
    for (const Vec2 point : points)
        if (length(point - points.front()) > 0)
            return point - points.front();
    return {};
}

bool spansAnArea(const std::vector<Vec2>& points) {
    const Vec2 stride = firstStride(points);
    return std::any_of(points.begin(), points.end(),
                       [&](Vec2 point) { return cross(stride, point - points.front()) != 0; });
}

std::optional<Message> maskFault(const std::vector<std::string>& rows, std::size_t colors) {
    const std::string allowed = "#." + std::string(paletteLetters.substr(0, colors));
    bool emits = false;
    for (const std::string& row : rows) {
        if (row.size() != rows.front().size())
            return Message{msg("All rows must be equally long.")};
        if (row.size() > limits::maskSide)
            return Message{msg("A row must have at most {0} pixels."), {std::to_string(limits::maskSide)}};
        if (row.find_first_not_of(allowed) != std::string::npos)
            return Message{msg("A row may hold only #, dots and the letters of the palette, not {0}."),
                           {inQuotes(row)}};
        emits = emits || row.find_first_not_of('.') != std::string::npos;
    }
    if (!emits)
        return Message{msg("At least one pixel must emit.")};
    return {};
}

void checkOutline(const std::vector<Vec2>& points, bool closed, const std::string& path,
                  ProblemList& problems) {
    if (closed && !spansAnArea(points))
        problems.error(path, msg("A polygon needs three corners that are not on one line."));
    if (!closed && firstStride(points) == Vec2())
        problems.error(path, msg("A polyline needs two different points."));
}

void checkShape(const Shape& shape, std::size_t emitter, ProblemList& problems) {
    if (shape.type == ShapeType::Polygon || shape.type == ShapeType::Polyline)
        checkOutline(shape.points, shape.type == ShapeType::Polygon,
                     itemPath("emitters", emitter, ".shape.points"), problems);
    if (shape.type == ShapeType::Mask)
        if (const std::optional<Message> fault = maskFault(shape.mask, shape.palette.size()))
            problems.add({*fault, itemPath("emitters", emitter, ".shape.mask")});
    checkPalette(shape.palette, itemPath("emitters", emitter, ".shape.palette"), problems);
}

void checkCorners(Vec2 min, Vec2 max, const std::string& path, ProblemList& problems) {
    if (min.x >= max.x || min.y >= max.y)
        problems.error(path,
                       msg("The max corner must be above and to the right of the min corner, [{0}, {1}]."),
                       {numberText(min.x), numberText(min.y)});
}

void checkCollider(const Collider& collider, std::size_t index, ProblemList& problems) {
    if (collider.type == ColliderType::Plane && length(collider.normal) == 0)
        problems.error(itemPath("colliders", index, ".normal"), msg("The normal must not be zero."));
    if (collider.type == ColliderType::Segment && length(collider.to - collider.from) == 0)
        problems.error(itemPath("colliders", index, ".to"), msg("The two ends of a segment must differ."));
    if (collider.type == ColliderType::Polygon || collider.type == ColliderType::Polyline)
        checkOutline(collider.points, collider.type == ColliderType::Polygon,
                     itemPath("colliders", index, ".points"), problems);
    if (collider.type == ColliderType::Box)
        checkCorners(collider.min, collider.max, itemPath("colliders", index, ".max"), problems);
}

} // namespace

void checkPalette(const std::vector<std::string>& colors, const std::string& path, ProblemList& problems) {
    for (const std::string& color : colors)
        if (!colorFromHex(color))
            problems.error(path, msg("Must be \"#rrggbb\" or \"#rrggbbaa\", not {0}."), {inQuotes(color)});
}

void checkGeometry(const Effect& effect, ProblemList& problems) {
    for (std::size_t index = 0; index < effect.emitters.size(); ++index)
        checkShape(effect.emitters[index].shape, index, problems);
    for (std::size_t index = 0; index < effect.colliders.size(); ++index)
        checkCollider(effect.colliders[index], index, problems);
    for (std::size_t index = 0; index < effect.fields.size(); ++index)
        if (const ForceField& field = effect.fields[index]; field.type == ForceFieldType::WindZone)
            checkCorners(field.min, field.max, itemPath("fields", index, ".max"), problems);
    if (const ExportSettings& settings = effect.exportSettings; settings.framing == Framing::Manual)
        checkCorners(settings.viewMin, settings.viewMax, "export.viewMax", problems);
}

} // namespace driftless
