#pragma once

#include "core/sim/particles/trail_path.h"

namespace driftless {

/// What is left of a particle while its trail runs out.
struct DeadTrail {
    Nanos death = 0;
    double seconds = 0; ///< that the trail reached back, and that it takes to run out
    double age = 0;
    double life = 0; ///< below 1 if it died early
    Pose pose;       ///< into the world, unless it lived in local space
    float scale = 1;
    Rgba8 color = 0; ///< before the emitter's tint
    std::uint32_t lookKey = 0;
    std::uint32_t serial = 0;
    std::uint64_t points = 0;

    /// How much of it has gone, from 0 to 1 and beyond.
    double goneAt(Nanos now) const { return secondsOf(now - death) / seconds; }
};

template <>
inline constexpr bool isPlainBytes<DeadTrail> = true;

/// The trails of one emitter's latest dead, at most as many as it has slots. They are only drawn: no other
/// state depends on them.
class DeadTrails {
public:
    /// It keeps the reference.
    explicit DeadTrails(const EmitterProgram& program);

    void clear();
    /// Deaths must come in order of time.
    void add(const ParticleStore& store, const PathHistory& history, std::size_t row, Instant death);

    std::size_t capacity() const { return trails_.size(); }
    /// From the oldest on. Some may not show any more.
    std::size_t size() const { return size_; }
    const DeadTrail& operator[](std::size_t index) const { return trails_[placeOf(index)]; }
    std::span<const TrailPoint> pointsOf(std::size_t index) const {
        return {&points_[placeOf(index) * pointsEach_], static_cast<std::size_t>((*this)[index].points)};
    }
    bool shows(std::size_t index, Nanos now) const {
        return (*this)[index].death > lostUpTo_ && (*this)[index].goneAt(now) < 1;
    }
    bool anyShows(Nanos now) const;

    void transfer(StateStream& stream, Nanos now);
    std::size_t bytes() const { return trails_.bytes() + points_.bytes(); }

private:
    std::size_t placeOf(std::size_t index) const {
        return oldest_ + index - (oldest_ + index < trails_.size() ? 0 : trails_.size());
    }
    void dropOldest();
    void dropExpired(Nanos now);

    const EmitterProgram* program_;
    std::size_t pointsEach_;
    Buffer<DeadTrail> trails_;
    Buffer<TrailPoint> points_;
    std::size_t oldest_ = 0;
    std::size_t size_ = 0;
    /// The death of the last trail that had to make room. All of that nanosecond go with it, since their
    /// order depends on their slots, which a seek changes.
    Nanos lostUpTo_ = -1;
};

} // namespace driftless
