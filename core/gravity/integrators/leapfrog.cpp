#include "core/gravity/integrators/leapfrog.h"

#include "core/gravity/contacts/encounter.h"
#include "core/math/assert.h"

namespace driftless {
namespace {

/// A step is at most this share of the free-fall time of bodies in contact.
constexpr double contactShare = 0.2;
/// Ticks are divided only as far as this many steps of one body fit into a second.
constexpr double bodyStepsPerSecond = 150'000;
constexpr double mostStepsPerTick = 4096;
constexpr double preciseStepsPerTick = 8;
/// In kicks: what close pairs take in a step, on average, even if none of them is tight.
constexpr double leastWorkOfPair = 8;
/// Hz. Above this, errors fall in proportion to the tick.
constexpr double usualTickRate = 120;
/// A heap mostly merges or parts within a few swings. So much work is saved up to follow it with steps below
/// the shortest, and so much is added in a second.
constexpr double mostSpareWork = 1e7;
constexpr double spareWorkPerSecond = 4e5;

constexpr double finestShareFor(bool precise) {
    return precise ? 5e-4 : 2e-3;
}

/// With more close pairs than this, a shorter step costs less.
constexpr std::size_t crowdingPairs(std::size_t bodies) {
    return 4 * bodies + 2048;
}

} // namespace

Leapfrog::Leapfrog(const Gravity& rules, const TickGrid& ticks, double speedLimit)
    : Integrator(ticks, speedLimit), turned(static_cast<std::size_t>(rules.resolvedCapacity())),
      constant_(rules.gravitationalConstant), speedLimit_(rules.topSpeed()),
      precise_(rules.accuracy == GravityAccuracy::Precise),
      refinement_(std::sqrt(std::min(1.0, usualTickRate * ticks.secondsPerTick()))),
      pairs_(turned.capacity()), binaries_(turned.capacity()), heaps_(turned.capacity()),
      tracks_(turned.capacity()), standings_(turned.capacity()), changes_(turned.capacity()),
      changing_(turned.capacity()), due_(pairs_.lists().capacity()), noted_(pairs_.lists().capacity()),
      broken_(turned.capacity()) {}

void Leapfrog::restart() {
    setLeg({}, {});
    turned.clear();
    pairs_.beginStep(0);
    binaries_.clear();
    heaps_.clear();
    tracks_.clear();
    giants_.clear();
    standings_.clear();
    changes_.clear();
    changing_.clear();
    longestStep_ = ticks().secondsPerTick();
    finestShare_ = refinement_ * finestShareFor(precise_);
    survey_ = {};
    now_ = work_ = 0;
    spareWork_ = mostSpareWork;
    reliefs_ = 0;
    patience_ = 1;
}

void Leapfrog::transfer(StateStream& stream, const BodyStore& bodies, bool inStep, std::size_t settled) {
    DRIFTLESS_ASSERT(turned.empty() && changing_.empty());
    transferLeg(stream);
    stream(longestStep_, finestShare_, spareWork_, work_, patience_, survey_.contactRateSquared);
    transferTallies(stream, survey_.candidates, survey_.pairs, reliefs_);
    stream.require(longestStep_ >= 0 && finestShare_ > 0 && work_ >= 0 && patience_ > 0 && patience_ <= 1);
    standings_.transfer(stream, [&](Standing& standing) { stream(standing.farPull, standing.clampedUntil); });
    if (stream.reads() && !standings_.empty())
        changes_.reach(standings_.size() - 1);
    tracks_.transfer(stream, bodies, inStep);
    if (!inStep)
        return;

    stream(now_, kicked_, allowance_, nextRelief_, changeover_, heaviestOrdinary_, giants_, heaps_);
    transferTimes(stream, tickEnd_);
    stream.require(now_ >= 0 && length() > 0 && std::isfinite(nextRelief_));
    if (stream.reads())
        pairs_.beginStep(length());
    pairs_.transfer(stream, bodies);
    binaries_.transfer(stream, bodies);
    for (std::size_t index = 0; stream.reads() && index < settled; ++index) {
        const BodySlot slot = bodies.slotAt(index);
        stream.require(slot < standings_.size() && (constant_ == 0 || tracks_.holds(slot)));
    }
}

std::size_t Leapfrog::usedBytes() const {
    return usedBytesOf(turned, pairs_, binaries_, heaps_, tracks_, giants_, standings_, changes_, changing_);
}

double Leapfrog::shortestStep(std::size_t bodies) const {
    return std::max(static_cast<double>(bodies + 8) / bodyStepsPerSecond,
                    ticks().secondsPerTick() / mostStepsPerTick);
}

double Leapfrog::contactStep(double rateSquared, std::size_t bodies) const {
    // Few bodies can afford finer steps than they need.
    const double needed = refinement_ * contactShare / std::sqrt(rateSquared);
    return precise_ ? needed / 8 : std::clamp(8 * refinement_ * shortestStep(bodies), needed / 4, needed);
}

/// A system that plays in real time may spend most of a core. A larger one gets about as much as its far
/// forces take, and more before its share passes that of a crowd.
double Leapfrog::affordableWork(std::size_t bodies) const {
    const auto count = static_cast<double>(bodies);
    const double work =
        precise_ ? 3e7 * length() + 64 * count : 4e6 * length() + std::min(64 * count, 1e5 + count / 2);
    return finestShare_ < Changeover::crowdShare ? work : 2 * work;
}

/// Lengthens the step and refines the changeover again where the last step had room for it.
void Leapfrog::adaptPace(std::size_t bodies) {
    const double forContacts = contactStep(survey_.contactRateSquared, bodies);
    if (4 * survey_.pairs < crowdingPairs(bodies) && longestStep_ < forContacts)
        longestStep_ = std::min({2 * longestStep_, forContacts, ticks().secondsPerTick()});

    // Work buys a finer share. Only a search that is too large makes it coarser than that of dust.
    const double affordable = affordableWork(bodies);
    const std::size_t mostCandidates = 8 * ClosePairs::mostAmong(bodies);
    const bool searchHasRoom =
        2 * survey_.candidates < mostCandidates && 2 * survey_.pairs < ClosePairs::mostAmong(bodies);
    if (survey_.candidates > mostCandidates)
        finestShare_ = 2 * std::max(finestShare_, Changeover::crowdShare / 4);
    else if (work_ > affordable && finestShare_ < Changeover::dustShare)
        finestShare_ = std::min(Changeover::dustShare, 1.5 * finestShare_);
    else if (searchHasRoom && (3 * work_ < affordable || finestShare_ > Changeover::dustShare))
        finestShare_ = std::max(refinement_ * finestShareFor(precise_), finestShare_ / 1.2);
    finestShare_ = std::min(finestShare_, 1e9);
    patience_ = std::clamp(patience_ * (reliefs_ > 1 ? 0.5 : 1.1), 1.0 / 16, 1.0);
}

void Leapfrog::plan(const Dynamics& dynamics, Instant start, Instant tickEnd) {
    const BodyStore& bodies = dynamics.bodies;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        standings_.reach(bodies.slotAt(index));
        changes_.reach(bodies.slotAt(index));
    }
    adaptPace(bodies.size());
    now_ = work_ = 0;
    reliefs_ = 0;
    kicked_ = false;
    tickEnd_ = tickEnd;
    dynamics.resting.findIslands();

