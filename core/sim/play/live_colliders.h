#pragma once

#include "core/motion/moving_colliders.h"
#include "core/motion/surfaces.h"
#include "core/sim/program/compiled_effect.h"
#include "core/sim/program/simulation_options.h"

namespace driftless {

/// Colliders that a host moves once for any number of simulations. It may not change while one of them is in
/// use.
class SharedColliders {
public:
    SharedColliders(std::size_t mostColliders, std::size_t mostPoints);

    /// False if they do not fit. Each simulation starts the glide when it is next used.
    bool moveTo(std::span<const ColliderOutline> outlines, double seconds);

private:
    friend class LiveColliders;

    MovingColliders colliders_;
    bool justMoved_ = false;
};

/// The layers of a simulation's colliders, and what moves them. Each change returns whether there was one.
/// The layers from before it then stay valid until the next, so that particles can be carried over.
class LiveColliders {
public:
    /// It keeps the references.
    LiveColliders(const CompiledEffect& effect, const SimulationOptions& options, ColliderLayers& layers);

    /// Drops the host's colliders, but not a shared set.
    void clearHosts();
    /// Everything is at once where it was going, at time 0.
    void rewind();

    bool hostsFit(std::span<const ColliderOutline> outlines) const {
        return moving_[hostLayer]->canHold(outlines);
    }
    /// Without `seconds`, they glide at the pace of the calls, as far as that makes sense for an effect of
    /// this `size`.
    bool moveHosts(std::span<const ColliderOutline> outlines, Nanos now, std::optional<double> seconds,
                   double size);
    /// Moves the effect's own, of one placement, to where their tracks have put them in the played effect.
    bool moveDriven(Placement placement, const Pose& instance, Nanos now, std::optional<Nanos> arrival);
    bool anyIsDriven() const { return outlines_.capacity() > 0; }
    bool followPoints() const { return followPoints_; }

    void share(std::shared_ptr<const SharedColliders> shared);
    const std::shared_ptr<const SharedColliders>& shared() const { return shared_; }
    bool sharedHasChanged() const { return shared_ ? shared_->colliders_.generation() != seen_ : seen_ != 0; }
    /// Takes the set out of `before` if the one that it had there is gone.
    void followShared(Nanos now, ColliderLayers& before);

    Nanos nextStop() const;
    void stopArrived(Nanos now);

    /// Returns whether the shared set is as it was. If not, it counts as changed.
    bool transfer(StateStream& stream);
    std::size_t bytes() const;

private:
    // Those of the effect's driven colliders come first, by placement.
    static constexpr std::size_t hostLayer = placementCount;
    static constexpr std::size_t sharedLayer = std::tuple_size_v<ColliderLayers> - 1;
    static constexpr std::uint64_t unknown = ~std::uint64_t{0};

    ColliderLayer& layerOf(std::size_t moving) { return layers_[placementCount + moving]; }
    Placement placementOf(const Collider& collider) const;
    bool move(std::size_t moving, std::span<const ColliderOutline> outlines, Nanos now,
              std::optional<Nanos> arrival, double size);

    std::shared_ptr<const SharedColliders> shared_;
    std::uint64_t seen_ = 0; ///< its generation
    std::uint64_t seenFingerprint_ = 0;
    const CompiledEffect& compiled_;
    const Effect& effect_;
    ColliderLayers& layers_;
    std::array<std::optional<MovingColliders>, placementCount + 1> moving_;
    std::array<Nanos, placementCount + 1> lastMoved_{};
    std::vector<ColliderOutline> outlines_; ///< has room for all the driven ones
    bool followPoints_ = false;
};

} // namespace driftless
