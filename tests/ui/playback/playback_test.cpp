#include "core/sim/simulation.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/played_document.h"
#include "ui/playback/transport_actions.h"
#include "ui/playback/transport_bar.h"
#include "ui/preview/measure.h"

#include <QAction>
#include <QSignalSpy>
#include <QSlider>
#include <QTimer>

#include <future>

namespace driftless {

class PlaybackTest : public QObject {
    Q_OBJECT

    /// A probe that holds the worker up until the promise goes.
    static Probe blockingProbe(std::promise<void>& release,
                               const std::shared_ptr<std::atomic<bool>>& entered) {
        return [released = release.get_future().share(), entered](const ProbeContext&) {
            *entered = true;
            released.wait();
            return ProbeResult();
        };
    }

private slots:
    void anEditWhilePausedShowsTheSamePhase() {
        PlayedDocument played(movingSquare());
        played.playback.seek(401.5);
        played.playback.follow({0, 100});
        QVERIFY(played.settles());
        QCOMPARE(played.playback.frame().followedPosition->x, 1.5);

        played.document.edit("", [](Effect& effect) { effect.emitters[0].emission.bursts[0].count = 7; });
        QCOMPARE(played.playback.frame().alive, 1);
        QVERIFY(played.settles());
        QCOMPARE(played.playback.frame().alive, 7);
        QVERIFY(played.playback.frame().time <= played.playback.span());
        QCOMPARE(std::fmod(played.playback.frame().time, 4), 1.5);
    }

    void aSelectedBodyComesWithItsOrbit() {
        Effect effect;
        effect.gravity.emplace().bodies =
            std::vector<ListedBody>{{.position = {0.5, 0}, .velocity = {0, 0.5}, .mass = 0.5},
                                    {.position = {-0.5, 0}, .velocity = {0, -0.5}, .mass = 0.5}};
        PlayedDocument played(effect);
        QVERIFY(played.settles());
        QVERIFY(!played.playback.frame().followedOrbit);
        played.document.select({ItemKind::Body, 1});
        QVERIFY(played.settles());
        QCOMPARE(Measure().orbitText(played.playback.frame().followedOrbit.value()),
                 "About body 0: semi-major axis 1 m, eccentricity 0.000, period 6.283 s");
    }

    void wishesThatPileUpMakeOneFrameAndPausingMakesNone() {
        PlayedDocument played(movingSquare());
        QVERIFY(played.settles());
        const QSignalSpy frames(&played.playback, &Playback::frameChanged);
        for (int tenth = 1; tenth <= 30; ++tenth)
            played.playback.seek(tenth / 10.0);
        QVERIFY(played.settles());
        QTest::qWait(100);
        QCOMPARE(frames.size(), 1);
        QCOMPARE(played.playback.frame().time, 3.0);
    }

    void aStreamOfEditsKeepsFramesComingAndTheClockRunning() {
        PlayedDocument played(movingSquare());
        played.playback.play();
        QTimer drag;
        connect(&drag, &QTimer::timeout, this, [&] {
            played.document.edit("", [](Effect& effect) { effect.emitters[0].position.x += 0.01; });
        });
        drag.start(0);
        QTRY_VERIFY_WITH_TIMEOUT(played.playback.frame().time > 0.3, playbackTimeout);
        QVERIFY(played.playback.frame().effect->emitters[0].position.x > 0);
    }

    void gravityReplaysWhenPausedAndRestartsWhenPlaying() {
        PlayedDocument played(orbitingPair());
        const auto changeMass = [](Effect& effect) { effect.gravity->bodies.edit()[0].mass += 0.1; };
        played.playback.seek(40);
        played.document.edit("", changeMass);
        QVERIFY(played.settles());
        QCOMPARE(played.playback.frame().time, 40.0);
        QVERIFY(played.playback.span() >= 40);

        played.playback.play();
        played.document.edit("", [](Effect& effect) { effect.name = "No particle changes"; });
        QCOMPARE(played.playback.time(), 40.0);
        played.document.edit("", changeMass);
        QCOMPARE(played.playback.time(), 0.0);
    }

    void aLongSeekShowsProgressAndCanBeCanceled() {
        PlayedDocument played(orbitingPair());
        played.playback.seek(8e6);
        QTRY_VERIFY_WITH_TIMEOUT(played.playback.progress().value_or(0) > 0, playbackTimeout);
        played.playback.cancel();
        QVERIFY(played.settles());
        QVERIFY(!played.playback.progress());
        QVERIFY(played.playback.time() > 0 && played.playback.time() < 8e6);
        QCOMPARE(played.playback.frame().time, played.playback.time());
    }

    void aNewSeekOvertakesALongOne() {
        PlayedDocument played(orbitingPair());
        played.playback.seek(8e6);
        QTRY_VERIFY_WITH_TIMEOUT(played.playback.progress(), playbackTimeout);
        played.playback.seek(2);
        QVERIFY(played.settles());
        QCOMPARE(played.playback.frame().time, 2.0);
    }

