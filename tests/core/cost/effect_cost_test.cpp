#include "core/cost/effect_cost.h"

#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class EffectCostTest : public QObject {
    Q_OBJECT

    /// Squares of 1 m, which are 100 pixels wide.
    static Emitter burstOf(const char* name, std::int64_t count, double lifetime) {
        Emitter emitter;
        emitter.name = name;
        emitter.lifetime = lifetime;
        emitter.emission.bursts = {{.count = count}};
        emitter.look.size.start = 1;
        return emitter;
    }

    static Effect oneShot() {
        return {
            .duration = 3, .loop = false, .emitters = {burstOf("long", 10, 1), burstOf("short", 40, 0.51)}};
    }

    static EffectCost typicalCostOf(const Effect& effect) {
        return measureCost(effect, {typicalRunOf(effect)}).value();
    }

private slots:
    void aOneShotIsCountedFromItsBirthToItsEnd() {
        const EffectCost cost = typicalCostOf(oneShot());
        QCOMPARE(cost.run.warmUp, 0.0);
        QCOMPARE(cost.run.frames, 60);
        QCOMPARE(cost.emitters[1].alive.peak, 40.0);
        QCOMPARE(cost.emitters[1].vertices.peak, 160.0);
        QCOMPARE(cost.emitters[1].vertices.mean, 80.0);
        QCOMPARE(cost.emitters[0].overdraw.peak, 10 * 100 * 100 / pixelsInScreen);
        QCOMPARE(cost.total.vertices.peak, 200.0);
        QCOMPARE(cost.total.overdraw.mean, cost.emitters[0].overdraw.mean + cost.emitters[1].overdraw.mean);
        QCOMPARE_GT(cost.total.seconds.value().mean, 0);
        QVERIFY(!cost.gravity);
    }

    void aLoopIsCountedOverASteadyCycle() {
        Effect effect{.duration = 2, .emitters = {burstOf("stream", 0, 1.5), burstOf("off", 5, 1)}};
        effect.emitters[0].emission = {.rate = 60};
        effect.emitters[1].enabled = false;
        const EffectCost cost = typicalCostOf(effect);
        QCOMPARE(cost.run.frames, 120);
        QCOMPARE(std::round(cost.emitters[0].alive.mean), 90.0);
        QCOMPARE(cost.emitters[1].vertices.peak, 0.0);
        QCOMPARE(cost.emitters[1].seconds.value().peak, 0.0);
    }

    void childrenAndBodiesHaveRowsOfTheirOwn() {
        Effect effect = oneShot();
        effect.emitters[1].emission = {};
        effect.emitters[0].lifetime = 0.2;
        effect.emitters[0].children = {{.emitter = "short", .count = 3}};
        effect.emitters.push_back(burstOf("rocks", 2, 10));
        effect.emitters[2].body.emplace();
        effect.emitters[2].shape = {.type = ShapeType::Disc, .radius = 500};
        effect.gravity.emplace().bodies.edit().push_back({.position = {1000, 0}});
        const EffectCost cost = typicalCostOf(effect);
        QCOMPARE(cost.emitters[1].alive.peak, 30.0);
        QVERIFY(cost.emitters[1].seconds);
        QCOMPARE(cost.emitters[2].alive.peak, 2.0);
        QVERIFY(!cost.emitters[2].seconds);
        QCOMPARE(cost.gravity.value().alive.peak, 1.0);
        QVERIFY(cost.gravity.value().seconds);
        QCOMPARE(cost.meanBodies, 3.0);
    }

    void withoutPatienceOneFrameIsMeasured() {
        const EffectCost cost = measureCost(oneShot(), {{0, 60}, 0}).value();
        QCOMPARE(cost.run.frames, 1);
        QVERIFY(cost.isCutShort);
    }

    void itCanBeCanceledAtAnyStage() {
        int asked = 0;
        QVERIFY(measureCost(oneShot(), {{0, 2}}, serialExecutor(), [&](double) { return ++asked > 0; }));
        // Each of the four playings asks at least once.
        QCOMPARE_GE(asked, 4);
        for (int left : {0, 1, 2, 3})
            QVERIFY(!measureCost(oneShot(), {{0, 2}}, serialExecutor(), [&](double) { return left-- > 0; }));
    }
};

DRIFTLESS_TEST(EffectCostTest)

} // namespace driftless

#include "effect_cost_test.moc"
