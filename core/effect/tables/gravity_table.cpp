#include "core/effect/gravity.h"
#include "core/effect/tables/row.h"
#include "core/effect/tables/tables.h"

namespace driftless {
namespace {

Table listedBodyTable() {
    Rows<ListedBody> rows;
    rows.add<&ListedBody::position>("position", msg("Position"), msg("Where the body starts."))
        .unit(units::meters);
    rows.add<&ListedBody::velocity>("velocity", msg("Velocity"), msg("Its velocity at the start."))
        .unit(units::metersPerSecond);
    rows.add<&ListedBody::mass>("mass", msg("Mass"), msg("Its mass.")).unit(units::kilograms).above(0);
    rows.add<&ListedBody::radius>("radius", msg("Radius"),
                                  msg("Its radius. A body of radius 0 touches nothing."))
        .unit(units::meters)
        .atLeast(0);
    rows.add<&ListedBody::color>("color", msg("Color"), msg("Its color. A merge mixes colors by mass."));
    return std::move(rows.table);
}

Table bodyLookTable() {
    Rows<BodyLook> rows;
    rows.add<&BodyLook::sprite>("sprite", msg("Sprite"), msg("The picture of a listed body."))
        .choices(spriteChoices());
    rows.add<&BodyLook::pointSize>(
            "pointSize", msg("Least size"),
            msg("The least width of a listed body of 1 kg. It grows with the cube root of the mass."))
        .unit(units::meters)
        .atLeast(0);
    rows.add<&BodyLook::halo>("halo", msg("Halo"),
                              msg("The width of a glow around each body, in body widths; 0 is none."))
        .within(0, 100)
        .step(0.1);
    rows.add<&BodyLook::massColors>("massColors", msg("Color by mass"),
                                    msg("Tints bodies from the lightest to the heaviest."))
        .nullMeans(msg("None"));
    rows.add<&BodyLook::massRange>(
            "massRange", msg("Mass range"),
            msg("The masses at the two ends of that gradient, on a logarithmic scale."))
        .unit(units::kilograms)
        .above(0)
        .when(+[](const BodyLook& it) { return it.massColors.has_value(); });
    rows.add<&BodyLook::trailLength>("trailLength", msg("Orbit trails"),
                                     msg("How far back in time a body's trail reaches; 0 is none."))
        .unit(units::seconds)
        .within(0, 3600)
        .step(0.05);
    rows.add<&BodyLook::flashes>("flashes", msg("Flashes"), msg("Shows a flash at each merge and split."));
    return std::move(rows.table);
}

} // namespace

Table gravityTable() {
    Rows<Gravity> rows;
    rows.add<&Gravity::gravitationalConstant>("gravitationalConstant", msg("G"),
                                              msg("The constant in F = G m1 m2 / r²."))
        .unit(units::gravitationalConstant)
        .atLeast(0);
    rows.add<&Gravity::systemSpeedLimit>("systemSpeedLimit", msg("Speed limit"),
                                         msg("While it is enforced, no body is faster than this."))
        .unit(units::metersPerSecond)
        .above(0)
        .step(0.1);
    rows.add<&Gravity::clampSpeed>(
        "clampSpeed", msg("Enforce limit"),
        msg("Slows bodies to the speed limit. Off, the limit only sets the merge and split thresholds."));
    rows.add<&Gravity::mergeThresholdFactor>(
            "mergeThresholdFactor", msg("Merge factor"),
            msg("A touching pair merges up to this share of the energy of 1 kg at the speed limit."))
        .atLeast(0);
    rows.add<&Gravity::splitThresholdFactor>(
            "splitThresholdFactor", msg("Split factor"),
            msg("A colliding pair splits from this share of the energy of 1 kg at the speed limit."))
        .atLeast(0);
    rows.add<&Gravity::energyMeasure>(
            "energyMeasure", msg("Energy measure"),
            msg("A pair's whole kinetic energy, or that in its own center-of-mass frame."))
        .choices({{"total", msg("Total")}, {"relative", msg("Relative")}});
    rows.add<&Gravity::restitution>("restitution", msg("Restitution"),
                                    msg("The share of the closing speed that a bounce gives back."))
        .within(0, 1);
    rows.add<&Gravity::splitKick>("splitKick", msg("Split kick"),
                                  msg("The share of a bounce's lost energy that drives the fragments apart."))
        .within(0, 1);
    rows.add<&Gravity::graceTime>("graceTime", msg("Grace time"), msg("Fragments only bounce for this long."))
        .unit(units::seconds)
        .atLeast(0);
    rows.add<&Gravity::minMass>("minMass", msg("Least mass"), msg("No fragment is lighter than this."))
        .unit(units::kilograms)
        .atLeast(0)
        .step(0.001);
    rows.add<&Gravity::capacity>(
            "capacity", msg("Capacity"),
            msg("The most bodies at once. Auto is 4096, or twice the listed bodies if that is more."))
        .within(1, limits::bodies);
    rows.add<&Gravity::accuracy>("accuracy", msg("Accuracy"),
                                 msg("Both resolve close encounters. Precise takes any number of bodies as "
                                     "one group, which is more exact, and slow for many."))
        .choices({{"realtime", msg("Real time")}, {"precise", msg("Precise")}});
    rows.add<&Gravity::solver>(
            "solver", msg("Solver"),
            msg("Sums every pair, or uses a multipole tree. Auto chooses by the number of bodies."))
        .choices({{"auto", msg("Auto")}, {"direct", msg("Direct")}, {"tree", msg("Tree")}})
        .when(+[](const Gravity& it) { return it.accuracy == GravityAccuracy::Realtime; });
    rows.addPlacement();
    rows.add<&Gravity::look>("look", msg("Look"), msg("How bodies are drawn.")).nested(bodyLookTable());
    rows.add<&Gravity::bodies>("bodies", msg("Bodies"), msg("The bodies that exist at the start."))
        .nested(listedBodyTable())
        .maxItems(limits::listedBodies);
    return std::move(rows.table);
}

} // namespace driftless
