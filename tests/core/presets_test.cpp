#include "core/analysis/timing.h"
#include "core/exchange/image/texture_loader.h"
#include "core/format/effect_file.h"
#include "core/format/files.h"
#include "core/math/angle.h"
#include "core/render/framing.h"
#include "core/sim/simulation.h"
#include "tests/support/drawn_scenes.h"
#include "tests/support/project_paths.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

namespace driftless {

class PresetsTest : public QObject {
    Q_OBJECT

    static std::filesystem::path folder() { return sourceDirectory() / "resources/presets"; }
    static Effect preset(const std::string& file) { return loadEffect(folder() / file).effect.value(); }

    static void addPresets(const QRegularExpression& names) {
        QTest::addColumn<QString>("file");
        for (const auto& entry : std::filesystem::directory_iterator(folder()))
            if (const QString file = QString::fromStdString(entry.path().filename()); file.contains(names))
                QTest::newRow(entry.path().stem().c_str()) << file;
    }

    static void addEveryPreset() { addPresets(QRegularExpression(".")); }

    static std::size_t indexOf(const Effect& effect, const std::string& emitter) {
        return static_cast<std::size_t>(std::ranges::find(effect.emitters, emitter, &Emitter::name) -
                                        effect.emitters.begin());
    }

    /// Whether its particles only mark the emitter's own place, as a glow does.
    static bool isFixture(const Emitter& emitter) {
        const Motion& motion = emitter.motion;
        const Emission& emission = emitter.emission;
        return emitter.shape.type == ShapeType::Point && motion.speed == Range(0) &&
               motion.acceleration == Vec2{} && !motion.follow && !emitter.ride && emitter.path.empty() &&
               (emission.rate > 0 || emission.minAlive > 0);
    }

    struct Tone {
        double hue; ///< degrees
        double saturation;
        double value;
    };

    static Tone toneOf(Rgba8 pixel) {
        const Color color = unpacked(pixel);
        const double value = std::max({color.r, color.g, color.b});
        return {degreesOf({2 * color.r - color.g - color.b, std::sqrt(3.0) * (color.g - color.b)}),
                value > 0 ? 1 - std::min({color.r, color.g, color.b}) / value : 0, value};
    }

    /// Of the pixels that are vivid on black, the share that is still clearly of that hue on a blue sky.
    static double hueKeptByDay(const Effect& effect) {
        constexpr int side = 96;
        constexpr int moments = 12;
        const Bounds view = viewFitting(showcaseBounds(effect), side, side);
        const TextureSet textures = TextureLoader().load(effect, {}).textures;
        Simulation simulation(compile(effect));
        Snapshot snapshot;
        Renderer renderer;
        int vivid = 0;
        int kept = 0;
        for (int moment = 0; moment < moments; ++moment) {
            simulation.advanceTo(nanosOf(showcaseSpan(effect) * (moment + 0.5) / moments));
            simulation.takeSnapshot(snapshot);
            Image night(side, side, packed({0, 0, 0, 1}));
            Image day(side, side, packed(colorFromHex("#8fb6e0").value()));
            renderer.draw(snapshot, textures, view, night);
            renderer.draw(snapshot, textures, view, day);
            for (std::size_t pixel = 0; pixel < day.pixels.size(); ++pixel) {
                const Tone before = toneOf(night.pixels[pixel]);
                const Tone after = toneOf(day.pixels[pixel]);
                if (before.saturation < 0.5 || before.value < 0.5)
                    continue;
                ++vivid;
                // The sky's own saturation is 0.36, so a blue that vanishes in it does not count.
                kept +=
                    after.saturation >= 0.4 && std::abs(std::remainder(after.hue - before.hue, 360)) <= 30;
            }
        }
        return vivid > 0 ? 1.0 * kept / vivid : 0;
    }

private slots:
    void isCleanAndMinimal_data() { addEveryPreset(); }
    void isCleanAndMinimal() {
        QFETCH(QString, file);
        const std::string bytes = readFile(folder() / file.toStdString()).value();
        const ReadEffect read = readEffect(bytes);
        QVERIFY2(read.problems.empty(), read.problems.empty() ? "" : describe(read.problems[0]).c_str());
        const Effect& effect = *read.effect;
        QVERIFY2(writeEffect(effect, Defaults::Omit) == bytes, "run driftless format --minimal on it");
        QVERIFY(!effect.name.empty() && !effect.description.empty() && !effect.tags.empty());
        // Presets are built into the editor, with no folder for images beside them.
        for (const TextureSource& texture : texturesOf(effect))
            QCOMPARE(texture.path, "");
        QVERIFY(!effect.seamless || !hasErrors(checkSeamless(effect)));
    }

