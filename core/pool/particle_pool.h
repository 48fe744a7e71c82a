#pragma once

#include "core/math/instant.h"
#include "core/math/random.h"
#include "core/math/vec2.h"
#include "core/pool/columns.h"
#include "core/pool/slot_pool.h"

namespace driftless {

/// What a particle was born with. It fills one cache line, stays in its slot, and is read only at events.
struct BirthRecord {
    std::int64_t id = 0;
    RandomKey key = 0;
    double timeFraction = 0; ///< the whole nanoseconds are in a column
    double lifetime = 0;     ///< s
    Vec2 position;
    Vec2 velocity;
};

/// Whole nanoseconds are held as doubles, which vector units can subtract and convert.
enum class ExactColumn {
    BirthNanos,
    NextEventNanos,
    // The current trajectory, of particles whose anchor can change.
    X,
    Y,
    VelocityX,
    VelocityY,
    AccelerationX,
    AccelerationY,
    Drag,
    AnchorNanos,
    AnchorFraction,
    // What their forces are made from.
    OwnDrag,
    ZoneWindX,
    ZoneWindY,
    OriginX,
    OriginY,
    Radial,
    Tangential,
    SteeringAngle,
    OrbitSpeed,
    AddedX,
    AddedY,
    Arc,
    Count
};

/// What a snapshot reads, at half the memory traffic of the state.
enum class FloatColumn {
    InverseLifetime,
    // The anchor, of particles that keep the one they were born with.
    X,
    Y,
    VelocityX,
    VelocityY,
    AccelerationX,
    AccelerationY,
    Drag,
    Scale, ///< negative if mirrored
    Turn,  ///< radians
    Count
};

using FloatRow = Columns<FloatColumn, float>::Row;

/// The instance's or the group's pose at each particle's birth. They are all off while that stands still.
enum class PoseColumn { X, Y, Cosine, Sine, ScaleX, ScaleY, Radians, Count };

using PoseRow = Columns<PoseColumn, double>::Row;

/// What a particle drew for its look, where that cannot be drawn again from its key: a track has changed the
/// range since, or a parent has added to it.
enum class LookColumn {
    SizeStart,
    SizeEnd,
    HeightStart,
    HeightEnd,
    RotationStart,
    RotationEnd,
    Spin,
    SpinAcceleration,
    Count
};

using LookRow = Columns<LookColumn, float>::Row;

template <>
inline constexpr bool isPlainBytes<BirthRecord> = true;

enum class TagColumn {
    LookKey,
    Serial, ///< counts births, and may wrap
    Strand, ///< a ribbon joins only particles of one strand
    Tint,   ///< from its parent or its pixel
    // The bits of two floats; see `ParticleLaunch`.
    ExtraAge,
    MissingLife,
    Count
};

/// The live particles of one emitter. Records stay in their slots; columns are packed in the order of the
/// active list, for vector loops.
struct ParticlePool {
    SlotPool handles;
    Buffer<BirthRecord> records;
    Columns<ExactColumn, double> exact;
    Columns<FloatColumn, float> floats;
    Columns<TagColumn, std::uint32_t> tags;
    Columns<PoseColumn, double> poses;
    Columns<PoseColumn, double> groupPoses;
    Columns<LookColumn, float> looks;

    /// Only the exact columns before `exactEnd` get room, those of the group only if that moves, and those of
    /// the look only if it `keepsLooks`.
    explicit ParticlePool(std::size_t capacity = 0, ExactColumn exactEnd = ExactColumn::Count,
                          bool keepsLooks = false, bool groupMoves = false)
        : handles(capacity), records(capacity), exact(capacity, exactEnd), floats(capacity), tags(capacity),
          poses(capacity), groupPoses(capacity, groupMoves ? PoseColumn::Count : PoseColumn::X),
          looks(capacity, keepsLooks ? LookColumn::Count : LookColumn::SizeStart) {
        preferHugePages(records);
    }

    std::size_t size() const { return handles.size(); }
    const BirthRecord& recordAt(std::size_t index) const { return records[handles.slotAt(index)]; }
    Instant birthAt(std::size_t index) const {
        return {static_cast<Nanos>(exact[ExactColumn::BirthNanos][index]), recordAt(index).timeFraction};
    }

    void prefetchColumns(std::size_t index) const {
        exact.prefetchRow(index);
        floats.prefetchRow(index);
        tags.prefetchRow(index);
    }

    void copyRow(std::size_t from, std::size_t to) {
        exact.copyRow(from, to);
        floats.copyRow(from, to);
        tags.copyRow(from, to);
        poses.copyRow(from, to);
        groupPoses.copyRow(from, to);
        looks.copyRow(from, to);
    }

    void release(Slot slot) {
        if (const std::optional<std::size_t> index = handles.release(slot))
            copyRow(size(), *index);
    }

    void transfer(StateStream& stream) {
        stream(handles);
        for (const Slot slot : handles.active())
            stream(records[slot]);
        exact.transfer(stream, size());
        floats.transfer(stream, size());
        tags.transfer(stream, size());
        poses.transfer(stream, size());
        groupPoses.transfer(stream, size());
        looks.transfer(stream, size());
    }

    std::size_t bytes() const {
        return handles.bytes() + records.bytes() + exact.bytes() + floats.bytes() + tags.bytes() +
               poses.bytes() + groupPoses.bytes() + looks.bytes();
    }
};

} // namespace driftless
