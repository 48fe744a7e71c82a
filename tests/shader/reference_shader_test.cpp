#include "core/format/effect_file.h"
#include "tests/shader/looks.h"
#include "tests/shader/shown_effect.h"
#include "tests/support/drawn_scenes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

/// The reference shader on Mesa's software driver, against our own renderer. docs/embedding.md states the
/// tolerance.
class ReferenceShaderTest : public QObject {
    Q_OBJECT

    static bool agrees(const PictureDifference& difference) {
        // Without a material, our renderer has reductions of 3, 6 and 12 texels, which an atlas lacks.
        const QByteArray row = QTest::currentDataTag();
        const double tolerance = row == "small cells" || row == "specks" ? 5 : 3;
        return difference.shown > 300 && difference.mean <= tolerance && difference.strays <= 0.01;
    }

    static void compare(const ShownEffect& shown, runtime::Atlas atlas = runtime::Atlas()) {
        const Image ours = shown.byRenderer();
        const Image shaded = shown.byShader(std::move(atlas));
        keepPictures(QTest::currentDataTag() != nullptr ? QTest::currentDataTag()
                                                        : QTest::currentTestFunction(),
                     {ours, shaded});
        const PictureDifference difference = differenceOf(ours, shaded, shown.background);
        qInfo("%s", qPrintable(difference.text()));
        QVERIFY2(agrees(difference), qPrintable(difference.text()));
    }

    static void addRows(const std::vector<NamedLook>& looks) {
        QTest::addColumn<QString>("members");
        for (const NamedLook& look : looks)
            QTest::newRow(look.name.c_str()) << QString::fromStdString(look.members);
    }

    static Effect effectOfRow() {
        QFETCH(const QString, members);
        return ShownEffect::fewParticles(members.toStdString());
    }

private slots:
    void drawsPlainLooks_data() { addRows(plainLooks()); }
    void drawsPlainLooks() { compare(ShownEffect(effectOfRow())); }

    void drawsMaterials_data() { addRows(materialLooks()); }
    void drawsMaterials() {
        Effect effect = effectOfRow();
        const ShownEffect shown(effect);
        compare(shown);

        // The tolerance is too tight to let the material go missing.
        Look& look = effect.emitters[0].look;
        (look.trail ? look.trail->material : look.ribbon ? look.ribbon->material : look.material).reset();
        QVERIFY(!agrees(differenceOf(shown.byRenderer(), ShownEffect(effect).byShader(), shown.background)));
    }

    void drawsPresets_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("time");
        const std::vector<std::pair<const char*, double>> moments{
            {"explosion", 0.3},     {"campfire", 1},           {"portal", 1},
            {"plasma_beam", 1},     {"cross_slash", 0.225},    {"claw_slash", 0.18},
            {"spin_slash", 0.225},  {"sword_slash", 0.135},    {"nature_charge", 0.3},
            {"nature_impact", 0.3}, {"lightning_cast", 0.225}, {"confetti", 0.3}};
        for (const auto& [name, time] : moments)
            QTest::newRow(name) << name << time;
    }
    void drawsPresets() {
        QFETCH(const QString, name);
        QFETCH(const double, time);
        compare(ShownEffect::preset(name, time));
    }

    void noCellBleedsAtAnySize() {
        // Each neighbor of the third cell has red or blue, and it has neither.
        ShownEffect shown(ShownEffect::fewParticles(R"("emission": {"bursts": [{"count": 60}]},
            "shape": {"type": "disc", "radius": 0.8}, "look": {"texture": "tiles.png",
            "size": {"start": {"min": 0.002, "max": 0.3}}, "height": {"start": {"min": 0.002, "max": 0.1}},
            "rotation": {"start": {"min": 0, "max": 360}},
            "flipbook": {"columns": 4, "rows": 2, "mode": "frameRate", "frameRate": 4}})"));
        shown.background = 0xff000000;
        for (const Image& image : {shown.byShader(), shown.withoutShader()}) {
            QCOMPARE_GT(channelSum(image, 1), 1000);
            QCOMPARE(channelSum(image, 0) + channelSum(image, 2), 0);
        }
    }

    void recolorsAVariant() {
        ShownEffect shown(ShownEffect::fewParticles(materialLooks().back().members));
        shown.variant = 0;
        compare(shown);
    }

    void drawsFromSeveralPages() {
        Effect effect;
        for (const NamedLook& look : materialLooks()) {
            if (look.name != "glow" && look.name != "hard erosion" && look.name != "mask")
                continue;
            effect.emitters.push_back(ShownEffect::fewParticles(look.members).emitters[0]);
            effect.emitters.back().name = look.name;
        }
        runtime::Atlas atlas(1024);
        atlas.add(runtime::Effect::fromMemory(writeEffect(effect)));
        QCOMPARE_GT(atlas.pageCount(), 1U);
        compare(ShownEffect(effect), std::move(atlas));
    }
};

DRIFTLESS_TEST(ReferenceShaderTest)

} // namespace driftless

#include "reference_shader_test.moc"
