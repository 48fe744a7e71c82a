#include "core/sim/look/strip_kernel.h"

#include "core/parallel/dispatch.h"
#include "core/sim/look/strip_edges.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/look/strip_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/math/curve_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {
namespace {

struct alignas(64) PointColumns {
    StripBlock::Column<double> x;
    StripBlock::Column<double> y;

    HWY_INLINE Vec2Lanes from(std::size_t index) const { return {loadReal(&x[index]), loadReal(&y[index])}; }
    HWY_INLINE void set(std::size_t index, Vec2Lanes points) {
        store(points.x, &x[index]);
        store(points.y, &y[index]);
    }
};

/// Gives the places around the points harmless values.
HWY_INLINE void pad(StripBlock& block) {
    for (const std::size_t index : {StripBlock::start - realLanes, block.end, block.end + realLanes}) {
        for (auto* column : {&block.x, &block.y, &block.along, &block.width, &block.isHead})
            store(1, &(*column)[index]);
        storePacked({}, &block.color[index]);
    }
}

HWY_INLINE void paintPoints(StripBlock& block, const StripPaint& paint) {
    const StripLook& look = paint.program.look;
    const std::size_t end = block.end;
    for (std::size_t index = StripBlock::start; index < end; index += realLanes) {
        const Real along = loadReal(&block.along[index]);
        store(look.width * valueAt(paint.program.widthAlong, along) * loadReal(&block.width[index]),
              &block.width[index]);
    }
    for (std::size_t index = StripBlock::start; index < end; index += realLanes) {
        const Real along = loadReal(&block.along[index]);
        const RgbaLanes own =
            look.inheritColor ? loadUnpacked(&block.color[index]) : inAllLanes<RgbaLanes>(paint.tint);
        storePacked(own * colorAt(look.colorAlong, along), &block.color[index]);
    }
}

} // namespace

void shapeStripsKernel(StripBlock& block, const std::optional<StripPaint>& paint, double growth) {
    constexpr std::size_t start = StripBlock::start;
    const std::size_t end = block.end;
    pad(block);
    for (std::size_t index = start; index < end; index += realLanes) {
        store(loadReal(&block.x[index]), &block.leftX[index]);
        store(loadReal(&block.y[index]), &block.leftY[index]);
    }
    for (std::size_t index = start; index < end; index += realLanes) {
        store(loadReal(&block.leftX[index]), &block.x[index]);
        store(loadReal(&block.leftY[index]), &block.y[index]);
    }
    if (paint)
        paintPoints(block, *paint);
    const auto centersFrom = [&](std::size_t index) HWY_ATTR {
        return Vec2Lanes{loadReal(&block.x[index]), loadReal(&block.y[index])};
    };
    const auto headsFrom = [&](std::size_t index) HWY_ATTR { return loadReal(&block.isHead[index]) > 0; };
    const auto markRough = [&](std::size_t index, RealMask isRough) HWY_ATTR {
        store(choose(isRough, 1, loadReal(&block.isRough[index])), &block.isRough[index]);
    };

    PointColumns onwards;
    PointColumns lefts;
    PointColumns rights;
    for (PointColumns* columns : {&onwards, &lefts, &rights})
        columns->set(start - realLanes, {});
    for (std::size_t index = start; index < end; index += realLanes) {
        const Vec2Lanes center = centersFrom(index);
        const Vec2Lanes step =
            choose(headsFrom(index + 1), center - centersFrom(index - 1), centersFrom(index + 1) - center);
        onwards.set(index, normalizedOr(step, {1, 0}));
        store(length(step), &block.stepLength[index]);
        store(choose(hn::And(equal(step.x, 0), equal(step.y, 0)), 1, 0), &block.isRough[index]);
    }
    // Each loop has one division to wait for, so that the processor can work on several vectors at once.
    PointColumns& throughs = lefts;
    for (std::size_t index = start; index < end; index += realLanes) {
        const Vec2Lanes onward = onwards.from(index);
        const Vec2Lanes arriving = choose(headsFrom(index), onward, onwards.from(index - 1));
        throughs.set(index, normalizedOr(arriving + onward, onward));
        markRough(index, dot(arriving, onward) < sharpestTurn);
    }
    for (std::size_t index = start; index < end; index += realLanes) {
        const Vec2Lanes through = throughs.from(index);
        const Real halfWidth = magnitude(loadReal(&block.width[index])) * 0.5 * growth;
        const Vec2Lanes side =
            perpendicular(through) * (halfWidth / greater(dot(through, onwards.from(index)), sharpestMiter));
        lefts.set(index, centersFrom(index) + side);
        rights.set(index, centersFrom(index) - side);
    }
    const double inset = insetOfVertices(growth);
    for (std::size_t index = start; index < end; index += realLanes) {
        const Vec2Lanes left = lefts.from(index);
        const Vec2Lanes right = rights.from(index);
        const Vec2Lanes arriving = onwards.from(index - 1);
        markRough(index,
                  hn::AndNot(headsFrom(index), hn::Or(dot(left - lefts.from(index - 1), arriving) < 0,
                                                      dot(right - rights.from(index - 1), arriving) < 0)));
        const Vec2Lanes margin = (right - left) * inset;
        store(left.x + margin.x, &block.leftX[index]);
        store(left.y + margin.y, &block.leftY[index]);
        store(right.x - margin.x, &block.rightX[index]);
        store(right.y - margin.y, &block.rightY[index]);
    }
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {

void shapeStrips(StripBlock& block, const std::optional<StripPaint>& paint, double growth) {
    DRIFTLESS_DISPATCH(shapeStripsKernel)(block, paint, growth);
}

} // namespace driftless
#endif