    void aStuckWorkerHoldsUpNeitherAnEditNorClosing() {
        std::promise<void> releaseFirst;
        std::promise<void> releaseSecond;
        const auto entered = std::make_shared<std::atomic<bool>>();
        PlayedDocument played(movingSquare());
        played.playback.setProbe(this, blockingProbe(releaseFirst, entered));
        QTRY_VERIFY_WITH_TIMEOUT(*entered, playbackTimeout);
        played.playback.setProbe(this, {});
        played.document.edit("", [](Effect& effect) { effect.emitters[0].emission.bursts[0].count = 3; });
        QVERIFY(played.settles());
        QCOMPARE(played.playback.frame().alive, 3);

        *entered = false;
        played.playback.setProbe(this, blockingProbe(releaseSecond, entered));
        QTRY_VERIFY_WITH_TIMEOUT(*entered, playbackTimeout);
    }

    void theWaitForAStuckEffectIsNotHeldAgainstTheNext() {
        std::promise<void> release;
        const auto entered = std::make_shared<std::atomic<bool>>();
        PlayedDocument played(movingSquare());
        played.playback.play();
        played.playback.setProbe(this, blockingProbe(release, entered));
        QTRY_VERIFY_WITH_TIMEOUT(*entered, playbackTimeout);
        played.playback.setProbe(this, {});
        played.document.reset(movingSquare());
        QSignalSpy frames(&played.playback, &Playback::frameChanged);
        QVERIFY(frames.wait(playbackTimeout));
        QVERIFY(!played.playback.slowdown());
    }

    void aLackOfMemoryIsAMessageThatTheNextEditClears() {
        PlayedDocument played(movingSquare());
        played.playback.setProbe(this, [](const ProbeContext&) -> ProbeResult { throw std::bad_alloc(); });
        played.playback.play();
        QTRY_VERIFY_WITH_TIMEOUT(played.playback.failure().contains("memory"), playbackTimeout);
        QVERIFY(!played.playback.isPlaying());
        played.playback.setProbe(this, {});
        played.document.edit("", [](Effect& effect) { effect.emitters[0].capacity = 5; });
        QVERIFY(played.settles());
        QVERIFY(played.playback.failure().isEmpty());
        QCOMPARE(played.playback.frame().capacity, 5);
    }

    void aProbeSeesEachStateUntilItsOwnerGoes() {
        PlayedDocument played(movingSquare());
        QList<double> seen;
        auto owner = std::make_unique<QObject>();
        played.playback.setProbe(owner.get(), [&seen](const ProbeContext& context) {
            return [&seen, time = secondsOf(context.simulation.time())] { seen.append(time); };
        });
        QVERIFY(played.settles());
        played.playback.seek(2);
        QVERIFY(played.settles());
        owner.reset();
        played.playback.seek(3);
        QVERIFY(played.settles());
        QCOMPARE(seen, (QList{0.0, 2.0}));
    }

    void aOneShotEffectReplaysOrStops() {
        Effect effect = movingSquare();
        effect.loop = false;
        effect.duration = 0.1;
        effect.emitters[0].lifetime = 0.15;
        PlayedDocument played(effect);
        played.playback.play();
        QTRY_VERIFY_WITH_TIMEOUT(played.playback.frame().finished, playbackTimeout);
        bool startedOver = false;
        connect(&played.playback, &Playback::frameChanged, this,
                [&] { startedOver |= played.playback.frame().alive == 1; });
        QTRY_VERIFY_WITH_TIMEOUT(startedOver, playbackTimeout);
        played.playback.setAutoReplay(false);
        QTRY_VERIFY_WITH_TIMEOUT(!played.playback.isPlaying(), playbackTimeout);
        QVERIFY(played.playback.frame().finished);
    }

    void aHitchLosesTime() {
        PlayedDocument played(movingSquare());
        QVERIFY(played.settles());
        played.playback.hitch();
        QTRY_VERIFY_WITH_TIMEOUT(played.playback.frame().lostSeconds >= 0.4, playbackTimeout);
    }

    void theTransportBarScrubsAndStepsBothWays() {
        PlayedDocument played(movingSquare());
        TransportBar bar(played.document, played.playback);
        bar.resize(900, 32);
        bar.show();
        QVERIFY(played.settles());
        auto* slider = bar.findChild<QSlider*>();
        const double width = slider->width();
        Pointer(slider).drag({width * 0.9, 5}, {width * 0.5, 5});
        QVERIFY(played.settles());
        QVERIFY(std::abs(played.playback.frame().time / played.effect().duration - 0.5) < 0.01);

        played.playback.seek(1);
        bar.transportActions().stepForward->trigger();
        for (int step = 0; step < 31; ++step)
            bar.transportActions().stepBack->trigger();
        QVERIFY(played.settles());
        QCOMPARE(played.playback.frame().time, 0.5);
        QVERIFY(!played.document.isModified());
    }
};

DRIFTLESS_TEST(PlaybackTest)

} // namespace driftless

#include "playback_test.moc"
