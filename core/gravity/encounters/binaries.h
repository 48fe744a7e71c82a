#pragma once

#include "core/gravity/encounters/kepler.h"
#include "core/gravity/storage/body_store.h"
#include "core/gravity/storage/pair_lists.h"

#include <limits>

namespace driftless {

/// Two bodies that move about each other by Kepler's solution between the kicks that others give them. The
/// body store has both on the line of their center of mass, so their distance keeps all its digits.
struct Binary {
    SlotPair slots;
    double attraction = 0;  ///< G times both masses
    double secondShare = 0; ///< of the mass
    Kinematics relative;    ///< the second as the first one sees it
    double since = 0;       ///< s into the leg, of `relative`
    double changeover = 0;  ///< m, the pair's radius
    /// m. Farther off, a body's kicks come too seldom to follow the orbit, and would only shake it. Such a
    /// body sees one point, which leaves out a tide that evens out over each turn.
    double pointlikeBeyond = std::numeric_limits<double>::infinity();

    Conic conic() const { return {attraction, relative}; }
    /// A member's place about the center of mass, as a multiple of the relative one.
    double leverOf(BodySlot slot) const { return slot == slots.first ? -secondShare : 1 - secondShare; }
    BodySlot partnerOf(BodySlot slot) const { return slot == slots.first ? slots.second : slots.first; }
    /// The two are no farther apart than this, until `time`.
    double extentUntil(double time) const;
    void advanceTo(double time);
};

/// Times are seconds into the leg.
class Binaries {
public:
    explicit Binaries(std::size_t capacity) : all_(capacity / 2), places_(capacity) {}

    void clear();
    void transfer(StateStream& stream, const BodyStore& bodies);
    std::size_t usedBytes() const { return usedBytesOf(all_, places_); }
    std::span<Binary> all() { return {all_.data(), all_.size()}; }
    std::span<const Binary> all() const { return {all_.data(), all_.size()}; }

    bool holds(BodySlot slot) const { return slot < places_.size() && places_[slot] != none; }
    Binary& of(BodySlot slot) { return all_[places_[slot]]; }
    const Binary& of(BodySlot slot) const { return all_[places_[slot]]; }

    /// Where any body is, in a binary or not.
    Kinematics at(const BodyStore& bodies, std::size_t index, double time) const {
        return all_.empty() || !holds(bodies.slotAt(index)) ? bodies.alongLine(index, time)
                                                            : memberAt(bodies, index, time);
    }

    void join(BodyStore& bodies, const Binary& binary);
    /// Puts both members back on lines of their own. The last binary takes its place in `all`.
    Binary part(BodyStore& bodies, BodySlot member, double time);
    /// Changes the velocities of both members. Returns whether that changed the orbit.
    bool changeVelocities(BodyStore& bodies, BodySlot member, Vec2 first, Vec2 second, double time);

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    Kinematics memberAt(const BodyStore& bodies, std::size_t index, double time) const;

    BoundedList<Binary> all_;
    BoundedList<std::uint32_t> places_; ///< by slot
};

} // namespace driftless
