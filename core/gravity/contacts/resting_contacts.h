#pragma once

#include "core/gravity/contacts/rigid_group.h"
#include "core/gravity/storage/body_store.h"
#include "core/gravity/storage/pair_lists.h"
#include "core/parallel/executor.h"

namespace driftless {

/// The pairs that lie on each other. They are solved together, once a step, by projected Gauss-Seidel from
/// the forces of the step before. They have no friction. Bodies that they connect are an island.
class RestingContacts {
public:
    /// Of the touching distance: an overlap that is left alone, and a gap that still counts as contact.
    static constexpr double slop = 2e-3;

    explicit RestingContacts(std::size_t capacity);

    void clear();
    void transfer(StateStream& stream, const BodyStore& bodies);
    std::size_t usedBytes() const { return usedBytesOf(forces_, standings_); }
    bool empty() const { return forces_.empty(); }
    bool full() const { return forces_.full(); }
    bool contains(SlotPair slots) const { return forces_.find(slots).has_value(); }
    bool holds(BodySlot slot) const { return forces_.hasPairs(slot); }

    /// Returns false if the pair rests already, or there is no room.
    bool add(SlotPair slots);
    void remove(SlotPair slots);
    void leave(BodySlot slot) { forces_.removeAllOf(slot); }

    /// Between calls, islands only join.
    void findIslands();
    bool inOneIsland(SlotPair slots);
    /// The square of the inverse free-fall time of the quickest contact, for G = 1.
    double quickestRateSquared(const BodyStore& bodies) const;

    /// Adds to the changes of velocity, by slot, what keeps the pairs from sinking in for `seconds`, and
    /// forgets those that have parted.
    void hold(const BodyStore& bodies, Vec2* changes, double seconds, Executor& executor);
    /// The acceleration that its contacts gave a body in the last `hold`.
    Vec2 supportOf(BodySlot slot) const { return holds(slot) ? standings_[slot].support : Vec2{}; }

    /// Works out shifts that take a part of each overlap away. Returns false if none is needed.
    bool planEasing(const BodyStore& bodies, Executor& executor);
    /// What that adds to a body's position and velocity. Each island keeps its center of mass and its angular
    /// momentum, so one that turns slows down as it widens. No other speed changes.
    Kinematics easingOf(const BodyStore& bodies, BodySlot slot);

private:
    struct Standing {
        BodySlot parent = 0; ///< toward the root of its island
        Vec2 support;
    };

    struct EasedIsland {
        double share = 1; ///< of the shifts that were asked for
        RigidGroup whole; ///< after the shifts
        double gainedAngularMomentum = 0;
    };

    /// Asks that the second body moves along the normal by at least `least` more than the first.
    struct Row {
        SlotPair slots;
        PairId pair = 0;
        Vec2 normal;
        double gap = 0;
        double touching = 0;
        double firstShare = 0;  ///< of a push
        double secondShare = 0; ///< the rest, which a subtraction would rob of its digits
        double reducedMass = 0;
        double least = 0;
        double push = 0; ///< so far, as relative motion
    };

    std::span<Row> makeRows(const BodyStore& bodies);
    static void push(Row& row, double amount, Vec2* motions);
    static void relax(std::span<Row> rows, Vec2* motions, std::size_t mostSweeps, Executor& executor);
    BodySlot rootOf(BodySlot slot);

    PairLists<double> forces_;        ///< N
    BoundedList<Standing> standings_; ///< by slot
    Scratch<Row> rows_;
    Scratch<Vec2> shifts_;
    Scratch<EasedIsland> eased_; ///< by the slot of its root
};

} // namespace driftless