    bool spends = false;
    double shortest =
        std::max(shortestStep(bodies.size()), dynamics.budget.beginStep() * secondsBetween(start, tickEnd));
    double seconds = std::min(
        precise_ && constant_ != 0 ? std::min(longestStep_, ticks().secondsPerTick() / preciseStepsPerTick)
                                   : longestStep_,
        contactStep(constant_ * dynamics.resting.quickestRateSquared(bodies), bodies.size()));
    for (int attempt = 0;; ++attempt) {
        setLeg(start, tickEnd, std::max(shortest, seconds));
        survey_ = findPairs(dynamics);
        const double forContacts = contactStep(survey_.contactRateSquared, bodies.size());
        const bool tooLong = survey_.pairs > crowdingPairs(bodies.size()) || length() > 2 * forContacts;
        const double forHeap = std::max(contactShare / std::sqrt(heaps_.quickestRateSquared()),
                                        ticks().secondsPerTick() / mostStepsPerTick);
        if (forHeap < shortest && length() > 2 * forHeap && spareWork_ > 0) {
            seconds = shortest = longestStep_ = forHeap;
            spends = true;
        } else if (tooLong && length() > 2 * shortest) {
            seconds = longestStep_ = std::max(shortest, std::min(length() / 2, forContacts));
        } else if (survey_.pairs > ClosePairs::mostAmong(bodies.size()) && attempt < 24) {
            finestShare_ = 2 * std::max(finestShare_, Changeover::crowdShare / 4);
        } else if (leastWorkOfPair * static_cast<double>(survey_.pairs) > affordableWork(bodies.size()) &&
                   finestShare_ < Changeover::dustShare) {
            finestShare_ =
                std::min(Changeover::dustShare, 2 * std::max(finestShare_, Changeover::crowdShare / 4));
        } else {
            break;
        }
    }
    spareWork_ = std::min(mostSpareWork, spareWork_ + spareWorkPerSecond * length());
    spareWork_ -= spends ? static_cast<double>(survey_.candidates + 64 * bodies.size()) : 0;
    dynamics.books.counters.substepCapHits +=
        finestShare_ > 4 * Changeover::crowdShare && survey_.pairs > 0 ? 1 : 0;
    const double shareOfTick = std::clamp(length() * usualTickRate, 0.03, 1.0);
    nextRelief_ = allowance_ =
        (precise_ ? 1e6 : 2e5) * patience_ * shareOfTick + 256 * static_cast<double>(bodies.size());
    joinAllThatAreAlone(dynamics);
    turned.clear();
}

