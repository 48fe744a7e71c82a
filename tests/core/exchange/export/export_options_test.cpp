#include "core/effect/edits.h"
#include "core/sim/simulation.h"
#include "tests/support/baked_effects.h"
#include "tests/support/export_folder.h"

#include "tests/support/test_registry.h"
#include <QJsonDocument>
#include <QJsonObject>

#include <QTest>

namespace driftless {

class ExportOptionsTest : public QObject {
    Q_OBJECT

    static ExportOutcome run(const ExportFolder& folder, const Effect& effect, const QString& name,
                             const ExportOptions& options) {
        return exportEffect({effect, folder.file(), folder.file(name), options});
    }

    static Effect sprayInVariants() {
        Effect effect = glowingSpray();
        effect.variants = {{.name = "red", .recolor = {.hue = -40}},
                           {.name = "blue", .recolor = {.hue = 180}}};
        effect.exportSettings.framing = Framing::Manual;
        return effect;
    }

    /// Light under smoke, smoke, and light over it.
    static Effect smokyGlow() {
        Effect effect = stillSquare();
        effect.emitters.resize(3, effect.emitters[0]);
        const std::array colors{Color{0.3, 0.15, 0.05, 1}, Color{0.2, 0.3, 0.25, 0.7}, Color{1, 0.5, 0.1, 1}};
        for (std::size_t index = 0; index < 3; ++index) {
            Emitter& emitter = effect.emitters[index];
            emitter.name = std::to_string(index);
            emitter.position = {0.2 * static_cast<double>(index) - 0.2, 0};
            emitter.look.sprite = index == 2 ? BuiltinSprite::Ring : BuiltinSprite::SoftDisc;
            emitter.look.size = {1.5};
            emitter.look.blend = index == 1 ? Blend::Normal : Blend::Additive;
            emitter.look.color = Gradient::line(colors[index], colors[index]);
        }
        return effect;
    }

    /// The most that a channel differs from the editor's picture, when `light` is added over `sheet` over the
    /// background.
    static int errorOver(Color background, const Effect& effect, const QImage& sheet,
                         const QImage& light = {}) {
        Simulation simulation(compile(effect));
        simulation.seek(0);
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot);
        Image editor(32, 32, packed(background));
        Renderer().draw(snapshot, gatherInputs(effect, {}, {}).textures, {{-1, -1}, {1, 1}}, editor);
        double worst = 0;
        for (int y = 0; y < 32; ++y) {
            for (int x = 0; x < 32; ++x) {
                const Color expected = unpacked(editor.at(x, y));
                const QRgb cover = sheet.pixel(x, y);
                const QRgb added = light.isNull() ? 0 : light.pixel(x, y);
                for (const auto& [channel, shift] :
                     {std::pair(&Color::r, 16), {&Color::g, 8}, {&Color::b, 0}}) {
                    const double shown =
                        mix(background.*channel * 255, cover >> shift & 255, qAlpha(cover) / 255.0) +
                        (added >> shift & 255);
                    worst = std::max(worst, std::abs(std::min(shown, 255.0) - expected.*channel * 255));
                }
            }
        }
        return static_cast<int>(std::ceil(worst));
    }

private slots:
    void eachTakeIsWhatItsOwnExportWouldBe() {
        const ExportFolder folder;
        QCOMPARE(run(folder, sprayInVariants(), "a.png", {.allVariants = true, .seeds = 2}).files.size(), 8U);
        Effect alone = sprayInVariants();
        chooseVariant(alone, 1);
        alone.seed = 2;
        QCOMPARE(folder.image("a-blue-seed2.png"), ExportFolder().sheetOf(alone));
        QVERIFY(folder.image("a-blue-seed2.png") != folder.image("a-blue-seed1.png"));
        QVERIFY(folder.image("a-blue-seed2.png") != folder.image("a-red-seed2.png"));
        QCOMPARE(QJsonDocument::fromJson(folder.read("a-red-seed1.json"))["meta"]["image"].toString(),
                 "a-red-seed1.png");
    }

