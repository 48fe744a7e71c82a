#include "core/math/random.h"
#include "core/motion/contract.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class ContractTest : public QObject {
    Q_OBJECT

private slots:
    void anyNumberOfStepsGivesTheReference() {
        for (const int steps : {1, 30, 60, 144}) {
            Phase state{0, 10};
            for (int step = 0; step < steps; ++step)
                QVERIFY(advanceChecked(state, 0, 2, 1.0 / steps));
            QVERIFY(isNear(state.position, 4.323323583816936, 1e-14));
            QVERIFY(isNear(state.velocity, 1.353352832366127, 1e-14));
        }
    }

    void needsNoMinimumDrag() {
        QCOMPARE(advanced(Phase{0, 10}, 0, 0, 2), (Phase{20, 10}));
        QCOMPARE(advanced(Phase{0, 10}, 0, 1e-20, 1), (Phase{10, 10}));
        QCOMPARE(advanced(Phase{0, 10}, 0, 1000, 1), (Phase{0.01, 0}));
    }

    void weightsAreRightToRoundingOnBothSidesOfTheSeries() {
        for (const double z : {1e-9, 0.99e-4, 1.1e-4, 0.01, 0.3, 0.5, 0.5000001, 1.0, 3.0}) {
            long double phi2 = 0;
            long double term = 0.5L;
            for (int n = 0; n < 60; ++n) {
                phi2 += term;
                term *= -static_cast<long double>(z) / (n + 3);
            }
            const MotionWeights weights = motionWeights(z, 1);
            QVERIFY(isNear(weights.second, static_cast<double>(phi2), 1e-15));
            QVERIFY(isNear(weights.first, -std::expm1(-z) / z, 1e-15));
            QVERIFY(isNear(weights.decay, std::exp(-z), 1e-15));
        }
    }

    void aRefusalLeavesTheStateWhole() {
        const double nan = std::nan("");
        struct Case {
            Phase state;
            double acceleration, drag, time;
            MotionError error;
        };
        for (const Case& bad : {Case{{endless, 1}, 0, 1, 1, MotionError::NotFinite},
                                Case{{1, -endless}, 0, 1, 1, MotionError::NotFinite},
                                Case{{1, 2}, nan, 1, 1, MotionError::NotFinite},
                                Case{{1, 2}, 0, nan, 1, MotionError::NotFinite},
                                Case{{1, 2}, 0, 1, endless, MotionError::NotFinite},
                                Case{{1, 2}, 0, -1, 1, MotionError::NegativeDrag},
                                Case{{1, 2}, 0, 1, -1, MotionError::NegativeTime},
                                Case{{1, 2}, 0, 1e200, 1e200, MotionError::Overflow},
                                Case{{1, 1e308}, 0, 0, 10, MotionError::Overflow},
                                Case{{1, 2}, 1e308, 0, 10, MotionError::Overflow}}) {
            Phase state = bad.state;
            const auto result = advanceChecked(state, bad.acceleration, bad.drag, bad.time);
            QVERIFY(!result);
            QCOMPARE(result.error(), bad.error);
            QCOMPARE(state, bad.state);
        }
    }

    void noTimeReturnsTheInput() {
        Phase state{1.25, -3};
        QVERIFY(advanceChecked(state, 1e308, 1e308, 0));
        QCOMPARE(state, (Phase{1.25, -3}));
    }

    void twoStepsAgreeWithOne() {
        for (std::uint64_t trial = 0; trial < 10'000; ++trial) {
            const RandomKey key = subkey(20261020, trial);
            const auto between = [&](std::uint64_t channel, double low, double high) {
                return mix(low, high, uniform(key, channel));
            };
            const Phase start{between(0, -1000, 1000), between(1, -1000, 1000)};
            const double drag = trial % 10 == 0 ? 0 : std::pow(10, between(2, -12, 3));
            const double acceleration = trial % 2 == 0 ? 0 : between(3, -100, 100);
            const double a = between(4, 0, 5);
            const double b = between(5, 0, 5);
            const Phase whole = advanced(start, acceleration, drag, a + b);
            const Phase parts = advanced(advanced(start, acceleration, drag, a), acceleration, drag, b);
            QVERIFY(isNear(parts.position, whole.position));
            QVERIFY(isNear(parts.velocity, whole.velocity));
        }
    }

    void windActsThroughDrag() {
        const ParticleState particle = firstParticleAt(
            oneParticleWith(
                "'motion': {'speed': 5, 'drag': 1.5, 'wind': [4, 0], 'acceleration': [0, -9.81]}"),
            3);
        QVERIFY(isNear(particle.position, {9.362957324101979, -12.012131880034211}));
        QVERIFY(isNear(particle.velocity, {3.955564013847031, -6.411802179948684}));
    }

    void aParticleThatOverflowsIsRetiredAndCounted() {
        for (const char* extra : {"", ", 'radialAcceleration': 1"}) {
            const Effect effect = oneParticleWith(std::string("'motion': {'speed': 1e308") + extra + "}");
            QCOMPARE(playedTo(effect, 0.5).counters(0).alive, 1);
            const EmitterCounters counters = playedTo(effect, 2, 0.1).counters(0);
            QCOMPARE(counters.alive, 0);
            QCOMPARE(counters.overflowed, 1);
        }
    }
};

DRIFTLESS_TEST(ContractTest)

} // namespace driftless

#include "contract_test.moc"
