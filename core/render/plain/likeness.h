#pragma once

#include "core/render/image_header.h"
#include "core/sim/output/snapshot.h"

// What stands in for materials where there is no shader: pictures with the gradient map and the mask baked
// in, and halos. core/render/plain/passes.h draws with them.

namespace driftless {

/// Red, green, blue and alpha at even shifts of a ramp, from -1 to 1.
constexpr int shiftSteps = 16;
using RampTints = std::array<std::array<float, 4>, shiftSteps + 1>;

/// How common a picture's grays are, from which the mean color under any ramp follows.
class GrayShares {
public:
    /// Those of a soft white shape, for a picture whose pixels only the game has.
    GrayShares();
    explicit GrayShares(const Image& premultiplied);

    /// Both are premultiplied.
    Color mean() const { return mean_; }
    Color meanUnder(const RampShading& ramp, double shift) const;
    /// The straight color that gives a texture the mean color of the picture under a ramp, at a step of its
    /// shift.
    RampTints::value_type tintUnder(const RampShading& ramp, int step, Color textureMean) const;
    /// The share of the picture's light that comes from grays above this one.
    double lightAbove(double gray) const;

private:
    static constexpr std::size_t bins = 32;

    void sumLight();

    /// Sums over the texels of a bin, as shares of all texels.
    std::array<double, bins> alphas_{};
    std::array<double, bins> shown_{};         ///< of those that are not all but transparent
    std::array<double, bins + 1> lightFrom_{}; ///< in this bin and all above it
    Color mean_{0.5, 0.5, 0.5, 0.5};
};

struct LayerLikeness {
    struct Mapped {
        RampShading ramp;
        std::uint32_t texture = 0;
        RampTints tints{}; ///< for that texture
    };

    std::uint32_t texture = 0;
    /// Of a mask that is drawn in place of the picture, of which only the first cell shows.
    std::optional<CellGrid> maskGrid;
    GrayShares grays;
    std::vector<Mapped> mapped; ///< `texture` under the ramps that were foreseen

    std::uint32_t halo = 0;
    bool haloHasCells = false;
    double haloStrength = 0; ///< that it was baked with
};

struct Likeness {
    std::vector<std::optional<LayerLikeness>> layers; ///< empty if the effect has no material
    std::vector<ImageSize> sizes;                     ///< of each texture; 0 where it is not known
};

/// `snapshots` are of the plain effect and of each variant. `textures` have straight alpha, and no pixels for
/// an image file. What is baked is added to them.
std::vector<std::optional<LayerLikeness>> bakeLikenesses(std::span<const Snapshot> snapshots,
                                                         std::vector<Image>& textures);

/// The alpha of a halo of this density.
inline double haloAlpha(double density) {
    return density / std::sqrt(1 + density * density);
}

} // namespace driftless