    void namesFromTheFileStayInTheFolderAndApart() {
        Effect effect = stillSquare();
        effect.variants = {{.name = "../up"}, {.name = "Ice"}, {.name = "ice"}, {.name = "ice-2"}};
        effect.exportSettings.format = ExportFormat::Webp;
        const ExportFolder folder;
        run(folder, effect, "a.webp", {.allVariants = true});
        QCOMPARE(folder.names(), (QStringList{"a-Ice.webp", "a-___up.webp", "a-ice-2.webp", "a-ice_2.webp"}));
    }

    void onlyAnExportsOwnFilesAreReplaced() {
        using enum ExportFormat;
        for (const ExportFormat format : {Sheet, Sequence, Gif, Webp}) {
            Effect effect = sprayInVariants();
            effect.exportSettings.format = format;
            const QString ending = QString::fromStdString(extensionOf(format));
            const ExportFolder folder;
            for (int again = 0; again < 2; ++again)
                QVERIFY(!run(folder, effect, "a" + ending, {.allVariants = true}).files.empty());

            const ExportFolder other;
            const QString foreign = (format == Sequence ? "a-blue_0001" : "a-blue") + ending;
            other.write(foreign, "painted by hand");
            QVERIFY(hasErrors(run(other, effect, "a" + ending, {.allVariants = true}).problems));
            QCOMPARE(other.names(), QStringList{foreign});
            QCOMPARE(other.read(foreign), "painted by hand");
        }
    }

    void cancelingInALaterTakeLeavesNoFile() {
        const ExportFolder folder;
        const ExportOutcome outcome =
            exportEffect({sprayInVariants(), {}, folder.file("a.png"), {.seeds = 4}}, serialExecutor(),
                         [](double done) { return done < 0.9; });
        QVERIFY(outcome.problems.empty());
        QCOMPARE(folder.names(), QStringList());
    }

    void trimmingCutsWhatIsEmptyAndMovesNothing() {
        Effect effect = stillSquare();
        effect.emitters[0].emission.bursts[0].time = 0.1;
        effect.emitters[0].lifetime = 0.49;
        effect.emitters[0].position = {0.25, 0};
        effect.exportSettings.frames.reset();
        effect.exportSettings.columns = 30;
        effect.exportSettings.background = Color{0, 0, 1, 1};
        const ExportFolder folder;
        run(folder, effect, "a.png", {.trimFrames = true, .trimBorders = true});
        const QImage whole = ExportFolder().sheetOf(effect);
        const QImage cut = folder.image("a.png");
        QCOMPARE(cut.size(), QSize(15 * 18, 18));
        for (int frame = 0; frame < 15; ++frame)
            QCOMPARE(cut.copy(frame * 18, 0, 18, 18), whole.copy((frame + 3) * 32 + 11, 7, 18, 18));
        const QJsonDocument atlas = QJsonDocument::fromJson(folder.read("a.json"));
        QCOMPARE(atlas["meta"]["start"].toDouble(), 0.1);
        QCOMPARE(atlas["meta"]["frameRate"].toDouble(), 30.0);
        QCOMPARE(atlas["meta"]["pixelsPerMeter"].toDouble(), 16.0);
        QCOMPARE(atlas["frames"]["a_0000"]["pivot"]["x"].toDouble(), 5.0 / 18);
    }

    void anEmptyExportIsNotTrimmedAway() {
        const ExportFolder folder;
        run(folder, stillSquare(0), "a.png", {.trimFrames = true, .trimBorders = true});
        QCOMPARE(folder.image("a.png").size(), QSize(32, 32));
    }

    void fitIgnoresWhatIsTooFaintToSee() {
        Effect effect = stillSquare();
        effect.exportSettings = {.length = 1, .frames = 9, .width = 64, .height = 64};
        Emitter haze = stillSquare(0.01).emitters[0];
        haze.name = "haze";
        haze.look.size = {100};
        effect.emitters.push_back(haze);
        const QImage sheet = ExportFolder().sheetOf(effect);
        QCOMPARE(qAlpha(sheet.pixel(4, 32)), 255);
        QCOMPARE_LT(qAlpha(sheet.pixel(0, 32)), 4);
    }

