#include "core/render/framing.h"
#include "core/sim/output/snapshot.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class FramingTest : public QObject {
    Q_OBJECT

    /// Particles of 0.1 m that fly 2 m to the right.
    static Effect jet(double rate) {
        Effect effect;
        Emitter& emitter = effect.emitters.emplace_back();
        emitter.capacity = static_cast<std::int64_t>(rate) + 10;
        emitter.emission.rate = rate;
        emitter.motion.speed = 2;
        emitter.motion.direction = 0;
        return effect;
    }

private slots:
    void anExportHoldsAllOfTheEffect() {
        const Bounds bounds = effectBounds(jet(100), 0, 2);
        QVERIFY(length(bounds.min - Vec2{-0.05, -0.05}) < 0.03);
        QVERIFY(length(bounds.max - Vec2{2.05, 0.05}) < 0.03);
        QVERIFY(std::abs(effectBounds(jet(100), 0.5, 0.5).max.x - 1.05) < 0.03);
    }

    void aShowcaseLeavesOutAThinTail() {
        Effect effect = jet(1000);
        Motion& motion = effect.emitters[0].motion;
        motion.speedOverLife = Curve{{{0, 1}, {0.99, 1}, {0.99, 5000}, {1, 5000}}};
        QVERIFY(effectBounds(effect, 0, 2).max.x > 50);
        const Bounds bounds = showcaseBounds(effect);
        QVERIFY(bounds.contains({0, 0}) && bounds.contains({1.9, 0}));
        QVERIFY(bounds.max.x < 2.5);
    }

    void aViewClosesInOnSpritesThatFlyTooFarToSee() {
        Effect effect = jet(200);
        Motion& motion = effect.emitters[0].motion;
        motion.spread = 360;
        motion.speedOverLife = Curve{{{0, 1}, {0.5, 1}, {1, 500}}};
        Snapshot snapshot;
        playedTo(effect, 2).takeSnapshot(snapshot);
        QVERIFY(snapshot.bounds().size().x > 300);
        const Bounds bounds = pictureBounds(effect, snapshot);
        QVERIFY(bounds == showcaseBounds(effect));
        QVERIFY(bounds.contains({0, 0}) && bounds.size().x < 20);
    }

    void aThinFieldAndALongFlightAreShownWhole() {
        Effect field = jet(200);
        field.emitters[0].shape = {.type = ShapeType::Rectangle, .size = {200, 200}};
        QVERIFY(showcaseBounds(field).size().x > 190);
        for (const double rate : {3, 200}) {
            Effect flight = jet(rate);
            flight.emitters[0].motion.speed = 200;
            QVERIFY(showcaseBounds(flight).size().x > 170);
        }
    }

    void aShowcaseLetsABodyEscape() {
        Effect effect;
        effect.gravity.emplace().bodies =
            std::vector<ListedBody>{{{-1, 0}, {0, -0.5}}, {{1, 0}, {0, 0.5}}, {{0, 2}, {0, 9}, 0.01}};
        const Bounds bounds = showcaseBounds(effect);
        QVERIFY(bounds.contains({-1, 0}) && bounds.contains({1, 0}) && bounds.contains({0, 2}));
        QVERIFY(bounds.size().y < 10);
    }

    void aCrowdIsFramedLikeAFew() {
        QVERIFY(length(showcaseBounds(jet(5e6)).size() - showcaseBounds(jet(500)).size()) < 0.05);
    }

    void thereIsAlwaysSomethingToLookAt() {
        const Progress cancel = [](double) { return false; };
        for (const Bounds& bounds : {effectBounds({}, 0, 1), showcaseBounds({}),
                                     showcaseBounds(jet(10), cancel), viewFitting({{3, 3}, {3, 3}}, 10, 0)})
            QVERIFY(bounds.size().x > 0 && bounds.size().y > 0 && isFinite(bounds.size()));
    }

    void aViewTakesThePicturesShape() {
        QVERIFY(viewFitting({{0, 0}, {2, 2}}, 256, 128) == (Bounds{{-1, 0}, {3, 2}}));
        QVERIFY(viewFitting({{0, 0}, {2, 2}}, 128, 256) == (Bounds{{0, -1}, {2, 3}}));
    }
};

DRIFTLESS_TEST(FramingTest)

} // namespace driftless

#include "framing_test.moc"
