#include "core/sim/program/emitter_program.h"

#include "core/sim/program/lifetimes.h"

namespace driftless {
namespace {

std::vector<ChildLink> linksOf(const Effect& effect, const Emitter& parent) {
    std::vector<ChildLink> links;
    for (const Child& child : parent.children) {
        const auto target =
            std::find_if(effect.emitters.begin(), effect.emitters.end(),
                         [&](const Emitter& emitter) { return emitter.name == child.emitter; });
        if (target == effect.emitters.end() || !target->enabled || child.count <= 0 ||
            (child.on == ChildTrigger::Flight && child.rate <= 0))
            continue;
        const auto twins = std::count_if(links.begin(), links.end(), [&](const ChildLink& link) {
            return link.child.on == child.on && link.child.emitter == child.emitter;
        });
        links.push_back(
            {child, static_cast<std::size_t>(target - effect.emitters.begin()),
             (static_cast<std::uint64_t>(child.on) + 1) << 32 | static_cast<std::uint64_t>(twins)});
    }
    return links;
}

} // namespace

EmitterProgram::EmitterProgram(const Effect& effect, const Emitter& emitter, const GroupTree& groups,
                               EmitterDraft draft, const Cycle& cycle, const TickGrid& ticks,
                               const std::vector<TextureSource>& textures)
    : index(static_cast<std::int32_t>(&emitter - effect.emitters.data())), enabled(emitter.enabled),
      isLocal(emitter.space == Space::Local && !emitter.body), placement(emitter.placement),
      seed(emitter.seed), group(groups[emitter.group]), emission(emitter, draft.scheduled, cycle),
      birth(birthProgramOf(emitter)), shape(emitter.shape), drawing(emitter.look, textures),
      longestLife(emitter.lifetime.max), usualSize(draft.usualSize),
      leavesHostBehind(!emitter.body || effect.gravity->placement == Placement::World), effect_(effect),
      emitter_(emitter), groups_(groups), tracks_(std::move(draft.tracks)), restPosition_(draft.position) {
    drawing.keepsDraws = draft.keepsDraws;
    drawing.keepsTint = emitter.shape.type == ShapeType::Mask && !emitter.shape.palette.empty();
    if (isLocal)
        birth.position = restPosition_;
    if (!emitter.enabled)
        return;
    capacity = static_cast<std::size_t>(emitter.body ? effect.gravity->resolvedCapacity() : emitter.capacity);
    if (emitter.emission.whenFull == WhenFull::Defer)
        deferLimit = static_cast<std::size_t>(emitter.emission.deferLimit.value_or(capacity));
    runOut = runOutOf(effect, emitter);
    if (emitter.look.ribbon)
        ribbonBreaks = RibbonBreaks(effect, emitter, emission, cycle);
    links = linksOf(effect, emitter);
    hasFlightLinks = std::any_of(links.begin(), links.end(),
                                 [](const ChildLink& link) { return link.child.on == ChildTrigger::Flight; });
    passesOnLook = std::ranges::any_of(emitter.children, [](const Child& child) {
        return child.inheritColor || child.inheritSize || child.inheritSpin;
    });
    if (!emitter.body)
        motion = motionProgramOf(effect, emitter, groups, cycle, ticks, !tracksOf(ReadTime::Motion).empty());
}

PathPoint EmitterProgram::offsetAt(CyclePlace place, JumpSide side) const {
    PathPoint point = emission.path.at(place, side);
    point.offset.position += emitter_.position - restPosition_;
    return point;
}

bool EmitterProgram::follow(ReadTime read, const TrackInputs& inputs, bool fieldsChanged) {
    if (tracks_[static_cast<std::size_t>(read)].follow(inputs) == 0 && !fieldsChanged)
        return false;
    if (read == ReadTime::Birth) {
        birth = birthProgramOf(emitter_);
        shape.follow();
        if (isLocal)
            birth.position = restPosition_;
    } else if (read == ReadTime::Rate) {
        emission.follow(emitter_);
    } else if (read == ReadTime::Motion && !makesBodies()) {
        motion.follow(effect_, emitter_, groups_, inputs.instance);
    }
    return true;
}

} // namespace driftless
