#include "core/format/effect_file.h"
#include "tests/shader/looks.h"
#include "tests/shader/shown_effect.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

/// The reference shader on Mesa's software driver, against our own renderer. docs/embedding.md states the
/// tolerance.
class ReferenceShaderTest : public QObject {
    Q_OBJECT

    static bool agrees(const PictureDifference& difference) {
        return difference.shown > 300 && difference.mean <= 3 && difference.strays <= 0.01;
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
