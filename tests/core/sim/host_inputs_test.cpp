#include "core/motion/contract.h"
#include "core/sim/output/snapshot.h"
#include "tests/support/playing.h"
#include "tests/support/random_effect.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class HostInputsTest : public QObject {
    Q_OBJECT

    static Simulation hosted(const Effect& effect) {
        return Simulation(compile(effect), {.eventCapacity = 8, .hostColliders = 1});
    }

private slots:
    void theSameInputsAtTheSameTimesGiveTheSameState() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const auto hashWith = [&](int frames) {
                Simulation simulation = hosted(randomEffect(seed));
                const auto play = [&] {
                    for (int frame = 0; frame < frames; ++frame)
                        simulation.advance(0.25 / frames);
                };
                const ColliderOutline wall{.first = {0, -0.5}, .second = {0, 1}};
                simulation.moveTo({{1, 0.5}, 40, 1.5}, 0.37);
                play();
                simulation.setRateMultiplier(2.5);
                simulation.setWind({3, 0});
                play();
                simulation.setEmitting(false);
                simulation.setColliders({&wall, 1});
                play();
                simulation.setEmitting(true);
                simulation.burst(0, 3);
                play();
                return simulation.stateHash();
            };
            QCOMPARE(hashWith(13), hashWith(1));
        }
    }

    void theRemainderCarriesAcrossAChangeOfRate() {
        Simulation simulation = hosted(effectWith("'emitters': [{'lifetime': 9, 'emission': {'rate': 1}}]"));
        simulation.advance(0.5);
        simulation.setRateMultiplier(0);
        simulation.advance(3);
        simulation.setRateMultiplier(2);
        simulation.advance(0.5);
        QCOMPARE(simulation.counters(0).born, 1);
        QVERIFY(isNear(simulation.particles(0).at(0).age, 0.25));
    }

    void aGlideEmitsByDistanceAndAJumpDoesNot() {
        Simulation simulation =
            hosted(effectWith("'emitters': [{'lifetime': 9, 'emission': {'perMeter': 2}}]"));
        simulation.moveTo({{10, 0}}, 0);
        simulation.advance(0.1);
        simulation.moveTo({{12.2, 0}}, 0.1);
        simulation.advance(1);
        QCOMPARE(simulation.counters(0).born, 4);
        QVERIFY(isNear(simulation.particles(0).at(3).position, {12, 0}));
    }

    void worldParticlesStayAndLocalOnesFollow() {
        for (const bool local : {false, true}) {
            Effect effect = oneParticleWith("'motion': {'speed': 1, 'direction': 0}");
            effect.emitters[0].space = local ? Space::Local : Space::World;
            Simulation simulation = hosted(effect);
            simulation.advance(1);
            simulation.moveTo({{5, 0}, 90, 2}, 0);
            Snapshot snapshot;
            simulation.takeSnapshot(snapshot);
            const Sprite sprite = snapshot.layers[0].sprites[0];
            QVERIFY(isNear(simulation.particles(0).at(0).position, local ? Vec2{5, 2} : Vec2{1, 0}));
            QVERIFY(isNear({sprite.x, sprite.y}, simulation.particles(0).at(0).position, 1e-6));
            QVERIFY(isNear(sprite.width, local ? 0.2 : 0.1, 1e-6));
        }
    }

    void aNewWindActsFromThatInstantOn() {
        Simulation simulation = hosted(oneParticleWith("'motion': {'speed': 10, 'direction': 0, 'drag': 2}"));
        simulation.advance(0.5);
        simulation.setWind({0, 3});
        simulation.advance(0.5);
        QVERIFY(isNear(simulation.particles(0).at(0).position,
                       {4.323323583816936, advanced(Phase{}, 6, 2, 0.5).position}));
    }

    void burstsPassWhileEmittingIsOff() {
        Simulation simulation = hosted(effectWith(
            "'duration': 1, 'emitters': [{'lifetime': 0.5, 'emission': {'bursts': [{'count': 2}]}}]"));
        simulation.advance(0.2);
        simulation.setEmitting(false);
        simulation.advance(3);
        QVERIFY(simulation.finished());
        simulation.setEmitting(true);
        simulation.advance(1);
        QCOMPARE(simulation.counters(0).requested, 4);
    }

    void eventsComeWithTheirTimeAndPlace() {
        Simulation simulation = hosted(oneParticleWith(
            "'lifetime': 0.9, 'motion': {'speed': 2, 'direction': 0}, 'collision': {'response': 'bounce'}"));
        const ColliderOutline wall{.first = {1, 0}, .second = {-1, 0}};
        simulation.setColliders({&wall, 1});
        simulation.advance(1);
        const std::span<const SimulationEvent> events = simulation.events();
        QCOMPARE(events.size(), 2U);
        QVERIFY(events[0].kind == EventKind::Hit && isNear(events[0].time, 0.5) &&
                isNear(events[0].normal, {-1, 0}));
        QVERIFY(events[1].kind == EventKind::Death && isNear(events[1].position, {0.6, 0}));
    }

    void aSeekDropsTheInputs() {
        const Effect effect = randomEffect(3);
        Simulation simulation = hosted(effect);
        simulation.moveTo({{3, 3}, 10, 2}, 0);
        simulation.setWind({5, 5});
        simulation.advance(0.4);
        simulation.seek(nanosOf(0.8));
        QCOMPARE(simulation.stateHash(), playedTo(effect, 0.8).stateHash());
    }
};

DRIFTLESS_TEST(HostInputsTest)

} // namespace driftless

#include "host_inputs_test.moc"
