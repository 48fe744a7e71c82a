#include "core/gravity/bookkeeper.h"
#include "core/gravity/contacts/encounter.h"
#include "tests/support/gravity_play.h"
#include "tests/support/gravity_scenes.h"
#include "tests/support/test_registry.h"

#include <map>

namespace driftless {

class GravityLedgerTest : public QObject {
    Q_OBJECT

    static constexpr Body left{.id = 0, .position = {-1, 0}, .velocity = {2, 1}, .mass = 3, .radius = 1};
    static constexpr Body right{.id = 1, .position = {1, 0}, .velocity = {-2, 0}, .mass = 1, .radius = 1};

    /// Two bodies that overlap and approach, over six decades of mass, at speeds up to the limit.
    static Gravity randomEncounter(RandomKey key, bool merges) {
        std::vector<ListedBody> pair;
        for (const RandomKey own : {subkey(key, 100), subkey(key, 101)}) {
            pair.push_back({{3, -2},
                            randomDirection(own, 0) * std::min(10.0, 12 * uniform(own, 1)),
                            std::pow(1e6, uniform(own, 2)) / 100,
                            0.1 + uniform(own, 3)});
        }
        Vec2 normal = randomDirection(key, 0);
        if (dot(normal, pair[1].velocity - pair[0].velocity) > 0)
            normal = -normal;
        pair[1].position += normal * (0.999 * (pair[0].radius + pair[1].radius));
        const double factor = merges ? 1e9 : 0;
        Gravity gravity{0, 10, factor, factor, EnergyMeasure::Total, uniform(key, 1), uniform(key, 2)};
        gravity.capacity = 3;
        gravity.bodies = pair;
        return gravity;
    }

private slots:
    void randomMergesAndSplitsKeepTheLaws() {
        std::int64_t merges = 0;
        std::int64_t splits = 0;
        for (std::uint64_t number = 0; number < 12'000; ++number) {
            GravityPlay play(randomEncounter(subkey(20261020, number), number % 2 == 0));
            const LedgerReport before = play.system.ledger();
            const LedgerReport after = play.to(0).system.ledger();
            const Vec2 clamped = after.booked[static_cast<std::size_t>(LedgerCause::Clamp)].momentum;
            COMPARE_WITHIN(after.measured.mass, before.measured.mass, 1e-12 * before.measured.mass);
            COMPARE_WITHIN(after.measured.momentum - clamped, before.measured.momentum,
                           1e-12 * before.scale.momentum.x);
            QCOMPARE_LE(after.kineticEnergy, before.kineticEnergy * (1 + 1e-14));
            QCOMPARE_LE(play.topSpeed(), 10 * (1 + 1e-12));
            QCOMPARE_LE(play.worstResidual(), 1e-12);
            QCOMPARE_LE(std::abs(after.residual.energy), 1e-12 * before.kineticEnergy);
            QCOMPARE(play.counters().failedChecks, 0);
            merges += play.counters().merges;
            splits += play.counters().splits;
        }
        QCOMPARE(merges, 6000);
        QCOMPARE(splits, 6000);
    }

    void theAuditFlagsAMergeThatLosesMomentumOrMass() {
        Bookkeeper books(10);
        const Body merged = mergedBody(left, right);
        Body slowed = merged;
        slowed.velocity.x -= 1e-10;
        Body lighter = merged;
        lighter.mass -= 1e-10;
        lighter.velocity = merged.velocity * (merged.mass / lighter.mass);
        for (const Body& outcome : {merged, slowed, lighter})
            books.audit({}, {left, right}, {outcome});

        QCOMPARE(books.counters.failedChecks, 2);
        QVERIFY(books.events[0].passed && !books.events[1].passed && !books.events[2].passed);
        COMPARE_WITHIN(books.events[1].momentumResidual, 4e-10, 1e-14);
        COMPARE_WITHIN(books.events[2].massResidual, 1e-10, 1e-14);
    }

    void lostMomentumStaysInTheResidual() {
        Accounts accounts;
        accounts.open(left);
        accounts.open(right);
        Body stopped = mergedBody(left, right);
        stopped.velocity = {};
        accounts.bookEnergy(LedgerCause::Merge, -kineticEnergyOf(left) - kineticEnergyOf(right));
        LedgerReport report{.measured = conservedOf(stopped)};
        accounts.balance(report);
        QCOMPARE(report.residual.energy, 0.0);
        QCOMPARE(report.residual.momentum, (Vec2{-4, -3}));
    }

