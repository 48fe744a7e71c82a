#include "tests/shader/looks.h"
#include "tests/shader/shown_effect.h"
#include "tests/support/drawn_scenes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

/// Materials through the calls for a renderer without shaders.
class LikenessTest : public QObject {
    Q_OBJECT

    /// Of red, green and blue over black, as a share of the largest.
    static double lightMissed(const Image& wanted, const Image& got) {
        double largest = 1;
        double missed = 0;
        for (int channel = 0; channel < 3; ++channel) {
            largest = std::max(largest, channelSum(wanted, channel));
            missed = std::max(missed, std::abs(channelSum(wanted, channel) - channelSum(got, channel)));
        }
        return missed / largest;
    }

private slots:
    void givesAboutTheSameLight_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<bool>("isCold");
        // The runtime cannot know what a material makes of the colors in an image file.
        for (const NamedLook& look : materialLooks())
            if (look.name != "erosion by red" && look.name != "mapped file")
                QTest::newRow(look.name.c_str()) << QString::fromStdString(look.members) << false;
        QTest::newRow("a variant") << QString::fromStdString(materialLooks().back().members) << true;
    }
    void givesAboutTheSameLight() {
        QFETCH(const QString, members);
        QFETCH(const bool, isCold);
        ShownEffect shown(ShownEffect::fewParticles(members.toStdString()));
        shown.background = 0xff000000;
        if (isCold)
            shown.variant = 0;
        const Image ours = shown.byRenderer();
        const Image plain = shown.withoutShader();
        keepPictures(QString("likeness of ") + QTest::currentDataTag(), {ours, plain});
        qInfo("%.2f", lightMissed(ours, plain));
        QCOMPARE_LT(lightMissed(ours, plain), 0.35);
    }
};

DRIFTLESS_TEST(LikenessTest)

} // namespace driftless

#include "likeness_test.moc"
