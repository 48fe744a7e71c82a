#pragma once

#include "core/math/bounds.h"
#include "core/motion/trajectory.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace driftless {

struct WindZone {
    Bounds box;
    Vec2 wind;
};

/// The unit vectors of x and y, for code that treats both axes alike.
constexpr std::array<Vec2, 2> unitAxes{{{1, 0}, {0, 1}}};

/// Wind zones as the grid that the lines of their sides make. The wind is the same all over a cell, so a
/// particle looks only at the lines next to it, however many zones there are.
class WindGrid {
public:
    /// A place on each axis. Place 2i + 1 is on line i, and place 2i is between that and the line before.
    using Cell = std::array<int, 2>;

    static bool isOnLine(int place) { return place % 2 != 0; }

    WindGrid() = default;
    explicit WindGrid(std::span<const WindZone> zones);

    bool empty() const { return windSums_.empty(); }
    std::size_t lineCount() const { return axes_[0].lines.size() + axes_[1].lines.size(); }

    Cell cellAt(Vec2 position) const;
    /// To the nearest line of the grid.
    double distanceToLines(Vec2 position) const;
    /// A zone includes its border.
    Vec2 windIn(Cell cell) const;
    /// When a trajectory that starts in `cell` first enters or leaves a zone, if that is by `horizon`.
    std::optional<double> nextBorder(const Trajectory& trajectory, Cell cell, double horizon) const;

private:
    /// Bit i stands for zone i.
    using ZoneMask = std::uint64_t;

    struct Axis {
        std::vector<double> lines;
        std::vector<ZoneMask> zones; ///< those that span each place
    };

    static constexpr std::size_t zonesPerGroup = 4;

    ZoneMask zonesIn(Cell cell) const {
        return axes_[0].zones[static_cast<std::size_t>(cell[0])] &
               axes_[1].zones[static_cast<std::size_t>(cell[1])];
    }

    std::array<Axis, 2> axes_;
    /// For each group of zones, the wind of each of its subsets.
    std::vector<std::array<Vec2, 1U << zonesPerGroup>> windSums_;
};

} // namespace driftless
