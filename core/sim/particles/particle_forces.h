#pragma once

#include "core/motion/wind_border.h"
#include "core/sim/particles/particle_store.h"

namespace driftless {

/// Works out the forces on particles, from their anchors. On ticks, it samples them and holds them until
/// `stepEnd`.
class ParticleForces {
public:
    /// Rows that go through the kernels together, and stay in the first-level cache between them.
    static constexpr std::size_t rowsPerBlock = 256;

    explicit ParticleForces(const MotionProgram& motion);

    void clear(const MotionProgram& motion);
    void beginTick(const MotionProgram& motion, std::int64_t tick);
    /// Takes in a change of the fields within the tick.
    void follow(const MotionProgram& motion);
    /// Moves the anchors of up to `rowsPerBlock` rows to the start of the tick, and holds their forces.
    /// Returns whether any may have overflowed.
    bool step(ParticleStore& store, std::size_t first, std::size_t count) const;
    void holdOne(ParticleStore& store, std::size_t row) const;
    void transfer(StateStream& stream, const MotionProgram& motion);

    Instant tickStart() const { return tickStart_; }
    /// The end of the tick, or of a step of a head start.
    Instant stepEnd;

private:
    struct RowExtras;

    void hold(const ParticleStore& store, const TickBlock& block, std::size_t first, double step) const;
    SampledForces sampledIn(const ParticleStore& store, Placement placement) const;
    void addFields(const ParticleStore& store, Placement placement, RowExtras& rows) const;

    std::int64_t ticksBegun_ = 0;
    Instant tickStart_;
    /// By placement, with their phases in the middle of the tick.
    std::array<std::vector<NoiseWave>, placementCount> waves_;
};

/// The forces on one particle. On ticks, asking for them writes them to its row.
class RowForces final : public WindForces {
public:
    /// `areHeld` if the row has this step's forces already, for the zone wind that it holds.
    RowForces(ParticleStore& store, std::size_t row, const ParticleForces& forces, bool areHeld)
        : store_(store), row_(row), forces_(forces), areHeld_(areHeld) {}

    Instant stepEnd() const { return forces_.stepEnd; }

    Trajectory trajectoryIn(Vec2 zoneWind) override {
        if (!store_.motion().onTicks) {
            const double drag = store_.exact[ExactColumn::OwnDrag][row_];
            return {store_.trajectoryAt(row_).start,
                    store_.uniformIn(store_.posesAt(row_)).plusWind(zoneWind).totalFor(drag), drag};
        }
        if (!store_.motion().zones.empty()) {
            areHeld_ &= std::exchange(store_.exact[ExactColumn::ZoneWindX][row_], zoneWind.x) == zoneWind.x;
            areHeld_ &= std::exchange(store_.exact[ExactColumn::ZoneWindY][row_], zoneWind.y) == zoneWind.y;
        }
        if (!std::exchange(areHeld_, true))
            forces_.holdOne(store_, row_);
        return store_.trajectoryAt(row_);
    }

private:
    ParticleStore& store_;
    std::size_t row_;
    const ParticleForces& forces_;
    bool areHeld_;
};

} // namespace driftless
