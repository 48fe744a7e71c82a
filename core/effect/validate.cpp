#include "core/effect/validate.h"
#include "core/effect/checks/checks.h"
#include "core/effect/checks/value_check.h"
#include "core/effect/driven_properties.h"
#include "core/effect/flipbook.h"
#include "core/effect/groups.h"
#include "core/effect/limits.h"

namespace driftless {
namespace {

/// Where a struct is. It is spelled out only for a problem, which keeps 100,000 bodies quick.
struct Whereabouts {
    const Whereabouts* parent = nullptr;
    const Field* field = nullptr;
    std::size_t index = 0;

    std::string path() const {
        return parent == nullptr ? std::string() : pathOf(parent->path(), *field, index);
    }
};

void checkFields(const ConstNode& node, const Whereabouts& here, ProblemList& problems) {
    for (const Field& field : node.fields()) {
        if (!node.has(field))
            continue;
        const std::size_t count = field.isNested() ? node.count(field) : 0;
        const std::optional<Message> fault =
            field.isNested() ? checkItemCount(field, count) : checkValue(field, node.get(field));
        if (fault)
            problems.add({*fault, pathOf(here.path(), field)});
        for (std::size_t index = 0; index < count && !problems.isFull(Severity::Error); ++index)
            checkFields(node.child(field, index), {&here, &field, index}, problems);
    }
}

void checkEmission(const Effect& effect, const Emitter& emitter, const std::string& path,
                   ProblemList& problems) {
    const Emission& emission = emitter.emission;
    for (std::size_t index = 0; effect.duration > 0 && index < emission.bursts.size(); ++index)
        if (const double time = emission.bursts[index].time; time >= effect.duration)
            problems.error(itemPath(path + ".bursts", index, ".time"),
                           msg("A burst at {0} s must come before the end of the duration, {1} s."),
                           {numberText(time), numberText(effect.duration)});
    const bool usesWindow = emission.rate > 0 || emission.perMeter > 0 || emission.minAlive > 0;
    if (usesWindow && effect.duration > 0 && emission.delay >= effect.duration)
        problems.warn(path + ".delay", msg("The window never opens, since the duration is {0} s."),
                      {numberText(effect.duration)});
    if (emission.minAlive <= 0)
        return;
    if (emitter.lifetime.max == 0 ||
        (emitter.birthCurves && emitter.birthCurves->lifetime.extremes().min == 0))
        problems.error(path + ".minAlive", msg("Particles with a lifetime of 0 cannot be kept alive."));
    if (emission.minAlive > poolSizeOf(effect, emitter))
        problems.warn(path + ".minAlive", msg("The capacity holds only {0}."),
                      {std::to_string(poolSizeOf(effect, emitter))});
}

void checkEmitter(const Effect& effect, std::size_t index, ProblemList& problems) {
    const Emitter& emitter = effect.emitters[index];
    const std::string path = itemPath("emitters", index);
    checkEmission(effect, emitter, path + ".emission", problems);
    if (emitter.body && !effect.gravity)
        problems.error(path + ".body", msg("An emitter of bodies needs the effect to have gravity."));
    if (const std::optional<Arrival>& arrival = emitter.motion.arrival;
        arrival && (emitter.lifetime.max == endless || arrival->ease.at(1) != 1))
        problems.warn(path + ".motion.arrival",
                      msg("Particles arrive only if their life has an end, and the ease ends at 1."));
    if (emitter.motion.beam && length(emitter.motion.beam->end) == 0)
        problems.error(path + ".motion.beam.end", msg("A beam cannot end where it starts."));
    if (const std::optional<Flipbook>& flipbook = emitter.look.flipbook) {
        double cells = static_cast<double>(flipbook->columns) * static_cast<double>(flipbook->rows);
        for (const Picture& picture : picturesOf(emitter.look))
            if (const CellGrid own = gridOf(picture.sprite); !takesGrid(emitter.look, picture))
                cells = std::max<double>(cells, own.columns * own.rows);
        if (cells >= 1 && static_cast<double>(flipbook->frames.value_or(1)) > cells)
            problems.error(path + ".look.flipbook.frames", msg("The columns and rows hold only {0} frames."),
                           {numberText(cells)});
    }
    for (std::size_t child = 0; child < emitter.children.size() && !emitter.body; ++child)
        if (const ChildTrigger on = emitter.children[child].on;
            on == ChildTrigger::Merge || on == ChildTrigger::Split)
            problems.warn(itemPath(path + ".children", child, ".on"),
                          msg("Only bodies merge and split, so this never happens."));
}

void checkGravity(const Gravity& gravity, ProblemList& problems) {
    if (gravity.mergeThresholdFactor > gravity.splitThresholdFactor)
        problems.error("gravity.mergeThresholdFactor",
                       msg("mergeThresholdFactor, {0}, must not be above splitThresholdFactor, {1}."),
                       {numberText(gravity.mergeThresholdFactor), numberText(gravity.splitThresholdFactor)});
    if (gravity.resolvedCapacity() < static_cast<std::int64_t>(gravity.bodies.size()))
        problems.error("gravity.capacity", msg("Must hold the {0} listed bodies."),
                       {std::to_string(gravity.bodies.size())});
}

} // namespace

Problems validate(const Effect& effect) {
    ProblemList problems;
    checkFields(ConstNode(effect), {}, problems);
    if (static_cast<std::int64_t>(effect.emitters.size()) > limits::emitters)
        return problems.take();
    for (std::size_t index = 0; index < effect.emitters.size(); ++index)
        checkEmitter(effect, index, problems);
    if (effect.gravity)
        checkGravity(*effect.gravity, problems);
    checkGeometry(effect, problems);
    if (const std::optional<PixelArt>& style = effect.exportSettings.pixelArt)
        checkPalette(style->palette, "export.pixelArt.palette", problems);
    const Lineage lineage = checkReferences(effect, problems);
    checkComposition(effect, problems);
    Effect widest = effect;
    checkTracks(widest, problems);
    const bool valuesAreSound = !problems.hasErrors();
    checkMemoryBudget(effect, problems);
    if (valuesAreSound) {
        widenDrivenProperties(widest);
        checkDrivenCapacities(effect, widest, problems);
        widest = flattened(effect);
        widenDrivenProperties(widest);
        checkRequestBudget(widest, lineage, problems);
    }
    return problems.take();
}

} // namespace driftless
