#include "ui/timeline/timeline_parts.h"

#include "ui/preview/round_numbers.h"
#include "ui/timeline/item_times.h"

#include <cmath>

namespace driftless {
namespace {

using Kind = TimelinePart::Kind;

std::vector<TimelinePart> marksOf(const Effect& effect, Selection item, bool onKeyLane) {
    const Emitter& emitter = effect.emitters[item.index];
    const ItemClock clock = ItemClock::of(effect, item);
    std::vector<TimelinePart> marks;
    for (std::size_t key = 0; onKeyLane && key < emitter.path.size(); ++key)
        marks.push_back({Kind::PathKey, item, key});
    for (std::size_t burst = 0; burst < emitter.emission.bursts.size(); ++burst) {
        marks.push_back({Kind::Burst, item, burst});
        if (clock.played(emitter.emission.bursts[burst]).repeats > 1)
            marks.push_back({Kind::LastFiring, item, burst});
    }
    return marks;
}

std::vector<TimelinePart> lifeLinesOf(const Effect& effect, Selection item) {
    const Emitter& emitter = effect.emitters[item.index];
    const auto setsLifetime = [](const Track& track) {
        return track.property == "lifetime" && track.mode == TrackMode::Set;
    };
    std::vector<TimelinePart> lines;
    if (emitter.lifetime.max == endless || std::ranges::any_of(emitter.tracks, setsLifetime))
        return lines;
    if (usesWindow(emitter))
        lines.push_back({Kind::WindowLife, item});
    for (std::size_t burst = 0; burst < emitter.emission.bursts.size(); ++burst)
        lines.push_back({Kind::BurstLife, item, burst});
    return lines;
}

double lifeStartOf(const Effect& effect, TimelinePart line) {
    line.kind = line.kind == Kind::WindowLife ? Kind::WindowEnd : Kind::LastFiring;
    return line.timeIn(effect);
}

double latestBurstTime(const Effect& effect) {
    double latest = 0;
    for (const Emitter& emitter : effect.emitters) {
        for (const Burst& burst : emitter.emission.bursts)
            latest = std::max(latest, burst.time);
    }
    return latest;
}

void movePathKey(std::vector<PathKey>& path, std::size_t key, double time) {
    if (key + 1 < path.size())
        time = std::min(time, path[key + 1].time);
    path[key].time = std::max(time, key > 0 ? path[key - 1].time : 0);
}

double timeWithin(double time, double low, double high) {
    return tidiedTime(std::max(low, std::min(time, high)));
}

void moveEmitterPart(const TimelinePart& part, Effect& effect, double time, double step) {
    const ItemClock clock = ItemClock::of(effect, part.item);
    Emitter& emitter = effect.emitters[part.item.index];
    Emission& emission = emitter.emission;
    const Range window = clock.ownWindow(emission);
    const double own = clock.own(time);
    const double ownStep = step * clock.speed;
    switch (part.kind) {
    case Kind::WindowStart:
        setWindow(emission, timeWithin(own, 0, window.max - ownStep), window.max, clock);
        break;
    case Kind::WindowEnd:
        setWindow(emission, window.min, timeWithin(own, window.min + ownStep, clock.ownCycle()), clock);
        break;
    case Kind::Burst: {
        // By the distance, since a loop may have brought it round to the cycle's start.
        double& at = emission.bursts[part.index].time;
        at = timeWithin(at + (time - part.timeIn(effect)) * clock.speed, 0, effect.duration - ownStep);
        break;
    }
    case Kind::LastFiring: {
        const Burst played = clock.played(emission.bursts[part.index]);
        const double end = effect.loop ? effect.duration : clock.played(effect.duration);
        const double length = timeWithin(time, played.time + step, end - step) - played.time;
        emission.bursts[part.index].interval =
            tidiedTime(length * clock.speed / static_cast<double>(played.repeats - 1));
        break;
    }
    case Kind::PathKey:
        movePathKey(emitter.path, part.index, timeWithin(own, 0, clock.ownCycle()));
        break;
    default: {
        const double longest = tidiedTime(std::max(step, time - lifeStartOf(effect, part)) * clock.speed);
        const Range life = emitter.lifetime;
        emitter.lifetime = {life.varies() ? std::min(longest, roundedCoarsely(longest * life.min / life.max))
                                          : longest,
                            longest};
    }
    }
}

} // namespace

std::optional<TimelinePart> TimelinePart::at(const Effect& effect, const TimelineLayout& layout,
                                             const TimelineRows& rows, QPointF point) {
    const auto nearestOf = [&](const std::vector<TimelinePart>& parts, double reach) {
        std::optional<TimelinePart> nearest;
        for (const TimelinePart& part : parts) {
            if (const double distance = std::abs(layout.xOf(part.timeIn(effect)) - point.x());
                distance < reach) {
                reach = distance;
                nearest = part;
            }
        }
        return nearest;
    };
    if (point.x() < TimelineLayout::namesWidth)
        return std::nullopt;
    const std::optional<std::size_t> row = layout.rowAt(point.y());
    if (!row)
        return point.y() < TimelineLayout::loopBarHeight + 6 ? nearestOf({{Kind::CycleEnd}}, 7)
                                                             : std::nullopt;
    if (*row >= rows.all().size() || rows.all()[*row].track)
        return std::nullopt;

    const Selection owner = rows.all()[*row].item;
    const double time = layout.timeAt(point.x());
    const std::optional<Range> times = barOf(effect, owner);
    const std::optional<TimelinePart> bar = times && time > times->min && time < times->max
                                                ? std::optional(TimelinePart{Kind::Bar, owner})
                                                : std::nullopt;
    if (owner.kind != ItemKind::Emitter) {
        const auto end =
            owner.kind == ItemKind::Group ? nearestOf({{Kind::GroupEnd, owner}}, 5) : std::nullopt;
        return end ? end : bar;
    }

    // A burst that lies on a window's edge leaves the edge's top free to take hold of.
    const double depth = point.y() - layout.row(*row).top();
    const bool hasWindow = usesWindow(effect.emitters[owner.index]);
    const auto mark = nearestOf(marksOf(effect, owner, depth > TimelineLayout::rowHeight - 8), 6);
    const auto edge =
        hasWindow ? nearestOf({{Kind::WindowEnd, owner}, {Kind::WindowStart, owner}}, 5) : std::nullopt;
    if (mark || edge)
        return !mark || (edge && depth < 7) ? edge : mark;

    const std::vector<TimelinePart> lines = lifeLinesOf(effect, owner);
    if (const auto end = nearestOf(lines, 5))
        return end;
    // A line's end may be out of view, so all of it can be held.
    for (const TimelinePart& line : lines)
        if (!bar && std::abs(depth - 11.5) < 4 && time > lifeStartOf(effect, line) &&
            time < line.timeIn(effect))
            return line;
    return bar;
}

double TimelinePart::timeIn(const Effect& effect) const {
    if (kind == Kind::CycleEnd)
        return effect.duration;
    if (!isRemovable() && !isLife()) {
        const Range bar = barOf(effect, item).value_or(Range());
        return kind == Kind::WindowEnd || kind == Kind::GroupEnd ? bar.max : bar.min;
    }
    const ItemClock clock = ItemClock::of(effect, item);
    const Emitter& owner = effect.emitters[item.index];
    if (isLife())
        return lifeStartOf(effect, *this) + owner.lifetime.max / clock.speed;
    if (kind == Kind::PathKey)
        return clock.played(owner.path[index].time);
    const Burst burst = clock.played(owner.emission.bursts[index]);
    return burst.time + static_cast<double>(kind == Kind::Burst ? 0 : burst.repeats - 1) * burst.interval;
}

void TimelinePart::moveTo(Effect& effect, double time, double step) const {
    if (kind == Kind::CycleEnd) {
        effect.duration = timeWithin(time, latestBurstTime(effect) + step, endless);
    } else if (kind == Kind::Bar) {
        delayItems(effect, {item}, time - timeIn(effect), step);
    } else if (kind == Kind::GroupEnd) {
        const Range bar = *barOf(effect, item);
        double& speed = effect.groups[item.index].speed;
        speed = roundedTo(speed * (bar.max - bar.min) / std::max(step, time - bar.min), 1e-6);
    } else {
        moveEmitterPart(*this, effect, time, step);
    }
}

void TimelinePart::removeFrom(Effect& effect) const {
    const auto eraseFrom = [this](auto& list) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
    };
    if (isBurst())
        eraseFrom(effect.emitters[item.index].emission.bursts);
    else
        eraseFrom(effect.emitters[item.index].path);
}

