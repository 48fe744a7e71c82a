#include "core/motion/wind_border.h"
#include "core/sim/particles/population_rows.h"

namespace driftless {
namespace {

/// Rows that go through the kernels together, and stay in the first-level cache between them.
constexpr std::size_t rowsPerBlock = 256;
constexpr std::size_t rowsPerJob = 16 * rowsPerBlock;

using BlockValues = std::array<double, rowsPerBlock>;

} // namespace

DetourDraws Population::detourDraws(std::size_t index) const {
    const BirthRecord& record = pool_.recordAt(index);
    const Motion& motion = program_->emitter.motion;
    const Vec2 origin{pool_.exact[ExactColumn::OriginX][index], pool_.exact[ExactColumn::OriginY][index]};
    DetourDraws draws{{record.position - origin, record.velocity},
                      drawn(motion.drag, record.key, Channel::Drag),
                      record.lifetime};
    if (motion.orbit)
        draws.orbitSpeed = drawn(motion.orbit->speed, record.key, Channel::OrbitSpeed);
    draws.steeringAngle = pool_.exact[ExactColumn::SteeringAngle][index];
    if (motion.addedVelocity)
        draws.addedVelocity = {drawn(motion.addedVelocity->x, record.key, Channel::AddedX),
                               drawn(motion.addedVelocity->y, record.key, Channel::AddedY)};
    return draws;
}

Phase2 Population::stateAt(std::size_t index, Instant time, Vec2 hostWind) const {
    const EmitterProgram& program = *program_;
    Phase2 state = segmentAt(index, hostWind).at(motionTime(index, anchorAt(index), time));
    if (program.warp || program.detour) {
        const double age = secondsSince(pool_.birthAt(index), time);
        if (program.warp)
            state.velocity = state.velocity * program.warp->valueAt(age, pool_.recordAt(index).lifetime);
        if (program.detour && !program.detourIsForce) {
            const Phase2 detour = program.detour->at(detourDraws(index), age, steeringAt(index));
            state = {state.position + detour.position, state.velocity + detour.velocity};
        }
    }
    return state;
}

Vec2 Population::pastPosition(std::size_t index, double age, const PastAnchor* anchor, Vec2 hostWind,
                              SteeringCursor& steering) const {
    const EmitterProgram& program = *program_;
    const Instant birth = pool_.birthAt(index);
    const double anchorAge = anchor != nullptr ? anchor->age : 0;
    const double time = program.warp ? motionTime(index, birth + anchorAge, birth + age) : age - anchorAge;
    const Vec2 position =
        (anchor != nullptr ? anchor->segment() : segmentAt(index, hostWind)).at(time).position;
    return program.detour && !program.detourIsForce
               ? position + program.detour->at(detourDraws(index), age, steering).position
               : position;
}

SteeringCursor Population::steeringForWalkBack(std::size_t index) const {
    SteeringCursor cursor = steering_.empty() ? SteeringCursor{} : steeringAt(index);
    cursor.reversible = true;
    return cursor;
}

/// The acceleration that gives a free particle, by the end of the tick, the velocity of its closed form. The
/// speed over life scales the particle's own part of the velocity, so it still brakes after a bounce.
Vec2 Population::detourForce(std::size_t index, Vec2 hostWind) const {
    const Motion& motion = program_->emitter.motion;
    const DetourDraws draws = detourDraws(index);
    const double age = secondsSince(pool_.birthAt(index), anchorAt(index));
    const double step = secondsSince(anchorAt(index), tickEnd_);
    if (step < 1e-9)
        return {};
    const Vec2 before = program_->detour->velocityAt(draws, age, steeringAt(index));
    // An event may come before the end of the tick, and would find the cursor ahead of it.
    SteeringCursor ahead = steeringAt(index);
    const Vec2 after = program_->detour->velocityAt(draws, age + step, ahead);
    const auto paceAt = [&](double when) {
        return std::max(motion.speedOverLife.at(lifeShare(when, draws.lifetime)), leastPace);
    };
    const double paceBefore = paceAt(age);
    const double paceAfter = paceAt(age + step);

    const Vec2 velocity = segmentAt(index, hostWind).start.velocity;
    const Vec2 push = motion.acceleration + (motion.wind + hostWind) * draws.drag;
    const Phase2 own{{}, (velocity - before) / paceBefore};
    const Vec2 wanted =
        advanced(own, push, draws.drag, step * (paceBefore + paceAfter) / 2).velocity * paceAfter + after;
    const MotionWeights weights = motionWeights(draws.drag, step);
    return (wanted - velocity * weights.decay) / weights.first - push;
}

/// Works out the forces on one particle from its anchor. On ticks, that writes them to its row.
class Population::RowForces final : public WindForces {
public:
    RowForces(Population& population, std::size_t index, const Environment& environment, bool areHeld)
        : population_(population), index_(index), environment_(environment), areHeld_(areHeld) {}

