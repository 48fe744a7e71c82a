#include "core/effect/problem_list.h"
#include "core/exchange/image/image_file.h"
#include "core/exchange/import/path_formula.h"
#include "core/math/angle.h"
#include "core/sim/simulation.h"
#include "tests/support/effect_text.h"
#include "tests/support/foreign_files.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

namespace driftless {

class PixiImportTest : public QObject {
    Q_OBJECT

    static std::string withBehavior(const std::string& behavior, const std::string& keys = "") {
        return R"({"lifetime": {"min": 9, "max": 9}, "frequency": 0.2, )" + keys + R"("behaviors": [)" +
               behavior + "]}";
    }

    static Emitter emitterOf(const std::string& behavior) {
        return importBytes(withBehavior(behavior)).value().effect.emitters[0];
    }

    static std::vector<ParticleState> particlesOf(const std::string& file, double seconds) {
        Simulation simulation(compile(importBytes(file).value().effect));
        simulation.advance(seconds);
        return simulation.particles(0);
    }

    static std::string flatWith(const std::string& keys) {
        return R"({"lifetime": {"min": 8, "max": 9}, "frequency": 0.2, "speed": {"start": 100, "end": 100}, )" +
               keys + "}";
    }

    static Emitter flatEmitterWith(const std::string& keys) {
        return importBytes(flatWith(keys)).value().effect.emitters[0];
    }

private slots:
    void aFlatBurstIgnoresTheStartRotationAndMayOverlapItself() {
        std::set<long> headings;
        for (
            const ParticleState& particle : particlesOf(
                flatWith(
                    R"("spawnType": "burst", "particlesPerWave": 4, "particleSpacing": 130, "angleStart": 5, "startRotation": {"min": 0, "max": 360})"),
                0.1))
            headings.insert(std::lround(-degreesOf(particle.velocity)));
        QCOMPARE(headings, (std::set<long>{5, 135, -95, 35}));
    }

    void aFlatWaveSharesOneLifetime() {
        std::set<double> lives;
        for (const ParticleState& particle : particlesOf(flatWith(R"("particlesPerWave": 5)"), 0.5))
            lives.insert(particle.lifetime);
        QCOMPARE(lives.size(), 3U);
    }

    void flatFilesFollowVersion4() {
        QCOMPARE(flatEmitterWith(R"("noRotation": true, "acceleration": {"x": 0, "y": 9})").look.align,
                 Alignment::Velocity);
        QCOMPARE(flatEmitterWith(R"("noRotation": true, "startRotation": {"min": 0, "max": 9})").look.align,
                 Alignment::None);
        QCOMPARE(flatEmitterWith(R"("speed": {"start": 0, "end": 0}, "startRotation": {"min": 9, "max": 9})")
                     .look.align,
                 Alignment::None);
        QCOMPARE(flatEmitterWith(R"("scale": {"start": 1, "end": 1, "minimumScaleMultiplier": 0.5})")
                     .look.size.start,
                 Range(0.16));
        QCOMPARE(flatEmitterWith(R"("scale": {"start": 1, "end": 0, "minimumScaleMultiplier": 0.5})")
                     .look.size.start,
                 Range(0.08, 0.16));
        QCOMPARE(flatEmitterWith(R"("minimumSpeedMultiplier": 0)").motion.speed, Range(1));
    }

    void aSpeedThatStaysAtZeroNeverPicksUpAgain() {
        const auto distanceWith = [](const std::string& list) {
            const std::string file = withBehavior(R"({"type": "moveSpeed", "config": {"speed": {"list": [)" +
                                                      list + R"(, {"time": 1, "value": 100}]}}})",
                                                  R"("maxParticles": 1, )");
            return std::round(length(particlesOf(file, 8.999).at(0).position) * 100);
        };
        QCOMPARE(distanceWith(R"({"time": 0, "value": 0})"), 0.0);
        QCOMPARE(distanceWith(
                     R"({"time": 0, "value": 100}, {"time": 0.2, "value": 0}, {"time": 0.4, "value": 0})"),
                 90.0);
        // No frame falls on the one moment at which this is 0.
        QCOMPARE(distanceWith(R"({"time": 0, "value": 100}, {"time": 0.37, "value": 0})"), 450.0);
    }

