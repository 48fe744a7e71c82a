#include "core/render/sprite_scatter.h"

#include <cmath>

namespace driftless {

SpriteScatter::SpriteScatter(ViewMarks marks, double moments) : marks_(std::move(marks)), moments_(moments) {
    for (const ViewMark& mark : marks_)
        weight_ += mark.weight;
}

bool SpriteScatter::isLostIn(const Bounds& view) const {
    constexpr double leastCrowd = 15;
    constexpr double leastSize = 1.0 / 150;
    constexpr double leastCoverage = 0.008;
    const Sight sight = sightOf(view);
    return static_cast<double>(marks_.size()) >= leastCrowd * moments_ && sight.size < leastSize &&
           sight.coverage < leastCoverage;
}

bool SpriteScatter::showsIn(const Bounds& view) const {
    constexpr double leastShare = 0.15;
    return sightOf(view).weight >= leastShare * weight_;
}

Bounds SpriteScatter::closedIn(const Bounds& whole) const {
    constexpr double goodSize = 1.0 / 60;
    // Sprites of no size would never show.
    constexpr int mostSteps = 40;
    // Any part of a line is denser than the square around all of it, but shows no more.
    const Vec2 size = whole.size();
    const bool isLine = std::min(size.x, size.y) < std::max(size.x, size.y) / 20;
    if (isLine || !isLostIn(whole))
        return whole;
    const Vec2 middle{quantile(marks_, 0.5, [](const ViewMark& mark) { return mark.center.x; }),
                      quantile(marks_, 0.5, [](const ViewMark& mark) { return mark.center.y; })};
    Bounds view = whole;
    for (int step = 0; step < mostSteps && sightOf(view).size < goodSize; ++step) {
        const Bounds closer{mix(middle, view.min, 0.8), mix(middle, view.max, 0.8)};
        if (!showsIn(closer))
            break;
        view = closer;
    }
    return sightOf(view).density > 2 * sightOf(whole).density ? view : whole;
}

SpriteScatter::Sight SpriteScatter::sightOf(const Bounds& view) const {
    const double side = std::max(view.size().x, view.size().y);
    double weight = 0;
    double area = 0;
    for (const ViewMark& mark : marks_) {
        if (view.contains(mark.center)) {
            weight += mark.weight;
            area += mark.weight * 4 * mark.reach.x * mark.reach.y;
        }
    }
    return {weight, weight / (side * side), area / (255 * moments_ * side * side),
            weight > 0 ? std::sqrt(area / weight) / side : 0};
}

} // namespace driftless
