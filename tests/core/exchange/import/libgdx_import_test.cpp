#include "core/math/angle.h"
#include "core/sim/output/snapshot.h"
#include "core/sim/simulation.h"
#include "tests/support/effect_text.h"
#include "tests/support/foreign_files.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

namespace driftless {

class LibgdxImportTest : public QObject {
    Q_OBJECT

    using Changes = std::vector<std::pair<std::string, std::string>>;

    static std::string sample(const Changes& changes = {}) { return foreignSample("embers.p", changes); }

    static std::int64_t requestedBy(const Effect& effect, std::size_t emitter, double seconds) {
        Simulation simulation(compile(effect));
        simulation.advance(seconds);
        return simulation.counters(emitter).requested;
    }

    /// The sample with one section's body replaced.
    static std::string with(std::string text, const std::string& section, Range low, Range high,
                            const std::vector<CurveKey>& keys = {{0, 1}}, bool relative = false) {
        std::string body = "active: true\nlowMin: " + numberText(low.min) +
                           "\nlowMax: " + numberText(low.max) + "\nhighMin: " + numberText(high.min) +
                           "\nhighMax: " + numberText(high.max) +
                           "\nrelative: " + (relative ? "true" : "false");
        for (const std::string list : {"scaling", "timeline"}) {
            body += '\n' + list + "Count: " + std::to_string(keys.size());
            for (std::size_t index = 0; index < keys.size(); ++index)
                body += '\n' + list + std::to_string(index) + ": " +
                        numberText(list == "scaling" ? keys[index].value : keys[index].t);
        }
        const std::size_t start = text.find('\n', text.find("- " + section + " -")) + 1;
        return text.replace(start, text.find("\n- ", start) - start, body);
    }

    static Simulation playedTo(const std::string& file, double seconds, const ImportOptions& options = {}) {
        Simulation simulation(compile(importBytes(file, options).value().effect));
        simulation.advance(seconds);
        return simulation;
    }

    static Sprite firstSpriteAt(const std::string& file, double seconds) {
        Snapshot snapshot;
        playedTo(file, seconds).takeSnapshot(snapshot);
        return snapshot.layers.at(0).sprites[0];
    }

private slots:
    void aFanConvergesOnItsHeading() {
        const std::string still = with(with(sample(), "Wind", 0, 0), "Gravity", 0, 0);
        for (const double heading : {90.0, 0.0, 270.0, -200.0}) {
            const Range fan{heading - 45, heading + 45};
            for (const std::string& file : {with(still, "Angle", heading, fan, {{0, 1}, {0.5, 0}}),
                                            with(still, "Angle", fan, heading, {{0, 0}, {0.5, 1}})}) {
                for (const bool flip : {false, true}) {
                    double widest = 0;
                    for (const ParticleState& particle : playedTo(file, 1.4, {.flip = flip}).particles(0)) {
                        const double aside = std::abs(
                            std::remainder(degreesOf(particle.velocity) - (flip ? -heading : heading), 360));
                        QVERIFY(aside <= 45 * std::max(0.0, 1 - particle.age) + 1e-6);
                        widest = std::max(widest, aside);
                    }
                    QVERIFY(widest > 5);
                }
            }
        }
    }

    void anEmitterRunsForWholeFrames() {
        for (const auto& [millis, count] : {std::pair{"1", 17}, {"16", 17}, {"17", 34}, {"50", 51}}) {
            const std::string file = sample({{"1000.0", millis}, {"1000.0", millis}});
            QCOMPARE(playedTo(with(file, "Emission", 0, 1000), 1).counters(0).requested, count);
        }
    }

    void theLifeTimelineIsSampledOneFrameIn() {
        const auto livesOf = [](const std::string& least) {
            const std::string file =
                sample({{"1000.0", "160"}, {"1000.0", "160"}, {"min: 0", "min: " + least}});
            std::set<double> lives;
            for (const ParticleState& particle :
                 playedTo(with(file, "Life", 1000, 2000, {{0, 0}, {1, 1}}), 0).particles(0))
                lives.insert(std::round(particle.lifetime * 1000));
            return lives;
        };
        QCOMPARE(livesOf("40"), std::set{1100.0});
        // The very first particle is made before the timer moves.
        QCOMPARE(livesOf("0"), std::set{1000.0});
    }

