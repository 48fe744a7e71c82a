#include "core/math/angle.h"
#include "core/motion/steering_integral.h"
#include "tests/support/dice.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class SteeringIntegralTest : public QObject {
    Q_OBJECT

    struct Scene {
        Curve turn{{}};
        Curve speed;
        SteeringIntegral::Flight flight;

        /// Keys lie on eighths of the life, where Simpson's rule below has its joints.
        explicit Scene(std::uint64_t seed) {
            Dice dice(seed);
            for (int key = 0; key <= 8; key += 1 << dice.below(2))
                turn.keys.push_back({key / 8.0, dice.between(-1, 1), seed % 3 != 0 && dice.oneIn(2)});
            if (dice.oneIn(2))
                speed = {{{0, dice.between(0, 2), true}, {0.375, dice.between(0, 2)}, {1, 0, dice.oneIn(2)}}};
            flight = {dice.between(-1, 1) * (dice.oneIn(2) ? 60 : 1500),
                      dice.oneIn(2) ? 0 : dice.between(0, 30), dice.between(0.5, 3)};
        }

        Vec2 bySimpson(int eighths) const {
            const LifeCurve pace(speed);
            const double step = flight.lifetime / 8 / 4000;
            const auto velocityAt = [&](double age) {
                return directionOf(flight.angle * turn.at(age / flight.lifetime)) *
                       pace.valueAt(age, flight.lifetime) *
                       std::exp(-flight.drag * pace.integralTo(age, flight.lifetime));
            };
            Vec2 sum;
            for (int index = 0; index < eighths * 4000; ++index)
                sum += velocityAt(index * step) + velocityAt((index + 0.5) * step) * 4 +
                       velocityAt((index + 1) * step);
            return sum * (step / 6);
        }
    };

private slots:
    void itAgreesWithSimpsonsRule() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const Scene scene(seed);
            const int eighths = 1 + static_cast<int>(seed % 8);
            SteeringCursor cursor;
            const Vec2 reached = SteeringIntegral(scene.turn, scene.speed)
                                     .upTo(scene.flight.lifetime * eighths / 8, scene.flight, cursor);
            QVERIFY(isNear(reached, scene.bySimpson(eighths), 1e-10));
        }
    }

    void aCursorChangesNoBitUnlessItIsReversible() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const Scene scene(seed);
            const SteeringIntegral integral(scene.turn, scene.speed);
            SteeringCursor kept;
            SteeringCursor reversible{.reversible = true};
            for (const double life : {0.0, 0.1, 0.125, 0.126, 0.125, 0.7, 1.0, 1.5, 0.3, 0.0}) {
                const double age = life * scene.flight.lifetime;
                SteeringCursor fresh;
                const Vec2 expected = integral.upTo(age, scene.flight, fresh);
                QVERIFY(integral.upTo(age, scene.flight, kept) == expected);
                QVERIFY(isNear(integral.upTo(age, scene.flight, reversible), expected, 1e-14));
            }
        }
    }
};

DRIFTLESS_TEST(SteeringIntegralTest)

} // namespace driftless

#include "steering_integral_test.moc"
