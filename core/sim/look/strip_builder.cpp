#include "core/sim/look/strip_builder.h"

#include "core/math/assert.h"

namespace driftless {

StripBuilder::StripBuilder(Layer& layer, const StripRoom& room, std::optional<StripPaint> paint)
    : strips_(layer.strips), paint_(paint), growth_(layer.growth().y), jointed_(layer, room) {}

void StripBuilder::begin(std::size_t points, std::optional<double> tileLength, std::uint32_t frame) {
    if (block_.end - StripBlock::start + points > usualPoints || begunCount_ == begun_.size())
        layBlock(false);
    begun_[begunCount_++] = {block_.end, tileLength.value_or(-1), frame};
}

void StripBuilder::layBlock(bool cutsLastStrip) {
    if (begunCount_ == 0)
        return;
    const std::span<const Begun> begun(begun_.data(), begunCount_);
    std::fill(&block_.isHead[StripBlock::start], &block_.isHead[block_.end], 0.0);
    for (const Begun& strip : begun)
        block_.isHead[strip.first] = 1;
    shapeStrips(block_, paint_, growth_);

    for (const Begun& strip : begun) {
        const bool isLast = &strip == &begun.back();
        const std::size_t end = isLast ? block_.end : (&strip + 1)->first;
        const bool goesOn = isLast && cutsLastStrip;
        const bool isCut = std::exchange(firstIsCut_, goesOn) || goesOn;
        const auto tileLength = strip.tileLength < 0 ? std::nullopt : std::optional(strip.tileLength);
        if (strips_.hasFrame)
            strips_.frame[strips_.count] = strip.frame;
        if (!isCut && end - strip.first >= 2 &&
            std::all_of(&block_.isRough[strip.first], &block_.isRough[end],
                        [](double flag) { return flag == 0; })) {
            addSmooth(strip.first, end, tileLength);
            continue;
        }
        for (std::size_t index = strip.first; index < end; ++index)
            jointed_.add({block_.x[index], block_.y[index]}, block_.along[index], block_.width[index],
                         static_cast<Rgba8>(block_.color[index]),
                         strips_.hasShade ? shades_[index].values : ShadeValues{});
        if (!goesOn)
            jointed_.finish(tileLength);
    }
    begun_[0] = {StripBlock::start, begun.back().tileLength, begun.back().frame};
    begunCount_ = cutsLastStrip ? 1 : 0;
    block_.end = StripBlock::start;
}

void StripBuilder::addSmooth(std::size_t first, std::size_t end, std::optional<double> tileLength) {
    const std::size_t firstVertex = strips_.vertexCount();
    DRIFTLESS_ASSERT(firstVertex + 2 * (end - first) <= strips_.vertices.size());
    double distance = 0;
    for (std::size_t index = first; tileLength && index < end; distance += block_.stepLength[index++])
        block_.along[index] = distance / *tileLength;
    const bool isMirrored = std::signbit(block_.width[first]);
    StripVertex* left = &strips_.vertices[firstVertex + (isMirrored ? 1 : 0)];
    StripVertex* right = &strips_.vertices[firstVertex + (isMirrored ? 0 : 1)];
    const float leftV = isMirrored ? 1 : 0;
    for (std::size_t index = first, vertex = 0; index < end; ++index, vertex += 2) {
        const auto u = static_cast<float>(block_.along[index]);
        const auto color = static_cast<Rgba8>(block_.color[index]);
        left[vertex] = {block_.leftX[index], block_.leftY[index], u, leftV, color};
        right[vertex] = {block_.rightX[index], block_.rightY[index], u, 1 - leftV, color};
    }
    for (std::size_t index = first; strips_.hasShade && index < end; ++index)
        strips_.shade[firstVertex / 2 + index - first] = shades_[index].values;
    strips_.ends[strips_.count++] = static_cast<std::uint32_t>(firstVertex + 2 * (end - first));
}

} // namespace driftless
