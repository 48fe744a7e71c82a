#include "core/effect/tables/row.h"
#include "core/effect/tables/tables.h"

namespace driftless {
namespace {

Table orbitTable() {
    Rows<Orbit> rows{ReadTime::Birth};
    rows.add<&Orbit::speed>("speed", msg("Angular speed"),
                            msg("How fast particles circle the emitter, counterclockwise."))
        .unit(units::degreesPerSecond);
    rows.add<&Orbit::endRadius>("endRadius", msg("End radius"),
                                msg("The distance from the emitter at death, reached at an even pace if "
                                    "there is no drag. A negative one lies past the center."))
        .unit(units::meters)
        .nullMeans(msg("None"));
    return std::move(rows.table);
}

Table steeringTable() {
    Rows<Steering> rows{ReadTime::Birth};
    rows.add<&Steering::angle>("angle", msg("Angle"),
                               msg("How far the launch velocity is turned where the curve is 1."))
        .unit(units::degrees)
        .within(-36000, 36000)
        .when(+[](const Steering& it) { return !it.heading; });
    rows.add<&Steering::heading>("heading", msg("Heading"),
                                 msg("The direction that every particle has turned to where the curve is 1, "
                                     "in place of an angle. 270 and -90 are reached by opposite turns."))
        .unit(units::degrees)
        .within(-36000, 36000)
        .nullMeans(msg("None"));
    rows.add<&Steering::curve>("curve", msg("Over life"), msg("Multiplies the turn over a particle's life."))
        .within(-10, 10);
    return std::move(rows.table);
}

Table addedVelocityTable() {
    Rows<AddedVelocity> rows{ReadTime::Birth};
    rows.add<&AddedVelocity::x>("x", msg("X"), msg("Velocity added along x.")).unit(units::metersPerSecond);
    rows.add<&AddedVelocity::xCurve>("xCurve", msg("X over life"),
                                     msg("Multiplies x over a particle's life."));
    rows.add<&AddedVelocity::y>("y", msg("Y"), msg("Velocity added along y.")).unit(units::metersPerSecond);
    rows.add<&AddedVelocity::yCurve>("yCurve", msg("Y over life"),
                                     msg("Multiplies y over a particle's life."));
    return std::move(rows.table);
}

Table arrivalTable() {
    Rows<Arrival> rows;
    rows.add<&Arrival::gathers>("gathers", msg("Gather into the shape"),
                                msg("Each particle goes back to where it was born, in place of a target."));
    rows.add<&Arrival::target>("target", msg("Target"), msg("Where each particle is at the end of its life."))
        .unit(units::meters)
        .when(+[](const Arrival& it) { return !it.gathers; })
        .read(ReadTime::Drawing);
    rows.add<&Arrival::start>(
            "start", msg("Free flight"),
            msg("The share of its life that a particle flies before it heads for the target."))
        .within(0, 0.99);
    rows.add<&Arrival::ease>(
            "ease", msg("Ease"),
            msg("The way from its own flight (0) to the target (1), over the rest of its life."))
        .within(0, 1);
    rows.add<&Arrival::arc>("arc", msg("Arc"),
                            msg("How far it swings to the left on the way, as a share of the distance."))
        .within(-10, 10)
        .read(ReadTime::Birth);
    return std::move(rows.table);
}

Table pathFollowingTable() {
    Rows<PathFollowing> rows;
    rows.add<&PathFollowing::path>(
            "path", msg("Path"),
            msg("One of the effect's paths. Its points are added to a particle's own flight."))
        .role(FieldRole::PathName);
    rows.add<&PathFollowing::start>("start", msg("Start at"),
                                    msg("The share of the path at which it begins."))
        .within(0, 1);
    rows.add<&PathFollowing::progress>(
            "progress", msg("Progress"),
            msg("The share of the path that a particle has covered, over its life."))
        .within(-100, 100);
    rows.add<&PathFollowing::grip>(
            "grip", msg("Grip"),
            msg("How far the path has taken a particle from its own flight, over its life."))
        .within(0, 1);
    return std::move(rows.table);
}

Table beamTable() {
    Rows<Beam> rows;
    rows.add<&Beam::end>("end", msg("Own end"), msg("Where the beam ends by itself, seen from the emitter."))
        .unit(units::meters);
    rows.add<&Beam::target>("target", msg("Target"), msg("Where that end is put."))
        .unit(units::meters)
        .read(ReadTime::Drawing);
    return std::move(rows.table);
}

} // namespace

Table motionTable() {
    // A particle that these make overflow is retired, so any finite value will do.
    constexpr double largestFinite = std::numeric_limits<double>::max();
    Rows<Motion> rows{ReadTime::Birth};
    rows.add<&Motion::speed>("speed", msg("Speed"),
                             msg("The speed at birth. A negative one launches backward."))
        .unit(units::metersPerSecond)
        .step(0.05)
        .within(-largestFinite, largestFinite);
    rows.add<&Motion::direction>("direction", msg("Direction"),
                                 msg("The middle of the launch cone: 0 is right, 90 is up."))
        .unit(units::degrees);
    rows.add<&Motion::spread>("spread", msg("Spread"),
                              msg("The full width of the launch cone. Past 360 it overlaps itself."))
        .unit(units::degrees)
        .within(0, 3600);
    rows.add<&Motion::evenSpread>("evenSpread", msg("Spread evenly"),
                                  msg("Fans a burst evenly across the cone."))
        .advanced();
    rows.add<&Motion::drag>(
            "drag", msg("Drag"),
            msg("Slows particles toward the wind's velocity, in proportion to the difference."))
        .unit(units::perSecond)
        .within(0, largestFinite)
        .read(ReadTime::Motion);
    rows.add<&Motion::acceleration>("acceleration", msg("Acceleration"),
                                    msg("A constant pull, such as weight."))
        .unit(units::metersPerSecondSquared)
        .step(0.05)
        .within(-largestFinite, largestFinite)
        .read(ReadTime::Motion);
    rows.add<&Motion::wind>("wind", msg("Wind"), msg("The velocity of the air. It acts through drag."))
        .unit(units::metersPerSecond)
        .step(0.05)
        .read(ReadTime::Motion);
    rows.add<&Motion::speedOverLife>("speedOverLife", msg("Speed over life"),
                                     msg("Runs a particle's motion faster or slower over its life."))
        .atLeast(0);
    rows.add<&Motion::quadraticDrag>("quadraticDrag", msg("Quadratic drag"),
                                     msg("Drag that grows with the square of the speed."))
        .unit(units::perMeter)
        .atLeast(0)
        .advanced()
        .read(ReadTime::Motion);
    rows.add<&Motion::inheritVelocity>(
            "inheritVelocity", msg("Inherit velocity"),
            msg("The share of the emitter's own velocity that a particle starts with."))
        .advanced();
    rows.add<&Motion::maxSpeed>("maxSpeed", msg("Top speed"), msg("No particle goes faster than this."))
        .unit(units::metersPerSecond)
        .atLeast(0)
        .nullMeans(msg("None"))
        .advanced()
        .read(ReadTime::Motion);
    rows.add<&Motion::radialAcceleration>(
            "radialAcceleration", msg("Radial acceleration"),
            msg("Pushes away from where the emitter was at the particle's birth."))
        .unit(units::metersPerSecondSquared)
        .advanced();
    rows.add<&Motion::tangentialAcceleration>(
            "tangentialAcceleration", msg("Tangential acceleration"),
            msg("Pushes counterclockwise around where the emitter was at the particle's birth."))
        .unit(units::metersPerSecondSquared)
        .advanced();
    rows.add<&Motion::bodyPull>(
            "bodyPull", msg("Pull of bodies"),
            msg("How strongly the gravity system's bodies pull these particles; 1 is in full."))
        .advanced()
        .read(ReadTime::Motion);
    rows.add<&Motion::orbit>("orbit", msg("Orbit"), msg("Circles particles about the emitter."))
        .nested(orbitTable());
    rows.add<&Motion::steering>("steering", msg("Steering"),
                                msg("Turns the direction of travel over a particle's life."))
        .nested(steeringTable());
    rows.add<&Motion::addedVelocity>("addedVelocity", msg("Added velocity"),
                                     msg("A velocity on top of the particle's own, over its life."))
        .nested(addedVelocityTable());
    rows.add<&Motion::arrival>("arrival", msg("Arrive at a target"),
                               msg("Eases each particle from its own flight onto a point."))
        .nested(arrivalTable());
    rows.add<&Motion::beam>("beam", msg("Span to a target"),
                            msg("Turns and stretches a beam or a bolt so that it ends at a point."))
        .nested(beamTable());
    rows.add<&Motion::follow>("follow", msg("Follow a path"),
                              msg("Carries each particle along a curved path."))
        .nested(pathFollowingTable());
    return std::move(rows.table);
}

Table collisionTable() {
    const auto bounces = +[](const Collision& it) { return it.response == CollisionResponse::Bounce; };
    Rows<Collision> rows{ReadTime::Motion};
    rows.add<&Collision::response>("response", msg("Response"),
                                   msg("What a particle does when it hits a collider."))
        .choices({{"none", msg("Pass through")},
                  {"bounce", msg("Bounce")},
                  {"stick", msg("Stick")},
                  {"die", msg("Die")}});
    rows.add<&Collision::restitution>(
            "restitution", msg("Restitution"),
            msg("The share of the speed into the surface that a bounce gives back."))
        .within(0, 1)
        .when(bounces);
    rows.add<&Collision::friction>(
            "friction", msg("Friction"),
            msg("The share of the speed along the surface that a bounce takes. It also brakes a slide."))
        .within(0, 1)
        .when(bounces);
    rows.add<&Collision::radius>("radius", msg("Radius"),
                                 msg("How far from a surface a particle's center stops."))
        .read(ReadTime::Once)
        .unit(units::meters)
        .atLeast(0)
        .when(+[](const Collision& it) { return it.response != CollisionResponse::None; });
    rows.add<&Collision::restSpeed>("restSpeed", msg("Rest speed"),
                                    msg("A bounce slower than this ends in resting or sliding."))
        .unit(units::metersPerSecond)
        .atLeast(0)
        .advanced()
        .when(bounces);
    return std::move(rows.table);
}

} // namespace driftless
