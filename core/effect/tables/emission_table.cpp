#include "core/effect/tables/row.h"
#include "core/effect/tables/tables.h"

namespace driftless {
namespace {

Table burstTable() {
    Rows<Burst> rows;
    rows.add<&Burst::time>("time", msg("Time"),
                           msg("When the burst fires in each cycle. It must be less than the duration."))
        .unit(units::seconds)
        .atLeast(0);
    rows.add<&Burst::count>("count", msg("Count"), msg("Particles in each firing."))
        .within(0, limits::slotsInAll)
        .role(FieldRole::WholeRange)
        .step(1)
        .read(ReadTime::Rate);
    rows.add<&Burst::repeats>("repeats", msg("Firings"),
                              msg("How many times it fires. Firings past the end of the cycle are dropped."))
        .within(1, 1e6);
    rows.add<&Burst::interval>("interval", msg("Interval"), msg("The time between firings."))
        .unit(units::seconds)
        .within(1e-6, 1e6)
        .when(+[](const Burst& it) { return it.repeats > 1; });
    rows.add<&Burst::everyCycle>("everyCycle", msg("Every cycle"),
                                 msg("Turn this off to fire only in the first cycle of a looping effect."))
        .advanced();
    rows.add<&Burst::ownDraws>(
            "ownDraws", msg("Own draws"),
            msg("A shared lifetime or start age is drawn for each firing, in place of each cycle."))
        .advanced();
    rows.addTracks();
    return std::move(rows.table);
}

} // namespace

Table emissionTable() {
    Rows<Emission> rows;
    rows.add<&Emission::rate>("rate", msg("Rate"), msg("Particles a second while the window is open."))
        .unit(units::perSecond)
        .within(0, limits::requestsPerSecond)
        .step(1)
        .read(ReadTime::Rate);
    rows.add<&Emission::rateOverTime>("rateOverTime", msg("Rate over time"),
                                      msg("Multiplies the rate over the window."))
        .atLeast(0);
    rows.add<&Emission::perMeter>(
            "perMeter", msg("Per meter"),
            msg("Particles for each meter that the emitter moves while the window is open."))
        .unit(units::perMeter)
        .within(0, 1e9)
        .step(1)
        .read(ReadTime::Rate);
    rows.add<&Emission::delay>("delay", msg("Delay"), msg("When the window opens in each cycle."))
        .unit(units::seconds)
        .atLeast(0);
    rows.add<&Emission::length>("length", msg("Length"),
                                msg("How long the window stays open. Auto is the rest of the cycle, which "
                                    "also cuts a longer one."))
        .unit(units::seconds)
        .atLeast(0);
    rows.add<&Emission::bursts>("bursts", msg("Bursts"),
                                msg("Many particles at one instant, whatever the window."))
        .nested(burstTable())
        .maxItems(limits::bursts);
    rows.add<&Emission::repeat>("repeat", msg("Every cycle"),
                                msg("Turn this off to emit only in the first cycle of a looping effect."))
        .advanced();
    rows.add<&Emission::minAlive>(
            "minAlive", msg("Keep alive"),
            msg("While the window is open, particles are born at once whenever fewer than this are alive."))
        .within(0, limits::slotsInAll)
        .advanced()
        .read(ReadTime::Rate);
    rows.add<&Emission::whenFull>("whenFull", msg("When full"),
                                  msg("What becomes of a request that finds the pool full."))
        .choices({{"skip", msg("Skip")}, {"defer", msg("Wait for a slot")}})
        .advanced();
    rows.add<&Emission::deferLimit>("deferLimit", msg("Waiting limit"),
                                    msg("The most requests that may wait. Auto is the capacity."))
        .within(0, limits::slotsInAll)
        .advanced()
        .when(+[](const Emission& it) { return it.whenFull == WhenFull::Defer; });
    rows.add<&Emission::deferTimeout>("deferTimeout", msg("Waiting time"),
                                      msg("A request that has waited longer than this is skipped."))
        .unit(units::seconds)
        .atLeast(0)
        .advanced()
        .when(+[](const Emission& it) { return it.whenFull == WhenFull::Defer; });
    return std::move(rows.table);
}

Table birthCurvesTable() {
    Rows<BirthCurves> rows;
    rows.add<&BirthCurves::lifetime>("lifetime", msg("Lifetime"), msg("Multiplies the lifetime.")).atLeast(0);
    rows.add<&BirthCurves::startAge>("startAge", msg("Start age"), msg("Multiplies the start age."))
        .atLeast(0);
    rows.add<&BirthCurves::speed>("speed", msg("Speed"), msg("Multiplies the launch speed."));
    rows.add<&BirthCurves::size>("size", msg("Size"), msg("Multiplies the size.")).atLeast(0);
    rows.add<&BirthCurves::shapeScale>("shapeScale", msg("Shape scale"),
                                       msg("Multiplies the size of the shape."))
        .atLeast(0);
    rows.add<&BirthCurves::direction>("direction", msg("Direction"), msg("Turns the launch direction."))
        .unit(units::degrees);
    return std::move(rows.table);
}

} // namespace driftless
