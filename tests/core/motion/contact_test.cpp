#include "core/math/random.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class ContactTest : public QObject {
    Q_OBJECT

    static constexpr const char* floor = "{'type': 'plane'}";

    static ParticleState among(const std::string& colliders, const std::string& emitter, double seconds) {
        return firstParticleAt(oneParticleWith(emitter, "'colliders': [" + colliders + "]"), seconds);
    }

private slots:
    void nothingTunnels() {
        for (const char* wall : {"{'type': 'segment', 'from': [100, -1], 'to': [100, 1]}",
                                 "{'type': 'box', 'min': [100, -1], 'max': [100.001, 1]}",
                                 "{'type': 'circle', 'center': [100.001, 0], 'radius': 0.001}"}) {
            // At 12,000 m/s the wall is exactly on a tick's edge.
            for (const char* ticks : {"", ", 'maxSpeed': 1e6"}) {
                const ParticleState p =
                    among(wall,
                          std::string("'motion': {'speed': 12000, 'direction': 0") + ticks +
                              "}, 'collision': {'response': 'bounce', 'restitution': 1}",
                          0.1);
                QVERIFY(isNear(p.position, {-1000, 0}, 1e-9));
            }
        }
    }

    void endlessBouncesComeToRest() {
        const std::string drop = "'position': [0, 125], 'motion': {'speed': 3, 'direction': 0, "
                                 "'acceleration': [0, -1000]}, 'collision': {'response': ";
        QVERIFY(isNear(among(floor, drop + "'bounce'}", 0.75).position, {2.25, 31.25}));
        QVERIFY(isNear(among(floor, drop + "'bounce'}", 4).position, {12, 0}));
        QVERIFY(among(floor, drop + "'bounce'}", 4).velocity.y == 0);
        QVERIFY(isNear(among(floor, drop + "'stick'}", 4).position, {1.5, 0}));
    }

    void bouncesUnderDragAndFriction() {
        const ParticleState p =
            among(floor,
                  "'position': [0, 2], 'motion': {'speed': 8, 'direction': 30, 'drag': 0.7, 'acceleration': "
                  "[0, -9.81]}, 'collision': {'response': 'bounce', 'restitution': 0.8, 'friction': 0.25}",
                  3);
        QVERIFY(isNear(p.position, {7.641532764092472, 0.14510387739875824}, 1e-9));
    }

    void aCurvedPathMeetsACircleOffCenter() {
        const ParticleState p =
            among("{'type': 'circle', 'center': [5, 0.5], 'radius': 1}",
                  "'motion': {'speed': 12, 'direction': 25, 'drag': 0.5, 'acceleration': [0, -9.81]}, "
                  "'collision': {'response': 'bounce', 'restitution': 0.7, 'friction': 0.1}",
                  1.5);
        QVERIFY(isNear(p.position, {3.740232008002872, 2.09975227614595}, 1e-9));
    }

    void frictionStopsASlideAndHoldsOnASlope() {
        const std::string rest =
            ", 'acceleration': [0, -10]}, 'collision': {'response': 'bounce', 'friction': 0.5}";
        QVERIFY(isNear(among(floor, "'motion': {'speed': 5, 'direction': 0" + rest, 3).position, {2.5, 0}));
        QVERIFY(
            isNear(among("{'type': 'plane', 'normal': [0.4, 1]}", "'motion': {'speed': 0" + rest, 3).position,
                   {0, 0}));
        // On a slope of 3 in 4 the pull is 6 and the friction 4.
        QVERIFY(
            isNear(among("{'type': 'plane', 'normal': [3, 4]}", "'motion': {'speed': 0" + rest, 1).position,
                   {0.8, -0.6}));
    }

    void aSlideLeavesAtAnEdge() {
        for (const char* ledge : {"{'type': 'box', 'min': [-1, -1], 'max': [2, 0]}",
                                  "{'type': 'segment', 'from': [-1, 0], 'to': [1, 0]}, {'type': 'segment', "
                                  "'from': [1, 0], 'to': [2, 0]}"})
            QVERIFY(
                isNear(among(ledge,
                             "'position': [0, 0.05], 'motion': {'speed': 1, 'direction': 0, 'acceleration': "
                             "[0, -10]}, 'collision': {'response': 'bounce', 'restitution': 0}",
                             3)
                           .position,
                       {3, -5}, 1e-8));
    }

    void aSlideLeavesACircleWhereItIsNoLongerPressed() {
        const Effect effect =
            oneParticleWith("'position': [0, 1], 'motion': {'speed': 0.3, 'direction': 0, 'acceleration': "
                            "[0, -10]}, 'collision': {'response': 'bounce'}",
                            "'colliders': [{'type': 'circle', 'radius': 1}]");
        // It leaves at the height (2 + v^2 / g r) / 3, and keeps its energy.
        const double height = (2 + 0.009) / 3;
        const ParticleState p = firstParticleAt(effect, 2);
        QVERIFY(isNear(p.velocity.x, std::sqrt(10 * height) * height, 2e-3));
        QVERIFY(isNear(lengthSquared(p.velocity) / 2 + 10 * p.position.y, 10.045, 1e-3));
    }

    void theRadiusRoundsACorner() {
        const ParticleState p = among(
            "{'type': 'box', 'min': [1, 1], 'max': [2, 2]}",
            "'motion': {'speed': 1, 'direction': 45}, 'collision': {'response': 'stick', 'radius': 0.5}", 3);
        QVERIFY(isNear(length(p.position), std::sqrt(2.0) - 0.5));
    }

    void birthsInsideAndOnSurfaces() {
        const auto heightAfter = [](const char* collider, const std::string& start,
                                    const std::string& direction) {
            return among(collider,
                         "'position': " + start + ", 'motion': {'speed': 1, 'direction': " + direction +
                             "}, 'collision': {'response': 'stick'}",
                         2)
                .position.y;
        };
        QCOMPARE(heightAfter(floor, "[0, -1]", "90"), 1.0);
        QCOMPARE(heightAfter(floor, "[0, 0]", "90"), 2.0);
        QCOMPARE(heightAfter(floor, "[0, 0]", "270"), 0.0);
        QCOMPARE(heightAfter("{'type': 'segment'}", "[0, 0]", "270"), -2.0);
        QCOMPARE(heightAfter("{'type': 'circle'}", "[0, 0]", "270"), -2.0);
        // Out of a circle, and back down onto it.
        QVERIFY(isNear(
            among("{'type': 'circle'}",
                  "'motion': {'speed': 5, 'acceleration': [0, -10]}, 'collision': {'response': 'stick'}", 3)
                .position,
            {0, 0.5}));
    }

    void aCornerEndsInRest() {
        for (const char* corner :
             {"{'type': 'plane', 'normal': [1, 1]}, {'type': 'plane', 'normal': [-1, 1]}",
              "{'type': 'segment', 'from': [-1, 3], 'to': [0, 0]}, {'type': 'segment', 'from': [0, 0], 'to': "
              "[1, 3]}"}) {
            for (const char* start : {"[0.3, 2]", "[0, 2]"}) {
                const Simulation simulation = playedTo(
                    oneParticleWith(std::string("'position': ") + start +
                                        ", 'motion': {'acceleration': [0, -9.81]}, 'collision': {'response': "
                                        "'bounce', 'restitution': 0.3, 'friction': 0.2}",
                                    std::string("'colliders': [") + corner + "]"),
                    20);
                QVERIFY(isNear(simulation.particles(0).at(0).position, {0, 0}, 1e-3));
                QVERIFY(simulation.particles(0).at(0).velocity == Vec2{});
                QVERIFY(simulation.counters(0).held < 3);
            }
        }
    }

    void aGapThatIsCrossedTooOftenHoldsAParticleAndCountsIt() {
        const Simulation simulation = playedTo(
            oneParticleWith("'motion': {'speed': 1e4}, 'collision': {'response': 'bounce', 'restitution': 1}",
                            "'colliders': [{'type': 'plane', 'point': [0, -0.01]}, {'type': 'plane', "
                            "'point': [0, 0.01], 'normal': [0, -1]}]"),
            0.999);
        QCOMPARE(simulation.counters(0).held, 120);
        QVERIFY(std::abs(simulation.particles(0).at(0).position.y) < 0.01001);
    }

    void aRattleEnds_data() {
        QTest::addColumn<QString>("colliders");
        QTest::addColumn<QString>("motion");
        QTest::addColumn<double>("finalSpeed");
        QTest::newRow("in a thin gap") << "{'point': [0, -1e-6]}, {'point': [0, 1e-6], 'normal': [0, -1]}"
                                       << "'speed': 100, 'direction': 60" << 50.0;
        QTest::newRow("on a floor, under drag")
            << "{'point': [0, -0.1]}"
            << "'drag': 5, 'wind': [1, 0], 'acceleration': [0, -10]" << 1.0;
        QTest::newRow("in a narrow wedge")
            << "{'point': [0, -1], 'normal': [1, 1e-4]}, {'point': [0, -1], 'normal': [-1, 1e-4]}"
            << "'speed': 5, 'direction': -80, 'acceleration': [0, -10]" << 0.0;
    }
    void aRattleEnds() {
        QFETCH(QString, colliders);
        QFETCH(QString, motion);
        QFETCH(double, finalSpeed);
        const Simulation simulation = playedTo(
            oneParticleWith("'motion': {" + motion.toStdString() +
                                "}, 'collision': {'response': 'bounce', 'restitution': 1, 'restSpeed': 0}",
                            "'colliders': [" + colliders.toStdString() + "]"),
            10);
        QVERIFY(isNear(simulation.particles(0).at(0).velocity, {finalSpeed, 0}));
        QVERIFY(simulation.counters(0).held < 3);
    }

    void nothingLeaksFromAClosedRoom() {
        for (std::uint64_t trial = 0; trial < 40; ++trial) {
            Effect effect =
                effectWith("'loop': false, 'colliders': [{'type': 'segment', 'from': [-2, 0], 'to': [0, "
                           "-2]}, {'type': 'segment', 'from': [0, -2], 'to': [2, 0]}, "
                           "{'type': 'plane', 'point': [0, 2], 'normal': [0, -1]}, {'type': 'box', 'min': "
                           "[-3, -3], 'max': [-1.5, 3]}, {'type': 'box', 'min': [1.5, -3], 'max': [3, 3]}, "
                           "{'type': 'circle', 'center': [0.6, -1], 'radius': 0.6}], 'emitters': "
                           "[{'lifetime': 9, 'position': [0, 1], 'emission': {'bursts': [{'count': 30}]}, "
                           "'motion': {'speed': {'min': 0, 'max': 20}, 'spread': 360}}]");
            const auto draw = [&](std::uint64_t channel) { return uniform(subkey(5, trial), channel); };
            Emitter& emitter = effect.emitters[0];
            emitter.seed = static_cast<std::int64_t>(trial);
            emitter.motion.acceleration = {10 * draw(0) - 5, -10};
            emitter.motion.drag = draw(1);
            emitter.motion.quadraticDrag = trial % 3 == 0 ? 0.05 : 0;
            emitter.collision = {CollisionResponse::Bounce, trial % 5 == 0 ? 0 : 0.8 * draw(2),
                                 trial % 4 == 0 ? 0 : 0.5 * draw(3), trial % 2 == 0 ? 0 : 0.1};
            for (const ParticleState& p : playedTo(effect, 6).particles(0)) {
                const double clearance =
                    std::min({1.5 - std::abs(p.position.x), 2 - p.position.y,
                              (p.position.y + 2 - std::abs(p.position.x)) / std::sqrt(2.0),
                              length(p.position - Vec2{0.6, -1}) - 0.6});
                QVERIFY2(clearance > emitter.collision.radius - 1e-4,
                         qPrintable(QString("trial %1, id %2 at %3 %4")
                                        .arg(trial)
                                        .arg(p.id)
                                        .arg(p.position.x)
                                        .arg(p.position.y)));
            }
        }
    }

    void contactsRunOnTheWarpedClock() {
        // The clock is t^2 / 4, so the wall at 1 m is reached at 2 s.
        const ParticleState p =
            among("{'type': 'plane', 'point': [1, 0], 'normal': [-1, 0]}",
                  "'lifetime': 4, 'motion': {'speed': 1, 'direction': 0, 'speedOverLife': [[0, 0], [1, 2]]}, "
                  "'collision': {'response': 'bounce', 'restitution': 1}",
                  3);
        QVERIFY(isNear(p.position, {-0.25, 0}) && isNear(p.velocity, {-1.5, 0}));
    }
};

DRIFTLESS_TEST(ContactTest)

} // namespace driftless

#include "contact_test.moc"
