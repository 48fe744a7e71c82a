#include "core/sim/program/group_tree.h"

#include <algorithm>

namespace driftless {

GroupTree::GroupTree(const Effect& effect)
    : effect_(effect), groups_(effect.groups.size() + 1), parents_{0}, outerFirst_{0} {
    groups_[0].recolor = effect.recolor.values();
    for (std::size_t index = 0; index < effect.groups.size(); ++index)
        groups_[index + 1].index = static_cast<std::int32_t>(index);
    for (const Group& group : effect.groups)
        parents_.push_back(static_cast<std::size_t>((*this)[group.group].index + 1));
    const auto moves = [](const Track& track) { return !track.property.starts_with("recolor."); };
    for (std::size_t done = 0; done < outerFirst_.size(); ++done) {
        for (std::size_t index = 1; index < groups_.size(); ++index) {
            if (parents_[index] != outerFirst_[done])
                continue;
            outerFirst_.push_back(index);
            groups_[index].moves =
                groups_[parents_[index]].moves || std::ranges::any_of(effect.groups[index - 1].tracks, moves);
        }
    }
    resolve();
}

const ResolvedGroup& GroupTree::operator[](std::string_view name) const {
    const auto found = std::ranges::find(effect_.groups, name, &Group::name);
    return groups_[found == effect_.groups.end()
                       ? 0
                       : static_cast<std::size_t>(found - effect_.groups.begin()) + 1];
}

void GroupTree::bind(const DrivenProperty& property) {
    tracks_.add(property, effect_.parameters, Placement::Carried, groups_[parents_[property.item + 1]].pose);
}

double GroupTree::follow(const TrackInputs& inputs) {
    double change = 0;
    // A point is taken into the coordinates of the group around, so that one must be up to date first.
    for (std::size_t depth = 0; depth < groups_.size(); ++depth) {
        const double step = tracks_.follow(inputs);
        if (step == 0)
            break;
        change = std::max(change, step);
        resolve();
    }
    return change;
}

void GroupTree::resolve() {
    // A track may take the scale to 0, but a pose must be able to be undone.
    constexpr double leastScale = 1e-6;
    for (const std::size_t index : std::span(outerFirst_).subspan(1)) {
        const Group& own = effect_.groups[index - 1];
        const ResolvedGroup& outer = groups_[parents_[index]];
        Transform transform = own.transform();
        transform.scale =
            std::clamp(transform.scale, leastScale / outer.pose.size(), 1 / leastScale / outer.pose.size());
        groups_[index].pose = outer.pose * Pose::of(transform);
        groups_[index].recolor = own.recolor.values().then(outer.recolor);
    }
}

} // namespace driftless
