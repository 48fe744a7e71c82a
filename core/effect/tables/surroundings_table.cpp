#include "core/effect/surroundings.h"
#include "core/effect/tables/row.h"
#include "core/effect/tables/tables.h"

namespace driftless {

Table colliderTable() {
    using enum ColliderType;
    Rows<Collider> rows{ReadTime::Motion};
    rows.add<&Collider::type>("type", msg("Type"), msg("The kind of surface."))
        .choices({{"plane", msg("Plane")},
                  {"segment", msg("Segment")},
                  {"circle", msg("Circle")},
                  {"box", msg("Box")},
                  {"polygon", msg("Polygon")},
                  {"polyline", msg("Polyline")}});
    rows.add<&Collider::name>("name", msg("Name"), msg("What the outline calls it."));
    rows.add<&Collider::enabled>("enabled", msg("Enabled"),
                                 msg("Particles pass through a disabled collider."))
        .read(ReadTime::Motion);
    rows.add<&Collider::point>("point", msg("Point"), msg("Any point on the plane."))
        .unit(units::meters)
        .onlyFor(Plane);
    rows.add<&Collider::normal>("normal", msg("Normal vector"),
                                msg("Points out of the plane, which is solid behind it."))
        .onlyFor(Plane);
    rows.add<&Collider::from>("from", msg("From"), msg("One end of the segment."))
        .unit(units::meters)
        .onlyFor(Segment);
    rows.add<&Collider::to>("to", msg("To"), msg("The other end of the segment."))
        .unit(units::meters)
        .onlyFor(Segment);
    rows.add<&Collider::center>("center", msg("Center"), msg("The middle of the circle."))
        .unit(units::meters)
        .onlyFor(Circle);
    rows.add<&Collider::radius>("radius", msg("Radius"), msg("The radius of the circle."))
        .unit(units::meters)
        .above(0)
        .onlyFor(Circle);
    rows.add<&Collider::min>("min", msg("Min"), msg("The bottom left corner."))
        .unit(units::meters)
        .onlyFor(Box);
    rows.add<&Collider::max>("max", msg("Max"), msg("The top right corner."))
        .unit(units::meters)
        .onlyFor(Box);
    rows.add<&Collider::points>("points", msg("Points"), msg("The corners, in order."))
        .unit(units::meters)
        .onlyFor(Polygon, Polyline);
    rows.add<&Collider::offset>("offset", msg("Offset"), msg("Moves the whole collider."))
        .unit(units::meters)
        .advanced();
    rows.addPlacement();
    rows.addGroup();
    rows.addTracks();
    return std::move(rows.table);
}

Table forceFieldTable() {
    using enum ForceFieldType;
    Rows<ForceField> rows{ReadTime::Motion};
    rows.add<&ForceField::type>("type", msg("Type"), msg("The kind of field."))
        .choices({{"windZone", msg("Wind zone")},
                  {"attractor", msg("Attractor")},
                  {"vortex", msg("Vortex")},
                  {"noise", msg("Curl noise")}});
    rows.add<&ForceField::name>("name", msg("Name"), msg("What the outline calls it."));
    rows.add<&ForceField::enabled>("enabled", msg("Enabled"), msg("A disabled field does nothing."))
        .read(ReadTime::Motion);
    rows.add<&ForceField::min>("min", msg("Min"), msg("The bottom left corner."))
        .unit(units::meters)
        .onlyFor(WindZone);
    rows.add<&ForceField::max>("max", msg("Max"), msg("The top right corner."))
        .unit(units::meters)
        .onlyFor(WindZone);
    rows.add<&ForceField::wind>("wind", msg("Wind"),
                                msg("Added to an emitter's wind inside the zone. It acts through drag."))
        .unit(units::metersPerSecond)
        .step(0.05)
        .onlyFor(WindZone);
    rows.add<&ForceField::center>("center", msg("Center"),
                                  msg("The point that it pulls toward or turns about."))
        .unit(units::meters)
        .onlyFor(Attractor, Vortex);
    rows.add<&ForceField::strength>("strength", msg("Strength"),
                                    msg("The acceleration. A negative one repels, or turns clockwise."))
        .unit(units::metersPerSecondSquared)
        .step(0.05)
        .onlyFor(Attractor, Vortex, Noise);
    rows.add<&ForceField::falloff>("falloff", msg("Falloff"), msg("How the strength fades with distance."))
        .choices({{"none", msg("None")}, {"linear", msg("Linear")}, {"inverseSquare", msg("Inverse square")}})
        .onlyFor(Attractor, Vortex);
    rows.add<&ForceField::radius>("radius", msg("Radius"),
                                  msg("A linear falloff ends here; an inverse square one has halved here."))
        .unit(units::meters)
        .above(0)
        .onlyFor(Attractor, Vortex)
        .when(+[](const ForceField& it) { return it.falloff != Falloff::None; });
    rows.add<&ForceField::killRadius>("killRadius", msg("Kill radius"),
                                      msg("A particle that comes this near has arrived, and dies."))
        .unit(units::meters)
        .atLeast(0)
        .onlyFor(Attractor);
    rows.add<&ForceField::wavelength>("wavelength", msg("Swirl size"), msg("The size of the larger swirls."))
        .unit(units::meters)
        .within(1e-9, 1e12)
        .onlyFor(Noise);
    rows.add<&ForceField::evolution>("evolution", msg("Evolution"),
                                     msg("How many times a second the swirls change."))
        .unit(units::perSecond)
        .within(0, 1e4)
        .onlyFor(Noise)
        .read(ReadTime::Once);
    rows.add<&ForceField::seed>("seed", msg("Seed"), msg("Picks the pattern of the swirls."))
        .role(FieldRole::Seed)
        .onlyFor(Noise);
    rows.add<&ForceField::emitters>("emitters", msg("Emitters"),
                                    msg("The emitters that it acts on. With none named, it acts on all."))
        .role(FieldRole::EmitterName);
    rows.add<&ForceField::offset>("offset", msg("Offset"), msg("Moves the whole field."))
        .unit(units::meters)
        .advanced();
    rows.addPlacement();
    rows.addGroup();
    rows.addTracks();
    return std::move(rows.table);
}

} // namespace driftless
