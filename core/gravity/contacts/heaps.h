#pragma once

#include "core/gravity/contacts/rigid_group.h"
#include "core/gravity/storage/body_store.h"
#include "core/gravity/storage/pair_lists.h"
#include "core/gravity/storage/slot_set.h"

namespace driftless {

/// The bodies that lie deep inside each other at the start of a step, as those born on one point do. Such a
/// heap swings far more quickly than any pair in it. A step that is too long for that would blow it apart, so
/// the heap then moves as one rigid body, while its overlaps are eased.
class Heaps {
public:
    /// Of the touching distance: closer centers are in one heap.
    static constexpr double deepOverlap = 0.9;

    explicit Heaps(std::size_t capacity) : slots_(capacity), members_(capacity), sums_(capacity) {}

    void clear();
    void transfer(StateStream& stream);
    std::size_t usedBytes() const { return usedBytesOf(slots_, members_); }

    /// `stiffness` is G over the cube of the touching distance.
    void join(const BodyStore& bodies, SlotPair pair, double stiffness);
    /// The square of the quickest swing's angular frequency.
    double quickestRateSquared() const { return quickestRateSquared_; }
    /// Comes before the slot gets another body.
    void leave(BodySlot slot);

    /// Adds to the changes of velocity, by slot, what makes each heap rigid that is too quick for a step of
    /// `seconds`. That keeps its momentum and its angular momentum.
    void stiffen(const BodyStore& bodies, Vec2* changes, double seconds);
    /// The acceleration that the last `stiffen` gave a body.
    Vec2 supportOf(BodySlot slot) const { return slot < members_.size() ? members_[slot].support : Vec2{}; }

private:
    struct Member {
        bool present = false;
        BodySlot parent = 0; ///< toward the root of its heap
        double rateSquared = 0;
        Vec2 support;
    };

    /// Of one heap, in the slot of its root.
    struct Sums {
        double rateSquared = 0;
        RigidGroup whole;
    };

    BodySlot rootOf(BodySlot slot);

    SlotSet slots_;
    BoundedList<Member> members_; ///< by slot
    Scratch<Sums> sums_;
    double quickestRateSquared_ = 0;
};

} // namespace driftless
