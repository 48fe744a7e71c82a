#pragma once

#include "core/math/vec2.h"

#include <algorithm>
#include <vector>

// What a view is chosen from.

namespace driftless {

/// A visible sprite or strip vertex at one moment.
struct ViewMark {
    Vec2 center;
    Vec2 reach;
    double weight; ///< alpha, to 255, times the number that it stands for
};
using ViewMarks = std::vector<ViewMark>;

/// The value that `share` of the weight lies under.
template <typename Measure>
double quantile(const ViewMarks& marks, double share, const Measure& measure) {
    std::vector<std::pair<double, double>> values;
    values.reserve(marks.size());
    double rest = 0;
    for (const ViewMark& mark : marks) {
        values.emplace_back(measure(mark), mark.weight);
        rest += mark.weight * share;
    }
    std::sort(values.begin(), values.end());
    for (const auto& [value, weight] : values) {
        rest -= weight;
        if (rest <= 0)
            return value;
    }
    return values.empty() ? 0 : values.back().first;
}

} // namespace driftless
