#include "core/sim/particles/particle_forces.h"

#include "core/math/assert.h"

#include <bit>

namespace driftless {
namespace {

using BlockValues = std::array<double, ParticleForces::rowsPerBlock>;

/// The kernels read whole vectors.
std::size_t paddedRows(std::size_t count) {
    DRIFTLESS_ASSERT(count <= ParticleForces::rowsPerBlock);
    return (count + tickLanes - 1) / tickLanes * tickLanes;
}

TickBlock blockOf(ParticleStore& store, std::size_t first, std::size_t count) {
    return {store.exact[ExactColumn{}] + first, store.exact.stride(), store.exact.usedMask(), count,
            store.size() - first - count};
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

/// The kernel holds a particle to its top speed before the step, so this is the velocity that it will have.
Vec2 limitedTo(double topSpeed, Vec2 velocity) {
    const double speed = topSpeed == endless ? 0 : length(velocity);
    return speed > topSpeed ? velocity * (topSpeed / speed) : velocity;
}

Vec2 offsetForce(const ParticleStore& store, std::size_t row, Instant end) {
    const OffsetDraws draws = store.offsetDrawsAt(row);
    const Instant anchor = store.anchorAt(row);
    return store.motion().offset->force(draws, secondsSince(store.birthAt(row), anchor),
                                        secondsSince(anchor, end), store.trajectoryAt(row).start.velocity,
                                        store.uniformIn(store.posesAt(row)).totalFor(draws.drag),
                                        store.steeringAt(row));
}

} // namespace

/// What acts on each row of a block beside the forces that the kernel samples itself.
struct ParticleForces::RowExtras {
    std::size_t first = 0;
    std::size_t count = 0;
    double commonStep = 0;
    const double* steps = nullptr;
    BlockValues forceX;
    BlockValues forceY;
    BlockValues windX;
    BlockValues windY;

