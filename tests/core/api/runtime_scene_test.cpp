#include "tests/support/allocation_counter.h"
#include "tests/support/playing.h"
#include "tests/support/runtime_effects.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class RuntimeSceneTest : public QObject {
    Q_OBJECT

    /// Ten sparks that fly for half a second.
    static runtime::Effect burstOf(const std::string& look = "'sprite': 'spark'") {
        return inRuntime(
            effectWith("'loop': false, 'duration': 0.1, 'emitters': [{'lifetime': 0.5,"
                       "  'emission': {'bursts': [{'count': 10}]}, 'collision': {'response': 'bounce'},"
                       "  'motion': {'speed': 2, 'direction': -90, 'spread': 40}, 'look': {" +
                       look + "}}]"));
    }

    static DriftlessTransform at(double x, double y = 0) { return {x, y, 0, 1, false, false}; }

    static QByteArray bytesOf(const DriftlessTriangles& mesh) {
        return {reinterpret_cast<const char*>(mesh.vertices),
                static_cast<qsizetype>(mesh.vertexCount * sizeof(DriftlessVertex))};
    }

private slots:
    void aFiredEffectPlaysAsAnInstanceAndEnds() {
        runtime::Scene scene;
        const DriftlessTransform place{3, 4, 30, 2, true, false};
        const DriftlessPlayId id = scene.fire(burstOf(), 7, place);
        runtime::Instance alone(burstOf(), 7);
        alone.setTransform(place);
        scene.advance(0.2);
        alone.advance(0.2);
        QCOMPARE(scene.instance(id).value().hash(), alone.hash());
        QCOMPARE(bytesOf(scene.triangles()), bytesOf(alone.triangles()));
        scene.advance(0.4);
        QVERIFY(!scene.instance(id));
        QCOMPARE(scene.info().playing, 0U);
        QCOMPARE(scene.info().idle, 1U);
        QCOMPARE(scene.triangles().indexCount, 0U);
    }

    void aReusedInstanceHasANewIdAndNoneOfTheOldInputs() {
        const runtime::Effect effect = burstOf();
        runtime::Scene scene;
        const DriftlessPlayId first = scene.fire(effect, 1, at(0));
        scene.advance(0.1);
        const QByteArray plain = bytesOf(scene.triangles());
        scene.instance(first).value().setTint(1, 0, 0);
        scene.instance(first).value().setEmitterOn(0, false);
        scene.stop(first);
        scene.stop(first);
        QCOMPARE_GT(scene.fire(effect, 1, at(0)), first);
        QVERIFY(!scene.instance(first));
        QCOMPARE(scene.info().idle, 0U);
        scene.advance(0.1);
        QCOMPARE(bytesOf(scene.triangles()), plain);
    }

    void afterAReserveOnlyTheFirstTrianglesAllocate() {
        const runtime::Effect effect = burstOf("'trail': {}");
        runtime::Scene scene(withEverything());
        scene.reserve(effect, 12);
        QCOMPARE(scene.info().idle, 12U);
        const auto play = [&](bool draws) {
            const AllocationCounter allocations;
            for (int frame = 0; frame < 40; ++frame) {
                scene.fire(effect, frame, at(frame));
                scene.advance(0.07);
                if (draws)
                    scene.triangles();
            }
            return allocations.count();
        };
        QCOMPARE(play(false), 0U);
        play(true);
        QCOMPARE(play(true), 0U);
        QCOMPARE(scene.info().playing + scene.info().idle, 12U);
    }

    void jobsChangeNoByte() {
        const runtime::Effect effect = burstOf();
        runtime::ColliderSet set(withEverything());
        // ThreadPool serves these jobs.
        const runtime::Jobs jobs(3);
        const auto played = [&](DriftlessJobs* chosen) {
            runtime::Options options = withEverything();
            options.jobs = chosen;
            runtime::Scene scene(options);
            set.move({{.y1 = 1}});
            scene.shareColliders(set);
            QByteArray all;
            for (int frame = 0; frame < 20; ++frame) {
                for (int shot = 0; shot < 5; ++shot)
                    scene.fire(effect, 5 * frame + shot, at(shot, 0.5));
                set.move({{.y0 = 0.01 * frame, .y1 = 1}}, 0.05);
                scene.advance(0.05);
                all += bytesOf(scene.triangles());
                for (const DriftlessSceneEvent& each : std::span(scene.events().events, scene.events().count))
                    all += QByteArray::number(each.event.time, 'g', 17) +
                           QByteArray::number(qulonglong{each.id});
            }
            return all;
        };
        QVERIFY(played(jobs.get()) == played(nullptr));
    }

    void whatLiesOutsideTheViewPlaysOnUndrawn() {
        for (const bool yDown : {false, true}) {
            runtime::Options options;
            options.yDown = yDown;
            runtime::Scene scene(options);
            scene.fire(burstOf(), 1, at(100, 50));
            const DriftlessPlayId hidden = scene.fire(burstOf(), 1, at(100, -50));
            scene.setOrigin(100, 50);
            scene.setView({95, 45, 105, 55, false});
            scene.advance(0.25);
            const DriftlessTriangles mesh = scene.triangles();
            QCOMPARE(mesh.vertexCount, 40U);
            QVERIFY(isNear(mesh.vertices[0].y, yDown ? 0.5 : -0.5, 0.1));
            QCOMPARE(scene.info().drawn, 1U);
            QCOMPARE(scene.instance(hidden).value().summary().time, 0.25);
            QCOMPARE(driftless_scene_set_view(scene.get(), nullptr), DRIFTLESS_OK);
            QCOMPARE(scene.triangles().vertexCount, 80U);
        }
    }

    void eachPictureIsListedOnceAndLikeBatchesJoin() {
        const runtime::Effect sparks = burstOf();
        const runtime::Effect stars = burstOf("'sprite': 'star'");
        const runtime::Effect largeStars = burstOf("'sprite': 'star', 'size': 1");
        runtime::Scene scene;
        for (const runtime::Effect* effect : {&sparks, &stars, &largeStars})
            scene.fire(*effect, 1, at(0));
        scene.advance(0.1);
        QCOMPARE(scene.info().textureCount, 2U);
        const DriftlessTriangles mesh = scene.triangles();
        QCOMPARE(mesh.batchCount, 2U);
        QCOMPARE(mesh.batches[1].indexCount, 120U);
        const auto pixelsOf = [](const DriftlessTexture& texture) {
            return QByteArray(reinterpret_cast<const char*>(texture.pixels),
                              4 * texture.width * texture.height);
        };
        QVERIFY(pixelsOf(scene.texture(mesh.batches[0].material.texture)) == pixelsOf(sparks.texture(0)));
        QVERIFY(pixelsOf(scene.texture(mesh.batches[1].material.texture)) == pixelsOf(stars.texture(0)));
        QVERIFY_THROWS_EXCEPTION(runtime::Error, scene.texture(2));
    }

    void eventsNameTheirPlayEvenInItsLastFrame() {
        runtime::Options options = withEverything();
        options.eventCapacity = 15;
        runtime::Scene scene(options);
        runtime::ColliderSet floor(options);
        floor.move({{.y1 = 1}});
        const DriftlessPlayId early = scene.fire(burstOf(), 1, at(0, 0.5));
        scene.shareColliders(floor);
        scene.filterEvents(1U << DRIFTLESS_EVENT_HIT);
        const DriftlessPlayId late = scene.fire(burstOf(), 2, at(9, 0.5));
        scene.advance(1);
        QCOMPARE(scene.info().playing, 0U);
        const DriftlessSceneEvents all = scene.events();
        QCOMPARE(all.count, 15U);
        QCOMPARE(all.dropped, 5);
        for (std::size_t index = 0; index < all.count; ++index) {
            QCOMPARE(all.events[index].id, index < 10 ? early : late);
            QCOMPARE(all.events[index].event.kind, DRIFTLESS_EVENT_HIT);
            QCOMPARE(all.events[index].impact.owner, DRIFTLESS_OWNER_SET);
        }
        scene.advance(0);
        QCOMPARE(scene.events().count, 0U);
        QVERIFY_THROWS_EXCEPTION(runtime::Error, runtime::Scene().events());
    }

    void qualityHoldsForWhatPlaysAndWhatIsFiredLater() {
        runtime::Scene scene;
        const DriftlessPlayId before = scene.fire(burstOf(), 1, at(0));
        scene.setQuality(0.5);
        const DriftlessPlayId after = scene.fire(burstOf(), 1, at(0));
        scene.advance(0.1);
        for (const DriftlessPlayId id : {before, after})
            QCOMPARE(scene.instance(id).value().counters(0).born, 5);
    }

    void aLoopRunsOutOnceItsEmittingIsOff() {
        runtime::Scene scene;
        const DriftlessPlayId id = scene.fire(
            inRuntime(effectWith("'emitters': [{'emission': {'rate': 9, 'minAlive': 1}}]")), 1, at(0));
        scene.advance(20);
        scene.instance(id).value().setEmitting(false);
        scene.advance(0.5);
        QVERIFY(scene.instance(id));
        scene.advance(0.6);
        QVERIFY(!scene.instance(id));
    }
};

DRIFTLESS_TEST(RuntimeSceneTest)

} // namespace driftless

#include "runtime_scene_test.moc"
