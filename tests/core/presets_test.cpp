#include "core/analysis/timing.h"
#include "core/exchange/image/texture_loader.h"
#include "core/format/effect_file.h"
#include "core/format/files.h"
#include "core/render/framing.h"
#include "core/sim/simulation.h"
#include "tests/support/drawn_scenes.h"
#include "tests/support/project_paths.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class PresetsTest : public QObject {
    Q_OBJECT

    static std::filesystem::path folder() { return sourceDirectory() / "resources/presets"; }
    static Effect preset(const std::string& file) { return loadEffect(folder() / file).effect.value(); }

    static void addEveryPreset() {
        QTest::addColumn<QString>("file");
        for (const auto& entry : std::filesystem::directory_iterator(folder()))
            QTest::newRow(entry.path().stem().c_str()) << QString::fromStdString(entry.path().filename());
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
        const ParticleState first = simulation.particles(0).at(0);
        simulation.advance(1 - first.age);
        QVERIFY(std::abs(length(simulation.particles(0).at(0).position) - 4.323323583816936) < 1e-8);
    }
};

DRIFTLESS_TEST(PresetsTest)

} // namespace driftless

#include "presets_test.moc"