    void add(std::size_t row, Vec2 force, Vec2 wind) {
        forceX[row] += force.x;
        forceY[row] += force.y;
        windX[row] += wind.x;
        windY[row] += wind.y;
    }
};

ParticleForces::ParticleForces(const MotionProgram& motion) {
    follow(motion);
}

void ParticleForces::clear(const MotionProgram& motion) {
    tickStart_ = stepEnd = {};
    ticksBegun_ = 0;
    follow(motion);
}

void ParticleForces::beginTick(const MotionProgram& motion, std::int64_t tick) {
    tickStart_ = tick == ticksBegun_ ? stepEnd : motion.ticks.edge(tick);
    ticksBegun_ = tick + 1;
    stepEnd = motion.ticks.edge(tick + 1);
    follow(motion);
}

void ParticleForces::follow(const MotionProgram& motion) {
    for (std::size_t placement = 0; placement < placementCount; ++placement) {
        if (waves_[placement].empty() && motion.fields[placement].waves.empty())
            continue;
        const double midway =
            (motion.cycle.seamless ? motion.cycle.placeOf(tickStart_).seconds : secondsOf(tickStart_)) +
            motion.ticks.secondsPerTick() / 2;
        waves_[placement] = motion.fields[placement].waves;
        for (NoiseWave& wave : waves_[placement]) {
            const double phase = wave.phase + (ticksBegun_ > 0 ? wave.frequency * midway : 0);
            wave.phase = phase - std::floor(phase);
        }
    }
}

void ParticleForces::transfer(StateStream& stream, const MotionProgram& motion) {
    stream.count(ticksBegun_, motion.ticks.tickAt(2 * endOfTime));
    if (stream.reads() && ticksBegun_ > 0)
        beginTick(motion, ticksBegun_ - 1);
}

bool ParticleForces::step(ParticleStore& store, std::size_t first, std::size_t count) const {
    const TickBlock block = blockOf(store, first, count);
    BlockValues elapsed;
    const bool overflowed =
        advanceAnchors(block, tickStart_, motionTimes(store, first, count, tickStart_, elapsed));
    hold(store, block, first, secondsSince(tickStart_, stepEnd));
    return overflowed;
}

/// The kernel writes whole vectors, so one particle goes through it as a copy.
void ParticleForces::holdOne(ParticleStore& store, std::size_t row) const {
    const TickBlock rows = blockOf(store, row, 1);
    std::array<double, tickLanes* static_cast<std::size_t>(ExactColumn::Count)> lanes;
    const TickBlock copy{lanes.data(), tickLanes, rows.usedMask, 1};
    for (std::uint32_t left = rows.usedMask; left != 0; left &= left - 1) {
        const auto column = static_cast<ExactColumn>(std::countr_zero(left));
        std::fill_n(copy[column], tickLanes, *rows[column]);
    }
    hold(store, copy, row, secondsSince(store.anchorAt(row), stepEnd));
    using enum ExactColumn;
    for (const ExactColumn column : {VelocityX, VelocityY, AccelerationX, AccelerationY, Drag})
        *rows[column] = *copy[column];
}

SampledForces ParticleForces::sampledIn(const ParticleStore& store, Placement placement) const {
    const MotionProgram& motion = store.motion();
    const auto index = static_cast<std::size_t>(placement);
    const bool pulls = motion.bodyPull != 0 && motion.bodyPlacement == placement;
    return {motion.fields[index].pointForces, waves_[index],
            pulls ? store.surroundings().bodies : PullingBodies(), motion.bodyPull};
}

/// Takes each row to the space of the fields, samples them there, and brings the result back.
void ParticleForces::addFields(const ParticleStore& store, Placement placement, RowExtras& rows) const {
    const std::vector<SampledZone>& zones = store.motion().fields[static_cast<std::size_t>(placement)].zones;
    const SampledForces forces =
        store.localSpace.isThatOf(placement) ? SampledForces{} : sampledIn(store, placement);
    if (zones.empty() && forces.empty())
        return;
    const auto viewAt = [&](std::size_t row) {
        return viewOf(placement, store.spaceAt(rows.first + row),
                      store.timeAt(rows.first + row, store.anchorAt(rows.first + row)));
    };
    BlockValues x;
    BlockValues y;
    std::fill_n(x.begin(), paddedRows(rows.count), 0);
    std::fill_n(y.begin(), paddedRows(rows.count), 0);
    const bool viewsDiffer = store.posesDiffer() || store.localSpace.glide.isOn();
    SpaceView view = viewAt(0);
    for (std::size_t row = 0; row < rows.count; ++row) {
        view = viewsDiffer ? viewAt(row) : view;
        const auto [position, unlimited] = store.trajectoryAt(rows.first + row).start;
        const Vec2 velocity = limitedTo(store.motion().topSpeed, unlimited);
        const double step = rows.steps != nullptr ? rows.steps[row] : rows.commonStep;
        const Vec2 midway = view.toParticle.inversePoint(position + (velocity - view.drift) * (step / 2));
        x[row] = midway.x;
        y[row] = midway.y;
        for (const auto& [pose, zone] : zones)
            if (zone.box.contains(pose.inversePoint(midway)))
                rows.add(row, {}, view.toParticle.vector(pose.vector(zone.wind)));
    }
    if (forces.empty())
        return;
    sampleForces(forces, rows.count, x.data(), y.data());
    for (std::size_t row = 0; row < rows.count; ++row)
        rows.add(row, (viewsDiffer ? viewAt(row) : view).toParticle.vector({x[row], y[row]}), {});
}

void ParticleForces::hold(const ParticleStore& store, const TickBlock& block, std::size_t first,
                          double step) const {
    const MotionProgram& motion = store.motion();
    BlockValues steps;
    TickExtras extras{motionTimes(store, first, block.count, stepEnd, steps)};
    const bool sharesUniform = store.sharesAxes();
    RowExtras rows;
    if (motion.offsetIsForce || motion.samplesElsewhere ||
        !motion.fields[static_cast<std::size_t>(motion.placement)].zones.empty()) {
        rows.first = first;
        rows.count = block.count;
        rows.commonStep = step;
        rows.steps = extras.step;
        for (BlockValues* values : {&rows.forceX, &rows.forceY, &rows.windX, &rows.windY})
            std::fill_n(values->begin(), paddedRows(block.count), 0);
        for (std::size_t placement = 0; placement < placementCount; ++placement)
            addFields(store, static_cast<Placement>(placement), rows);
        for (std::size_t row = 0; motion.offsetIsForce && row < block.count; ++row)
            rows.add(row, offsetForce(store, first + row, stepEnd), {});
        extras = {extras.step, rows.forceX.data(), rows.forceY.data(), rows.windX.data(), rows.windY.data()};
    }
    TickForces forces{store.uniformIn(store.posesAt(first)), motion.quadraticDrag, motion.topSpeed,
                      motion.isGrouped ? SampledForces{} : sampledIn(store, motion.placement)};
    // They take the place of the common ones, so that a particle's bits do not depend on the others' poses.
    std::array<BlockValues, 4> uniform;
    for (std::size_t row = 0; !sharesUniform && row < paddedRows(block.count); ++row) {
        const auto [acceleration, wind] =
            row < block.count ? store.uniformIn(store.posesAt(first + row)) : UniformForces{};
        uniform[0][row] = acceleration.x;
        uniform[1][row] = acceleration.y;
        uniform[2][row] = wind.x;
        uniform[3][row] = wind.y;
    }
    if (!sharesUniform)
        extras.uniform = {uniform[0].data(), uniform[1].data(), uniform[2].data(), uniform[3].data()};
    holdForces(block, forces, step, extras);
}

} // namespace driftless
