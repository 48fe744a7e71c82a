#pragma once

#include "core/gravity/storage/pair_lists.h"

#include <array>

namespace driftless {

/// How a pair's force is shared between two levels. Level L cuts the step into 3^L, and kicks in the middle
/// of each part. Within the changeover radius lie ever smaller shells, and across shell L the force passes
/// smoothly from level L - 1 to level L, as in SyMBA (Duncan, Levison and Lee 1998). So the shares depend on
/// the distance alone, and the method stays symplectic.
struct LevelShares {
    static constexpr int deepest = 28;

    /// `depth` is the distance over the changeover radius.
    static LevelShares at(double depth);
    /// The depth at which a level begins to take a share.
    static double startOf(int level);

    double ofLevelZero() const { return level == 0 ? 1 : level == 1 ? 1 - share : 0; }

    int level = 0;
    double share = 1; ///< of that level; the one above has the rest
};

struct ClosePair {
    double radius = 0; ///< m, of the changeover
    /// Kepler's solution is not for this pair, since a third body may touch it.
    bool keptStepping = false;
};

/// The pairs that need more kicks than the step's own, and the clock that says when. Every kick of a level is
/// also one of each deeper level, so a pair waits on the deepest level that it may soon need.
class ClosePairs {
public:
    /// There is room for this many among so many bodies.
    static constexpr std::size_t mostAmong(std::size_t bodies) { return 8 * bodies + 16384; }

    explicit ClosePairs(std::size_t capacity);

    /// Forgets all pairs, and sets the clock to the start of a step.
    void beginStep(double seconds);
    /// Reading must follow `beginStep`.
    void transfer(StateStream& stream, const BodyStore& bodies);
    std::size_t usedBytes() const { return usedBytesOf(lists_, places_); }

    const PairLists<ClosePair>& lists() const { return lists_; }
    ClosePair& operator[](PairId pair) { return lists_[pair]; }
    /// It waits on level 0, which has no kicks of a pair's own. The lists may not be full.
    PairId add(SlotPair slots, const ClosePair& pair);
    void remove(PairId pair);
    void setLevel(PairId pair, int level);
    int deepestLevel() const;

    /// Calls visit(pair) for those that wait on `level` or deeper. It may not change a level.
    template <typename Visit>
    void forEachFrom(int level, const Visit& visit) const {
        for (int deeper = deepestLevel(); deeper >= std::max(1, level); --deeper) {
            for (PairId pair = heads_[static_cast<std::size_t>(deeper)]; pair != none;
                 pair = places_[pair].next)
                visit(pair);
        }
    }

    /// Seconds into the step. Infinite if no kick is left.
    double nextKickTime() const;
    /// Moves the clock to the next kick, and returns the coarsest level that it belongs to.
    int takeKick();
    /// Moves the clock to a time before the next kick.
    void moveTo(double time);

    double secondsOf(int level) const;
    /// For how long the pair's force acts in a kick of the `coarsest` level, without the share of level 0.
    double kickSeconds(LevelShares shares, int coarsest) const;
    /// For how long a level's force has acted without having been given yet. Negative after its kick.
    double lagOf(int level) const;
    /// The same for a pair, without the share of level 0.
    double lagOf(LevelShares shares) const;

private:
    static constexpr PairId none = ~PairId{0};

    struct Place {
        PairId previous = none;
        PairId next = none;
        int level = 0;
    };

    std::int64_t nextKick() const;

    PairLists<ClosePair> lists_;
    BoundedList<Place> places_;
    std::array<PairId, LevelShares::deepest + 1> heads_{};
    std::uint32_t usedLevels_ = 0; ///< a bit for each
    /// In halves of the deepest level's parts. Every kick up to here has been taken.
    std::int64_t clock_ = 0;
    double secondsPerCount_ = 0;
};

} // namespace driftless
