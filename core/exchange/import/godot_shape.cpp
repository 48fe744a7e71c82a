#include "core/exchange/import/godot_particles.h"

#include <cstring>

namespace driftless {
namespace {

/// In the order of Godot 4's numbers.
enum class GodotShape { Point, Sphere, SphereSurface, Box, Points, DirectedPoints, Ring };

GodotShape godotShapeOf(const GodotParticles& particles) {
    // The sphere of Godot 3 is only its surface.
    const int missing = particles.isVersion3() ? 1 : 0;
    const int number = particles.process.whole("emission_shape", 0, 0, 6 - missing);
    return static_cast<GodotShape>(number == 0 ? 0 : number + missing);
}

/// A material keeps its points as the pixels of an image of floats.
std::vector<Vec2> godotPointsOf(const GodotParticles& particles) {
    std::vector<Vec2> points;
    const std::vector<double> listed = particles.process.numbers("emission_points", 2);
    for (std::size_t index = 0; index < listed.size(); index += 2)
        points.push_back({listed[index], listed[index + 1]});
    const GodotObject* texture = particles.process.resource("emission_point_texture");
    const GodotObject* image = texture == nullptr ? nullptr : texture->resource("image");
    if (image == nullptr)
        return points;
    const GodotObject data = image->dictionary("data");
    const std::string format = godotTextOf(data.written("format"));
    const std::string bytes = format == "RGFloat" || format == "RGBFloat" ? godotImageBytes(data) : "";
    const std::size_t stride = (format == "RGFloat" ? 2 : 3) * sizeof(float);
    const double count = particles.process.number("emission_point_count", 1);
    for (std::size_t index = 0; (index + 1) * stride <= bytes.size() && static_cast<double>(index) < count;
         ++index) {
        std::array<float, 2> point{};
        std::memcpy(point.data(), &bytes[index * stride], sizeof point);
        if (isFinite({point[0], point[1]}))
            points.push_back({point[0], point[1]});
    }
    return points;
}

/// The mask is centered on the node, which forces and orbits refer to.
void maskOfGodotPoints(const std::vector<Vec2>& points, const GodotAxes& axes, Shape& shape) {
    constexpr double mostCellsEachWay = 128;
    Vec2 reach;
    for (const Vec2 point : points)
        reach = {std::max(reach.x, std::abs(axes(point).x)), std::max(reach.y, std::abs(axes(point).y))};
    const double cell = std::max({1.0, reach.x / mostCellsEachWay, reach.y / mostCellsEachWay});
    const auto cellOf = [&](double place, double farthest) {
        return static_cast<std::size_t>(std::round(place / cell) + std::round(farthest / cell));
    };
    shape.type = ShapeType::Mask;
    shape.mask.assign(cellOf(reach.y, reach.y) + 1, std::string(cellOf(reach.x, reach.x) + 1, '.'));
    shape.size =
        Vec2{static_cast<double>(shape.mask[0].size()), static_cast<double>(shape.mask.size())} * cell;
    for (const Vec2 point : points)
        shape.mask[cellOf(-axes(point).y, reach.y)][cellOf(axes(point).x, reach.x)] = '#';
}

void convertGodotPoints(const GodotParticles& particles, const GodotAxes& axes, bool areDirected,
                        Shape& shape) {
    const std::vector<Vec2> points = godotPointsOf(particles);
    if (points.empty())
        return particles.note("emission_shape",
                              msg("The points cannot be read, so particles start at the node."));
    maskOfGodotPoints(points, axes, shape);
    shape.outward = areDirected;
    particles.note("emission_shape", areDirected
                                         ? msg("The points become a mask, and particles leave it outward in "
                                               "place of along their normals.")
                                         : msg("The points become a mask."));
    for (const char* key : {"emission_colors", "emission_color_texture"})
        if (!godotNumbersOf(particles.process.written(key)).empty())
            particles.noteDropped(key);
}

void convertGodotSphere(const GodotParticles& particles, bool isSurface, Shape& shape) {
    // Seen from the front, a ball and its surface lie about as far out as discs of these radii do.
    constexpr double ballRadius = 0.8;
    constexpr double surfaceRadius = 1.1;
    shape.type = ShapeType::Disc;
    shape.radius = std::abs(particles.process.number("emission_sphere_radius", 1));
    shape.distribution = isSurface ? RadialDistribution::Area : RadialDistribution::Radius;
    if (!isSurface && particles.isOnCpu())
        return;
    shape.radius *= isSurface ? surfaceRadius : ballRadius;
    particles.note("emission_shape", msg("A sphere seen from the front becomes a disc of about its extent."));
}

void convertGodotRing(const GodotParticles& particles, GodotAxes& axes, Shape& shape) {
    const GodotObject& process = particles.process;
    const double radius = std::abs(process.number("emission_ring_radius", 1));
    const Vec2 tilt = process.vector("emission_ring_axis");
    if (tilt != Vec2() || process.number("emission_ring_cone_angle", 90) != 90)
        particles.note(
            "emission_shape",
            msg("A ring that is tilted or a cone is taken as seen straight from its side or its front."));
    if (tilt == Vec2()) {
        const Range radii = sortedRange(std::abs(process.number("emission_ring_inner_radius")), radius);
        shape.type = ShapeType::Ring;
        shape.radius = radii.max;
        shape.thickness = radii.max - radii.min;
        shape.distribution = particles.isVersion3() ? RadialDistribution::Radius : RadialDistribution::Area;
        return;
    }
    const Vec2 along = normalizedOr(tilt, {0, 1});
    axes = {axes(-perpendicular(along)), axes(along)};
    shape.type = ShapeType::Rectangle;
    shape.size = {2 * radius, std::abs(process.number("emission_ring_height", 1))};
}

void placeGodotShape(const GodotAxes& axes, Shape& shape) {
    shape.rotation = degreesOf(axes.x);
    if (shape.type == ShapeType::Rectangle) {
        shape.size = {shape.size.x * length(axes.x), shape.size.y * length(axes.y)};
        return;
    }
    // A circle that is flattened to a line needs a width still.
    const double width = std::max({length(axes.x), length(axes.y) / 1000, 1e-9});
    shape.radius *= width;
    shape.thickness *= width;
    shape.heightRatio = length(axes.y) / width;
}

} // namespace

void convertGodotShape(const GodotParticles& particles, Emitter& emitter) {
    const GodotObject& process = particles.process;
    const Vec2 stretch = process.vector("emission_shape_scale", {1, 1});
    GodotAxes axes{particles.launchAxes.x * stretch.x, particles.launchAxes.y * stretch.y};
    emitter.position += particles.launchAxes(process.vector("emission_shape_offset"));
    Shape& shape = emitter.shape;
    switch (const GodotShape kind = godotShapeOf(particles)) {
    case GodotShape::Point:
        return;
    case GodotShape::Points:
    case GodotShape::DirectedPoints:
        return convertGodotPoints(particles, axes, kind == GodotShape::DirectedPoints, shape);
    case GodotShape::Sphere:
    case GodotShape::SphereSurface:
        convertGodotSphere(particles, kind == GodotShape::SphereSurface, shape);
        break;
    case GodotShape::Ring:
        convertGodotRing(particles, axes, shape);
        break;
    case GodotShape::Box:
        const Vec2 half =
            process.vector(particles.isOnCpu() ? "emission_rect_extents" : "emission_box_extents", {1, 1});
        shape.type = ShapeType::Rectangle;
        shape.size = {2 * std::abs(half.x), 2 * std::abs(half.y)};
    }
    placeGodotShape(axes, shape);
}

} // namespace driftless