    void aClampAtTheStartKeepsTheDirectionAndIsBooked() {
        Gravity gravity;
        gravity.bodies = std::vector<ListedBody>{{{0, 1}, {30, 40}}};
        GravityPlay play(gravity);
        COMPARE_WITHIN(play.bodies()[0].velocity, (Vec2{6, 8}), 1e-14);
        QCOMPARE(play.to(1).counters().clamps, 1);
        COMPARE_WITHIN(play.booked(LedgerCause::Clamp).momentum, (Vec2{-24, -32}), 1e-13);
        QCOMPARE(play.booked(LedgerCause::Clamp).energy, -1200.0);
        QCOMPARE_LE(play.worstResidual() + play.energyResidual(), 1e-12);
    }

    void theLimitHoldsInEveryReadoutOfAFall_data() { addAccuracyRows(); }
    void theLimitHoldsInEveryReadoutOfAFall() {
        QFETCH(bool, precise);
        Gravity gravity{.systemSpeedLimit = 3,
                        .accuracy = precise ? GravityAccuracy::Precise : GravityAccuracy::Realtime};
        gravity.bodies = std::vector<ListedBody>{{{}, {}, 1000}, {{10, 0}, {0, 0.5}, 1}};
        GravityPlay play(gravity);
        for (int frame = 1; frame <= 1000; ++frame) {
            QCOMPARE_LE(play.to(frame * 0.0012345).topSpeed(), 3 * (1 + 1e-12));
            QCOMPARE_LE(play.worstResidual(), 1e-12);
        }
        QCOMPARE_GE(play.booked(LedgerCause::Clamp).momentum.x, 1.0);
    }

    /// Until bodies come to rest, the precise method has no error of its own to hide a wrong booking behind.
    void everyCauseBooksItsPotentialEnergy() {
        Gravity gravity{0.2, 30, 0.01, 0.03};
        gravity.accuracy = GravityAccuracy::Precise;
        gravity.minMass = 0.3;
        gravity.restitution = 0.9;
        std::map<LedgerCause, double> checked{{LedgerCause::Birth, 0},
                                              {LedgerCause::Death, 0},
                                              {LedgerCause::Merge, 0},
                                              {LedgerCause::Split, 0},
                                              {LedgerCause::Bounce, 0}};
        for (RandomKey seed = 5; seed < 20; ++seed) {
            GravityPlay play(gravity);
            for (std::uint64_t number = 0; number < 80; ++number) {
                const RandomKey key = subkey(seed, number);
                const Vec2 direction = randomDirection(key, 0);
                const Body body{0, direction * 3, direction * (-5 * uniform(key, 1)), 0.5 + uniform(key, 2),
                                0.3};
                play.bear(body, 0.031 * static_cast<double>(number), 0.5 + 2 * uniform(key, 3));
                QCOMPARE_LE(play.worstResidual(), 1e-12);
                if (play.counters().rests > 0)
                    break;
                QCOMPARE_LE(play.energyResidual(), 1e-9);
                for (auto& [cause, energy] : checked)
                    energy = std::max(energy, std::abs(play.booked(cause).energy));
            }
        }
        for (const auto& [cause, energy] : checked)
            QCOMPARE_GT(energy, 0.1);
    }

    void aWholeCloudIsBookedAtItsBirthAndDeath() {
        GravityPlay play(Gravity{.gravitationalConstant = 1e-6});
        play.bear({.position = {5, 0}, .mass = 100}, 0);
        for (const ListedBody& listed : uniformDisc(600))
            play.bear({.position = listed.position * 10}, 0.1, 0.1);
        const double potential = play.system.ledger().potentialEnergy;
        QCOMPARE_LE(potential, -0.01);
        QCOMPARE(play.booked(LedgerCause::Birth).energy, potential);
        QCOMPARE(play.to(0.2).system.size(), 1U);
        QCOMPARE_LE(play.energyResidual(), 1e-7);
    }

    void mergesInALargeCloudAreBookedAsWellAsTheTreeMeasures() {
        Gravity gravity;
        gravity.bodies = uniformDisc(6000, 0.004);
        GravityPlay play(gravity);
        QCOMPARE_GE(play.to(0).counters().merges, 500);
        QCOMPARE_LE(play.energyResidual(), 1e-5);
        QCOMPARE_GE(play.booked(LedgerCause::Merge).energy, 1e-3);
    }

    void theLogKeepsTheLatestEvents() {
        BodyEventLog log(4);
        for (BodyId id = 0; id < 10; ++id)
            log.add({.first = id});
        QVERIFY(log.size() == 4 && log.total() == 10 && log[0].first == 6 && log[3].first == 9);
    }
};

DRIFTLESS_TEST(GravityLedgerTest)

} // namespace driftless

#include "gravity_ledger_test.moc"