    void twoLayersMatchTheEditorOnAnyBackground() {
        const Effect effect = smokyGlow();
        const ExportFolder folder;
        QCOMPARE(run(folder, effect, "a.png", {.twoLayers = true}).files.size(), 4U);
        const auto error = [&](Color background) {
            return errorOver(background, effect, folder.image("a.png"), folder.image("a-additive.png"));
        };
        for (const Color background :
             {Color{0, 0, 0, 1}, Color{0.4, 0.4, 0.4, 1}, Color{0.2, 0.6, 0.8, 1}, Color{0.6, 0.8, 0.2, 1}})
            QCOMPARE_LE(error(background), 2);
        QCOMPARE_GT(errorOver({0.2, 0.6, 0.8, 1}, effect, ExportFolder().sheetOf(effect)), 100);

        // Light that is cut off at white before smoke dims it is the one thing that two layers cannot hold.
        Effect unburied = effect;
        unburied.emitters.erase(unburied.emitters.begin());
        run(folder, unburied, "a.png", {.twoLayers = true});
        QCOMPARE_LE(errorOver({}, unburied, folder.image("a.png"), folder.image("a-additive.png")), 2);
    }

    void twoLayersSplitABlendThatSlides() {
        Effect effect = stillSquare();
        effect.emitters[0].look.color = Gradient::line({0.4, 0.1, 0, 1}, {0.4, 0.1, 0, 1});
        effect.emitters[0].look.material = Material{.additive = Curve::constant(0.6)};
        const ExportFolder folder;
        run(folder, effect, "a.png", {.twoLayers = true});
        QCOMPARE(qAlpha(folder.image("a.png").pixel(16, 16)), 102);
        QCOMPARE_LE(
            errorOver({0.2, 0.6, 0.8, 1}, effect, folder.image("a.png"), folder.image("a-additive.png")), 2);
    }

    void spriteFramesCenterTheOriginAndKeepNamesAsText() {
        Effect effect = stillSquare();
        effect.loop = false;
        effect.exportSettings = {.length = 0.5,
                                 .frames = 4,
                                 .width = 40,
                                 .height = 20,
                                 .columns = 2,
                                 .padding = 3,
                                 .framing = Framing::Manual,
                                 .viewMin = {-1, -0.5},
                                 .viewMax = {3, 1.5}};
        const ExportFolder folder;
        QCOMPARE(run(folder, effect, "a\"] b.png", {.spriteFrames = true}).files.size(), 3U);
        const QByteArray text = folder.read("a\"] b.tres");
        for (const char* part : {"path=\"./a\\\"] b.png\" id", "region = Rect2(43, 23, 40, 20)\n",
                                 "margin = Rect2(20, 0, 20, 10)\n", "\"loop\": false", "\"speed\": 8\n"})
            QVERIFY2(text.contains(part), part);
        QCOMPARE(text.count("SubResource("), 4);
    }

    void spriteFramesReplaceOnlyTheirOwnKind() {
        const ExportFolder folder;
        const auto written = [&] {
            return run(folder, sprayInVariants(), "a.png", {.allVariants = true, .spriteFrames = true})
                .files.size();
        };
        QCOMPARE(written(), 6U);
        QCOMPARE(written(), 6U);
        QVERIFY(folder.read("a-red.tres").contains("./a-red.png"));
        for (const QByteArray& other : {QByteArray("[gd_resource type=\"SpriteFrames\" format=3]\n"),
                                        folder.read("a-red.png"), folder.read("a-red.json")}) {
            folder.write("a-blue.tres", other);
            QCOMPARE(written(), 0U);
            QCOMPARE(folder.read("a-blue.tres"), other);
        }
        QVERIFY(run(folder, stillSquare(), "b.tres", {.spriteFrames = true}).files.empty());
    }

    void optionsThatCannotApplyAreRefused() {
        Effect effect = stillSquare();
        QVERIFY(!planExport(effect, {.allVariants = true}));
        effect.emitters[0].look.blend = Blend::Screen;
        QCOMPARE(planExport(effect, {.twoLayers = true})->warnings.size(), 1U);
        effect.exportSettings.background = Color{};
        QCOMPARE(planExport(effect, {.twoLayers = true}).error().path, "export.background");
        effect.exportSettings.format = ExportFormat::Webp;
        QCOMPARE(planExport(effect, {.twoLayers = true}).error().path, "export.format");
        QCOMPARE(planExport(effect, {.spriteFrames = true}).error().path, "export.format");
    }
};

DRIFTLESS_TEST(ExportOptionsTest)

} // namespace driftless

#include "export_options_test.moc"
