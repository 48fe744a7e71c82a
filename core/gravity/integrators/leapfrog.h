#pragma once

#include "core/gravity/contacts/heaps.h"
#include "core/gravity/contacts/sweep_tree.h"
#include "core/gravity/encounters/binaries.h"
#include "core/gravity/encounters/changeover.h"
#include "core/gravity/encounters/close_pairs.h"
#include "core/gravity/integrators/integrator.h"
#include "core/gravity/storage/slot_set.h"

namespace driftless {

/// Drift, kick, drift, at a pace of each pair's own. A leg is one step: a tick, or a part of one where
/// contacts or a dense crowd need it. Far forces come from the solver in one kick at the step's middle, where
/// resting contacts are held too. A close pair's force passes to ever quicker kicks (`ClosePairs`), and a
/// very close pair becomes a `Binary`. All other paths are straight between kicks.
///
/// Each kick is equal, opposite and central, so momentum and angular momentum hold to rounding. At the
/// ends of a step no force lags, so whatever chooses the pace may change there.
///
/// leapfrog.cpp has the steps and the paths, leapfrog_kicks.cpp the kicks, leapfrog_pairs.cpp the upkeep of
/// the close pairs, and leapfrog_binaries.cpp that of the binaries.
class Leapfrog final : public Integrator {
public:
    Leapfrog(const Gravity& rules, const TickGrid& ticks, double speedLimit);

    void restart();
    /// While the leapfrog does not have the present leg (`inStep`), only what its next step starts from is
    /// kept. The first `settled` bodies are those that it knows.
    void transfer(StateStream& stream, const BodyStore& bodies, bool inStep, std::size_t settled);
    std::size_t usedBytes() const;

    void plan(const Dynamics& dynamics, Instant start, Instant tickEnd);
    /// Infinite if the step has no kick left.
    double nextKickTime() const { return pairs_.nextKickTime(); }
    struct Kicked {
        bool everyBody = false; ///< or else those in `turned`
        /// Two bodies that cannot touch, and that the speed limit is driving into each other.
        std::optional<SlotPair> trapped;
    };
    Kicked kick(const Dynamics& dynamics);
    /// Takes the bodies to the end of the step.
    void finish(const Dynamics& dynamics);

    const Binaries& binaries() const { return binaries_; }
    /// Between two steps, parts the binaries that take longer than `seconds` to turn.
    void partSlowBinaries(BodyStore& bodies, double seconds);

    // What changes a body between two kicks calls `moveTo` first, and then what fits of the rest.

    void moveTo(double time);
    /// Puts a member of a binary, and its partner, on lines for the rest of the step. False for other bodies.
    bool release(const Dynamics& dynamics, BodySlot slot);
    /// Follows the birth of the bodies from this index on.
    void enter(const Dynamics& dynamics, std::size_t firstIndex);
    /// Comes before a death, and settles what the body and those close to it owe each other.
    void leave(const Dynamics& dynamics, BodySlot slot);
    /// Comes before a merge.
    void absorb(const Dynamics& dynamics, BodySlot survivor, BodySlot absorbed);
    /// Follows a split, whose first half has the slot of the whole.
    void divide(const Dynamics& dynamics, SlotPair halves);
    /// Follows any change of velocity from outside.
    void redirect(const Dynamics& dynamics, BodySlot slot);

    /// The pull of a steady acceleration that is given in the step's own kick.
    Pull pullOf(Vec2 acceleration) const {
        return {acceleration, acceleration * pairs_.lagOf(0), acceleration * length()};
    }

    Kinematics at(const BodyStore& bodies, std::size_t index, double time) const override {
        return binaries_.at(bodies, index, time);
    }
    Sweep sweep(const BodyStore& bodies, std::size_t index, double radius) const override;
    /// For a member of a binary, it is the disc around the whole orbit that meets.
    Meeting meeting(const BodyStore& bodies, std::size_t a, std::size_t b, double from) const override;
    double widestDistance(const BodyStore& bodies, std::size_t a, std::size_t b, double time) const override;
    Pull pullOn(const Dynamics& dynamics, std::size_t index) const override;
    int eventsPerTick() const override;

    /// The bodies whose paths have changed. Whoever follows that clears it.
    SlotSet turned;

private:
    /// From this shell on, a pair is worth Kepler's solution.
    static constexpr int binaryLevel = 4;
    static constexpr std::size_t mostGiants = 8;

    /// A close pair at the present time.
    struct Approach {
        std::size_t a = 0;
        std::size_t b = 0;
        Kinematics relative;
        double touching = 0;
        double distance = 0; ///< no less than `touching`
    };

    /// What the search for close pairs came across.
    struct Survey {
        std::size_t candidates = 0;
        std::size_t pairs = 0;
        double contactRateSquared = 0; ///< 1/s^2, of the quickest pair that may soon touch
    };

    struct Standing {
        Vec2 farPull;            ///< m/s^2, of the last kick of level 0
        Nanos clampedUntil = -1; ///< the end of the tick in which a clamp was last counted
    };

