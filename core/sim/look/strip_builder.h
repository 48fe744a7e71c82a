#pragma once

#include "core/sim/look/jointed_strip.h"
#include "core/sim/look/strip_kernel.h"

namespace driftless {

/// Builds a layer's triangle strips point by point, from the head of each to its tail. It gathers a block of
/// points for vector code, and leaves the strips that turn out not to be smooth to a `JointedStrip`.
class StripBuilder {
public:
    StripBuilder(Layer& layer, const StripRoom& room, std::optional<StripPaint> paint = {});

    /// Begins a strip of at most so many points. With a `tileLength` its texture repeats.
    void begin(std::size_t points, std::optional<double> tileLength = {}, std::uint32_t frame = 0);
    /// `along` runs from 0 at the head to 1 at the tail. A negative width at the head mirrors the picture.
    void add(Vec2 position, double along, double width, Rgba8 color) {
        if (block_.end == StripBlock::start + StripBlock::most)
            layBlock(true);
        const std::size_t index = block_.end++;
        block_.x[index] = position.x;
        block_.y[index] = position.y;
        block_.along[index] = along;
        block_.width[index] = width;
        block_.color[index] = color;
    }
    /// Gives the last point its values, as each needs in a layer with a material.
    void shade(const ShadeValues& values) { shades_[block_.end - 1].values = values; }
    /// After the last strip.
    void finish() { layBlock(false); }

private:
    /// A block ends at about so many points, and then stays in the first-level cache.
    static constexpr std::size_t usualPoints = 128;

    // These leave their memory as it is until they are used.
    struct Begun {
        std::size_t first;
        double tileLength; ///< negative without tiles
        std::uint32_t frame;
    };
    union Shade {
        ShadeValues values;
        Shade() {}
    };

    void layBlock(bool cutsLastStrip);
    void addSmooth(std::size_t first, std::size_t end, std::optional<double> tileLength);

    Strips& strips_;
    std::optional<StripPaint> paint_;
    double growth_;
    JointedStrip jointed_;
    bool firstIsCut_ = false; ///< its head lay in the block before
    std::size_t begunCount_ = 0;
    std::array<Begun, usualPoints / 2> begun_;
    StripBlock block_;
    StripBlock::Column<Shade> shades_;
};

} // namespace driftless
