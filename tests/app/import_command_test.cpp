#include "tests/app/program.h"
#include "tests/support/effect_text.h"
#include "tests/support/foreign_files.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

namespace driftless {

class ImportCommandTest : public QObject {
    Q_OBJECT

    static void addOriginals(const Program& program) {
        QDir(program.path("")).mkpath("old/\u706b fx");
        for (const char* name : {"embers.plist", "embers.pex", "embers-flat.json"})
            program.write(QString("old/\u706b fx/") + name, QByteArray::fromStdString(foreignSample(name)));
        program.write("old/\u706b fx/ember.png", QByteArray::fromStdString(pngOfSize(4, 4)));
        program.write("old/sheet.plist", "<plist><dict><key>frames</key><dict/></dict></plist>");
    }

private slots:
    void writesTheEffectAndItsTexture() {
        const Program program;
        addOriginals(program);
        QCOMPARE(
            program.run("import \"old/\u706b fx/embers.pex\" -o new/e.json --pixels-per-meter 50").status, 0);
        QCOMPARE(program.run("validate --strict new/e.json").status, 0);
        VERIFY_MENTIONS(program.read("new/e.json"), R"("speed": 2.4,)");
        QCOMPARE(program.read("new/ember.png").toStdString(), pngOfSize(4, 4));
    }

    void takesAFolderAndKeepsWhatIsThere() {
        const Program program;
        addOriginals(program);
        const Outcome first = program.run("import old -o new");
        QCOMPARE(first.status, 0);
        VERIFY_MENTIONS(first.messages, "sheet.plist: skipped: This is a sprite sheet");
        QCOMPARE(QDir(program.path("new/\u706b fx")).entryList(QDir::Files).size(), 4);
        program.write("new/\u706b fx/embers.json", "edited");
        QCOMPARE(program.run("import old -o new").status, 1);
        QCOMPARE(program.read("new/\u706b fx/embers.json"), "edited");
        QCOMPARE(program.run("import old -o new --overwrite").status, 0);
    }

    void neverWritesToAnOriginal() {
        const Program program;
        addOriginals(program);
        QCOMPARE(
            program.run("import \"old/\u706b fx/embers-flat.json\" -o \"old/\u706b fx/embers-flat.json\"")
                .status,
            1);
        QCOMPARE(program.run("import old -o old --overwrite").status, 0);
        QCOMPARE(program.read("old/\u706b fx/embers-flat.json").toStdString(),
                 foreignSample("embers-flat.json"));
    }

    void aRefusalWritesNothing() {
        const Program program;
        program.write("cut.pex", "<particleEmitterConfig>\n<speed value=");
        const Outcome outcome = program.run("import cut.pex -o out.json");
        QCOMPARE(outcome.status, 1);
        VERIFY_MENTIONS(outcome.messages, "cut.pex:2: error:");
        QVERIFY(!QFile::exists(program.path("out.json")));
    }
};

DRIFTLESS_TEST(ImportCommandTest)

} // namespace driftless

#include "import_command_test.moc"
