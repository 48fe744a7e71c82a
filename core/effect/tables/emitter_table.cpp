#include "core/effect/tables/row.h"
#include "core/effect/tables/tables.h"
#include "core/math/random.h"

namespace driftless {
namespace {

Table childTable() {
    Rows<Child> rows{ReadTime::Birth};
    rows.add<&Child::on>("on", msg("On"), msg("What sets the child off."))
        .choices({{"birth", msg("Birth")},
                  {"death", msg("Death")},
                  {"collision", msg("Collision")},
                  {"merge", msg("Merge")},
                  {"split", msg("Split")},
                  {"flight", msg("Along the flight")},
                  {"arrival", msg("Arrival")}});
    rows.add<&Child::emitter>(
            "emitter", msg("Emitter"),
            msg("The emitter that makes the children. Its position is an offset from the trigger."))
        .role(FieldRole::EmitterName);
    rows.add<&Child::count>("count", msg("Count"), msg("Particles for each trigger."))
        .within(0, limits::requestsPerSecond)
        .read(ReadTime::Birth);
    rows.add<&Child::inheritVelocity>("inheritVelocity", msg("Inherit velocity"),
                                      msg("The share of the parent's velocity that a child starts with."));
    rows.add<&Child::rate>("rate", msg("Rate"), msg("Triggers a second along the parent's flight."))
        .unit(units::perSecond)
        .within(0, 1e5)
        .step(1)
        .read(ReadTime::Once)
        .when(+[](const Child& it) { return it.on == ChildTrigger::Flight; });
    rows.add<&Child::inheritDirection>(
            "inheritDirection", msg("Inherit direction"),
            msg("Turns the child emitter so that its direction of 0 is the way that the parent moves."))
        .advanced();
    rows.add<&Child::inheritColor>("inheritColor", msg("Inherit color"),
                                   msg("Multiplies a child's color by the parent's, without its alpha."))
        .advanced();
    rows.add<&Child::inheritSize>(
            "inheritSize", msg("Inherit size"),
            msg("A parent of twice its usual start size has children of twice their size."))
        .advanced();
    rows.add<&Child::inheritSpin>("inheritSpin", msg("Inherit spin"),
                                  msg("Adds the parent's angle and spin to a child's."))
        .advanced();
    rows.add<&Child::alignToSurface>("alignToSurface", msg("Align to surface"),
                                     msg("Turns the child emitter so that its direction of 90 points out of "
                                         "the surface that was hit."))
        .when(+[](const Child& it) { return it.on == ChildTrigger::Collision; });
    rows.addTracks();
    return std::move(rows.table);
}

Table bodyEmissionTable() {
    Rows<BodyEmission> rows{ReadTime::Birth};
    rows.add<&BodyEmission::mass>("mass", msg("Mass"), msg("The mass of each body."))
        .unit(units::kilograms)
        .above(0);
    rows.add<&BodyEmission::radius>("radius", msg("Radius"),
                                    msg("The radius of each body. A body of radius 0 touches nothing."))
        .unit(units::meters)
        .atLeast(0);
    rows.add<&BodyEmission::velocity>("velocity", msg("Common velocity"),
                                      msg("Added to every body, to move a cloud as a whole."))
        .unit(units::metersPerSecond);
    rows.add<&BodyEmission::rotation>("rotation", msg("Rotation"),
                                      msg("Turns the cloud as a whole, counterclockwise."))
        .unit(units::degreesPerSecond);
    rows.add<&BodyEmission::circularOrbit>(
            "circularOrbit", msg("Circular orbit"),
            msg("1 starts each body on a circular orbit about the emitter, -1 on a clockwise one."))
        .within(-10, 10);
    return std::move(rows.table);
}

} // namespace

Table emitterTable() {
    Rows<Emitter> rows{ReadTime::Birth};
    rows.add<&Emitter::name>(
        "name", msg("Name"),
        msg("Children and fields refer to the emitter by this name. It must be unique."));
    rows.add<&Emitter::enabled>(
            "enabled", msg("Enabled"),
            msg("A disabled emitter makes nothing, in the editor, in exports and in games."))
        .read(ReadTime::Rate);
    rows.add<&Emitter::seed>("seed", msg("Seed"),
                             msg("Picks this emitter's random numbers. Left out, it is a hash of the name."))
        .role(FieldRole::Seed)
        .advanced()
        .defaultFrom(+[](const Emitter& it) -> Value { return seedFromName(it.name); });
    rows.add<&Emitter::capacity>("capacity", msg("Capacity"), msg("The most particles alive at once."))
        .within(1, limits::slotsInAll)
        .when(+[](const Emitter& it) { return !it.body; });
    rows.add<&Emitter::position>("position", msg("Position"), msg("Where the emitter is."))
        .unit(units::meters);
    rows.add<&Emitter::space>(
            "space", msg("Space"),
            msg("In world space particles stay behind when the emitter moves; in local space they follow."))
        .choices({{"world", msg("World")}, {"local", msg("Local")}})
        .when(+[](const Emitter& it) { return !it.body; });
    rows.addPlacement();
    rows.addGroup();
    rows.add<&Emitter::lifetime>("lifetime", msg("Lifetime"), msg("How long a particle lives."))
        .unit(units::seconds)
        .atLeast(0)
        .role(FieldRole::Lifetime);
    rows.add<&Emitter::sharedLifetime>(
            "sharedLifetime", msg("Same lifetime"),
            msg("Draws one lifetime for all the particles of a cycle, or of one trigger."))
        .advanced();
    rows.add<&Emitter::startAge>("startAge", msg("Start age"),
                                 msg("Particles appear this far into their life and their flight."))
        .unit(units::seconds)
        .within(0, limits::oldestStartAge)
        .advanced()
        .when(+[](const Emitter& it) { return !it.body; });
    rows.add<&Emitter::sharedStartAge>(
            "sharedStartAge", msg("Same start age"),
            msg("Draws one start age for all the particles of a cycle, or of one trigger."))
        .advanced()
        .when(+[](const Emitter& it) { return !it.body; });
    rows.add<&Emitter::path>("path", msg("Path"),
                             msg("Keys of time and offset that the emitter moves along in each cycle. Two "
                                 "keys at one time are a jump."))
        .unit(units::meters);
    rows.add<&Emitter::ride>("ride", msg("Ride a path"), msg("Moves the emitter along a curved path."))
        .nested(rideTable());
    rows.add<&Emitter::emission>("emission", msg("Emission"), msg("When particles are born."))
        .nested(emissionTable());
    rows.add<&Emitter::shape>("shape", msg("Shape"), msg("Where particles are born.")).nested(shapeTable());
    rows.add<&Emitter::motion>("motion", msg("Motion"), msg("How particles start and move."))
        .nested(motionTable());
    rows.add<&Emitter::look>("look", msg("Look"), msg("How particles are drawn.")).nested(lookTable());
    rows.add<&Emitter::birthCurves>("birthCurves", msg("Birth over time"),
                                    msg("Changes what particles are born with over the emitter's window."))
        .nested(birthCurvesTable());
    rows.add<&Emitter::collision>("collision", msg("Collision"), msg("What particles do at a collider."))
        .nested(collisionTable())
        .when(+[](const Emitter& it) { return !it.body; });
    rows.add<&Emitter::children>("children", msg("Children"),
                                 msg("Other emitters that these particles set off."))
        .nested(childTable())
        .maxItems(limits::children);
    rows.add<&Emitter::body>("body", msg("Body"),
                             msg("Makes bodies of the gravity system instead of particles."))
        .nested(bodyEmissionTable());
    rows.addTracks();
    return std::move(rows.table);
}

} // namespace driftless
