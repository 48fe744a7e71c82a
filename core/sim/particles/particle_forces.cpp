#include "core/sim/particles/particle_forces.h"

#include "core/math/assert.h"

namespace driftless {
namespace {

using BlockValues = std::array<double, ParticleForces::rowsPerBlock>;

/// The kernels read whole vectors.
std::size_t paddedRows(std::size_t count) {
    DRIFTLESS_ASSERT(count <= ParticleForces::rowsPerBlock);
    return (count + tickLanes - 1) / tickLanes * tickLanes;
}

TickBlock blockOf(ParticleStore& store, std::size_t first, std::size_t count) {
    TickBlock block{.count = count};
    for (std::size_t column = 0; column < block.columns.size(); ++column)
        if (const auto name = static_cast<ExactColumn>(column); store.exact.has(name))
            block.columns[column] = store.exact[name] + first;
    return block;
}

/// Each row's time from its anchor to `end`, on its motion clock. Null if there is no such clock.
const double* motionTimes(const ParticleStore& store, std::size_t first, std::size_t count, Instant end,
                          BlockValues& times) {
    if (!store.motion().clock)
        return nullptr;
    for (std::size_t row = 0; row < paddedRows(count); ++row)
        times[row] = row < count ? store.motionTime(first + row, store.anchorAt(first + row), end) : 0;
    return times.data();
}

Vec2 offsetForce(const ParticleStore& store, std::size_t row, Instant end) {
    const OffsetDraws draws = store.offsetDrawsAt(row);
    const Instant anchor = store.anchorAt(row);
    return store.motion().offset->force(draws, secondsSince(store.birthAt(row), anchor),
                                        secondsSince(anchor, end), store.trajectoryAt(row).start.velocity,
                                        store.uniform.totalFor(draws.drag), store.steeringAt(row));
}

} // namespace

void ParticleForces::clear(const MotionProgram& motion) {
    stepEnd = {};
    waves_ = motion.waves;
}

void ParticleForces::beginTick(const MotionProgram& motion, std::int64_t tick) {
    const Instant now = motion.ticks.edge(tick);
    stepEnd = motion.ticks.edge(tick + 1);
    const double midway = (motion.cycle.seamless ? motion.cycle.placeOf(now).seconds : secondsOf(now)) +
                          motion.ticks.secondsPerTick() / 2;
    for (std::size_t index = 0; index < waves_.size(); ++index) {
        const double phase = motion.waves[index].phase + motion.waves[index].frequency * midway;
        waves_[index].phase = phase - std::floor(phase);
    }
}

void ParticleForces::step(ParticleStore& store, std::size_t first, std::size_t count, Instant now,
                          PullingBodies bodies) const {
    const TickBlock block = blockOf(store, first, count);
    BlockValues elapsed;
    advanceAnchors(block, now, motionTimes(store, first, count, now, elapsed));
    hold(store, block, first, secondsSince(now, stepEnd), bodies);
}

/// The kernel writes whole vectors, so one particle goes through it as a copy.
void ParticleForces::holdOne(ParticleStore& store, std::size_t row, PullingBodies bodies) const {
    const TickBlock rows = blockOf(store, row, 1);
    TickBlock copy = rows;
    std::array<std::array<double, tickLanes>, static_cast<std::size_t>(ExactColumn::Count)> lanes;
    for (std::size_t column = 0; column < lanes.size(); ++column) {
        if (rows.columns[column] != nullptr) {
            lanes[column].fill(*rows.columns[column]);
            copy.columns[column] = lanes[column].data();
        }
    }
    hold(store, copy, row, secondsSince(store.anchorAt(row), stepEnd), bodies);
    using enum ExactColumn;
    for (const ExactColumn column : {VelocityX, VelocityY, AccelerationX, AccelerationY, Drag})
        *rows[column] = *copy[column];
}

void ParticleForces::hold(const ParticleStore& store, const TickBlock& block, std::size_t first, double step,
                          PullingBodies bodies) const {
    const MotionProgram& motion = store.motion();
    BlockValues steps;
    BlockValues forceX;
    BlockValues forceY;
    TickExtras extras{motionTimes(store, first, block.count, stepEnd, steps)};
    if (motion.offsetIsForce) {
        for (std::size_t row = 0; row < paddedRows(block.count); ++row) {
            const Vec2 force = row < block.count ? offsetForce(store, first + row, stepEnd) : Vec2{};
            forceX[row] = force.x;
            forceY[row] = force.y;
        }
        extras.accelerationX = forceX.data();
        extras.accelerationY = forceY.data();
    }
    holdForces(block,
               {store.uniform, motion.quadraticDrag, motion.topSpeed, motion.pointForces, waves_,
                motion.bodyPull != 0 ? bodies : PullingBodies(), motion.bodyPull},
               step, extras);
}

} // namespace driftless
