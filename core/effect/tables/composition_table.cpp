#include "core/effect/tables/row.h"

namespace driftless {
namespace {

Table pathNodeTable() {
    Rows<PathNode> rows;
    rows.add<&PathNode::point>("point", msg("Point"), msg("A point that the path goes through."))
        .unit(units::meters);
    rows.add<&PathNode::in>("in", msg("Handle in"), msg("Where the path comes from, seen from the point."))
        .unit(units::meters)
        .role(FieldRole::Extent);
    rows.add<&PathNode::out>("out", msg("Handle out"), msg("Where the path heads, seen from the point."))
        .unit(units::meters)
        .role(FieldRole::Extent);
    return std::move(rows.table);
}

Table variantValueTable() {
    Rows<VariantValue> rows;
    rows.add<&VariantValue::parameter>("parameter", msg("Parameter"),
                                       msg("The parameter that the variant sets."))
        .role(FieldRole::ParameterName);
    rows.add<&VariantValue::value>("value", msg("Value"), msg("In place of the parameter's default."));
    return std::move(rows.table);
}

} // namespace

Table recoloringTable(ReadTime read) {
    Rows<Recoloring> rows{read};
    rows.add<&Recoloring::hue>("hue", msg("Hue"),
                               msg("Turns every color around the color wheel: 120 makes red green."))
        .unit(units::degrees)
        .within(-36000, 36000);
    rows.add<&Recoloring::saturation>("saturation", msg("Saturation"), msg("0 makes every color gray."))
        .within(0, 100);
    rows.add<&Recoloring::brightness>("brightness", msg("Brightness"), msg("Multiplies red, green and blue."))
        .within(0, 100);
    return std::move(rows.table);
}

Table groupTable() {
    Rows<Group> rows{ReadTime::Birth};
    rows.add<&Group::name>("name", msg("Name"),
                           msg("Its members refer to the group by this name. It must be unique."));
    rows.add<&Group::enabled>("enabled", msg("Enabled"), msg("A disabled group disables all that is in it."))
        .read(ReadTime::Rate);
    rows.addGroup();
    rows.add<&Group::position>("position", msg("Position"), msg("Where the group's origin is."))
        .unit(units::meters)
        .within(-limits::farthest, limits::farthest);
    rows.add<&Group::rotation>("rotation", msg("Rotation"), msg("Turns the group, counterclockwise."))
        .unit(units::degrees)
        .within(-limits::farthest, limits::farthest);
    rows.add<&Group::scale>("scale", msg("Scale"),
                            msg("Multiplies every length, speed and acceleration in the group."))
        .within(0, 1e6);
    rows.add<&Group::flipX>("flipX", msg("Flip left to right"), msg("Mirrors the group in x."));
    rows.add<&Group::flipY>("flipY", msg("Flip top to bottom"), msg("Mirrors the group in y."));
    rows.add<&Group::timeOffset>("timeOffset", msg("Time offset"), msg("Delays all that is in the group."))
        .unit(units::seconds)
        .within(0, 1e6)
        .read(ReadTime::Once);
    rows.add<&Group::speed>("speed", msg("Playing speed"),
                            msg("Plays all that is in the group this many times as fast."))
        .within(0.001, 1000)
        .read(ReadTime::Once);
    rows.add<&Group::recolor>("recolor", msg("Recolor"),
                              msg("Changes the colors of all that is in the group."))
        .nested(recoloringTable(ReadTime::Drawing));
    rows.addTracks();
    return std::move(rows.table);
}

Table curvedPathTable() {
    using enum CurvedPathType;
    Rows<CurvedPath> rows;
    rows.add<&CurvedPath::type>("type", msg("Type"), msg("The kind of path."))
        .choices({{"bezier", msg("Curve")}, {"circle", msg("Circle or arc")}});
    rows.add<&CurvedPath::name>("name", msg("Name"),
                                msg("Emitters refer to the path by this name. It must be unique."));
    rows.add<&CurvedPath::closed>("closed", msg("Closed"), msg("Joins the last node to the first."))
        .onlyFor(Bezier);
    rows.add<&CurvedPath::evenSpeed>("evenSpeed", msg("Even speed"),
                                     msg("Off, the way from each node to the next takes equally long."));
    rows.add<&CurvedPath::center>("center", msg("Center"), msg("The middle of the circle."))
        .unit(units::meters)
        .onlyFor(Circle);
    rows.add<&CurvedPath::radius>("radius", msg("Radius"), msg("The radius of the circle."))
        .unit(units::meters)
        .above(0)
        .onlyFor(Circle);
    rows.add<&CurvedPath::heightRatio>("heightRatio", msg("Height ratio"),
                                       msg("Height over width. Any value but 1 makes an ellipse."))
        .within(0, 1e6)
        .onlyFor(Circle);
    rows.add<&CurvedPath::arcStart>("arcStart", msg("Arc start"), msg("The angle at which the arc begins."))
        .unit(units::degrees)
        .onlyFor(Circle);
    rows.add<&CurvedPath::arcSweep>("arcSweep", msg("Arc sweep"),
                                    msg("How far the arc runs, counterclockwise."))
        .unit(units::degrees)
        .within(-360, 360)
        .onlyFor(Circle);
    rows.add<&CurvedPath::nodes>("nodes", msg("Nodes"),
                                 msg("The points that the path goes through, in order."))
        .nested(pathNodeTable())
        .maxItems(limits::pathNodes)
        .onlyFor(Bezier);
    return std::move(rows.table);
}

Table rideTable() {
    Rows<Ride> rows;
    rows.add<&Ride::path>("path", msg("Path"),
                          msg("One of the effect's paths. Its points are added to the emitter's position."))
        .role(FieldRole::PathName);
    rows.add<&Ride::delay>("delay", msg("Delay"), msg("When the ride begins in each cycle."))
        .unit(units::seconds)
        .within(0, 1e6);
    rows.add<&Ride::length>("length", msg("Length"),
                            msg("How long the ride takes. Auto is the rest of the cycle."))
        .unit(units::seconds)
        .within(1e-6, 1e6);
    rows.add<&Ride::start>("start", msg("Start at"), msg("The share of the path at which it begins."))
        .within(0, 1);
    rows.add<&Ride::laps>("laps", msg("Laps"),
                          msg("How much of the path it covers. A negative number goes backward."))
        .within(-100, 100);
    rows.add<&Ride::ease>("ease", msg("Ease"), msg("The way from the start of the ride (0) to its end (1)."))
        .within(0, 1);
    rows.add<&Ride::aims>("aims", msg("Aim along the path"),
                          msg("Turns the emitter so that its direction of 0 is the way that the path runs."));
    return std::move(rows.table);
}

Table variantTable() {
    Rows<Variant> rows;
    rows.add<&Variant::name>("name", msg("Name"),
                             msg("Games refer to the variant by this name. It must be unique."));
    rows.add<&Variant::values>("values", msg("Values"),
                               msg("The parameters that differ from their defaults."))
        .nested(variantValueTable())
        .maxItems(limits::parameters);
    rows.add<&Variant::recolor>("recolor", msg("Recolor"), msg("Changes the colors of the whole effect."))
        .nested(recoloringTable(ReadTime::Once));
    return std::move(rows.table);
}

} // namespace driftless
