#include "core/sim/particles/population_rows.h"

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

bool mayAnchor(const EmitterProgram& program, bool hasHostInputs) {
    return program.changesAnchors() || (hasHostInputs && program.emitter.motion.drag.max > 0);
}

ParticlePool poolFor(const EmitterProgram& program, bool hasHostInputs) {
    const ExactColumn end = program.pushesFromOrigin || program.detour ? ExactColumn::Count
                            : mayAnchor(program, hasHostInputs)        ? ExactColumn::OriginX
                                                                       : ExactColumn::X;
    return ParticlePool(program.emitter.body ? 0 : program.capacity, end);
}

/// A few frames' worth of births, and little enough to stay in the cache. Runs gain a small pool nothing.
std::size_t longestRunFor(const EmitterProgram& program) {
    const bool hasRuns = program.capacity >= 512 && program.emitter.emission.rate > 0 &&
                         !program.emitter.body && !program.changesAnchors() && program.links.empty();
    return hasRuns ? std::min<std::size_t>(program.capacity / 32, 4096) : 0;
}

} // namespace

Population::Population(const EmitterProgram& program, std::span<const Collider> colliders,
                       const TickGrid& ticks, std::optional<std::size_t> hostColliders)
    : program_(&program), pool_(poolFor(program, hostColliders.has_value())),
      agenda_(pool_.handles.capacity()), launches_(longestRunFor(program)), newborns_(launches_.size()),
      surfaces_(program.collides ? colliders.size() + hostColliders.value_or(0) : 0) {
    if (mayAnchor(program, hostColliders.has_value()) && program.emitter.look.trail)
        history_ = historyFor(program, ticks);
    if (program.plansContacts() || program.hasFlightLinks) {
        courses_.reserve(pool_.handles.capacity());
        preferHugePages(courses_);
    }
    if (program.detour)
        steering_.reserve(pool_.handles.capacity());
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
        for (const auto name : names)
            if (needed)
                columns.use(name);
    };
    using enum ExactColumn;
    pool_.exact.useNone();
    pool_.floats.useNone();
    pool_.floats.setCommon(FloatColumn::Scale, 1);
    pool_.floats.setCommon(FloatColumn::Turn, 0);
    use(pool_.exact, true, std::array{BirthNanos, NextEventNanos});
    use(pool_.exact, anchored_, segmentColumns);
    use(pool_.exact, program.ticks && !program.zones.empty(), std::array{ZoneWindX, ZoneWindY});
    use(pool_.exact, program.pushesFromOrigin || program.detour, std::array{OriginX, OriginY, SteeringAngle});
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

void Population::addTo(Footprints& footprints) const {
    auto& [playing, drawing] = footprints;
    const std::size_t rows = pool_.size();
    // A birth or a death may touch any row.
    pool_.exact.addTo(playing, rows);
    agenda_.addTo(playing);
    pool_.handles.addTo(playing);
    if (const std::optional<Slot> slot = pool_.handles.nextReused())
        playing.addArray(&pool_.records[*slot], 1);
    pool_.floats.addTo(playing, rows);
    pool_.tags.addTo(playing, rows);

    if (anchored_)
        pool_.exact.addTo(drawing, rows);
    else
        drawing.addArray(pool_.exact[ExactColumn::BirthNanos], rows);
    pool_.floats.addTo(drawing, rows);
    pool_.tags.addTo(drawing, rows);
}

std::size_t Population::bytes() const {
    return pool_.bytes() + agenda_.bytes() + launches_.bytes() + newborns_.bytes() + courses_.bytes() +
           steering_.bytes() + history_.bytes();
}

} // namespace driftless