    void theFirstFramesRateCountsTowardTheLeastCount() {
        const std::string file = sample({{"1000.0", "10"}, {"1000.0", "10"}, {"min: 0", "min: 20"}});
        QCOMPARE(playedTo(with(file, "Emission", 0, 1000), 1).counters(0).born, 20);
        QCOMPARE(playedTo(with(file, "Emission", 0, 2010), 1).counters(0).born, 33);
    }

    void aNegativeScaleMirrors() {
        const std::string one = sample({{"max: 40", "max: 1"}});
        const Sprite turned = firstSpriteAt(with(one, "X Scale", 40, -40, {{0, 0}, {1, 1}}), 1.5);
        QCOMPARE(turned.width, -0.2F);
        QCOMPARE(turned.height, -0.1F);
        const Sprite upsideDown = firstSpriteAt(with(with(one, "X Scale", 0, 30), "Y Scale", 0, -50), 1.5);
        QCOMPARE(upsideDown.width, 0.3F);
        QCOMPARE(upsideDown.height, -0.5F);
    }

    void aRelativeSizeGrowsFromItsOwnStart() {
        const std::string file =
            with(sample({{"max: 40", "max: 1"}}), "X Scale", {10, 90}, 20, {{0, 0}, {1, 1}}, true);
        QCOMPARE(outcomeOf(importBytes(file)), "");
        QVERIFY(std::abs(firstSpriteAt(file, 1).width - firstSpriteAt(file, 0).width - 0.1) < 1e-5);
    }

    void alignedFollowsAnAngleTimelineOnlyWithARotationTimeline() {
        const std::string aligned =
            with(with(sample({{"max: 40", "max: 1"}, {"aligned: false", "aligned: true"}}), "Wind", 0, 0),
                 "Gravity", 0, 0);
        const auto degreesAtHalfLife = [&](const std::vector<CurveKey>& angle,
                                           const std::vector<CurveKey>& rotation) {
            const std::string file = with(with(aligned, "Angle", 0, 80, angle), "Rotation", 0, 10, rotation);
            return std::lround(firstSpriteAt(file, 1).rotation / radiansPerDegree);
        };
        QCOMPARE(degreesAtHalfLife({{0, 1}}, {{0, 1}}), 90);
        QCOMPARE(degreesAtHalfLife({{0, 0}, {1, 1}}, {{0, 1}}), 10);
        QCOMPARE(degreesAtHalfLife({{0, 0}, {1, 1}}, {{0, 1}, {1, 1}}), 50);
    }

    void readsAllFourLayouts() {
        const Effect newest = importBytes(sample()).value().effect;
        Changes changes;
        for (const Changes& older :
             std::vector<Changes>{{{"independent: false\n", ""}, {"independent: false\n", ""}},
                                  {{"X Scale", "Scale"},
                                   {"- Y Scale -\nactive: false\n", ""},
                                   {"spriteMode: single\n", ""},
                                   {"Paths", "Path"}},
                                  {{"premultipliedAlpha: false\n", ""}}}) {
            changes.insert(changes.end(), older.begin(), older.end());
            const Result<ImportedEffect> imported = importBytes(sample(changes));
            QCOMPARE(outcomeOf(imported), "");
            QVERIFY(imported->effect == newest);
        }
    }

    void aOneShotMakesItsRateAndOneMore() {
        const Effect effect = importBytes(sample()).value().effect;
        QVERIFY(!effect.loop);
        QCOMPARE(requestedBy(effect, 0, 10), 21);
    }

