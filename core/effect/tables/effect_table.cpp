#include "core/effect/node.h"
#include "core/effect/tables/row.h"
#include "core/effect/tables/tables.h"

namespace driftless {
namespace {

Table makeEffectTable() {
    Rows<Effect> rows;
    rows.add<&Effect::name>("name", msg("Name"), msg("What the effect is called."));
    rows.add<&Effect::description>("description", msg("Description"),
                                   msg("A line about the effect, shown in the preset browser."))
        .advanced();
    rows.add<&Effect::category>("category", msg("Category"),
                                msg("Where the preset browser files the effect."))
        .advanced();
    rows.add<&Effect::tags>("tags", msg("Tags"), msg("Words that the preset browser finds the effect by."))
        .advanced();
    rows.add<&Effect::seed>("seed", msg("Seed"),
                            msg("Picks the random numbers. The same seed gives the same particles."))
        .role(FieldRole::Seed);
    rows.add<&Effect::duration>("duration", msg("Duration"), msg("The length of one cycle."))
        .unit(units::seconds)
        .within(limits::shortestDuration, 1e6);
    rows.add<&Effect::loop>("loop", msg("Loop"), msg("Starts a new cycle after each one."));
    rows.add<&Effect::seamless>(
            "seamless", msg("Seamless"),
            msg("Makes every cycle look exactly like the one before, for looping exports."))
        .when(+[](const Effect& it) { return it.loop || it.seamless; });
    rows.add<&Effect::prewarm>("prewarm", msg("Prewarm"), msg("Starts the effect this far in."))
        .unit(units::seconds)
        .within(0, limits::longestPrewarm);
    rows.add<&Effect::tickRate>("tickRate", msg("Tick rate"),
                                msg("How often gravity and other forces with no closed form are sampled."))
        .unit(units::hertz)
        .within(1, limits::highestTickRate)
        .step(1);
    rows.add<&Effect::pixelsPerMeter>("pixelsPerMeter", msg("Pixels per meter"),
                                      msg("The scale of your game. It changes no particle."))
        .unit(units::pixelsPerMeter)
        .within(1e-6, 1e6)
        .step(1);
    rows.add<&Effect::parameters>("parameters", msg("Parameters"),
                                  msg("Values that a game sets while the effect plays."))
        .nested(parameterTable())
        .maxItems(limits::parameters);
    rows.add<&Effect::variants>("variants", msg("Variants"),
                                msg("Named versions of the effect, with other colors and parameters."))
        .nested(variantTable())
        .maxItems(limits::variants);
    rows.add<&Effect::recolor>("recolor", msg("Recolor"), msg("Changes the colors of the whole effect."))
        .nested(recoloringTable(ReadTime::Once));
    rows.add<&Effect::groups>("groups", msg("Groups"), msg("Move, delay and recolor several items as one."))
        .nested(groupTable())
        .maxItems(limits::groups);
    rows.add<&Effect::paths>("paths", msg("Paths"),
                             msg("Curves that emitters, shapes and particles can share."))
        .nested(curvedPathTable())
        .maxItems(limits::paths);
    rows.add<&Effect::emitters>("emitters", msg("Emitters"),
                                msg("Sources of particles, drawn in this order."))
        .nested(emitterTable())
        .maxItems(limits::emitters);
    rows.add<&Effect::colliders>("colliders", msg("Colliders"), msg("Surfaces that particles can hit."))
        .nested(colliderTable())
        .maxItems(limits::colliders);
    rows.add<&Effect::fields>("fields", msg("Fields"), msg("Wind zones and forces that act on particles."))
        .nested(forceFieldTable())
        .maxItems(limits::fields);
    rows.add<&Effect::gravity>("gravity", msg("Gravity"),
                               msg("Bodies that attract each other, merge and split."))
        .nested(gravityTable());
    rows.add<&Effect::background>("background", msg("Background"),
                                  msg("What the editor shows behind the effect."))
        .nested(backgroundTable());
    rows.add<&Effect::exportSettings>("export", msg("Export"), msg("The settings of the last export."))
        .nested(exportSettingsTable());
    return std::move(rows.table);
}

} // namespace

const Table& effectTable() {
    static const Table table = makeEffectTable();
    return table;
}

} // namespace driftless
