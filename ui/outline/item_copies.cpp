#include "ui/outline/item_copies.h"

#include "core/effect/driven_properties.h"
#include "core/effect/edits.h"
#include "core/effect/groups.h"
#include "ui/document/item_grouping.h"
#include "ui/document/item_placing.h"
#include "ui/document/item_tree.h"
#include "ui/document/new_items.h"
#include "ui/style/wording.h"

#include <algorithm>
#include <set>

namespace driftless {
namespace {

using ItemSet = std::set<Selection>;

bool startsAfter(const Emitter& emitter, double time) {
    return emitter.emission.delay >= time ||
           std::ranges::any_of(emitter.emission.bursts, [time](const Burst& it) { return it.time >= time; });
}

/// The index of the source's item of this name, unless the target has the very same.
template <typename Item>
std::optional<std::size_t> lackedItem(const std::vector<Item>& target, const std::vector<Item>& source,
                                      const std::string& name) {
    const Item* item = findNamed(source, name);
    if (item == nullptr || std::ranges::count(target, *item) > 0)
        return std::nullopt;
    return static_cast<std::size_t>(item - source.data());
}

void gatherWithNeeds(const Effect& target, const Effect& source, Selection item, ItemSet& gathered) {
    if (!gathered.insert(item).second || item.kind != ItemKind::Emitter)
        return;
    const Emitter& emitter = source.emitters[item.index];
    for (const Child& child : emitter.children)
        if (const auto index = lackedItem(target.emitters, source.emitters, child.emitter))
            gatherWithNeeds(target, source, {ItemKind::Emitter, *index}, gathered);
    for (const std::string& path : {emitter.shape.path, emitter.ride ? emitter.ride->path : "",
                                    emitter.motion.follow ? emitter.motion.follow->path : ""})
        if (const auto index = lackedItem(target.paths, source.paths, path))
            gathered.insert({ItemKind::Path, *index});
}

template <typename Visit>
void visitItemLists(Visit visit) {
    visit(&Effect::emitters, ItemKind::Emitter);
    visit(&Effect::colliders, ItemKind::Collider);
    visit(&Effect::fields, ItemKind::Field);
    visit(&Effect::groups, ItemKind::Group);
    visit(&Effect::paths, ItemKind::Path);
}

/// The source with nothing but the gathered items, and the parameters that they need.
Effect partToCopy(const Effect& target, Effect source, const ItemSet& gathered) {
    Selections lifted = outermost(source, {gathered.begin(), gathered.end()});
    std::erase_if(lifted, [&](Selection item) {
        const std::string* group = groupOf(source, item);
        return group == nullptr || !lackedItem(target.groups, source.groups, *group);
    });
    for (const Selection item : lifted)
        changeGroup(source, item, {});

    Effect part{.parameters = source.parameters};
    visitItemLists([&](auto list, ItemKind kind) {
        for (std::size_t index = 0; index < (source.*list).size(); ++index)
            if (gathered.contains({kind, index}))
                (part.*list).emplace_back((source.*list)[index]).identity = {};
    });
    std::set<std::string> needed;
    forEachTrackOwner(part, [&](const TrackOwner& owner) {
        for (const Track& track : owner.tracks)
            if (lackedItem(target.parameters, source.parameters, track.parameter))
                needed.insert(track.parameter);
    });
    std::erase_if(part.parameters, [&](const Parameter& it) { return !needed.contains(it.name); });
    return part;
}

void renameClashes(Effect& part, const Effect& target) {
    const auto renameIn = [&](auto list, const auto& rename) {
        for (std::size_t index = 0; index < (part.*list).size(); ++index)
            if (const std::string name = (part.*list)[index].name; findNamed(target.*list, name) != nullptr)
                rename(index, firstFreeName(name, [&](const std::string& it) {
                           return findNamed(target.*list, it) != nullptr ||
                                  findNamed(part.*list, it) != nullptr;
                       }));
    };
    using Name = const std::string&;
    renameIn(&Effect::emitters, [&](std::size_t index, Name name) { renameEmitter(part, index, name); });
    renameIn(&Effect::parameters, [&](std::size_t index, Name name) { renameParameter(part, index, name); });
    renameIn(&Effect::groups, [&](std::size_t index, Name name) {
        renameWithReferences(part, {ItemKind::Group, index}, name);
    });
    renameIn(&Effect::paths, [&](std::size_t index, Name name) {
        renameWithReferences(part, {ItemKind::Path, index}, name);
    });
}

/// The target's gravity system. If it has none, it gets the source's settings.
Gravity& adoptedGravity(Effect& target, const Effect& source) {
    if (target.gravity)
        return *target.gravity;
    Gravity& gravity = target.gravity.emplace(source.gravity.value_or(Gravity{}));
    gravity.bodies = {};
    return gravity;
}

void appendPart(Effect& target, Effect part, const Effect& source) {
    renameClashes(part, target);
    for (Emitter& emitter : part.emitters) {
        emitter.seed = freshSeed();
        if (emitter.body)
            adoptedGravity(target, source);
        if (startsAfter(emitter, target.duration))
            target.duration = std::max(target.duration, source.duration);
    }
    for (ForceField& field : part.fields) {
        // A field that comes with emitters, and acted on all, must not reach those that were here before.
        if (field.emitters.empty())
            std::ranges::transform(part.emitters, std::back_inserter(field.emitters), &Emitter::name);
        std::erase_if(field.emitters, [&](const std::string& name) {
            return findNamed(part.emitters, name) == nullptr && findNamed(target.emitters, name) == nullptr;
        });
        if (field.type == ForceFieldType::Noise)
            field.seed = freshSeed();
    }
    const auto append = [&](auto list, ItemKind /*kind*/ = {}) {
        (target.*list).insert((target.*list).end(), (part.*list).begin(), (part.*list).end());
    };
    visitItemLists(append);
    append(&Effect::parameters);
}

Selections appendEverything(Effect& target, const Effect& source) {
    Effect part = source;
    Selections copies{{ItemKind::Gravity}};
    if (Selections members = outermost(part, everyItemOf(part));
        !part.emitters.empty() || !part.colliders.empty() || !part.fields.empty()) {
        const Selection group =
            addGroup(part, source.name.empty() ? toStdString(translated(msg("Group"))) : source.name);
        part.groups.back().recolor = source.recolor;
        for (const Selection item : members)
            changeGroup(part, item, group);
        copies = {{ItemKind::Group, target.groups.size() + group.index}};
    }
    visitItemLists([&](auto list, ItemKind /*kind*/) {
        for (auto& item : part.*list)
            item.identity = {};
    });
    appendPart(target, std::move(part), source);
    if (source.gravity)
        std::ranges::copy(source.gravity->bodies,
                          std::back_inserter(adoptedGravity(target, source).bodies.edit()));
    return copies;
}

} // namespace

Selections insertCopies(Effect& target, const Effect& source, const Selections& items) {
    if (items == Selections{Selection{}})
        return appendEverything(target, source);
    ItemSet gathered;
    for (const Selection item : withMembers(source, items))
        gatherWithNeeds(target, source, item, gathered);
    const bool allBodies = gathered.contains({ItemKind::Gravity});
    for (std::size_t index = 0; allBodies && index < itemCount(source, ItemKind::Body); ++index)
        gathered.insert({ItemKind::Body, index});

    // The copies go to the ends of their lists, in the order of the originals.
    const Selections sorted(gathered.begin(), gathered.end());
    Selections copies = outermost(source, items);
    for (Selection& item : copies)
        if (item.kind != ItemKind::Gravity)
            item.index = itemCount(target, item.kind) +
                         static_cast<std::size_t>(std::ranges::lower_bound(sorted, item) -
                                                  std::ranges::lower_bound(sorted, Selection{item.kind}));
    appendPart(target, partToCopy(target, source, gathered), source);
    if (allBodies)
        adoptedGravity(target, source);
    for (const Selection item : sorted)
        if (item.kind == ItemKind::Body)
            adoptedGravity(target, source).bodies.edit().push_back(source.gravity->bodies[item.index]);
    return copies;
}

Selections duplicateItems(Effect& effect, const Selections& items) {
    const Effect original = effect;
    Selections copies = insertCopies(effect, original, items);
    Selections copied = withMembers(original, items);
    std::ranges::sort(copied);

    // The fields that name an emitter act on its copy too. Emitters sort first, in the order of their copies.
    for (std::size_t rank = 0; rank < copied.size() && copied[rank].kind == ItemKind::Emitter; ++rank)
        for (std::size_t index = 0; index < original.fields.size(); ++index)
            if (!std::ranges::binary_search(copied, Selection{ItemKind::Field, index}) &&
                std::ranges::count(original.fields[index].emitters,
                                   original.emitters[copied[rank].index].name) > 0)
                effect.fields[index].emitters.push_back(
                    effect.emitters[original.emitters.size() + rank].name);

    const auto bringForward = [&](auto& list, ItemKind kind) {
        const auto last =
            std::find_if(copied.rbegin(), copied.rend(), [&](Selection it) { return it.kind == kind; });
        if (last == copied.rend())
            return;
        const std::size_t count = itemCount(original, kind);
        std::rotate(list.begin() + static_cast<std::ptrdiff_t>(last->index + 1),
                    list.begin() + static_cast<std::ptrdiff_t>(count), list.end());
        for (Selection& copy : copies)
            copy.index -= copy.kind == kind ? count - last->index - 1 : 0;
    };
    visitItemLists([&](auto list, ItemKind kind) { bringForward(effect.*list, kind); });
    if (itemCount(effect, ItemKind::Body) != itemCount(original, ItemKind::Body))
        bringForward(effect.gravity->bodies.edit(), ItemKind::Body);
    return copies;
}

} // namespace driftless