    void emittersKeepTheirOwnCyclesAndGetUniqueNames() {
        const std::pair<std::string, std::string> continuous{"continuous: false", "continuous: true"};
        const auto delayed = [&](const std::string& millis) {
            return sample(
                {continuous, {"active: false", "active: true\nlowMin: " + millis + "\nlowMax: " + millis}});
        };
        const Effect effect =
            importBytes(delayed("500") + "\n\n" + delayed("1000") + "\n\n" + sample({continuous}))
                .value()
                .effect;
        QCOMPARE(effect.emitters[1].name, "Embers 2");
        // A cycle is the delay, and 61 frames at 20 a second. One more particle comes at the very start.
        QCOMPARE(requestedBy(effect, 0, 1.9), 21);
        QCOMPARE(requestedBy(effect, 0, 6.4), 82);
        QCOMPARE(requestedBy(effect, 1, 4.5), 41);
        QCOMPARE(requestedBy(effect, 2, 6.01), 121);
    }

    void aOneShotBesideAContinuousEmitterPlaysOnce() {
        const Effect effect =
            importBytes(sample() + "\n\n" + sample({{"continuous: false", "continuous: true"}}))
                .value()
                .effect;
        QCOMPARE(requestedBy(effect, 0, 30.01), 21);
        QCOMPARE(requestedBy(effect, 1, 30.01), 601);
    }

    void aCycleSharesOneLifeUnlessItIsIndependent() {
        const auto livesOf = [](const std::string& independent) {
            Simulation simulation(
                compile(importBytes(sample({{"highMin: 2000", "highMin: 1500"},
                                            {"independent: false", "independent: " + independent}}))
                            .value()
                            .effect));
            simulation.advance(1);
            std::set<double> lives;
            for (const ParticleState& particle : simulation.particles(0))
                lives.insert(particle.lifetime);
            return lives.size();
        };
        QCOMPARE(livesOf("false"), 1U);
        QCOMPARE(livesOf("true"), 21U);
    }

    void theLeastCountIsKeptAlive() {
        QCOMPARE(requestedBy(importBytes(sample({{"min: 0", "min: 15"}}))->effect, 0, 0), 15);
    }

    void convertsShapes() {
        const auto shapeOf = [](const std::string& shape) {
            const std::string none = " -\nlowMin: 0.0\nlowMax: 0.0\nhighMin: 0.0\nhighMax: 0.0";
            const std::string some = " -\nlowMin: 0.0\nlowMax: 0.0\nhighMin: ";
            return importBytes(sample({{"shape: point", "shape: " + shape},
                                       {"Width" + none, "Width" + some + "200\nhighMax: 200"},
                                       {"Height" + none, "Height" + some + "50\nhighMax: 50"}}))
                .value()
                .effect.emitters[0]
                .shape;
        };
        QCOMPARE(shapeOf("line").to, (Vec2{2, 0.5}));
        QCOMPARE(shapeOf("square").size, (Vec2{2, 0.5}));
        QCOMPARE(shapeOf("ellipse\nedges: false\nside: both").heightRatio, 0.25);
        QCOMPARE(shapeOf("ellipse\nedges: true\nside: top").arcStart, -179.0);
    }

    void severalImagesMakeAFlipbookOfOneWidth() {
        const Result<ImportedEffect> imported =
            importBytes(sample({{"single", "animated"}, {"ember.png", "a.tga\n\\\\host\\art\\B.PNG\nc"}}), {},
                        {{"a.png", pngOfSize(8, 8)}, {"b.png", pngOfSize(4, 8)}, {"c.png", pngOfSize(8, 2)}});
        QCOMPARE(outcomeOf(imported), "");
        const Look& look = imported->effect.emitters[0].look;
        QVERIFY(look.flipbook == (Flipbook{2, 2, 3, FlipbookMode::Life}));
        QCOMPARE(look.aspect, 2.0);
    }

    void namesWhatItDropsOrCannotRead() {
        VERIFY_MENTIONS(outcomeOf(importBytes(sample({{"behind: false", "behind: true\nglow: 3"}}))),
                        R"(unknown key "glow")");
        VERIFY_MENTIONS(outcomeOf(importBytes(sample({{"max: 40", "max: lots"}}))),
                        R"(line 9: error: "Embers" Count max: Must be a number)");
        VERIFY_MENTIONS(outcomeOf(importBytes(sample({{"scalingCount: 1", "scalingCount: 2e9"}}))),
                        "scaling1: This key is missing");
    }
};

DRIFTLESS_TEST(LibgdxImportTest)

} // namespace driftless

#include "libgdx_import_test.moc"
