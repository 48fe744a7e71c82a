#include "tests/support/strip_shapes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class HeadingsTest : public QObject {
    Q_OBJECT

    static Effect arrowWith(const std::string& motion, const std::string& response,
                            const std::string& floor = {}) {
        return oneParticleWith(
            "'lifetime': 10, 'look': {'align': 'velocity', 'stretch': 1}, 'collision': {'response': " +
                response + "}, 'motion': {'speed': 3, 'direction': -120" + motion + "}",
            "'duration': 10, 'colliders': [{'point': [0, -1]" + floor + "}]");
    }

    static Vec2 facingOf(const Simulation& simulation) {
        return directionOfRadians(takenSnapshot(simulation).layers[0].sprites[0].rotation);
    }

private slots:
    void aSpriteThatStopsKeepsItsHeading_data() {
        QTest::addColumn<QString>("motion");
        QTest::addColumn<QString>("response");
        QTest::addColumn<double>("degrees");
        const auto add = [](const char* name, const char* motion, const char* response, double degrees) {
            QTest::newRow(name) << motion << response << degrees;
        };
        const char* brake = ", 'speedOverLife': [[0, 1], [0.2, 0]]";
        add("stuck", "", "'stick'", -120);
        add("stuck after a curve", ", 'acceleration': [0, -4.5]", "'stick'",
            degreesOf({-1.5, -std::sqrt(6.75 + 9)}));
        add("stuck, on ticks", ", 'maxSpeed': 99", "'stick'", -120);
        add("drag", ", 'drag': 200", "'none'", -120);
        add("drag, on ticks", ", 'drag': 200, 'maxSpeed': 99", "'none'", -120);
        add("speed over life", brake, "'none'", -120);
        add("speed over life, after a bounce", brake, "'bounce', 'restitution': 1", 120);
        add("at rest after a slide", ", 'acceleration': [0, -9]",
            "'bounce', 'restitution': 0.3, 'friction': 0.1", 180);
        add("steered",
            ", 'speedOverLife': [[0.1, 1], [0.2, 0]], 'steering': {'angle': 50, 'curve': [[0, 0], [0.1, 1]]}",
            "'none'", -70);
        add("arrived",
            ", 'drag': 200, 'arrival': {'target': [0, 1000], 'start': 0.1, 'ease': [[0, 0], [0.2, 1]]}",
            "'none'", 90);
    }

    void aSpriteThatStopsKeepsItsHeading() {
        QFETCH(const QString, motion);
        QFETCH(const QString, response);
        QFETCH(const double, degrees);
        const Effect effect = arrowWith(motion.toStdString(), response.toStdString());
        const Simulation stopped = playedTo(effect, 6, 0.1);
        QVERIFY(length(stopped.particles(0).at(0).velocity) < 1e-9);
        QVERIFY(isNear(facingOf(stopped), directionOf(degrees), 1e-4));
        QVERIFY(isNear(takenSnapshot(stopped).layers[0].sprites[0].width, 0.1, 1e-6));
        QCOMPARE(facingOf(Simulation(stopped)), facingOf(playedTo(effect, 6)));
    }

    void soItDoesUnderAPose() {
        const Transform place{.position = {1, 2}, .rotation = 25, .scale = 3, .flipX = true};
        for (const Space space : {Space::World, Space::Local}) {
            Effect effect = arrowWith("", "'stick'");
            effect.emitters[0].space = space;
            Simulation simulation(compile(effect));
            simulation.moveTo(place, 0);
            simulation.advance(6);
            QVERIFY(isNear(facingOf(simulation), Pose::of(place).direction(directionOf(-120)), 1e-5));
        }
    }

    void aColliderThatCarriesItDoesNotTurnIt() {
        const Simulation carried = playedTo(arrowWith("", "'stick'",
                                                      ", 'tracks': [{'property': 'point', 'keys': [{'at': 1, "
                                                      "'value': [0, -1]}, {'at': 9, 'value': [0, 7]}]}]"),
                                            6);
        QVERIFY(isNear(carried.particles(0).at(0).velocity, {0, 1}, 1e-6));
        QVERIFY(isNear(facingOf(carried), directionOf(-120), 1e-5));
    }
};

DRIFTLESS_TEST(HeadingsTest)

} // namespace driftless

#include "headings_test.moc"
