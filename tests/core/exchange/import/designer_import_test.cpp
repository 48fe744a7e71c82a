#include "tests/support/effect_text.h"
#include "tests/support/foreign_files.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class DesignerImportTest : public QObject {
    Q_OBJECT

    /// The sample plist with more keys, which replace its own.
    static Result<ImportedEffect> plistWith(const std::vector<std::pair<std::string, double>>& values) {
        std::string keys;
        for (const auto& [key, value] : values)
            keys += "<key>" + key + "</key><real>" + numberText(value) + "</real>";
        return importBytes(foreignSample("embers.plist", {{"</dict>", keys + "</dict>"}}));
    }

    static Emitter emitterWith(const std::vector<std::pair<std::string, double>>& values) {
        return plistWith(values).value().effect.emitters.at(0);
    }

private slots:
    void derivesTheRateAsEachRuntimeDoes() {
        QCOMPARE(emitterWith({}).emission.rate, 30.0);
        QCOMPARE(emitterWith({{"emissionRate", 7}}).emission.rate, 7.0);
        QCOMPARE(importBytes(foreignSample("embers.pex"))->effect.emitters[0].emission.rate, 29.5);
    }

    void aLifespanOfZeroKeepsThePoolFull() {
        const Result<ImportedEffect> imported =
            plistWith({{"particleLifespan", 0}, {"particleLifespanVariance", 1.5}, {"duration", 0.5}});
        const Emitter& emitter = imported->effect.emitters[0];
        QCOMPARE(emitter.emission.minAlive, 60);
        QCOMPARE(emitter.lifetime, Range(0, 1.5));
        QCOMPARE(emitter.emission.length.value(), 0.5);
        QVERIFY(!imported->effect.loop);
        VERIFY_MENTIONS(outcomeOf(plistWith({{"particleLifespan", 0}})), "no particle is ever seen");
    }

    void variancesBecomeRanges() {
        const Emitter emitter = emitterWith({{"speedVariance", -150},
                                             {"angleVariance", 15},
                                             {"sourcePositionVariancex", 50},
                                             {"finishParticleSize", -1},
                                             {"startColorVarianceRed", 0.25}});
        QCOMPARE(emitter.motion.speed, Range(-0.3, 2.7));
        QCOMPARE(emitter.motion.spread, 30.0);
        QCOMPARE(emitter.shape.size, (Vec2{1, 0}));
        QVERIFY(!emitter.look.size.end);
        QCOMPARE(emitter.look.colorVariance.value().start.r, 0.25);
        QVERIFY(!emitter.look.colorVariance.value().overshoot);
    }

    void starlingClampsAColorOnlyAsItIsDrawn() {
        const Result<ImportedEffect> imported = importBytes(foreignSample(
            "embers.pex",
            {{"<startParticleSizeVariance", "<startColorVariance red=\"0.9\"/><startParticleSizeVariance"}}));
        QVERIFY(!outcomeOf(imported).contains("startColor"));
        QVERIFY(imported->effect.emitters[0].look.colorVariance.value().overshoot);
    }

    void particlesThatDrawALifeBelowZeroAreNeverSeen() {
        const auto emissionOf = [](double lifespan, double variance, double duration) {
            return emitterWith({{"particleLifespan", lifespan},
                                {"particleLifespanVariance", variance},
                                {"duration", duration}})
                .emission;
        };
        // Each frame fills the free slots of 60, and half of those particles are seen.
        QCOMPARE(emissionOf(0, 1, 0.01).minAlive, 30);
        QCOMPARE(emissionOf(0, 1, 0.02).minAlive, 45);
        // 60 a second, of which three quarters are seen.
        QCOMPARE(emissionOf(1, 2, 0.4).rate, 60.0);
        QCOMPARE(emissionOf(1, 2, 0.4).length.value(), 0.3);
        // The pool fills either way.
        QCOMPARE(emissionOf(1, 2, 5).length.value(), 5.0);
    }

    void sizesAndEndRadiiMayDipBelowZero() {
        const Emitter emitter = emitterWith({{"startParticleSize", -40},
                                             {"startParticleSizeVariance", 80},
                                             {"emitterType", 1},
                                             {"minRadius", 0},
                                             {"minRadiusVariance", 30}});
        QCOMPARE(emitter.look.size.start, Range(-1.2, 0.4));
        QCOMPARE(emitter.motion.orbit.value().endRadius.value(), Range(-0.3, 0.3));
    }

    void mapsBlendPairsAndNamesTheInexactOnes() {
        const std::vector<std::tuple<double, double, Blend, bool>> pairs{
            {770, 1, Blend::Additive, true},  {1, 771, Blend::Normal, true},
            {1, 769, Blend::Screen, true},    {774, 771, Blend::Multiply, true},
            {770, 772, Blend::Screen, false}, {772, 1, Blend::Additive, true},
            {775, 771, Blend::Normal, false}};
        for (const auto& [source, destination, blend, exact] : pairs) {
            const Result<ImportedEffect> imported =
                plistWith({{"blendFuncSource", source}, {"blendFuncDestination", destination}});
            QCOMPARE(imported->effect.emitters[0].look.blend, blend);
            QCOMPARE(outcomeOf(imported).contains("is drawn as"), !exact);
        }
        QCOMPARE(emitterWith({{"blendFuncSource", 1}}).look.color.at(1).a, 1.0);
    }

    void onlyStarlingKeepsTheImagesAspect() {
        QCOMPARE(emitterWith({}).look.aspect, 1.0);
        QCOMPARE(importBytes(foreignSample("embers.pex"))->effect.emitters[0].look.aspect, 0.5);
    }

    void readsBinaryPlistsAndJson() {
        const std::string binary = foreignSample("embers-binary.plist");
        QVERIFY(importBytes(binary).value().effect == plistWith({})->effect);
        VERIFY_MENTIONS(outcomeOf(importBytes(binary.substr(0, binary.size() - 9))),
                        "binary property list is damaged");
        const Result<ImportedEffect> json = importBytes(R"({"maxParticles": 10, "particleLifespan": "0.5"})");
        QCOMPARE(json.value().effect.emitters[0].emission.rate, 20.0);
    }

    void expandsNoEntity() {
        const std::string file =
            foreignSample("embers.plist", {{"<plist", "<!DOCTYPE plist [<!ENTITY big \"500\">]><plist"},
                                           {"<integer>60<", "<integer>&big;<"}});
        VERIFY_MENTIONS(outcomeOf(importBytes(file)),
                        R"(line 4: error: maxParticles: Must be a number, not "&big;")");
    }

    void namesUnknownKeys() {
        VERIFY_MENTIONS(outcomeOf(plistWith({{"sparkle", 1}})), R"(unknown key "sparkle")");
    }
};

DRIFTLESS_TEST(DesignerImportTest)

} // namespace driftless

#include "designer_import_test.moc"
