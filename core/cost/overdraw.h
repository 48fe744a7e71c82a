#pragma once

#include "core/render/image.h"
#include "core/sim/output/snapshot.h"

// What a GPU fills: each sprite's whole quad and each triangle of a strip, however transparent they are, with
// the room that a halo or a warp adds.
namespace driftless {

/// In square meters. What overlaps counts each time.
double filledArea(const Layer& layer);

/// How often the pixels that are filled at all are filled.
struct OverdrawDepth {
    double mean = 0;
    int most = 0;
};

/// Counts how often each pixel is filled. As on a GPU, a shape fills the pixels whose centers it holds, and
/// two that share an edge fill no pixel twice.
class OverdrawMap {
public:
    /// The rectangle `view` of the world fills the map.
    OverdrawDepth count(const Snapshot& snapshot, const Bounds& view, int width, int height);
    int at(int x, int y) const { return counts_[indexOf(x, y)]; }
    /// `canvas` has the size that was counted.
    void paint(Image& canvas) const;

private:
    std::size_t indexOf(int x, int y) const { return static_cast<std::size_t>(y) * (width_ + 1) + x; }
    void addEdge(Vec2 from, Vec2 to, int turn);

    int width_ = 0;
    int height_ = 0;
    /// While shapes are added, each holds its difference from the pixel to its left.
    std::vector<int> counts_;
};

/// Counts above this have its color.
constexpr int hottestCount = 64;
/// Opaque. Each doubling of the count is an equal step, from dark to bright.
Rgba8 heatColor(int count);

} // namespace driftless
