#include "core/format/effect_file.h"
#include "tests/app/program.h"
#include "tests/support/baked_effects.h"
#include "tests/support/export_folder.h"
#include "tests/support/system_rules.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace driftless {

class ExportCommandsTest : public QObject {
    Q_OBJECT

    /// The command line, in a folder that holds the effect as in.json.
    struct Shell : ExportFolder {
        explicit Shell(const Effect& effect) { saveEffect(effect, file("in.json")); }

        void start(const QString& arguments) {
            process.setWorkingDirectory(path());
            process.start(programFile(), arguments.split(' '));
        }
        int finish() {
            process.waitForFinished(-1);
            return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
        }
        int operator()(const QString& arguments) {
            start(arguments);
            return finish();
        }

        QProcess process;
    };

private slots:
    void pixelArtFlagsOverrideTheSavedSettings() {
        Effect effect = stillSquare(0.5);
        effect.exportSettings.pixelArt = {.palette = {"#00ff00"}, .outline = Color{1, 0, 0, 1}};
        Shell shell(effect);
        const auto insideAndBeside = [&](const QString& flags) {
            return shell("export in.json --sheet out.png " + flags) != 0
                       ? QList<QRgb>()
                       : QList<QRgb>{shell.image("out.png").pixel(16, 16),
                                     qAlpha(shell.image("out.png").pixel(7, 16)) == 0
                                         ? 0
                                         : shell.image("out.png").pixel(7, 16)};
        };
        QCOMPARE(insideAndBeside("--pixel-art"), (QList<QRgb>{0xFF00FF00, 0xFFFF0000}));
        QCOMPARE(insideAndBeside("--no-pixel-art"), (QList<QRgb>{0x80FFFFFF, 0}));
        QCOMPARE(insideAndBeside("--colors 2 --outline none"), (QList<QRgb>{0xFFFFFFFF, 0}));
        QCOMPARE(insideAndBeside("--alpha-threshold 0.6"), (QList<QRgb>{0, 0}));
        QCOMPARE(insideAndBeside("--palette #000000,ccddee --outline black"),
                 (QList<QRgb>{0xFFCCDDEE, 0xFF000000}));
        QFile::copy(shell.path("out.png"), shell.path("colors.png"));
        QCOMPARE(insideAndBeside("--palette-image colors.png"), (QList<QRgb>{0xFFCCDDEE, 0xFFFF0000}));
        QCOMPARE(shell("export in.json --sheet out.png --palette #12345"), 2);
        QCOMPARE(shell("export in.json --sheet out.png --palette-image missing.png"), 1);
    }

    void renderShowsTheViewWithYUp() {
        Shell shell(stillSquare(0.5));
        QCOMPARE(shell("render in.json --time 0.5 --size 40x20 --view -1,-1.5,3,0.5 -o out.png"), 0);
        QCOMPARE(shell.image("out.png").size(), QSize(40, 20));
        QCOMPARE(shell.image("out.png").pixel(10, 5), qRgba(255, 255, 255, 128));
        QCOMPARE(shell.image("out.png").pixel(10, 15), 0U);
        QCOMPARE(shell("render in.json --time 0.5 --size 40x20 --background #102030 -o out.png"), 0);
        QCOMPARE(shell.image("out.png").pixel(0, 0), qRgb(16, 32, 48));
        QCOMPARE(shell.image("out.png").pixel(20, 10), qRgb(136, 144, 152));
    }

    void flagsOverrideTheSavedSettings() {
        Shell shell(glowingSpray());
        QCOMPARE(shell("export in.json --sheet out.png --columns 6"), 0);
        QCOMPARE(shell.process.readAllStandardOutput(), "out.png\nout.json\n");
        QCOMPARE(shell.process.readAllStandardError(), "");
        QCOMPARE(shell.image("out.png").size(), QSize(240, 32));

        QCOMPARE(
            shell("export in.json --sheet out.png --frames 4 --fps 8 --size 10x20 --padding 1 --columns 2"),
            0);
        QCOMPARE(shell.image("out.png").size(), QSize(21, 41));
        QCOMPARE(QJsonDocument::fromJson(shell.read("out.json"))["meta"]["frameRate"].toDouble(), 8.0);
    }