    void anImagesResolutionSetsItsSize() {
        const auto widthWith = [](const std::string& image, const std::string& scale) {
            const std::string index = R"({"meta": {"image": )" + inQuotes(image) + R"(, "scale": )" + scale +
                                      R"(}, "frames": {"one": {"frame": {"w": 8, "h": 8}}}})";
            return importBytes(withBehavior(R"({"type": "textureSingle", "config": {"texture": "one"}})"), {},
                               {{"sheet.json", index}, {image, pngOfSize(8, 8)}})
                .value()
                .effect.emitters[0]
                .look.size.start;
        };
        QCOMPARE(widthWith("a.png", R"("0.5")"), Range(0.16));
        QCOMPARE(widthWith("a.png", "2"), Range(0.04));
        QCOMPARE(widthWith("a@4x.png", "1"), Range(0.02));
    }

    void wavesStartAtZeroAndEndOneEarly() {
        QCOMPARE(particlesOf(withBehavior(""), 0).size(), 1U);
        QCOMPARE(particlesOf(withBehavior("", R"("emitterLifetime": 0.7, )"), 5).size(), 3U);
        QCOMPARE(
            particlesOf(withBehavior("", R"("emitterLifetime": 0.7, "particlesPerWave": 4, )"), 5).size(),
            12U);
        QCOMPARE(particlesOf(withBehavior("", R"("emitterLifetime": 0.1, )"), 5).size(), 0U);
    }

    void aBurstFansOutFromItsStart() {
        for (const int spacing : {20, -20, 90}) {
            const std::string burst =
                R"({"type": "spawnBurst", "config": {"start": 10, "distance": 100, "spacing": )" +
                std::to_string(spacing) + "}}";
            const std::vector<ParticleState> wave =
                particlesOf(withBehavior(burst, R"("particlesPerWave": 4, )"), 0);
            for (int index = 0; index < 4; ++index)
                QVERIFY(std::any_of(wave.begin(), wave.end(), [&](const ParticleState& particle) {
                    return length(particle.position - directionOf(-10 - index * spacing)) < 1e-6;
                }));
        }
    }

