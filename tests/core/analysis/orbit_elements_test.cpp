#include "core/analysis/orbit_elements.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <numbers>

namespace driftless {

class OrbitElementsTest : public QObject {
    Q_OBJECT

    static double distanceToPath(const OrbitElements& orbit, Vec2 point) {
        double least = INFINITY;
        for (std::size_t index = 1; index < orbit.path.size(); ++index) {
            const Vec2 run = orbit.path[index] - orbit.path[index - 1];
            const Vec2 offset = point - orbit.path[index - 1];
            least = std::min(
                least, length(offset - run * std::clamp(dot(offset, run) / lengthSquared(run), 0.0, 1.0)));
        }
        return least;
    }

private slots:
    void anEccentricPairHasKeplersElements() {
        // At apoapsis, with a = 1, e = 0.6 and a total mass of 4, drifting as a whole.
        const std::vector<Body> pair{{.id = 0, .position = {0, -0.4}, .velocity = {7.25, 0}, .mass = 3},
                                     {.id = 1, .position = {0, 1.2}, .velocity = {6.25, 0}, .mass = 1}};
        for (const Body& body : pair) {
            const OrbitElements orbit = orbitOf(body, pair, 1).value();
            QCOMPARE(orbit.attractor, 1 - body.id);
            QCOMPARE(orbit.semiMajorAxis, 1.0);
            QCOMPARE(orbit.eccentricity, 0.6);
            QCOMPARE(orbit.period.value(), std::numbers::pi);
            QCOMPARE_LT(distanceToPath(orbit, body.position), 1e-9);
            QCOMPARE_LT(distanceToPath(orbit, body.position * -0.25), 1e-9);
        }
    }

    void aMoonOrbitsItsPlanetThoughTheSunPullsHarder() {
        const std::vector<Body> bodies{
            {.id = 0, .mass = 333'000},
            {.id = 1, .position = {390, 0}, .velocity = {0, 29.2}, .mass = 1},
            {.id = 2, .position = {391, 0}, .velocity = {0, 30.2}, .mass = 0.0123}};
        QCOMPARE(orbitOf(bodies[2], bodies, 1).value().attractor, 1);
        QCOMPARE(orbitOf(bodies[1], bodies, 1).value().attractor, 0);
    }

    void aFlyByHasNoPeriod() {
        const std::vector<Body> pair{{.id = 0, .mass = 1},
                                     {.id = 1, .position = {3, 1}, .velocity = {-2, 0}, .mass = 1}};
        const OrbitElements orbit = orbitOf(pair[1], pair, 1).value();
        QVERIFY(!orbit.period);
        QCOMPARE(orbit.eccentricity, std::sqrt(5 - 4 / std::sqrt(10.0)));
        QCOMPARE_LT(distanceToPath(orbit, pair[1].position), 1e-3);
    }

    void aStraightFallIsALineAndALoneBodyHasNoOrbit() {
        const std::vector<Body> pair{{.id = 0}, {.id = 1, .position = {2, 0}}};
        const OrbitElements fall = orbitOf(pair[1], pair, 1).value();
        QCOMPARE(fall.eccentricity, 1.0);
        QCOMPARE_LT(distanceToPath(fall, {1.5, 0}), 1e-9);
        QVERIFY(!orbitOf(pair[1], pair, 0));
        QVERIFY(!orbitOf(pair[0], {pair.data(), 1}, 1));
    }
};

DRIFTLESS_TEST(OrbitElementsTest)

} // namespace driftless

#include "orbit_elements_test.moc"
