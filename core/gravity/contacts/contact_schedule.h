#pragma once

#include "core/gravity/contacts/encounter.h"
#include "core/gravity/contacts/sweep_tree.h"
#include "core/gravity/integrators/integrator.h"
#include "core/gravity/storage/slot_queue.h"

#include <tuple>
#include <variant>

namespace driftless {

/// The bodies and their paths over the present leg.
struct ContactScene {
    const Gravity& rules;
    const BodyStore& bodies;
    const Integrator& paths;
    RestingContacts& resting;
    ContactBudget& budget;
    GravityCounters& counters;
    Executor& executor;
};

/// Finds the contacts of one leg, in order of time and then of ids. Times are seconds into the leg.
///
/// A pair belongs to its body with the lower id, and each body queues only the first of its contacts, so
/// memory is O(N) however many overlap. An entry whose partner has changed course since is stale: when
/// its time comes, the body looks ahead again.
class ContactSchedule {
public:
    using Pair = SlotPair;

    explicit ContactSchedule(std::size_t capacity);

    void clear();
    void transfer(StateStream& stream, const BodyStore& bodies);
    /// A new body, which only bounces until `graceEnd`.
    void enter(BodySlot slot, Instant graceEnd = {});
    void leave(BodySlot slot);

    /// Forgets every prediction, and looks ahead for all bodies.
    void rebuild(const ContactScene& scene, double now);
    /// Follows a change of course. Call it for all the bodies that changed, and then `predict` for each.
    void moved(const ContactScene& scene, BodySlot slot);
    void predict(const ContactScene& scene, BodySlot slot, double now);

    /// Infinite if nothing is queued.
    double nextTime() const;
    /// Takes the first entry, which is either a contact or dealt with here.
    std::optional<Pair> take(const ContactScene& scene);

    /// Kind, energy and threshold of what happens to a touching pair, if anything does.
    std::optional<BodyEvent> judge(const ContactScene& scene, Pair pair, double now) const;
    /// Whether a pair overlaps, and is too slow to part by itself.
    static bool isStuck(const ContactScene& scene, Pair pair, double now);
    /// Returns how many of the two bodies have had their last event for this tick.
    int countEvent(const ContactScene& scene, Pair pair, Instant time);

    /// There is room for several times the contacts of a packed pile. Beyond that a pair is not remembered.
    void rememberBounce(Pair pair);
    /// Forgets bounces whose gap has opened. Call it before a path ends: for one body, or for all.
    void forgetParted(const ContactScene& scene, BodySlot slot, double now);
    void forgetParted(const ContactScene& scene, double now);

    /// The paths of the bodies that have a radius.
    const SweepTree& sweeps() const { return sweeps_; }
    std::size_t usedBytes() const { return usedBytesOf(standings_, sweeps_, queue_, bounced_); }

private:
    struct Standing {
        Instant graceEnd;
        Instant waitEnd; ///< it has used up its events until then
        std::int64_t tick = 0;
        std::int32_t events = 0;   ///< in that tick
        std::int32_t nudges = 0;   ///< events with bodies that it rests on, since the last rebuild
        std::int32_t touching = 0; ///< the bodies that it touched when it last looked ahead
        std::uint32_t course = 0;  ///< counts the changes to the slot's path
    };

    struct Prediction {
        double time = 0;
        BodyId lowerId = 0; ///< negative for a mere reminder to look again
        BodyId higherId = 0;
        BodySlot partner = 0;
        std::uint32_t partnerCourse = 0;

        bool operator<(const Prediction& other) const {
            return std::tie(time, lowerId, higherId) < std::tie(other.time, other.lowerId, other.higherId);
        }
    };

    bool mayOnlyBounce(const ContactScene& scene, Pair pair, double now) const;
    bool mergesNow(const ContactScene& scene, Pair pair, double now) const;
    bool waiting(const ContactScene& scene, BodySlot slot, double now) const;
    void remind(const ContactScene& scene, BodySlot slot, double now);
    bool disturbsRest(const ContactScene& scene, Pair pair, double now) const;
    /// Whether each of the two touches far more bodies than there is room for around it.
    bool areBuried(Pair pair) const;
    /// Returns whether the two touch now.
    bool predictPair(const ContactScene& scene, Pair pair, double now);

    BoundedList<Standing> standings_; ///< by slot
    SweepTree sweeps_;
    SlotQueue<Prediction> queue_;
    PairLists<std::monostate> bounced_; ///< the pairs that have bounced and not yet parted
    Instant lastReminder_;              ///< no grace and no wait ends after this
};

} // namespace driftless
