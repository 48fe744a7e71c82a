#pragma once

#include "core/effect/effect.h"
#include "core/gravity/body.h"
#include "core/math/tick_grid.h"
#include "core/math/transform.h"
#include "core/parallel/executor.h"
#include "core/parallel/progress.h"
#include "core/sim/output/readouts.h"
#include "core/sim/program/simulation_options.h"

#include <span>

namespace driftless {

class GravitySystem;
class SharedColliders;
struct CompiledEffect;
struct Snapshot;

/// Prepares a valid effect for playing. Any number of simulations, on any threads, may share the result.
std::shared_ptr<const CompiledEffect> compile(const Effect& effect);

enum class Restored { Done, Damaged, OtherEffect, OtherOptions };

/// A playing effect. Its state is a function of the effect, the seed, the time and the host's inputs: how the
/// time was cut into frames, and how many threads ran, changes no bit. Only construction and copying
/// allocate. A copy is a checkpoint.
///
/// The clock starts at 0. The effect's own time, which ticks and cycles count in, is `prewarm()` ahead of it.
class Simulation {
public:
    /// Plays nothing yet, so it is cheap whatever the prewarm. Call `seek(0)` or `advance` before reading.
    explicit Simulation(std::shared_ptr<const CompiledEffect> effect, const SimulationOptions& options = {});
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation other) noexcept;
    ~Simulation();

    // `progress` can cancel each of these four, even inside a tick. The call then returns false, and leaves
    // the simulation as `reset` does, since half a tick is no state. Only a seek tells how far it has got.

    /// Adds a frame of any length, 0 included, to the clock.
    bool advance(double seconds, Executor& executor = serialExecutor(), const Progress& progress = {});
    /// Really plays up to `time`, which is not before the clock.
    bool advanceTo(Nanos time, Executor& executor = serialExecutor(), const Progress& progress = {});
    /// Gives the same state as playing from the start without inputs, by the shortest way there.
    bool seek(Nanos time, Executor& executor = serialExecutor(), const Progress& progress = {});
    /// The same, but as if the inputs had always been what they are now. Glides have ended.
    bool seekKeepingInputs(Nanos time, Executor& executor = serialExecutor(), const Progress& progress = {});
    /// Back to the state after construction, with this seed and no inputs.
    void reset(std::int64_t seed);

    Nanos time() const;
    /// Whether anything has been played since construction or a reset.
    bool hasStarted() const;
    Nanos prewarm() const;
    const TickGrid& ticks() const;
    const Effect& effect() const;
    /// Whether a seek costs no more than playing one lifetime, so that checkpoints are of no use.
    bool seeksDirectly() const;
    /// Nothing is alive, and nothing will be born without an input.
    bool finished() const;

    // The host's inputs. Each takes effect at the clock's present time.

    /// Glides there in a straight line, to arrive after `seconds`; 0 jumps and emits nothing on the way. So
    /// does the first call, if no time has passed since a reset or a seek: the origin was never its place.
    void moveTo(const Transform& transform, double seconds);
    const Transform& transform() const;
    /// The value must be one that the parameter has accepted; see `acceptedBy`.
    void setParameter(std::size_t parameter, const Numbers& value);
    const Numbers& parameter(std::size_t parameter) const;
    /// Recolors, and gives every parameter the variant's value or else its default. Nothing is the plain
    /// effect.
    void setVariant(std::optional<std::size_t> variant);
    void setRateMultiplier(double multiplier);
    /// Above 0 and at most 1. It thins rates, bursts, children and `minAlive`.
    void setQuality(double quality);
    /// While off, an emitter makes nothing, not even as a child.
    void setEmitterOn(std::size_t emitter, bool on);
    /// While off, rates, distance and bursts make nothing. Live particles and their children go on.
    void setEmitting(bool emitting);
    void burst(std::size_t emitter, std::int64_t count);
    void setTint(Color tint);
    /// Added to every emitter's wind. Needs `hostColliders` in the options.
    void setWind(Vec2 wind);
    /// In addition to the effect's own, in world coordinates. They glide there over `seconds`, or without
    /// those at the pace of the calls. False if the options left no room for them.
    bool setColliders(std::span<const ColliderOutline> colliders, std::optional<double> seconds = {});

    // These two are no inputs: they stay through a seek, a reset and a restore.

    void shareColliders(std::shared_ptr<const SharedColliders> colliders);
    /// Listed bodies have the emitter -1. Without one, it sets the filter of all.
    void setEventFilter(std::optional<std::int32_t> emitter, EventKinds kinds);

    /// Writes the live state with the inputs, the same on every machine, and returns its size. If that is
    /// more than `bytes` has, they hold nothing of use. `effectId` stands for the effect.
    std::size_t save(std::span<std::byte> bytes, std::uint64_t effectId) const;
    /// A refusal changes nothing. Only bytes that were made to pass the checksum can leave it reset instead.
    Restored restore(std::span<const std::byte> bytes, std::uint64_t effectId);

    // Readouts. They change no state, but fill caches, so only one thread may read at a time.

    /// `snapshot` gets room for the full pools the first time, and never grows after that. `view` is applied
    /// to everything before it is rounded to floats.
    void takeSnapshot(Snapshot& snapshot, Executor& executor = serialExecutor(), const Pose& view = {}) const;
    /// For an emitter of bodies, `alive` counts its bodies and their fragments.
    EmitterCounters counters(std::size_t emitter) const;
    /// Sorted by id. An emitter of bodies has none; see `gravity`.
    std::vector<ParticleState> particles(std::size_t emitter) const;
    std::optional<ParticleState> particle(std::size_t emitter, std::int64_t id) const;
    /// Null if the effect has none. It lives in the effect's own coordinates.
    const GravitySystem* gravity() const;
    /// One of its bodies, as it lies in the world.
    Body body(std::size_t index) const;
    /// What happened in the last `advance` or `advanceTo`, in order of time, and how many more did not fit.
    std::span<const SimulationEvent> events() const;
    std::int64_t droppedEvents() const;
    /// A hash of every particle, body and counter that `driftless simulate` prints.
    std::uint64_t stateHash() const;
    std::size_t memoryBytes() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace driftless
