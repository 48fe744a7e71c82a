#include "core/math/bounds.h"
#include "core/parallel/thread_pool.h"
#include "tests/support/dice.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class WindBorderTest : public QObject {
    Q_OBJECT

    static ForceField zoneOf(Vec2 min, Vec2 max, Vec2 wind) { return {.min = min, .max = max, .wind = wind}; }

    /// One particle among zones. A top speed that it never reaches puts it on ticks.
    static Effect amongZones(const std::string& emitter, std::vector<ForceField> zones) {
        QFETCH_GLOBAL(bool, onTicks);
        Effect effect = oneParticleWith(emitter);
        effect.fields = std::move(zones);
        if (onTicks)
            effect.emitters[0].motion.maxSpeed = 1e6;
        return effect;
    }

    /// The winds of the four quarters around the origin, counterclockwise from the upper right.
    static std::vector<ForceField> quarters(const std::array<Vec2, 4>& winds) {
        return {zoneOf({0, 0}, {99, 99}, winds[0]), zoneOf({-99, 0}, {0, 99}, winds[1]),
                zoneOf({-99, -99}, {0, 0}, winds[2]), zoneOf({0, -99}, {99, 0}, winds[3])};
    }

    /// The same motion in tiny steps, which swing across a border as long as it takes.
    static Vec2 steppedPosition(const Effect& effect, double seconds) {
        constexpr double step = 2e-5;
        const ParticleState start = firstParticleAt(effect, 0);
        Vec2 position = start.position;
        Vec2 velocity = start.velocity;
        const Motion& motion = effect.emitters[0].motion;
        for (long count = std::lround(seconds / step); count > 0; --count) {
            position += velocity * (step / 2);
            Vec2 wind = motion.wind;
            for (const ForceField& zone : effect.fields)
                wind += Bounds{zone.min, zone.max}.contains(position) ? zone.wind : Vec2{};
            velocity += (motion.acceleration + (wind - velocity) * motion.drag.min) * step;
            position += velocity * (step / 2);
        }
        return position;
    }

    static void verifyRest(const Effect& effect, Vec2 place) {
        const Simulation simulation = playedTo(effect, 30);
        QVERIFY(isNear(simulation.particles(0).at(0).position, place, 1e-9));
        QVERIFY(simulation.particles(0).at(0).velocity == Vec2{});
        QCOMPARE(simulation.counters(0).held, 0);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("onTicks");
        QTest::newRow("closed form") << false;
        QTest::newRow("on ticks") << true;
    }

    void opposingWindsBringAParticleToRest() {
        for (const double drag : {2.0, 10.0, 1000.0, 1e6}) {
            for (const double wind : {1.0, 300.0}) {
                Effect effect = amongZones("'motion': {}", {zoneOf({1, -1}, {9999, 1}, {-2 * wind, 0})});
                effect.emitters[0].motion.drag = drag;
                effect.emitters[0].motion.wind = {wind, 0};
                verifyRest(effect, {1, 0});
            }
        }
    }

    void anUpdraftCarriesAParticleAtItsTop() {
        Effect effect = amongZones("'motion': {'drag': 3, 'acceleration': [0, -9.81]}",
                                   {zoneOf({-1, -1}, {1, 2}, {0, 10})});
        verifyRest(effect, {0, 2});
        effect.emitters[0].motion.quadraticDrag = 0.5;
        verifyRest(effect, {0, 2});
    }

    void itSlidesWithEachSidesShareOfTheTime() {
        // The right side pushes three times as hard, so it has a quarter of the time. The two sides differ by
        // rounding, and are one border.
        const Effect effect =
            amongZones("'motion': {'drag': 10}",
                       {zoneOf({-9, -99}, {0.3, 99}, {1, 2}), zoneOf({0.1 + 0.2, -99}, {9, 99}, {-3, -2})});
        QVERIFY(isNear(firstParticleAt(effect, 9).velocity, {0, 1}));
        QVERIFY(isNear(firstParticleAt(effect, 9).position, steppedPosition(effect, 9), 1e-3));
    }

    void aSlideEndsWithItsBorder() {
        const Effect effect =
            amongZones("'motion': {'drag': 10, 'wind': [1, 0.5]}", {zoneOf({1, -1}, {2, 3}, {-2, 0})});
        QVERIFY(isNear(firstParticleAt(effect, 5).position.x, 1));
        QVERIFY(isNear(firstParticleAt(effect, 9).position, steppedPosition(effect, 9), 1e-3));
        QVERIFY(isNear(firstParticleAt(effect, 9).velocity, {1, 0.5}));
    }

    void windsTowardACornerHoldAParticleThere() {
        for (const std::string start : {"[0.3, 2]", "[1, 1]", "[0, -1]", "[0, 0]"}) {
            const std::string emitter = "'position': " + start + ", 'motion': {'drag': 8}";
            verifyRest(amongZones(emitter, quarters({{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}})), {});
            verifyRest(amongZones(emitter, quarters({{{-2, -1}, {1, -3}, {1, 1}, {0.5, 1}}})), {});
        }
    }

    void aSlideTurnsACorner() {
        const Effect effect = amongZones("'position': [0.2, 4], 'motion': {'drag': 10}",
                                         quarters({{{-1, -1}, {1, -1}, {3, 1}, {3, 1}}}));
        QVERIFY(isNear(firstParticleAt(effect, 3.9).position.x, 0));
        QVERIFY(isNear(firstParticleAt(effect, 12).velocity, {1, 0}));
    }

    void itSettlesWhileItRunsAlongAnotherSide() {
        verifyRest(amongZones("'motion': {'drag': 10, 'wind': [1, 0]}", {zoneOf({1, 0}, {2, 1}, {-2, 0})}),
                   {1, 0});
    }

    void itSettlesOnAFloorToo() {
        for (const double slope : {0.0, 0.1}) {
            for (const double friction : {0.0, 0.2}) {
                Effect effect = amongZones("'position': [0, 0.5], 'motion': {'drag': 5, 'wind': [2, 0], "
                                           "'acceleration': [0, -9.81]}, "
                                           "'collision': {'response': 'bounce'}",
                                           {zoneOf({1, -slope}, {9, 9}, {-4, 0})});
                effect.emitters[0].collision.friction = friction;
                effect.colliders = {{.point = {1, 0}, .normal = {-slope, 1}}};
                verifyRest(effect, {1, 0});
            }
        }
    }

    void aCeilingOnTheBorderKeepsItsFriction() {
        Effect effect = amongZones("'motion': {'drag': 5, 'wind': [0.5, 0], 'acceleration': [0, -10]}, "
                                   "'collision': {'response': 'bounce', 'friction': 0.5}",
                                   {zoneOf({-9, -1}, {9, 1}, {0, 6})});
        effect.colliders = {{.point = {0, 1}, .normal = {0, -1}}};
        QVERIFY(firstParticleAt(effect, 5).velocity == Vec2{});
    }

    void aFastParticleCrossesAllZonesInOneTick() {
        std::vector<ForceField> zones;
        zones.reserve(64);
        for (int zone = 0; zone < 64; ++zone)
            zones.push_back(zoneOf({1 + zone * 0.01, -9}, {2 + zone * 0.01, 9}, {0, 1}));
        const Effect effect = amongZones("'motion': {'speed': 1000, 'direction': 0, 'drag': 1}", zones);
        // Each zone gives e^t dt = dx / (1000 (1 - x / 1000)^2), which then decays.
        double gained = 0;
        for (const ForceField& zone : zones)
            gained += 1000 / (1000 - zone.max.x) - 1000 / (1000 - zone.min.x);
        QVERIFY(isNear(firstParticleAt(effect, 1).velocity.y, gained * std::exp(-1)));
    }

    void randomZonesMoveAParticleAsTinyStepsDo() {
        ThreadPool threads(2);
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            std::vector<ForceField> zones;
            // Whole coordinates make zones share sides and corners.
            for (int zone = 0; zone < 7; ++zone) {
                const Vec2 min{dice.below(4) - 3.0, dice.below(4) - 3.0};
                zones.push_back(
                    zoneOf(min, min + Vec2{1.0 + dice.below(4), 1.0 + dice.below(4)}, dice.point(2)));
            }
            Effect effect = amongZones("'motion': {'drag': 12}", zones);
            effect.emitters[0].position = dice.point(1);
            effect.emitters[0].motion.wind = dice.point(0.5);
            const Simulation whole = playedTo(effect, 4);
            const QByteArray which = "seed " + QByteArray::number(static_cast<qulonglong>(seed));
            QVERIFY2(isNear(whole.particles(0).at(0).position, steppedPosition(effect, 4), 5e-3), which);
            QCOMPARE(whole.counters(0).held, 0);
            QCOMPARE(playedTo(effect, 4, 1.0 / 144, threads).stateHash(), whole.stateHash());
        }
    }
};

DRIFTLESS_TEST(WindBorderTest)

} // namespace driftless

#include "wind_border_test.moc"
