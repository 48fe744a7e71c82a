#include "core/effect/tables/row.h"
#include "core/effect/tables/tables.h"

namespace driftless {
namespace {

Table wipeTable() {
    Rows<Wipe> rows{ReadTime::Birth};
    rows.add<&Wipe::direction>("direction", msg("Direction"),
                               msg("The way that the front moves: 0 is from left to right."))
        .unit(units::degrees);
    rows.add<&Wipe::delay>("delay", msg("Delay"),
                           msg("How long after a particle appears the front sets off."))
        .unit(units::seconds)
        .within(0, 3600);
    rows.add<&Wipe::length>("length", msg("Length"), msg("How long the front takes to cross the shape."))
        .unit(units::seconds)
        .within(0, 3600);
    return std::move(rows.table);
}

} // namespace

Table shapeTable() {
    using enum ShapeType;
    Rows<Shape> rows{ReadTime::Birth};
    rows.add<&Shape::type>("type", msg("Type"), msg("The kind of shape."))
        .choices({{"point", msg("Point")},
                  {"line", msg("Line")},
                  {"disc", msg("Disc")},
                  {"ring", msg("Ring or arc")},
                  {"rectangle", msg("Rectangle")},
                  {"polygon", msg("Polygon")},
                  {"polyline", msg("Polyline")},
                  {"mask", msg("Image or text")},
                  {"path", msg("Curved path")}});
    rows.add<&Shape::from>("from", msg("From"), msg("One end of the line."))
        .unit(units::meters)
        .onlyFor(Line);
    rows.add<&Shape::to>("to", msg("To"), msg("The other end of the line."))
        .unit(units::meters)
        .onlyFor(Line);
    rows.add<&Shape::radius>("radius", msg("Radius"), msg("The outer radius."))
        .unit(units::meters)
        .atLeast(0)
        .onlyFor(Disc, Ring);
    rows.add<&Shape::thickness>("thickness", msg("Thickness"),
                                msg("How far the ring reaches inward from its radius."))
        .unit(units::meters)
        .atLeast(0)
        .onlyFor(Ring);
    rows.add<&Shape::arcStart>("arcStart", msg("Arc start"), msg("The angle at which the arc begins."))
        .unit(units::degrees)
        .onlyFor(Ring);
    rows.add<&Shape::arcSweep>("arcSweep", msg("Arc sweep"), msg("How far the arc runs, counterclockwise."))
        .unit(units::degrees)
        .within(0, 360)
        .onlyFor(Ring);
    rows.add<&Shape::heightRatio>("heightRatio", msg("Height ratio"),
                                  msg("Height over width. Any value but 1 makes an ellipse."))
        .atLeast(0)
        .onlyFor(Disc, Ring);
    rows.add<&Shape::distribution>("distribution", msg("Distribution"),
                                   msg("Even by area, or even by radius, which is denser in the middle."))
        .choices({{"area", msg("By area")}, {"radius", msg("By radius")}})
        .advanced()
        .onlyFor(Disc, Ring);
    rows.add<&Shape::size>("size", msg("Size"), msg("The width and the height."))
        .unit(units::meters)
        .atLeast(0)
        .onlyFor(Rectangle, Mask)
        .role(FieldRole::Extent);
    rows.add<&Shape::points>("points", msg("Points"), msg("The corners, in order."))
        .unit(units::meters)
        .onlyFor(Polygon, Polyline);
    rows.add<&Shape::mask>("mask", msg("Mask"),
                           msg("Rows of pixels from the top: a dot does not emit, # does, and so does a "
                               "letter or digit, with its color."))
        .role(FieldRole::Mask)
        .maxItems(limits::maskSide)
        .onlyFor(Mask);
    rows.add<&Shape::palette>(
            "palette", msg("Palette"),
            msg("The colors of the mask's letters, as #rrggbbaa: a to z, then A to Z, then 0 to 9."))
        .maxItems(static_cast<std::int64_t>(paletteLetters.size()))
        .advanced()
        .onlyFor(Mask);
    rows.add<&Shape::text>("text", msg("Text"), msg("The words that the editor has made the mask from."))
        .onlyFor(Mask);
    rows.add<&Shape::font>("font", msg("Font"), msg("The font that it used. Playing the effect needs none."))
        .onlyFor(Mask);
    rows.add<&Shape::path>("path", msg("Path"),
                           msg("One of the effect's paths. Its points are added to the emitter's position."))
        .role(FieldRole::PathName)
        .onlyFor(Path);
    rows.add<&Shape::edgeOnly>("edgeOnly", msg("Edge only"),
                               msg("Emits from the outline, not from the inside."))
        .onlyFor(Rectangle, Polygon);
    rows.add<&Shape::evenly>(
            "evenly", msg("Space evenly"),
            msg("Spaces a burst evenly along the line or the outline, or puts particles on a mask's grid."))
        .onlyFor(Line, Ring, Rectangle, Polygon, Polyline, Mask, Path);
    rows.add<&Shape::rotation>("rotation", msg("Rotation"), msg("Turns the shape, counterclockwise."))
        .unit(units::degrees)
        .onlyFor(Line, Disc, Ring, Rectangle, Polygon, Polyline, Mask, Path);
    rows.add<&Shape::scale>("scale", msg("Scale"), msg("Multiplies the size of the shape."))
        .atLeast(0)
        .advanced()
        .onlyFor(Line, Disc, Ring, Rectangle, Polygon, Polyline, Mask, Path);
    rows.add<&Shape::outward>("outward", msg("Launch outward"),
                              msg("Launches away from the shape, in place of the motion's direction."));
    rows.add<&Shape::outwardTurn>(
            "outwardTurn", msg("Outward turn"),
            msg("Turns the outward direction: 90 runs along the edge, 180 points inward."))
        .unit(units::degrees)
        .when(+[](const Shape& it) { return it.outward; });
    rows.add<&Shape::wipe>("wipe", msg("Release by a wipe"),
                           msg("Holds particles still until a front that sweeps over the shape reaches them. "
                               "The wait counts toward their lifetime."))
        .nested(wipeTable());
    return std::move(rows.table);
}

} // namespace driftless
