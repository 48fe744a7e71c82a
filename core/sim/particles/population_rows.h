#pragma once

#include "core/sim/particles/population.h"

// How a Population reads and writes one particle's row. Every event does so several times, so it is inline.

namespace driftless {

inline Segment Population::segmentAt(std::size_t index, Vec2 hostWind) const {
    using enum ExactColumn;
    if (anchored_) {
        const auto value = [&](ExactColumn column) { return pool_.exact[column][index]; };
        return {{{value(X), value(Y)}, {value(VelocityX), value(VelocityY)}},
                {value(AccelerationX), value(AccelerationY)},
                value(Drag)};
    }
    const BirthRecord& record = pool_.recordAt(index);
    const Motion& motion = program_->emitter.motion;
    const double drag = drawn(motion.drag, record.key, Channel::Drag);
    return {{record.position, record.velocity}, motion.acceleration + (motion.wind + hostWind) * drag, drag};
}

inline Instant Population::anchorAt(std::size_t index) const {
    if (!anchored_)
        return pool_.birthAt(index);
    return {static_cast<Nanos>(pool_.exact[ExactColumn::AnchorNanos][index]),
            pool_.exact[ExactColumn::AnchorFraction][index]};
}

inline double Population::motionTime(std::size_t index, Instant from, Instant to) const {
    if (!program_->warp)
        return secondsSince(from, to);
    const Instant birth = pool_.birthAt(index);
    const double lifetime = pool_.recordAt(index).lifetime;
    return std::max(0.0, program_->warp->integralTo(secondsSince(birth, to), lifetime) -
                             program_->warp->integralTo(secondsSince(birth, from), lifetime));
}

inline void Population::setAnchor(std::size_t index, Instant time, const Phase2& state) {
    setSegment(index, {state});
    pool_.exact[ExactColumn::AnchorNanos][index] = static_cast<double>(time.nanos);
    pool_.exact[ExactColumn::AnchorFraction][index] = time.fraction;
}

inline void Population::setSegment(std::size_t index, const Segment& segment) {
    using enum ExactColumn;
    const auto set = [&](ExactColumn x, ExactColumn y, Vec2 value) {
        pool_.exact[x][index] = value.x;
        pool_.exact[y][index] = value.y;
    };
    set(X, Y, segment.start.position);
    set(VelocityX, VelocityY, segment.start.velocity);
    set(AccelerationX, AccelerationY, segment.acceleration);
    pool_.exact[Drag][index] = segment.drag;
}

inline Segment Population::firstSegmentOf(const ParticleLaunch& launch, Vec2 hostWind) const {
    const Motion& motion = program_->emitter.motion;
    return {launch.state, motion.acceleration + (motion.wind + hostWind) * launch.drag, launch.drag};
}

inline Population::Newborn Population::newbornOf(const ParticleLaunch& launch) const {
    constexpr double largest = 1e30;
    const auto single = [](double value) { return static_cast<float>(value); };
    const auto unlessAnchored = [&](double value) { return anchored_ ? 0 : single(value); };
    const auto& [position, velocity] = launch.state;
    const Instant birth = launch.birth();
    return {launch.time.nanos,
            (birth + launch.lifetime).nanos,
            birth,
            {single(std::min(1 / launch.lifetime, largest)), unlessAnchored(position.x),
             unlessAnchored(position.y), unlessAnchored(velocity.x), unlessAnchored(velocity.y),
             unlessAnchored(std::min(launch.drag, largest)), single(launch.spriteScale),
             single(launch.spriteTurn)}};
}

inline void Population::writeRow(const Newborn& newborn, const ParticleLaunch& launch, BirthNumbers numbers) {
    const std::size_t index = pool_.handles.indexOf(newborn.slot);
    pool_.records[newborn.slot] = {
        numbers.id,           launch.key, newborn.birth.fraction, launch.lifetime, launch.state.position,
        launch.state.velocity};
    pool_.exact[ExactColumn::BirthNanos][index] = static_cast<double>(newborn.birth.nanos);
    pool_.exact[ExactColumn::NextEventNanos][index] = static_cast<double>(newborn.death);
    if (pool_.exact.has(ExactColumn::OriginX)) {
        pool_.exact[ExactColumn::OriginX][index] = launch.origin.x;
        pool_.exact[ExactColumn::OriginY][index] = launch.origin.y;
        pool_.exact[ExactColumn::SteeringAngle][index] = launch.steeringAngle;
        if (!steering_.empty())
            steering_[newborn.slot] = {};
    }
    pool_.floats.setRow(index, newborn.floats);
    if (pool_.tags.usesAny())
        pool_.tags.setRow(index,
                          {lookKeyOf(launch.key), static_cast<std::uint32_t>(numbers.serial), launch.strand});
}

} // namespace driftless
