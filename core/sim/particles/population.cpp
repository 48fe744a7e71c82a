#include "core/sim/particles/population.h"

#include "core/sim/particles/overflow.h"

namespace driftless {
namespace {

constexpr std::array segmentColumns{ExactColumn::X,
                                    ExactColumn::Y,
                                    ExactColumn::VelocityX,
                                    ExactColumn::VelocityY,
                                    ExactColumn::AccelerationX,
                                    ExactColumn::AccelerationY,
                                    ExactColumn::Drag,
                                    ExactColumn::AnchorNanos,
                                    ExactColumn::AnchorFraction,
                                    ExactColumn::OwnDrag};

PathHistory historyFor(const EmitterProgram& program, const TickGrid& ticks) {
    constexpr std::size_t roomForBends = 16;
    const Trail& trail = *program.emitter.look.trail;
    const double spacing =
        std::max(trail.length / static_cast<double>(trail.segments), ticks.secondsPerTick() / 2);
    const auto forTicks = program.ticks ? static_cast<std::size_t>(trail.length / spacing) + 2 : 0;
    return {program.capacity, forTicks + roomForBends, spacing};
}

} // namespace

Population::Population(const EmitterProgram& program, std::span<const Collider> colliders,
                       const TickGrid& ticks, std::optional<std::size_t> hostColliders)
    : program_(&program), pool_(program.emitter.body ? 0 : program.capacity),
      agenda_(pool_.handles.capacity()),
      surfaces_(program.collides ? colliders.size() + hostColliders.value_or(0) : 0), waves_(program.waves) {
    const std::size_t capacity = pool_.handles.capacity();
    const bool mayAnchor = program.changesAnchors() || (hostColliders && program.emitter.motion.drag.max > 0);
    if (mayAnchor)
        for (const ExactColumn column : segmentColumns)
            pool_.exact.reserve(column, capacity);
    if (mayAnchor && program.emitter.look.trail)
        history_ = historyFor(program, ticks);
    if (program.plansContacts() || program.hasFlightLinks)
        courses_.reserve(capacity);
    for (std::size_t column = 0; column < static_cast<std::size_t>(FloatColumn::Count); ++column)
        pool_.floats.reserve(static_cast<FloatColumn>(column), capacity);
    clear(colliders);
}

void Population::clear(std::span<const Collider> colliders) {
    pool_.handles.clear();
    agenda_.close();
    anchored_ = program_->changesAnchors();
    mayOverflow_ = false;
    overflowed_ = held_ = 0;
    tickEnd_ = {};
    waves_ = program_->waves;
    setColliders(colliders, {});
    useColumns();
}

void Population::useColumns() {
    const EmitterProgram& program = *program_;
    const auto use = [&](auto& columns, bool needed, const auto& names) {
        for (const auto name : names) {
            if (needed) {
                columns.reserve(name, pool_.handles.capacity());
                columns.use(name);
            }
        }
    };
    using enum ExactColumn;
    pool_.exact.useNone();
    pool_.floats.useNone();
    use(pool_.exact, true, std::array{BirthNanos, NextEventNanos});
    use(pool_.exact, anchored_, segmentColumns);
    use(pool_.exact, program.ticks && !program.zones.empty(), std::array{ZoneWindX, ZoneWindY});
    use(pool_.exact, program.pushesFromOrigin || program.detour, std::array{OriginX, OriginY});
    use(pool_.exact, program.pushesFromOrigin, std::array{Radial, Tangential});

    use(pool_.tags, program.look.isRandom, std::array{TagColumn::LookKey});
    use(pool_.tags, program.look.needsOrder, std::array{TagColumn::Serial});
    use(pool_.tags, program.emitter.look.ribbon.has_value(), std::array{TagColumn::Strand});
}

void Population::setColliders(std::span<const Collider> own, std::span<const Collider> hosts) {
    if (!program_->collides)
        return;
    surfaces_.assign(own, hosts, program_->emitter.collision.radius);
    for (const Slot slot : pool_.handles.active())
        courses_[slot].contact.forgetSurfaces();
}

void Population::spawn(const ParticleLaunch& launch, std::int64_t id, std::int64_t serial,
                       const Environment& environment) {
    const std::size_t index = pool_.size();
    const Slot slot = pool_.handles.acquire();
    const Motion& motion = program_->emitter.motion;
    double lifetime = launch.lifetime;
    const Segment first{
        launch.state, motion.acceleration + (motion.wind + environment.hostWind) * launch.drag, launch.drag};
    if (!isModest(first)) {
        mayOverflow_ = true;
        lifetime = ageOfOverflow(first, lifetime);
        if (launch.startAge > 0)
            lifetime = std::max(lifetime, launch.lifetimeIfEndedAtOnce());
    }
    const Instant birth = launch.birth();
    pool_.records[slot] = {
        id, launch.key, birth.fraction, lifetime, launch.state.position, launch.state.velocity};
    pool_.exact[ExactColumn::BirthNanos][index] = static_cast<double>(birth.nanos);
    Nanos next = (birth + lifetime).nanos;
    pool_.exact[ExactColumn::NextEventNanos][index] = static_cast<double>(next);
    writeLook(index, launch, serial);
    if (pool_.exact.has(ExactColumn::OriginX)) {
        pool_.exact[ExactColumn::OriginX][index] = launch.origin.x;
        pool_.exact[ExactColumn::OriginY][index] = launch.origin.y;
    }
    if (anchored_ || !courses_.empty()) {
        startCourse(index, launch);
        if (anchored_ && launch.startAge > 0)
            flyHeadStart(index, launch, environment);
        else if (anchored_)
            beginSegment(index, environment, true);
        schedule(index);
        next = static_cast<Nanos>(pool_.exact[ExactColumn::NextEventNanos][index]);
    }
    agenda_.add(slot, next);
}

void Population::writeLook(std::size_t index, const ParticleLaunch& launch, std::int64_t serial) {
    const auto set = [&](FloatColumn column, double value) {
        pool_.floats.append(column, index, static_cast<float>(value));
    };
    constexpr double largest = 1e30;
    set(FloatColumn::InverseLifetime, std::min(1 / launch.lifetime, largest));
    if (!anchored_) {
        set(FloatColumn::X, launch.state.position.x);
        set(FloatColumn::Y, launch.state.position.y);
        set(FloatColumn::VelocityX, launch.state.velocity.x);
        set(FloatColumn::VelocityY, launch.state.velocity.y);
        set(FloatColumn::Drag, std::min(launch.drag, largest));
    }
    // These two cost nothing until the first particle needs them.
    if (launch.spriteScale != 1 || pool_.floats.has(FloatColumn::Scale)) {
        pool_.floats.use(FloatColumn::Scale, index, 1);
        set(FloatColumn::Scale, launch.spriteScale);
    }
    if (launch.spriteTurn != 0 || pool_.floats.has(FloatColumn::Turn)) {
        pool_.floats.use(FloatColumn::Turn, index, 0);
        set(FloatColumn::Turn, launch.spriteTurn);
    }
    if (pool_.tags.has(TagColumn::LookKey))
        pool_.tags[TagColumn::LookKey][index] = lookKeyOf(launch.key);
    if (pool_.tags.has(TagColumn::Serial))
        pool_.tags[TagColumn::Serial][index] = static_cast<std::uint32_t>(serial);
    if (pool_.tags.has(TagColumn::Strand))
        pool_.tags[TagColumn::Strand][index] = launch.strand;
}

void Population::startCourse(std::size_t index, const ParticleLaunch& launch) {
    const EmitterProgram& program = *program_;
    const Motion& motion = program.emitter.motion;
    const Slot slot = pool_.handles.slotAt(index);
    if (!courses_.empty())
        courses_[slot] = {.contact = {.zones = zonesAt(program.zones, launch.state.position)},
                          .nextFlight = flightAfter(launch.birth(), launch.time.nanos)};
    if (!anchored_)
        return;
    if (!history_.empty())
        history_.clear(slot);
    pool_.exact[ExactColumn::OwnDrag][index] = launch.drag;
    if (program.pushesFromOrigin) {
        pool_.exact[ExactColumn::Radial][index] =
            drawn(motion.radialAcceleration, launch.key, Channel::Radial);
        pool_.exact[ExactColumn::Tangential][index] =
            drawn(motion.tangentialAcceleration, launch.key, Channel::Tangential);
    }
    Phase2 state = launch.state;
    if (program.detourIsForce)
        state.velocity = state.velocity * std::max(motion.speedOverLife.at(0), leastPace) +
                         program.detour->velocityAt(detourDraws(index), 0);
    setAnchor(index, launch.birth(), state);
}

void Population::reanchor(Nanos now, const Environment& before, const Environment& after) {
    const bool wasAnchored = anchored_;
    if (!wasAnchored && (before.hostWind == after.hostWind || program_->emitter.motion.drag.max == 0 ||
                         program_->emitter.body))
        return;
    for (const ExactColumn column : segmentColumns)
        pool_.exact.use(column);
    for (std::size_t index = 0; index < pool_.size(); ++index) {
        anchored_ = wasAnchored;
        const Segment segment = segmentAt(index, before.hostWind);
        const Instant anchor = anchorAt(index);
        anchored_ = true;
        if (!wasAnchored) {
            pool_.exact[ExactColumn::OwnDrag][index] = segment.drag;
            if (!history_.empty()) {
                history_.clear(pool_.handles.slotAt(index));
                history_.add(pool_.handles.slotAt(index), 0, segment, false);
            }
        }
        setAnchor(index, {now}, segment.at(motionTime(index, anchor, {now})));
        beginSegment(index, after, false);
        schedule(index);
    }
    anchored_ = true;
}

std::size_t Population::bytes() const {
    return pool_.bytes() + agenda_.bytes() + courses_.bytes() + history_.bytes();
}

} // namespace driftless
