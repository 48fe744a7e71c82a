#include "core/exchange/import/pixi_shape.h"
#include "core/exchange/import/conversion.h"

namespace driftless {
namespace {

using Chain = std::vector<Vec2>;

constexpr double widestCone = 3600; ///< degrees

/// A polyline cannot lift its pen, so several chains are drawn into a mask.
void drawChains(const std::vector<Chain>& chains, Emitter& emitter) {
    constexpr double maskPixels = 256;
    Vec2 low = chains.front().front();
    Vec2 high = low;
    for (const Chain& chain : chains) {
        for (const Vec2 point : chain) {
            low = {std::min(low.x, point.x), std::min(low.y, point.y)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y)};
        }
    }
    const double pixel = std::max(high.x - low.x, high.y - low.y) / (maskPixels - 1);
    const auto cellOf = [&](double offset) {
        return static_cast<std::size_t>(std::max(0.0, offset / pixel + 0.5));
    };
    const std::size_t columns = cellOf(high.x - low.x) + 1;
    const std::size_t rows = cellOf(high.y - low.y) + 1;
    Shape& shape = emitter.shape;
    shape.type = ShapeType::Mask;
    shape.size = Vec2{static_cast<double>(columns), static_cast<double>(rows)} * pixel;
    shape.mask.assign(rows, std::string(columns, '.'));
    emitter.position += low + (shape.size - Vec2{pixel, pixel}) / 2;
    for (const Chain& chain : chains) {
        for (std::size_t index = 1; index < chain.size(); ++index) {
            const int steps = 1 + static_cast<int>(length(chain[index] - chain[index - 1]) / pixel);
            for (int step = 0; step <= steps; ++step) {
                const Vec2 offset =
                    mix(chain[index - 1], chain[index], static_cast<double>(step) / steps) - low;
                shape.mask[rows - 1 - std::min(cellOf(offset.y), rows - 1)]
                          [std::min(cellOf(offset.x), columns - 1)] = '#';
            }
        }
    }
}

void convertChains(std::vector<Chain> chains, Emitter& emitter, ImportReport& report) {
    std::erase_if(chains, [](const Chain& chain) {
        return std::none_of(chain.begin(), chain.end(),
                            [&](Vec2 point) { return length(point - chain.front()) > 0.01; });
    });
    if (chains.size() == 1) {
        emitter.shape.type = ShapeType::Polyline;
        emitter.shape.points = chains.front();
    } else if (chains.empty()) {
        report.note("polygonalChain", msg("The chain has no length, so particles start at one point. Choose "
                                          "another Shape to spread them."));
    } else {
        drawChains(chains, emitter);
        report.note("polygonalChain",
                    msg("The separate chains become one image mask, 256 pixels across, which emits along the "
                        "same lines. Their points can no longer be dragged."));
    }
}

/// A burst from one point is a launch cone, which may overlap itself.
void fanOut(const PixiSpawn& spawn, double perWave, Motion& motion) {
    motion.evenSpread = spawn.burstSpacing != 0;
    motion.direction += spawn.burstStart + spawn.burstSpacing * (perWave - 1) / 2;
    motion.spread = !motion.evenSpread ? 360 : perWave > 1 ? std::abs(spawn.burstSpacing) * perWave : 0;
}

void convertBurst(const PixiSpawn& spawn, double perWave, Shape& ring, ImportReport& report) {
    // A ring of no size has no outward direction.
    constexpr double leastRadius = 0.001;
    ring.type = ShapeType::Ring;
    ring.radius = std::max(std::abs(spawn.radius.max), leastRadius);
    ring.outward = true;
    if (spawn.burstSpacing == 0)
        return;
    const double spacing = std::abs(spawn.burstSpacing);
    const double sweep = perWave > 1 ? spacing * perWave : 0;
    const double first = spawn.burstStart + std::min(0.0, spawn.burstSpacing * (perWave - 1));
    const bool closed = sweep > 360 - 1e-6;
    // An arc puts each particle in the middle of its share; a whole ring puts it at the start.
    ring.evenly = true;
    ring.arcStart = closed ? first : first - sweep / perWave / 2;
    ring.arcSweep = closed ? 360 : sweep;
    if (sweep > 360 + 1e-6)
        report.note("spawnBurst", msg("The wave goes around more than once. Here its particles are spaced "
                                      "evenly over one turn, so their angles differ from those in pixi."));
}

} // namespace

void convertPixiSpawn(const PixiSpawn& spawn, double perWave, Emitter& emitter, ImportReport& report) {
    Shape& shape = emitter.shape;
    emitter.position += spawn.origin + spawn.size / 2;
    switch (spawn.type) {
    case PixiSpawn::Type::Point:
        break;
    case PixiSpawn::Type::Rectangle:
        shape.type = ShapeType::Rectangle;
        shape.size = {std::abs(spawn.size.x), std::abs(spawn.size.y)};
        break;
    case PixiSpawn::Type::Torus:
        shape.type = spawn.radius.min > 0 ? ShapeType::Ring : ShapeType::Disc;
        shape.radius = spawn.radius.max;
        shape.thickness = spawn.radius.min > 0 ? spawn.radius.max - spawn.radius.min : 0;
        shape.distribution = RadialDistribution::Radius;
        shape.outward = spawn.headsOutward;
        break;
    case PixiSpawn::Type::Chains:
        convertChains(spawn.chains, emitter, report);
        break;
    case PixiSpawn::Type::Burst:
        if (spawn.radius == Range(0) && emitter.motion.spread == 0 &&
            std::abs(spawn.burstSpacing) * perWave <= widestCone)
            fanOut(spawn, perWave, emitter.motion);
        else
            convertBurst(spawn, perWave, shape, report);
        break;
    }
    if (shape.outward)
        shape.outwardTurn = emitter.motion.direction;
}

} // namespace driftless