    void shapesKeepTheirPlaceWithYFlipped() {
        const Emitter box = emitterOf(
            R"({"type": "spawnShape", "config": {"type": "rect", "data": {"x": 0, "y": 100, "w": 200, "h": 50}}})");
        QCOMPARE(box.position, (Vec2{1, -1.25}));
        const std::string chains = R"({"type": "spawnShape", "config": {"type": "polygonalChain", "data":
            [[{"x": 0, "y": 0}, {"x": 100, "y": 0}], [{"x": 0, "y": 100}, {"x": 0, "y": 200}]]}})";
        const std::vector<ParticleState> particles = particlesOf(withBehavior(chains), 8);
        QCOMPARE(particles.size(), 41U);
        for (const ParticleState& particle : particles) {
            const Vec2 at = particle.position;
            QVERIFY(std::abs(at.y) < 0.01 || (std::abs(at.x) < 0.01 && at.y < -0.99));
        }
    }

    void aSteppedListHoldsUnlessItHasOnlyTwoEnds() {
        const auto alpha = [](const std::string& time) {
            return emitterOf(R"({"type": "alpha", "config": {"alpha": {"isStepped": true, "list":
                [{"time": 0, "value": 1}, {"value": 0, "time": )" +
                             time + "}]}}}")
                .look.opacity.curve.at(0.5);
        };
        QCOMPARE(alpha("0.8"), 1.0);
        QCOMPARE(alpha("1"), 0.5);
    }

    void severalAnimationsShareOneFlipbook() {
        const auto imported = [](const std::string& second) {
            return importBytes(
                withBehavior(
                    R"({"type": "animatedRandom", "config": {"anims": [{"framerate": 12, "textures": ["a.png", "b.png"]}, )"
                    R"({"framerate": 12, "textures": [)" +
                    second + "]}]}}"),
                {}, {{"a.png", pngOfSize(2, 2)}, {"b.png", pngOfSize(2, 2, 0xff0000ff)}});
        };
        const Result<ImportedEffect> even = imported(R"("b.png", "a.png")");
        QCOMPARE(outcomeOf(even), "");
        QVERIFY(even->effect.emitters[0].look.flipbook ==
                (Flipbook{2, 2, 4, FlipbookMode::FrameRate, 12, false, false, 2}));
        const Image grid = decodeImage(even->textures.at(0).bytes).value();
        QCOMPARE(grid.at(0, 0), 0xffffffff);
        QCOMPARE(grid.at(0, grid.height - 1), 0xff0000ff);

        const Result<ImportedEffect> uneven = imported(R"("b.png")");
        QVERIFY(outcomeOf(uneven).contains("stretched to the longest"));
        QVERIFY(uneven->effect.emitters[0].look.flipbook == even->effect.emitters[0].look.flipbook);
    }

    void takesFramesFromASpriteSheet() {
        Image sheet(4, 2, 0xff0000ff);
        sheet.at(3, 0) = 0xff00ff00;
        const std::string index =
            R"({"meta": {"image": "sheet.png"}, "frames": {"one": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}},
            "two": {"frame": {"x": 2, "y": 0, "w": 1, "h": 2}, "rotated": true, "spriteSourceSize": {"x": 1, "y": 0}, "sourceSize": {"w": 2, "h": 2}}}})";
        const Result<ImportedEffect> imported = importBytes(
            withBehavior(
                R"({"type": "animatedSingle", "config": {"anim": {"framerate": 12, "loop": true, "textures": ["one", "two"]}}})"),
            {}, {{"sheet.json", index}, {"sheet.png", encodePng(sheet).value()}});
        QCOMPARE(outcomeOf(imported), "");
        QVERIFY(imported->effect.emitters[0].look.flipbook ==
                (Flipbook{2, 1, 2, FlipbookMode::FrameRate, 12, true}));
        const Image grid = decodeImage(imported->textures.at(0).bytes).value();
        QCOMPARE(grid.at(2, 0), 0U);
        QCOMPARE(grid.at(3, 0), 0xff00ff00);
        QCOMPARE(grid.at(3, 1), 0xff0000ff);
    }

    void aFormulaIsOnlyEverArithmetic() {
        QCOMPARE(evaluateFormula("-pow(x, 2) + 3 * (x - 1) / 2 + cos(PI)", 3).value(), -7.0);
        for (const char* formula : {"alert(1)", "x; x", "x +", "(x", "1/0", "constructor", ""})
            QVERIFY2(!evaluateFormula(formula, 1), formula);
        QVERIFY(!evaluateFormula(std::string(100'000, '('), 1));
        VERIFY_MENTIONS(outcomeOf(importBytes(
                            withBehavior(R"json({"type": "movePath", "config": {"path": "alert(x)"}})json"))),
                        "not plain arithmetic");
    }

    void namesWhatItDropsOrCannotRead() {
        VERIFY_MENTIONS(outcomeOf(importBytes(foreignSample("embers-flat.json", {{"0.05", "null"}}))),
                        "frequency: null is read as 0");
        VERIFY_MENTIONS(outcomeOf(importBytes(foreignSample("embers-flat.json", {{"0.1}", "null}"}}))),
                        "alpha.end: There is no end");
        VERIFY_MENTIONS(outcomeOf(importBytes(withBehavior(R"({"type": "wobble"})"))),
                        R"(unknown behavior "wobble")");
        VERIFY_MENTIONS(outcomeOf(importBytes(foreignSample("embers-flat.json", {{"#ff8040", "red"}}))),
                        "line 4: error: color.start");
    }
};

DRIFTLESS_TEST(PixiImportTest)

} // namespace driftless

#include "pixi_import_test.moc"
