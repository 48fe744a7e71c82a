#pragma once

#include "core/gravity/gravity_system.h"
#include "core/math/state_stream.h"

#include <QTest>

#include <bit>
#include <vector>

namespace driftless {

/// A gravity system that measures energy, read the way the tests want it.
class GravityPlay {
public:
    explicit GravityPlay(const Gravity& gravity, double tickRate = 120)
        : system(gravity, TickGrid(tickRate), true) {}

    GravityPlay& to(double seconds, Executor& executor = serialExecutor()) {
        system.advanceTo(nanosOf(seconds), executor);
        return *this;
    }

    /// Plays up to the body's birth, and adds it.
    std::optional<BodyId> bear(Body body, double birth, double lifetime = 1e300) {
        body.origin.birth = instantOf(birth);
        body.origin.death = body.origin.birth + lifetime;
        return to(birth).system.add(body);
    }

    /// `seconds` is the time reached.
    std::vector<std::byte> saved(double seconds) {
        StateStream counter = StateStream::writingTo({});
        system.transfer(counter, nanosOf(seconds));
        std::vector<std::byte> bytes(counter.position());
        StateStream writer = StateStream::writingTo(bytes);
        system.transfer(writer, nanosOf(seconds));
        return bytes;
    }
    void restore(std::span<const std::byte> bytes, double seconds) {
        StateStream reader = StateStream::readingFrom(bytes);
        system.transfer(reader, nanosOf(seconds));
    }

    /// Sorted by id.
    std::vector<Body> bodies() const {
        std::vector<Body> all;
        for (std::size_t index = 0; index < system.size(); ++index)
            all.push_back(system.body(index));
        std::sort(all.begin(), all.end(), [](const Body& a, const Body& b) { return a.id < b.id; });
        return all;
    }

    const GravityCounters& counters() const { return system.counters(); }
    Conserved booked(LedgerCause cause) const {
        return system.ledger().booked[static_cast<std::size_t>(cause)];
    }

    double topSpeed() const {
        double top = 0;
        for (const Body& body : bodies())
            top = std::max(top, length(body.velocity));
        return top;
    }

    double energy() const { return system.ledger().measured.energy; }

    /// The least distance between two bodies, over the sum of their radii.
    double closestSpacing() const {
        const std::vector<Body> all = bodies();
        double closest = std::numeric_limits<double>::infinity();
        for (std::size_t a = 0; a < all.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b)
                closest = std::min(closest, length(all[a].position - all[b].position) /
                                                (all[a].radius + all[b].radius));
        }
        return closest;
    }

    /// The greatest of the residuals of mass, momentum and angular momentum, each against its scale.
    double worstResidual() const {
        const LedgerReport report = system.ledger();
        return std::max({std::abs(report.residual.mass) / (1 + report.scale.mass),
                         length(report.residual.momentum) / (1 + report.scale.momentum.x),
                         std::abs(report.residual.angularMomentum) / (1 + report.scale.angularMomentum)});
    }
    double energyResidual() const { return std::abs(system.ledger().residual.energy); }

    /// Changes with any bit of any body's motion.
    std::uint64_t hash() const {
        std::uint64_t mixed = 0;
        for (const Body& body : bodies()) {
            mixed = subkey(mixed, static_cast<std::uint64_t>(body.id));
            for (const double value :
                 {body.position.x, body.position.y, body.velocity.x, body.velocity.y, body.mass, body.spin})
                mixed = subkey(mixed, std::bit_cast<std::uint64_t>(value));
        }
        return mixed;
    }

    GravitySystem system;
};

inline double distanceBetween(double a, double b) {
    return std::abs(a - b);
}
inline double distanceBetween(Vec2 a, Vec2 b) {
    return length(a - b);
}

/// Rows for a test that holds for both accuracies.
inline void addAccuracyRows() {
    QTest::addColumn<bool>("precise");
    QTest::newRow("realtime") << false;
    QTest::newRow("precise") << true;
}

} // namespace driftless

#define COMPARE_WITHIN(actual, expected, tolerance)                                                          \
    QCOMPARE_LE(::driftless::distanceBetween(actual, expected), tolerance)