QString TimelinePart::name() const {
    if (isBurst())
        return tr("Burst");
    if (isLife())
        return tr("Lifetime");
    switch (kind) {
    case Kind::CycleEnd:
        return tr("Duration");
    case Kind::PathKey:
        return tr("Path Key");
    case Kind::Bar:
        return tr("Bar");
    case Kind::GroupEnd:
        return tr("Playing Speed");
    default:
        return tr("Window");
    }
}

QString TimelinePart::description(const Effect& effect) const {
    if (kind == Kind::CycleEnd)
        return tr("Duration %L1 s").arg(effect.duration);
    if (kind == Kind::PathKey)
        return tr("Path key at %L1 s").arg(timeIn(effect));
    if (item.kind == ItemKind::Group) {
        const Group& group = effect.groups[item.index];
        return tr("Time offset %L1 s, speed %L2×").arg(group.timeOffset).arg(group.speed, 0, 'g', 3);
    }
    if (isLife()) {
        const Range life = effect.emitters[item.index].lifetime;
        return life.varies() ? tr("Lifetime %L1 to %L2 s").arg(life.min).arg(life.max)
                             : tr("Lifetime %L1 s").arg(life.max);
    }
    if (!isBurst()) {
        const Range bar = barOf(effect, item).value_or(Range());
        const bool emits = item.kind == ItemKind::Emitter && usesWindow(effect.emitters[item.index]);
        return (emits ? tr("Emits from %L1 to %L2 s") : tr("From %L1 to %L2 s")).arg(bar.min).arg(bar.max);
    }
    const Burst& burst = effect.emitters[item.index].emission.bursts[index];
    const Burst played = ItemClock::of(effect, item).played(burst);
    const QString count = burst.count.varies() ? QString("%L1–%L2").arg(burst.count.min).arg(burst.count.max)
                                               : QString("%L1").arg(burst.count.min);
    if (burst.repeats == 1)
        return tr("Burst of %1 at %L2 s").arg(count).arg(played.time);
    return tr("%L1 bursts of %2 from %L3 s, every %L4 s")
        .arg(burst.repeats)
        .arg(count)
        .arg(played.time)
        .arg(played.interval);
}

} // namespace driftless