void Leapfrog::finish(const Dynamics& dynamics) {
    BodyStore& bodies = dynamics.bodies;
    for (std::size_t place = binaries_.all().size(); place-- > 0;) {
        Binary& binary = binaries_.all()[place];
        binary.advanceTo(length());
        const double wide = binary.changeover * LevelShares::startOf(binaryLevel - 1);
        if (lengthSquared(binary.relative.position) > wide * wide)
            binaries_.part(bodies, binary.slots.first, length());
        else
            binary.since = 0;
    }
    for (std::size_t index = 0; index < bodies.size(); ++index)
        bodies.setLine(index, bodies.alongLine(index, length()), 0);
}

void Leapfrog::moveTo(double time) {
    now_ = time;
    pairs_.moveTo(time);
}

int Leapfrog::eventsPerTick() const {
    const double steps = std::min(mostStepsPerTick, ticks().secondsPerTick() / length() + 0.5);
    return eventsPerStep * static_cast<int>(steps);
}

double Leapfrog::extentOf(BodySlot slot) const {
    return binaries_.holds(slot) ? binaries_.of(slot).extentUntil(length()) : 0;
}

Sweep Leapfrog::sweep(const BodyStore& bodies, std::size_t index, double radius) const {
    // The step's own kick turns every body, so lines are followed for half a step.
    const double from = kicked_ ? length() / 2 : 0;
    const Vec2 velocity = bodies.velocity(index);
    const Vec2 first = bodies.position(index) + velocity * (from - bodies.since[index]);
    return Sweep::between(first, first + velocity * (length() / 2), radius + extentOf(bodies.slotAt(index)));
}

Meeting Leapfrog::meeting(const BodyStore& bodies, std::size_t a, std::size_t b, double from) const {
    const BodySlot first = bodies.slotAt(a);
    const BodySlot second = bodies.slotAt(b);
    if (binaries_.holds(first) && binaries_.of(first).partnerOf(first) == second)
        return {};
    const RelativeMotion motion(bodies.alongLine(a, from), bodies.alongLine(b, from));
    const double extent = extentOf(first) + extentOf(second);
    const double reach = bodies.radius[a] + bodies.radius[b] + extent;
    if (motion.touches(reach))
        return {true, extent > 0 || motion.approaching()};
    // In this form the discriminant does not cancel for small bodies that are far apart.
    const double miss = cross(motion.offset, motion.velocity);
    const double discriminant = lengthSquared(motion.velocity) * reach * reach - miss * miss;
    if (!(discriminant >= 0) || !motion.approaching())
        return {};
    const double time = from + (lengthSquared(motion.offset) - reach * reach) /
                                   (std::sqrt(discriminant) - dot(motion.offset, motion.velocity));
    return time <= (kicked_ ? length() : length() / 2) ? Meeting{.impact = time} : Meeting{};
}

double Leapfrog::widestDistance(const BodyStore& bodies, std::size_t a, std::size_t b, double time) const {
    // Along straight lines the distance is convex, so it is widest at an end.
    return driftless::length(at(bodies, b, time).position - at(bodies, a, time).position);
}

} // namespace driftless