    void playsAndDrawsSomething_data() { addEveryPreset(); }
    void playsAndDrawsSomething() {
        QFETCH(QString, file);
        const Effect effect = preset(file.toStdString());
        const Bounds view = viewFitting(showcaseBounds(effect), 96, 96);
        const TextureSet textures = TextureLoader().load(effect, {}).textures;
        Simulation simulation(compile(effect));
        Snapshot snapshot;
        Image canvas(96, 96);
        for (const double seconds : {0.05, 0.2, 1.0}) {
            simulation.advanceTo(nanosOf(seconds));
            simulation.takeSnapshot(snapshot);
            Renderer().draw(snapshot, textures, view, canvas);
        }
        QVERIFY(channelSum(canvas, 3) > 4);
        if (effect.gravity)
            return;
        simulation.advanceTo(nanosOf(2 * showcaseSpan(effect)));
        for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
            const EmitterCounters counters = simulation.counters(index);
            const std::string& name = effect.emitters[index].name;
            QVERIFY2(counters.born > 0 && counters.overflowed == 0, name.c_str());
            QVERIFY2(counters.skipped == 0 || (file == "fountain.json" && name == "drops"), name.c_str());
        }
    }

    void hasACategoryAndSomethingToSet_data() { addEveryPreset(); }
    void hasACategoryAndSomethingToSet() {
        QFETCH(QString, file);
        const Effect effect = preset(file.toStdString());
        const QStringList categories{"Combat", "Magic",  "Interface", "Fire and smoke",
                                     "Nature", "Motion", "Gravity"};
        QVERIFY2(categories.contains(QString::fromStdString(effect.category)), effect.category.c_str());
        QVERIFY(!effect.parameters.empty() || !effect.variants.empty());
    }

    void keepsItsHueByDay_data() {
        addPresets(
            QRegularExpression("^(?!fireflies).*(fire|flame|torch|explosion|portal|aura|charge|slash)"));
    }
    void keepsItsHueByDay() {
        QFETCH(QString, file);
        QCOMPARE_GE(hueKeptByDay(preset(file.toStdString())), 0.6);
    }

    void addedLightAloneLosesItsHueByDay() {
        Effect effect = preset("toon_fire.json");
        for (Emitter& emitter : effect.emitters) {
            emitter.look.material = emitter.look.material.value_or(Material{});
            emitter.look.material->additive = Curve::constant(1);
        }
        QCOMPARE_LT(hueKeptByDay(effect), 0.1);
    }

    void poolsHoldTheLargestAmount_data() { addEveryPreset(); }
    void poolsHoldTheLargestAmount() {
        QFETCH(QString, file);
        const Effect effect = preset(file.toStdString());
        if (effect.parameters.empty() || effect.parameters[0].name != "amount")
            return;
        Simulation simulation(compile(effect));
        simulation.setParameter(0, {{effect.parameters[0].range.max}});
        simulation.advance(2 * showcaseSpan(effect));
        for (std::size_t index = 0; index < effect.emitters.size(); ++index)
            QVERIFY2(simulation.counters(index).skipped == 0, effect.emitters[index].name.c_str());
    }

