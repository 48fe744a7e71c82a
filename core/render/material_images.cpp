#include "core/render/material_images.h"

#include "core/math/angle.h"
#include "core/math/random.h"

#include <numeric>

namespace driftless {
namespace {

/// A value for each texel, in rows.
using Plane = std::vector<double>;

RandomKey latticeKey(RandomKey key, int x, int y, int period) {
    const int cell = (y + period) % period * period + (x + period) % period;
    return subkey(key, static_cast<std::uint64_t>(cell));
}

/// Gradient noise with `period` lumps along each side of the unit square, over which it repeats.
class TiledLumps {
public:
    TiledLumps(RandomKey key, int period) : period_(period) {
        for (int node = 0; node < period * period; ++node)
            slopes_.push_back(
                directionOf(360 * uniform(latticeKey(key, node % period, node / period, period), 0)));
    }

    double at(Vec2 place) const {
        const Vec2 scaled = Vec2{place.x - std::floor(place.x), place.y - std::floor(place.y)} * period_;
        const int column = static_cast<int>(scaled.x);
        const int row = static_cast<int>(scaled.y);
        const Vec2 within{scaled.x - column, scaled.y - row};
        const auto corner = [&](int right, int down) {
            return dot(slopes_[(row + down) % period_ * period_ + (column + right) % period_],
                       {within.x - right, within.y - down});
        };
        const auto eased = [](double t) { return t * t * t * (t * (6 * t - 15) + 10); };
        return mix(mix(corner(0, 0), corner(1, 0), eased(within.x)),
                   mix(corner(0, 1), corner(1, 1), eased(within.x)), eased(within.y));
    }

private:
    int period_;
    std::vector<Vec2> slopes_;
};

/// The distance to the nearest of scattered points, one in each cell of a grid that repeats.
class TiledCells {
public:
    TiledCells(RandomKey key, int period) : period_(period) {
        for (int node = 0; node < period * period; ++node) {
            const RandomKey own = latticeKey(key, node % period, node / period, period);
            seeds_.push_back({{uniform(own, 0), uniform(own, 1)}, 0.3 * uniform(own, 2)});
        }
    }

    double at(Vec2 place) const {
        const Vec2 scaled = Vec2{place.x - std::floor(place.x), place.y - std::floor(place.y)} * period_;
        double nearest = 2;
        for (int near = 0; near < 9; ++near) {
            const int column = static_cast<int>(scaled.x) + near % 3 - 1;
            const int row = static_cast<int>(scaled.y) + near / 3 - 1;
            const Seed& seed = seeds_[(row + period_) % period_ * period_ + (column + period_) % period_];
            nearest =
                std::min(nearest, length(Vec2{1.0 * column, 1.0 * row} + seed.place - scaled) + seed.delay);
        }
        return nearest;
    }

private:
    struct Seed {
        Vec2 place;
        double delay; ///< so that the holes do not all open at once
    };

    int period_;
    std::vector<Seed> seeds_;
};

template <typename Function>
Plane noisePlane(const Function& valueAt) {
    Plane plane;
    for (int y = 0; y < noiseSide; ++y)
        for (int x = 0; x < noiseSide; ++x)
            plane.push_back(valueAt(Vec2{x + 0.5, y + 0.5} / noiseSide));
    return plane;
}

/// Round holes that open in clumps, grow together, and leave curled wisps.
Plane erodingPlane() {
    const TiledLumps bendX(1, 6);
    const TiledLumps bendY(2, 6);
    const TiledLumps clumps(3, 5);
    const TiledLumps ripples(4, 19);
    const TiledCells holes(5, 8);
    return noisePlane([&](Vec2 place) {
        const Vec2 bent = place + Vec2{bendX.at(place), bendY.at(place)} * 0.05;
        return holes.at(bent) + 0.55 * clumps.at(bent) + 0.13 * ripples.at(bent);
    });
}

Plane warpingPlane(RandomKey key) {
    const TiledLumps broad(key, 4);
    const TiledLumps fine(key + 1, 9);
    Plane plane = noisePlane([&](Vec2 place) {
        return broad.at(place) + 0.35 * fine.at(place + Vec2{0.3, 0.4});
    });
    const auto [least, most] = std::ranges::minmax(plane);
    for (double& value : plane)
        value = 0.5 + value / (2 * std::max(-least, most));
    return plane;
}

Image makeNoise() {
    const Plane eroding = erodingPlane();
    const Plane acrossX = warpingPlane(10);
    const Plane acrossY = warpingPlane(20);
    std::vector<std::size_t> rising(eroding.size());
    std::iota(rising.begin(), rising.end(), 0);
    std::ranges::sort(rising, {}, [&](std::size_t index) { return std::pair(eroding[index], index); });
    Image image(noiseSide, noiseSide);
    for (std::size_t rank = 0; rank < rising.size(); ++rank) {
        const std::size_t index = rising[rank];
        image.pixels[index] =
            packed({0, acrossX[index], acrossY[index], 1}) | static_cast<Rgba8>(rank * 256 / rising.size());
    }
    return image;
}

/// One axis of a blur, as weights from a run of source texels to a run of the halo's.
class BlurAxis {
public:
    BlurAxis(int sources, int targets, double radius, double margin, bool wraps) : taps_(targets) {
        // An axis that ends where the picture does is the length of a strip, which is many times its width.
        const bool isLength = margin == 0 && !wraps;
        if (isLength)
            radius /= 8;
        // The kernel is (1 - d)^2 at a share d of the radius: bright at the shape, and without a visible end.
        const auto weightUpTo = [radius](double offset) {
            const double rest = std::max(0.0, 1 - std::abs(offset) / radius);
            return offset < 0 ? rest * rest * rest / 2 : 1 - rest * rest * rest / 2;
        };
        for (int target = 0; target < targets; ++target) {
            const double place = (target + 0.5) / targets * (1 + 2 * margin) - margin;
            // A lookup holds the edge, so that must be clear.
            if (margin > 0 && (target == 0 || target == targets - 1))
                continue;
            const auto first = static_cast<int>(std::floor((place - radius) * sources));
            const auto last = static_cast<int>(std::floor((place + radius) * sources));
            for (int source = first; source <= last; ++source) {
                const int held = std::clamp(source, 0, sources - 1);
                if (wraps || isLength || held == source)
                    taps_[target].push_back({wraps ? (source % sources + sources) % sources : held,
                                             weightUpTo((source + 1.0) / sources - place) -
                                                 weightUpTo(1.0 * source / sources - place)});
            }
        }
    }