    void variantsSeedsAndLayersGoOutTogether() {
        Effect effect = stillSquare();
        effect.variants = {{.name = "red"}, {.name = "blue"}};
        Shell shell(effect);
        QCOMPARE(shell("export in.json --webp a.webp --all-variants --seeds 2 --trim-frames"), 0);
        QCOMPARE(shell.process.readAllStandardOutput(),
                 "a-red-seed1.webp\na-red-seed2.webp\na-blue-seed1.webp\na-blue-seed2.webp\n");
        QCOMPARE(shell("export in.json --sheet b.png --two-layers --trim-borders"), 0);
        QCOMPARE(shell.image("b-additive.png").size(), QSize(18, 18));
        QCOMPARE(shell("export in.json --sheet c.png --all-variants --variant red"), 2);
    }

    void aSeamlessExportReportsItsRoundingAndRepeats() {
        Shell shell(glowingSpray());
        QCOMPARE(shell("export in.json --sheet first.png --seamless"), 0);
        QVERIFY(shell.process.readAllStandardError().contains("warning"));
        QCOMPARE(shell("export in.json --sheet second.png --seamless --start 0.7"), 0);
        QCOMPARE(shell.read("second.png"), shell.read("first.png"));
    }

    void mistakesLeaveNoFile() {
        Shell shell(glowingSpray());
        for (const char* usage :
             {"", " --gif a.gif --webp a.webp", " --gif a.gif --size 0x4", " --gif a.gif --size 4.5x4",
              " --gif a.gif --view 1,1,0,0", " --gif a.gif --background #12345g"})
            QCOMPARE(shell(QString("export in.json") + usage), 2);
        for (const char* refused :
             {"export in.json --sheet in.png", "export in.json --sheet a.png --frames 9 --size 8000x8000",
              "render in.json --time 0 -o in.json", "render in.json --time 0 -o nowhere/a.png"})
            QCOMPARE(shell(refused), 1);
        QCOMPARE(shell.names(), QStringList{"in.json"});
        QCOMPARE(loadEffect(shell.file("in.json")).effect->name, "Spray");
    }

    void aSignalCancelsAndCleansUp() {
        SKIP_ON_WINDOWS("Only a console can send Ctrl+C");
        Shell shell(glowingSpray());
        shell.start(
            "export in.json --sequence out.png --length 3000 --fps 30 --size 256x256 --view -1,0,1,2");
        QTRY_VERIFY_WITH_TIMEOUT(shell.names().size() > 2, 120'000);
        shell.process.terminate();
        QCOMPARE(shell.finish(), 1);
        QCOMPARE(shell.names(), QStringList{"in.json"});
    }

    void aCollectedEffectRendersWithoutItsOldImages() {
        Effect effect = stillSquare();
        effect.emitters[0].look.texture = "art/red.png";
        Shell shell(effect);
        QImage red(4, 4, QImage::Format_ARGB32);
        red.fill(Qt::red);
        QVERIFY(QDir(shell.path()).mkdir("art") && red.save(shell.path("art/red.png")));
        QCOMPARE(shell("collect in.json -o game/fire"), 0);
        QVERIFY(QDir(shell.path("art")).removeRecursively());
        QCOMPARE(shell("render game/fire/in.json --time 0 --size 9x9 -o out.png"), 0);
        QCOMPARE(shell.image("out.png").pixel(4, 4), qRgb(255, 0, 0));
    }
};

DRIFTLESS_TEST(ExportCommandsTest)

} // namespace driftless

#include "export_commands_test.moc"
