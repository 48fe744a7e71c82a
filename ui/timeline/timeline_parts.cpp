#include "ui/timeline/timeline_parts.h"

#include "core/analysis/timing.h"
#include "ui/preview/round_numbers.h"

namespace driftless {
namespace {

using Kind = TimelinePart::Kind;

/// Takes off what subtraction leaves in the last digits.
double tidied(double seconds) {
    return roundedTo(seconds, 1e-9);
}

std::vector<TimelinePart> marksOf(const Effect& effect, std::size_t row, bool onKeyLane) {
    const Emitter& emitter = effect.emitters[row];
    std::vector<TimelinePart> marks;
    for (std::size_t key = 0; onKeyLane && key < emitter.path.size(); ++key)
        marks.push_back({Kind::PathKey, row, key});
    for (std::size_t burst = 0; burst < emitter.emission.bursts.size(); ++burst) {
        marks.push_back({Kind::Burst, row, burst});
        if (firingsInCycle(emitter.emission.bursts[burst], effect.duration) > 1)
            marks.push_back({Kind::LastFiring, row, burst});
    }
    return marks;
}

void setWindow(Emission& emission, double start, double end, double duration) {
    emission.delay = tidied(start);
    emission.length = tidied(end) >= duration ? std::nullopt : std::optional(tidied(end - start));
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

} // namespace

bool usesWindow(const Emitter& emitter) {
    return emitter.emission.rate > 0 || emitter.emission.perMeter > 0 || emitter.emission.minAlive > 0;
}

std::int64_t firingsInCycle(const Burst& burst, double duration) {
    const double fitting = std::ceil((duration - burst.time) / burst.interval - 1e-9);
    return static_cast<std::int64_t>(std::clamp(fitting, 1.0, static_cast<double>(burst.repeats)));
}

std::optional<TimelinePart> TimelinePart::at(const Effect& effect, const TimelineLayout& layout,
                                             QPointF point) {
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
    if (*row >= effect.emitters.size())
        return std::nullopt;

    // A burst that lies on a window's edge leaves the edge's top free to take hold of.
    const double depth = point.y() - layout.row(*row).top();
    const bool hasWindow = usesWindow(effect.emitters[*row]);
    const auto mark = nearestOf(marksOf(effect, *row, depth > TimelineLayout::rowHeight - 8), 6);
    const auto edge =
        hasWindow ? nearestOf({{Kind::WindowEnd, *row}, {Kind::WindowStart, *row}}, 5) : std::nullopt;
    if (mark || edge)
        return !mark || (edge && depth < 7) ? edge : mark;
    const Range window = windowOf(effect.emitters[*row], effect.duration);
    const double time = layout.timeAt(point.x());
    if (hasWindow && time > window.min && time < window.max)
        return TimelinePart{Kind::Window, *row};
    return std::nullopt;
}

double TimelinePart::timeIn(const Effect& effect) const {
    if (kind == Kind::CycleEnd)
        return effect.duration;
    const Emitter& owner = effect.emitters[emitter];
    if (kind == Kind::PathKey)
        return owner.path[index].time;
    if (isBurst()) {
        const Burst& burst = owner.emission.bursts[index];
        const auto gaps =
            static_cast<double>(kind == Kind::Burst ? 0 : firingsInCycle(burst, effect.duration) - 1);
        return burst.time + gaps * burst.interval;
    }
    const Range window = windowOf(owner, effect.duration);
    return kind == Kind::WindowEnd ? window.max : window.min;
}

void TimelinePart::moveTo(Effect& effect, const Effect& before, double time, double step) const {
    const auto within = [time](double low, double high) {
        return tidied(std::max(low, std::min(time, high)));
    };
    if (kind == Kind::CycleEnd) {
        effect.duration = within(latestBurstTime(before) + step, endless);
        return;
    }
    const double duration = before.duration;
    const Range window = windowOf(before.emitters[emitter], duration);
    Emission& emission = effect.emitters[emitter].emission;
    switch (kind) {
    case Kind::Window: {
        // A window that fills the cycle has no room to move, so it gives way at the end.
        const double start = within(0, duration - step);
        setWindow(emission, start, start + window.max - window.min, duration);
        break;
    }
    case Kind::WindowStart:
        setWindow(emission, within(0, window.max - step), window.max, duration);
        break;
    case Kind::WindowEnd:
        setWindow(emission, window.min, within(window.min + step, duration), duration);
        break;
    case Kind::Burst:
        emission.bursts[index].time = within(0, duration - step);
        break;
    case Kind::LastFiring: {
        Burst& burst = emission.bursts[index];
        const auto gaps = static_cast<double>(
            firingsInCycle(before.emitters[emitter].emission.bursts[index], duration) - 1);
        burst.interval = tidied((within(burst.time + step, duration - step) - burst.time) / gaps);
        break;
    }
    default:
        movePathKey(effect.emitters[emitter].path, index, within(0, duration));
    }
}

void TimelinePart::removeFrom(Effect& effect) const {
    const auto eraseFrom = [this](auto& list) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
    };
    if (isBurst())
        eraseFrom(effect.emitters[emitter].emission.bursts);
    else
        eraseFrom(effect.emitters[emitter].path);
}

QString TimelinePart::name() const {
    if (isBurst())
        return tr("Burst");
    return kind == Kind::CycleEnd ? tr("Duration") : kind == Kind::PathKey ? tr("Path Key") : tr("Window");
}

QString TimelinePart::description(const Effect& effect) const {
    if (kind == Kind::CycleEnd)
        return tr("Duration %L1 s").arg(effect.duration);
    if (kind == Kind::PathKey)
        return tr("Path key at %L1 s").arg(timeIn(effect));
    if (!isBurst()) {
        const Range window = windowOf(effect.emitters[emitter], effect.duration);
        return tr("Emits from %L1 to %L2 s").arg(window.min).arg(window.max);
    }
    const Burst& burst = effect.emitters[emitter].emission.bursts[index];
    const QString count = burst.count.varies() ? QString("%L1–%L2").arg(burst.count.min).arg(burst.count.max)
                                               : QString("%L1").arg(burst.count.min);
    if (burst.repeats == 1)
        return tr("Burst of %1 at %L2 s").arg(count).arg(burst.time);
    return tr("%L1 bursts of %2 from %L3 s, every %L4 s")
        .arg(burst.repeats)
        .arg(count)
        .arg(burst.time)
        .arg(burst.interval);
}

} // namespace driftless
