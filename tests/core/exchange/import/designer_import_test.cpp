#include "core/exchange/image/image_file.h"
#include "core/math/random.h"
#include "core/sim/simulation.h"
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

    static std::vector<ParticleState> particlesOf(const Result<ImportedEffect>& imported, double seconds) {
        Simulation simulation(compile(imported.value().effect));
        simulation.advance(seconds);
        return simulation.particles(0);
    }

private slots:
    void derivesTheRateAsEachRuntimeDoes() {
        QCOMPARE(emitterWith({}).emission.rate, 30.0);
        QCOMPARE(emitterWith({{"emissionRate", 7}}).emission.rate, 7.0);
        QCOMPARE(importBytes(foreignSample("embers.pex"))->effect.emitters[0].emission.rate, 29.5);
    }

    void aLifespanOfZeroKeepsThePoolFull() {
        const Result<ImportedEffect> imported =
            plistWith({{"particleLifespan", 0}, {"particleLifespanVariance", 1.5}, {"duration", 1.51}});
        const Emitter& emitter = imported->effect.emitters[0];
        QCOMPARE(emitter.emission.minAlive, 60);
        QCOMPARE(emitter.lifetime, Range(0, 1.5));
        QCOMPARE(std::round(emitter.emission.length.value() * 60), 91.0);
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

    void anEmitterRunsForWholeFrames() {
        for (const auto& [duration, count] : {std::pair{0.0, 16U}, {0.001, 16U}, {0.02, 33U}, {0.09, 100U}})
            QCOMPARE(
                particlesOf(
                    plistWith({{"maxParticles", 500}, {"particleLifespan", 0.5}, {"duration", duration}}),
                    0.2)
                    .size(),
                count);
    }

    void particlesThatDrawALifeBelowZeroAreNeverSeen() {
        const auto emissionOf = [](double lifespan, double variance, double duration) {
            return emitterWith({{"particleLifespan", lifespan},
                                {"particleLifespanVariance", variance},
                                {"duration", duration}})
                .emission;
        };
        // One frame fills the 60 slots, and half of those particles are seen.
        QCOMPARE(emissionOf(0, 1, 0.01).bursts.at(0).count, Range(30));
        // 60 a second, of which three quarters are seen.
        QCOMPARE(emissionOf(1, 2, 0.39).rate, 45.0);
        QCOMPARE(emissionOf(1, 2, 0.39).length.value(), 0.4);
        QCOMPARE(emissionOf(1, 2, -1).rate, 45.0);
    }

    void aOneShotThatFillsItsPoolEmitsAsTheEnginesLoopDoes() {
        constexpr int capacity = 3000;
        constexpr int frames = 13;
        for (const auto& [lifespan, variance] : {std::pair{0.05, 0.5}, {0.0, 1.0}, {0.1, 0.05}}) {
            const Result<ImportedEffect> imported = plistWith({{"maxParticles", capacity},
                                                               {"particleLifespan", lifespan},
                                                               {"particleLifespanVariance", variance},
                                                               {"duration", 0.21}});
            std::vector<double> lives;
            double owed = 0;
            std::uint64_t draws = 0;
            for (int frame = 1; frame <= frames; ++frame) {
                if (lives.size() < capacity)
                    owed += capacity / lifespan / 60;
                for (; owed >= 1 && lives.size() < capacity; --owed)
                    lives.push_back(lifespan + variance * (2 * uniform(1, draws++) - 1));
                std::erase_if(lives, [](double& left) { return (left -= 1.0 / 60) <= 0; });
                const double ratio = static_cast<double>(particlesOf(imported, frame / 60.0).size()) /
                                     static_cast<double>(lives.size());
                QVERIFY2(std::abs(ratio - 1) < 0.12,
                         qPrintable(QString("%1 in frame %2").arg(ratio).arg(frame)));
            }
            const std::vector<ParticleState> last = particlesOf(imported, frames / 60.0);
            QVERIFY(std::ranges::min(last, {}, &ParticleState::age).age < 1.0 / 60);
        }
    }

    void starlingAndEgretStartWithAParticle() {
        QCOMPARE(particlesOf(importBytes(foreignSample("embers.pex")), 0).size(), 1U);
        QCOMPARE(particlesOf(importBytes(foreignSample("embers-egret.json")), 1.01).size(), 31U);
    }

    void directionsPastAFullTurnOverlap() {
        QCOMPARE(emitterWith({{"angleVariance", 270}}).motion.spread, 540.0);
        QCOMPARE(emitterWith({{"angleVariance", 360}}).motion.spread, 360.0);
    }

    void sourceAlphaAppliesTheImagesAlphaTwice() {
        const auto texelOf = [](const std::string& sample, const std::string& source) {
            const Result<ImportedEffect> imported = importBytes(foreignSample(sample, {{"770", source}}), {},
                                                                {{"ember.png", pngOfSize(1, 1, 0x80ffff40)}});
            return decodeImage(imported.value().textures.at(0).bytes).value().at(0, 0);
        };
        for (const char* sample : {"embers.plist", "embers.pex", "embers-solar2d.json"}) {
            QCOMPARE(texelOf(sample, "770"), 0x80808020);
            QCOMPARE(texelOf(sample, "1"), 0x80ffff40);
        }
    }

    void aTintThatIsNotPremultipliedKeepsItsLight() {
        QCOMPARE(
            importBytes(foreignSample("embers.pex", {{"770", "1"}}))->effect.emitters[0].look.color.at(1).a,
            1.0);
        const Result<ImportedEffect> imported =
            plistWith({{"blendFuncSource", 772}, {"blendFuncDestination", 771}});
        VERIFY_MENTIONS(outcomeOf(imported), "turns additive");
        const Color last = imported->effect.emitters[0].look.color.at(1);
        QCOMPARE(last.b * last.a, 0.75);
    }

    void solar2dHasRulesOfItsOwn() {
        const Result<ImportedEffect> imported = importBytes(foreignSample(
            "embers-solar2d.json", {{R"(Lifespan": 2)", R"(Lifespan": 0, "absolutePosition": true)"},
                                    {"6.5", "-1"},
                                    {R"(speedVariance": 0)", R"(speedVariance": 200)"}}));
        const Emitter& emitter = imported.value().effect.emitters[0];
        QCOMPARE(emitter.lifetime, Range(0.05));
        QCOMPARE(emitter.look.size.end.value(), Range(0));
        QCOMPARE(emitter.motion.speed, Range(0, 3.2));
        QCOMPARE(emitter.space, Space::Local);
        VERIFY_MENTIONS(outcomeOf(imported), "speedVariance: Solar2D raises");
    }

    void egretCountsMillisecondsAndReadsNoColor() {
        QCOMPARE(outcomeOf(importBytes(foreignSample("embers-egret.json"))), "");
        const Result<ImportedEffect> imported = importBytes(
            foreignSample("embers-egret.json", {{"-1,", R"(500, "blendMode": 1,)"},
                                                {"255", "9"},
                                                {R"(lifespanVariance": 0)", R"(lifespanVariance": 250)"},
                                                {R"({"x": 0)", R"({"x": 50)"}}));
        const Emitter& emitter = imported.value().effect.emitters[0];
        QCOMPARE(emitter.emission.length.value(), 0.5);
        QCOMPARE(emitter.lifetime, Range(1.75, 2.25));
        QCOMPARE(emitter.shape.size, (Vec2{1, 0}));
        QCOMPARE(emitter.look.blend, Blend::Additive);
        VERIFY_MENTIONS(outcomeOf(imported), R"("startRed" is ignored, as Egret)");
        VERIFY_MENTIONS(outcomeOf(importBytes(foreignSample("embers-egret.json", {{"2000", R"("long")"}}))),
                        "line 8: error: lifespan: Must be a number");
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
            {770, 1, Blend::Additive, true},   {1, 771, Blend::Normal, true},
            {1, 769, Blend::Screen, true},     {774, 771, Blend::Multiply, true},
            {770, 772, Blend::Additive, true}, {1, 772, Blend::Additive, true},
            {772, 774, Blend::Screen, false},  {772, 1, Blend::Additive, true},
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
