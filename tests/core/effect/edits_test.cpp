#include "core/effect/edits.h"
#include "core/effect/validate.h"
#include "core/sim/simulation.h"
#include "tests/support/effect_text.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class EditsTest : public QObject {
    Q_OBJECT

    static Effect family() {
        return readMembers(
                   R"("emitters": [{"name": "rocket", "children": [{"emitter": "smoke 2"}]}, {"name": "smoke 2"}],
            "fields": [{"emitters": ["smoke 2"]}, {"emitters": ["smoke 2", "rocket"]}, {}])")
            .effect.value();
    }

    static ParticleState firstParticle(const Effect& effect, double seconds) {
        Simulation simulation(compile(effect));
        simulation.advance(seconds);
        return simulation.particle(0, 0).value();
    }

private slots:
    void findsUnusedNames() {
        QCOMPARE(unusedEmitterName(family(), "spark"), "spark");
        QCOMPARE(unusedEmitterName(family(), "rocket"), "rocket 2");
        QCOMPARE(unusedEmitterName(family(), "smoke 2"), "smoke 3");
        QCOMPARE(unusedEmitterName(family(), ""), "emitter");
    }

    void renamingUpdatesReferences() {
        Effect effect = family();
        renameEmitter(effect, 1, "fog");
        QCOMPARE(effect.emitters[0].children[0].emitter, "fog");
        QCOMPARE(effect.fields[1].emitters[0], "fog");
        QCOMPARE(linesOf(validate(effect)), "");
    }

    void removingNeverWidensAField() {
        Effect effect = family();
        removeEmitter(effect, 1);
        QVERIFY(effect.emitters[0].children.empty());
        QVERIFY(!effect.fields[0].enabled && effect.fields[1].enabled && effect.fields[2].enabled);
        QCOMPARE(linesOf(validate(effect)), "");
    }

    void aScaledAndRetimedEffectIsTheSameButLargerAndSlower() {
        const Effect original = readMembers(R"("emitters": [{"lifetime": 3, "path": [[0, 0, 0], [1, 2, 1]],
            "emission": {"rate": 4}, "shape": {"type": "disc"}, "collision": {"response": "bounce"},
            "motion": {"speed": 3, "drag": 0.5, "quadraticDrag": 0.1, "acceleration": [1, -9], "inheritVelocity": 1}}],
            "colliders": [{"point": [0, -1]}], "fields": [{"type": "vortex"}])")
                                    .effect.value();
        Effect changed = original;
        scaleEffect(changed, 3);
        retimeEffect(changed, 2);
        const ParticleState before = firstParticle(original, 2);
        const ParticleState after = firstParticle(changed, 4);
        QVERIFY(length(after.position - before.position * 3) < 1e-6);
        QVERIFY(length(after.velocity - before.velocity * 1.5) < 1e-6);
    }

    void retimingKeepsTheTickRateWithinItsLimits() {
        Effect effect = family();
        retimeEffect(effect, 0.001);
        QCOMPARE(effect.tickRate, 10'000.0);
    }

    void visitsImagePathsWithoutCopyingBodies() {
        Effect effect =
            readMembers(
                R"("emitters": [{"look": {"texture": "a.png", "trail": {"texture": "b.png"}, "ribbon": {}}}],
            "gravity": {"bodies": [{}]}, "background": {"type": "image", "image": "c.png"})")
                .effect.value();
        const Effect before = effect;
        std::string seen;
        forEachImagePath(effect, [&](std::string& path) { seen += path.insert(0, "/"); });
        QCOMPARE(seen, "/a.png/b.png/c.png");
        QCOMPARE(effect.background.image, "/c.png");
        QCOMPARE(&effect.gravity->bodies[0], &before.gravity->bodies[0]);
    }
};

DRIFTLESS_TEST(EditsTest)

} // namespace driftless

#include "edits_test.moc"