    /// Blurs along the rows of `plane`, and swaps its axes.
    Plane turned(const Plane& plane, int width) const {
        const std::size_t rows = plane.size() / width;
        Plane result(taps_.size() * rows);
        for (std::size_t row = 0; row < rows; ++row)
            for (std::size_t target = 0; target < taps_.size(); ++target)
                for (const auto& [source, weight] : taps_[target])
                    result[target * rows + row] += plane[row * width + source] * weight;
        return result;
    }

private:
    struct Tap {
        int source;
        double weight;
    };

    std::vector<std::vector<Tap>> taps_;
};

/// The shape of a cell, averaged down to `width` x `height` parts.
Plane shapeOf(const Image& picture, CellGrid grid, int cell, int width, int height, bool isOpaque) {
    const auto border = [](int part, int parts, int size) {
        return static_cast<int>(std::int64_t{part} * size / parts);
    };
    const auto run = [&](int part, int parts, int size) {
        const int first = border(part, parts, size);
        return std::pair(first, std::max(first + 1, border(part + 1, parts, size)));
    };
    Plane plane;
    for (int part = 0; part < width * height; ++part) {
        const auto [left, right] =
            run(cell % grid.columns * width + part % width, grid.columns * width, picture.width);
        const auto [top, bottom] =
            run(cell / grid.columns * height + part / width, grid.rows * height, picture.height);
        std::uint64_t sum = 0;
        for (int y = top; y < bottom; ++y)
            for (int x = left; x < right; ++x) {
                const Rgba8 texel = picture.at(x, y);
                sum += isOpaque ? std::max({texel & 255, texel >> 8 & 255, texel >> 16 & 255}) : texel >> 24;
            }
        plane.push_back(static_cast<double>(sum) / ((right - left) * (bottom - top)));
    }
    return plane;
}

} // namespace

const Image& noiseImage() {
    static const Image image = makeNoise();
    return image;
}

Image haloImage(const Image& picture, CellGrid grid, const HaloShape& shape) {
    // Eight texels to a radius, within what an atlas can spare.
    constexpr int mostSide = 1024;
    const auto sideOf = [&](int axis, int cells) {
        const auto wanted = static_cast<int>(8 * (1 + 2 * shape.margin[axis]) / shape.radius);
        return std::max(4, std::min(std::clamp(wanted, 64, 192), mostSide / cells));
    };
    const int width = sideOf(0, grid.columns);
    const int height = sideOf(1, grid.rows);
    const int sourceWidth = std::clamp(picture.width / grid.columns, 1, width);
    const int sourceHeight = std::clamp(picture.height / grid.rows, 1, height);
    const BlurAxis across(sourceWidth, width, shape.radius, shape.margin[0], shape.wraps[0]);
    const BlurAxis down(sourceHeight, height, shape.radius, shape.margin[1], shape.wraps[1]);
    const bool isOpaque = std::ranges::all_of(picture.pixels, [](Rgba8 texel) { return texel >> 24 == 255; });

    std::vector<Plane> cells;
    double densest = 1e-9;
    for (int cell = 0; cell < grid.columns * grid.rows; ++cell) {
        const Plane source = shapeOf(picture, grid, cell, sourceWidth, sourceHeight, isOpaque);
        cells.push_back(down.turned(across.turned(source, sourceWidth), sourceHeight));
        densest = std::max(densest, std::ranges::max(cells.back()));
    }
    // Scaled to its densest point, a thin line has as strong a halo as a disc.
    Image image(grid.columns * width, grid.rows * height);
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x) {
            const double density =
                cells[y / height * grid.columns + x / width][y % height * width + x % width];
            image.at(x, y) = packed({1, 1, 1, std::sqrt(std::max(density, 0.0) / densest)});
        }
    return image;
}

} // namespace driftless