    void fixturesFollowAndAreThereWhenLitLate_data() { addEveryPreset(); }
    void fixturesFollowAndAreThereWhenLitLate() {
        QFETCH(QString, file);
        const Effect effect = preset(file.toStdString());
        if (!effect.loop)
            return;
        Simulation simulation(compile(effect));
        simulation.setEmitting(false);
        simulation.advance(0.3);
        simulation.setEmitting(true);
        simulation.moveTo({{5, 1}}, 1.2);
        simulation.advance(1.2);
        for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
            const Emitter& emitter = effect.emitters[index];
            if (!isFixture(emitter))
                continue;
            QVERIFY2(simulation.counters(index).alive > 0, emitter.name.c_str());
            for (const ParticleState& particle : simulation.particles(index))
                QVERIFY2(length(particle.position - emitter.position - Vec2{5, 1}) < 1e-9,
                         emitter.name.c_str());
        }
    }

    void firesHaveTheirWoodAtOnceAndLoopSeamlessly() {
        for (const auto& [file, wood] : {std::pair("torch.json", "handle"), {"campfire.json", "logs"}}) {
            Effect effect = preset(file);
            Simulation late(compile(effect));
            late.setEmitting(false);
            late.advance(0.3);
            late.setEmitting(true);
            late.advance(0.001);
            QCOMPARE_GT(late.counters(indexOf(effect, wood)).alive, 0);

            effect.seamless = true;
            // A random place shows whether the draws repeat.
            effect.emitters[indexOf(effect, wood)].shape.type = ShapeType::Disc;
            effect.emitters[indexOf(effect, wood)].lifetime = 0.5;
            QVERIFY(!hasErrors(checkSeamless(effect)));
            Simulation loop(compile(effect));
            loop.advance(0.7);
            const ParticleState first = loop.particles(indexOf(effect, wood)).at(0);
            loop.advance(effect.duration);
            const ParticleState again = loop.particles(indexOf(effect, wood)).at(0);
            QCOMPARE(again.age, first.age);
            QVERIFY(again.position == first.position);

            effect.emitters[indexOf(effect, wood)].lifetime = 3;
            QVERIFY(hasErrors(checkSeamless(effect)));
        }
    }

    void anAimedGunKeepsItsFloor() {
        Simulation simulation(compile(preset("muzzle_flash.json")));
        simulation.moveTo({{}, 50}, 0);
        simulation.advance(1.3);
        const auto casings = simulation.particles(indexOf(simulation.effect(), "casings"));
        QCOMPARE(casings.size(), 5U);
        for (const ParticleState& casing : casings)
            QCOMPARE_GE(casing.position.y, -0.65);
    }

    void poolsHoldTheWholeRangeOfAnIntensity() {
        for (const char* file : {"torch.json", "rain.json", "rocket_exhaust.json"}) {
            const Effect effect = preset(file);
            QCOMPARE(effect.parameters.at(0).name, "intensity");
            std::int64_t bornBefore = -1;
            for (const double intensity : {0.0, 1.0, effect.parameters[0].range.max}) {
                Simulation simulation(compile(effect));
                simulation.setParameter(0, {{intensity}});
                simulation.advance(8);
                std::int64_t born = 0;
                for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
                    born += simulation.counters(index).born;
                    QVERIFY2(simulation.counters(index).skipped == 0, effect.emitters[index].name.c_str());
                }
                QCOMPARE_GT(born, bornBefore);
                bornBefore = born;
            }
        }
    }

    void coinsAndMissilesArriveAtATargetThatMoves() {
        for (const auto& [file, count] :
             {std::pair("coins_to_counter.json", 24), {"homing_missile.json", 1}}) {
            Simulation simulation(compile(preset(file)), {.eventCapacity = 64});
            simulation.setEventFilter(std::nullopt, 0);
            simulation.setEventFilter(2, 1U << static_cast<int>(EventKind::Arrival));
            simulation.moveTo({{1, 1}, 30, 0.5}, 0);
            simulation.advance(0.8);
            simulation.setParameter(0, {{-4, 7}, 2});
            simulation.advance(2.2);
            QCOMPARE(std::ssize(simulation.events()), count);
            for (const SimulationEvent& event : simulation.events())
                QCOMPARE_LT(length(event.position - Vec2{-4, 7}), 1e-6);
            QVERIFY(simulation.finished());
        }
    }

    void theArcSpansItsTwoPointsAtOnce() {
        Simulation simulation(compile(preset("arc_beam.json")));
        simulation.advance(0.5);
        simulation.setParameter(0, {{2, 1}, 2});
        simulation.setParameter(1, {{2, 9}, 2});
        simulation.advance(0);
        const auto sheath = simulation.particles(0);
        QCOMPARE_GT(sheath.size(), 20U);
        for (const ParticleState& particle : sheath)
            QCOMPARE_LT(length(particle.position - Vec2{2, 1 + 8 * particle.age / particle.lifetime}), 1e-9);
    }

    void theFountainOutgrowsItsPoolUnlessItHasEighty() {
        Effect effect = preset("fountain.json");
        const auto skipped = [&] {
            Simulation simulation(compile(effect));
            simulation.advanceTo(nanosOf(10));
            return simulation.counters(0).skipped;
        };
        QCOMPARE(effect.emitters[0].capacity, 48);
        QVERIFY(skipped() > 0);
        effect.emitters[0].capacity = 80;
        QCOMPARE(skipped(), 0);
    }

    void brakingDustFliesAsFarAsItSays() {
        Simulation simulation(compile(preset("braking_dust.json")));
        simulation.advanceTo(nanosOf(1));
        const std::size_t dust = indexOf(simulation.effect(), "dust");
        const ParticleState first = simulation.particles(dust).at(0);
        simulation.advance(1 - first.age);
        QVERIFY(std::abs(length(simulation.particles(dust).at(0).position) - 4.323323583816936) < 1e-8);
    }
};

DRIFTLESS_TEST(PresetsTest)

} // namespace driftless

#include "presets_test.moc"
