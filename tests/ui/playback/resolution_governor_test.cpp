#include "ui/playback/resolution_governor.h"

#include "tests/support/test_registry.h"
#include "tests/ui/support/shown_preview.h"

namespace driftless {

class ResolutionGovernorTest : public QObject {
    Q_OBJECT

    /// What a frame costs, in ms.
    struct Load {
        double simulation = 0;
        double sprites = 0; ///< at any resolution
        double pixels = 0;  ///< at the full one
    };

    struct Outcome {
        int changes = 0;
        int trials = 0;
    };

    static Outcome play(ResolutionGovernor& governor, int frames,
                        const std::function<Load(int frame)>& loadAt) {
        Outcome outcome;
        for (int frame = 0; frame < frames; ++frame) {
            const Load load = loadAt(frame);
            const auto drawMs = [&](double share) { return load.sprites + load.pixels * share * share; };
            const double before = governor.resolution();
            const std::optional<double> trial = governor.trial();
            governor.note(
                {load.simulation, drawMs(before), trial ? std::optional(drawMs(*trial)) : std::nullopt});
            outcome.changes += governor.resolution() != before ? 1 : 0;
            outcome.trials += trial ? 1 : 0;
        }
        return outcome;
    }

    static Outcome play(ResolutionGovernor& governor, int frames, Load load) {
        return play(governor, frames, [load](int) { return load; });
    }

private slots:
    void itSettlesAtTheFirstLevelThatKeepsUp_data() {
        QTest::addColumn<double>("pixels");
        QTest::addColumn<double>("resolution");
        QTest::newRow("light") << 20.0 << 1.0;
        QTest::newRow("just too slow") << 25.0 << 0.7;
        QTest::newRow("heavy") << 80.0 << 0.5;
        QTest::newRow("hopeless") << 5000.0 << 0.25;
    }

    void itSettlesAtTheFirstLevelThatKeepsUp() {
        QFETCH(double, pixels);
        QFETCH(double, resolution);
        ResolutionGovernor governor;
        play(governor, 30, {1, 0, pixels});
        QCOMPARE(governor.resolution(), resolution);
        const Outcome later = play(governor, 5000, {1, 0, pixels});
        QCOMPARE(later.changes, 0);
        QCOMPARE(later.trials, 0);
    }

    void aSlowSimulationCostsNoSharpness() {
        ResolutionGovernor governor;
        const Outcome outcome = play(governor, 500, {60, 0, 20});
        QCOMPARE(outcome.changes, 0);
        QCOMPARE(outcome.trials, 0);
    }

    void manySmallSpritesStaySharpAndAreSeldomTried() {
        ResolutionGovernor governor;
        const Outcome outcome = play(governor, 2000, {5, 60, 5});
        QCOMPARE(outcome.changes, 0);
        QCOMPARE_LT(outcome.trials, 30);
        governor.reconsider();
        play(governor, 4, {5, 0, 60});
        QCOMPARE(governor.resolution(), 0.7);
    }

    void singleSlowFramesChangeNothing() {
        ResolutionGovernor governor;
        QCOMPARE(play(governor, 2000,
                      [](int frame) {
                          return Load{1, 0, frame % 10 < 2 ? 200.0 : 5.0};
                      })
                     .changes,
                 0);
    }

    void itComesBackWhenTheLoadIsGone() {
        ResolutionGovernor governor;
        play(governor, 30, {1, 0, 80});
        QCOMPARE(play(governor, 60, {1, 0, 4}).changes, 0);
        play(governor, 300, {1, 0, 4});
        QCOMPARE(governor.resolution(), 1.0);
    }

    void aBurstInEachCycleDoesNotMakeItFlicker() {
        ResolutionGovernor governor;
        const auto bursts = [](int frame) { return Load{1, 0, frame % 300 < 40 ? 80.0 : 2.0}; };
        play(governor, 600, bursts);
        QCOMPARE(governor.resolution(), 0.5);
        QCOMPARE(play(governor, 30'000, bursts).changes, 0);
    }

    void thePreviewIsCoarseOnlyWhilePlaying() {
        ShownPreview preview(movingSquare());
        preview.showPictureOnly();
        QVERIFY(preview.settles());
        Playback& playback = preview.playback;
        const QSize sharp = playback.frame().image.size();
        play(playback.governor(), 30, {1, 0, 80});

        QSize played;
        QObject listener;
        connect(&playback, &Playback::frameChanged, &listener, [&] {
            if (playback.isPlaying() && playback.frame().time > 0) {
                played = playback.frame().image.size();
                playback.pause();
            }
        });
        playback.play();
        QTRY_VERIFY_WITH_TIMEOUT(!playback.isPlaying(), playbackTimeout);
        QCOMPARE(played, sharp / 2);
        QVERIFY(preview.settles());
        QCOMPARE(playback.frame().image.size(), sharp);
        QCOMPARE(playback.governor().resolution(), 0.5);

        preview.document.reset(movingSquare());
        QCOMPARE(playback.governor().resolution(), 1.0);
    }
};

DRIFTLESS_TEST(ResolutionGovernorTest)

} // namespace driftless

#include "resolution_governor_test.moc"