    Segment segmentIn(Vec2 zoneWind) override {
        const EmitterProgram& program = *population_.program_;
        auto& columns = population_.pool_.exact;
        if (!program.ticks) {
            const Motion& motion = program.emitter.motion;
            const double drag = columns[ExactColumn::OwnDrag][index_];
            return {population_.segmentAt(index_, {}).start,
                    motion.acceleration + (motion.wind + environment_.hostWind + zoneWind) * drag, drag};
        }
        if (!program.zones.empty()) {
            areHeld_ &= std::exchange(columns[ExactColumn::ZoneWindX][index_], zoneWind.x) == zoneWind.x;
            areHeld_ &= std::exchange(columns[ExactColumn::ZoneWindY][index_], zoneWind.y) == zoneWind.y;
        }
        if (!std::exchange(areHeld_, true))
            population_.holdForcesOnOne(index_, environment_);
        return population_.segmentAt(index_, {});
    }

private:
    Population& population_;
    std::size_t index_;
    const Environment& environment_;
    bool areHeld_;
};

void Population::beginSegment(std::size_t index, const Environment& environment, bool isBend) {
    if (program_->plansContacts())
        planEnd(index, environment, false);
    else
        setSegment(index, RowForces(*this, index, environment, false).segmentIn({}));
    remember(index, isBend);
}

/// The kernel writes whole vectors, so one particle goes through it as a copy.
void Population::holdForcesOnOne(std::size_t index, const Environment& environment) {
    const TickBlock rows = rowsFrom(index, 1);
    TickBlock copy = rows;
    std::array<std::array<double, tickLanes>, static_cast<std::size_t>(ExactColumn::Count)> lanes;
    for (std::size_t column = 0; column < lanes.size(); ++column) {
        if (rows.columns[column] != nullptr) {
            lanes[column].fill(*rows.columns[column]);
            copy.columns[column] = lanes[column].data();
        }
    }
    holdForcesOn(copy, index, secondsSince(anchorAt(index), tickEnd_), environment);
    using enum ExactColumn;
    for (const ExactColumn column : {VelocityX, VelocityY, AccelerationX, AccelerationY, Drag})
        *rows[column] = *copy[column];
}

TickBlock Population::rowsFrom(std::size_t first, std::size_t count) {
    TickBlock block{.count = count};
    for (std::size_t column = 0; column < block.columns.size(); ++column)
        if (const auto name = static_cast<ExactColumn>(column); pool_.exact.has(name))
            block.columns[column] = pool_.exact[name] + first;
    return block;
}

void Population::holdForcesOn(const TickBlock& block, std::size_t first, double step,
                              const Environment& environment) const {
    const EmitterProgram& program = *program_;
    const Motion& motion = program.emitter.motion;
    BlockValues steps;
    BlockValues forceX;
    BlockValues forceY;
    TickExtras extras;
    const std::size_t padded = (block.count + tickLanes - 1) / tickLanes * tickLanes;
    if (program.warp) {
        for (std::size_t row = 0; row < padded; ++row)
            steps[row] = row < block.count ? motionTime(first + row, anchorAt(first + row), tickEnd_) : 0;
        extras.step = steps.data();
    }
    if (program.detourIsForce) {
        for (std::size_t row = 0; row < padded; ++row) {
            const Vec2 force = row < block.count ? detourForce(first + row, environment.hostWind) : Vec2{};
            forceX[row] = force.x;
            forceY[row] = force.y;
        }
        extras.accelerationX = forceX.data();
        extras.accelerationY = forceY.data();
    }
    const TickForces forces{motion.acceleration,
                            motion.wind + environment.hostWind,
                            motion.quadraticDrag,
                            program.topSpeed,
                            program.pointFields,
                            waves_,
                            program.feelsBodies ? environment.bodies : std::span<const PullingBody>(),
                            motion.bodyPull};
    holdForces(block, forces, step, extras);
}

[[gnu::flatten]] void Population::planEnd(std::size_t index, const Environment& environment,
                                          bool forcesAreHeld) {
    const TickGrid& ticks = environment.ticks;
    const EmitterProgram& program = *program_;
    Course& course = courses_[pool_.handles.slotAt(index)];
    const Phase2 state = segmentAt(index, {}).start;
    const Instant anchor = anchorAt(index);
    if (course.held) {
        setSegment(index, {{state.position}});
        course.end = {SegmentEndKind::LookAgain};
        course.endTime = ticks.edge(course.eventTick + 1);
        return;
    }

    const bool mayBeCarried = course.contact.support != noSurface || course.contact.landing != noSurface;
    const Instant nextTick =
        program.ticks || !mayBeCarried ? tickEnd_ : ticks.edge(ticks.tickAt(anchor.nanos) + 1);
    const double timeToTick = program.ticks || mayBeCarried ? motionTime(index, anchor, nextTick) : 0;
    // Not the end of time, which would be nearer in each cycle and change a root's last bit.
    const Instant last = program.ticks ? nextTick : std::min(deathAt(index), anchor + Instant{endOfTime});
    const Obstacles obstacles{surfaces_, program.zones, program.emitter.collision};
    RowForces forces(*this, index, environment, forcesAreHeld);
    ZoneStart start = program.zones.empty()
                          ? ZoneStart{forces.segmentIn({})}
                          : startAmongZones(state, course.contact, obstacles, timeToTick, forces);
    course.end = start.atRest ? SegmentEnd{}
                              : planSegment(start.segment, start.cell, course.contact, obstacles,
                                            motionTime(index, anchor, last), timeToTick);
    setSegment(index, start.segment);

    if (course.end.kind == SegmentEndKind::None) {
        course.endTime = {never};
    } else if (course.end.kind == SegmentEndKind::LookAgain && course.end.time == timeToTick) {
        course.endTime = program.ticks ? Instant{never} : nextTick;
    } else {
        Instant time = anchor + course.end.time;
        if (program.warp) {
            const Instant birth = pool_.birthAt(index);
            const double lifetime = pool_.recordAt(index).lifetime;
            const double clock = program.warp->integralTo(secondsSince(birth, anchor), lifetime);
            time = birth + program.warp->ageAt(clock + course.end.time, lifetime);
        }
        course.endTime = std::max(anchor, std::min(time, last));
    }
}

void Population::remember(std::size_t index, bool isBend) {
    if (!history_.empty())
        history_.add(pool_.handles.slotAt(index), secondsSince(pool_.birthAt(index), anchorAt(index)),
                     segmentAt(index, {}), isBend);
}

void Population::beginTick(std::int64_t tick, const Environment& environment, Executor& executor) {
    const Instant now = environment.ticks.edge(tick);
    tickEnd_ = environment.ticks.edge(tick + 1);
    const Cycle& cycle = program_->emission.cycle;
    const double midway = (cycle.seamless ? cycle.placeOf(now).seconds : secondsOf(now)) +
                          environment.ticks.secondsPerTick() / 2;
    for (std::size_t index = 0; index < waves_.size(); ++index) {
        const NoiseWave& wave = program_->waves[index];
        const double phase = wave.phase + wave.frequency * midway;
        waves_[index].phase = phase - std::floor(phase);
    }
    parallelFor(executor, pool_.size(), rowsPerJob, [&](std::size_t begin, std::size_t end) {
        for (std::size_t first = begin; first < end; first += rowsPerBlock)
            tickRows(first, std::min(rowsPerBlock, end - first), now, environment);
    });
}

void Population::tickRows(std::size_t first, std::size_t count, Instant now, const Environment& environment) {
    const EmitterProgram& program = *program_;
    const TickBlock block = rowsFrom(first, count);
    BlockValues elapsed;
    if (program.warp)
        for (std::size_t row = 0; row < std::min(count + tickLanes, rowsPerBlock); ++row)
            elapsed[row] = row < count ? motionTime(first + row, anchorAt(first + row), now) : 0;
    advanceAnchors(block, now, program.warp ? elapsed.data() : nullptr);
    holdForcesOn(block, first, secondsSince(now, tickEnd_), environment);
    if (!program.plansContacts() && history_.empty())
        return;
    for (std::size_t index = first; index < first + count; ++index) {
        if (program.plansContacts()) {
            planEnd(index, environment, true);
            schedule(index);
        }
        remember(index, false);
    }
}

} // namespace driftless
