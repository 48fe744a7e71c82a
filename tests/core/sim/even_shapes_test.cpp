#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class EvenShapesTest : public QObject {
    Q_OBJECT

    static std::vector<ParticleState> burstOn(const std::string& shape, int count) {
        const Effect effect =
            effectWith("'paths': [{'name': 'bend', 'nodes': [{'point': [0, 0], 'out': [3, 0]}, {'point': [1, "
                       "1], 'in': [0, -0.1]}]}], "
                       "'emitters': [{'emission': {'bursts': [{'count': " +
                       std::to_string(count) + "}]}, 'shape': {'evenly': true, " + shape + "}}]");
        return playedTo(effect, 0).particles(0);
    }

private slots:
    void theGapsAreEqual() {
        for (const char* shape :
             {"'type': 'ring', 'heightRatio': 0.3", "'type': 'ring', 'heightRatio': 4, 'rotation': 20",
              "'type': 'ring', 'heightRatio': 0.2, 'arcStart': -200, 'arcSweep': 250",
              "'type': 'ring', 'heightRatio': 0.01, 'arcSweep': 180", "'type': 'path', 'path': 'bend'"}) {
            const std::vector<ParticleState> particles = burstOn(shape, 900);
            const double first = length(particles[1].position - particles[0].position);
            for (std::size_t index = 1; index < particles.size(); ++index)
                QVERIFY2(isNear(length(particles[index].position - particles[index - 1].position) / first, 1,
                                0.02),
                         shape);
        }
    }

    void fourLieOnAnEllipsesAxes() {
        const std::vector<ParticleState> particles =
            burstOn("'type': 'ring', 'radius': 2, 'heightRatio': 0.25", 4);
        const std::array<Vec2, 4> ends{{{2, 0}, {0, 0.5}, {-2, 0}, {0, -0.5}}};
        for (std::size_t index = 0; index < ends.size(); ++index)
            QVERIFY(isNear(particles.at(index).position, ends[index], 1e-9));
    }
};

DRIFTLESS_TEST(EvenShapesTest)

} // namespace driftless

#include "even_shapes_test.moc"