    double shortestStep(std::size_t bodies) const;
    /// The step for contacts whose free-fall time is one over the root of `rateSquared`.
    double contactStep(double rateSquared, std::size_t bodies) const;
    /// For one step, in kicks of a pair.
    double affordableWork(std::size_t bodies) const;
    void adaptPace(std::size_t bodies);
    double extentOf(BodySlot slot) const;

    /// Whether `other` sees the binary of `slot` as one point. False if that is in no binary.
    bool isPointFor(const BodyStore& bodies, BodySlot slot, BodySlot other) const;
    Approach approachOf(const BodyStore& bodies, SlotPair slots) const;
    /// Lets the pair's force act for so long. It takes effect with `applyChanges`.
    void attract(const BodyStore& bodies, const Approach& approach, double seconds);
    /// Gives the pair what its kicks lag (1), or takes it back (-1).
    void settleLag(const BodyStore& bodies, PairId pair, double sign);
    void resize(const BodyStore& bodies, PairId pair, double radius);
    void addFarKick(const Dynamics& dynamics);
    void applyChange(const Dynamics& dynamics, BodySlot slot, Vec2 support = {});
    void applyChanges(const Dynamics& dynamics);
    void relieve(const Dynamics& dynamics);

    void findGiants(const BodyStore& bodies);
    bool isGiant(const BodyStore& bodies, BodySlot slot) const {
        return leadingMass(bodies, slot) > heaviestOrdinary_;
    }
    void surveyPair(const Dynamics& dynamics, SlotPair slots, Survey& survey);
    Survey findPairs(const Dynamics& dynamics);
    double leadingMass(const BodyStore& bodies, BodySlot slot) const;
    Sweep trackOf(const BodyStore& bodies, BodySlot slot) const;
    /// The least distance of a pair within so many seconds, along straight lines.
    double closestWithin(const BodyStore& bodies, const Approach& approach, double seconds) const;
    /// The pair's changeover radius if it comes near that in this step, or else 0.
    double radiusIfClose(const Dynamics& dynamics, SlotPair slots, const Approach& approach) const;
    std::optional<PairId> addPair(const BodyStore& bodies, const Approach& approach, const ClosePair& pair);
    void schedule(const BodyStore& bodies, PairId pair, const Approach& approach);
    void retrack(const Dynamics& dynamics, BodySlot slot);
    void retrackIfAstray(const Dynamics& dynamics, BodySlot slot);
    void welcome(BodySlot slot, const Standing& standing);
    void copyPairs(const BodyStore& bodies, BodySlot from, BodySlot to);

    Binary binaryOf(const BodyStore& bodies, PairId pair, const Approach& approach) const;
    /// Follows any change to the orbit or to the step.
    void updatePointlike(Binary& binary) const;
    bool reachesLimit(const BodyStore& bodies, const Binary& binary) const;
    bool followsKepler(const BodyStore& bodies, const Binary& binary) const;
    bool isTrapped(const BodyStore& bodies, PairId pair, const Approach& approach) const;
    void joinIfAlone(const Dynamics& dynamics, SlotPair slots);
    void joinAllThatAreAlone(const Dynamics& dynamics);
    /// Its changes take effect with `applyChanges`.
    void unbind(const Dynamics& dynamics, BodySlot member, bool keepStepping);

    double constant_;
    double speedLimit_; ///< infinite without the clamp
    bool precise_;
    /// Scales the shares of a free-fall time that steps and kicks may take. The bodies set the pace, so
    /// without this a higher tick rate would lessen no error.
    double refinement_;

    ClosePairs pairs_;
    Binaries binaries_;
    Heaps heaps_;
    Changeover changeover_;
    SweepTree tracks_; ///< each body's line over the step, as wide as its changeover reaches
    /// The few heaviest bodies. They look at each other one by one, since tracks wide enough for that would
    /// take in all the others.
    BoundedList<BodySlot> giants_{mostGiants};
    double heaviestOrdinary_ = 0;     ///< kg
    BoundedList<Standing> standings_; ///< by slot
    BoundedList<Vec2> changes_;       ///< of velocity, by slot, not yet applied
    SlotSet changing_;
    Scratch<PairId> due_;
    Scratch<SlotPair> noted_;
    Scratch<BodySlot> broken_;

    double now_ = 0;
    bool kicked_ = false; ///< the step's own kick has been given
    Instant tickEnd_;
    double longestStep_ = 0; ///< s
    double finestShare_ = 0;
    Survey survey_;
    double spareWork_ = 0;  ///< for steps below the shortest, counted in pairs and bodies
    double work_ = 0;       ///< in this step, counted in kicks of a pair
    double allowance_ = 0;  ///< of work between two reliefs
    double nextRelief_ = 0; ///< the work at which the quickest pairs are slowed
    int reliefs_ = 0;       ///< in this step
    double patience_ = 1;   ///< scales the allowance, and falls while step after step uses it up
};

} // namespace driftless
