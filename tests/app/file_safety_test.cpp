#include "tests/app/program.h"
#include "tests/support/effect_text.h"
#include "tests/support/foreign_files.h"
#include "tests/support/system_rules.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class FileSafetyTest : public QObject {
    Q_OBJECT

    static QByteArray effectWith(const QByteArray& texture, const QByteArray& emitter = "dust") {
        return "{\"format\": \"driftless-effect\", \"version\": 1, \"mine\": 1, // a note\n\"emitters\": "
               "[{\"name\": \"" +
               emitter + "\", \"emission\": {\"rate\": 9}, \"look\": {\"texture\": \"" + texture + "\"}}]}";
    }

    static void addFolders(const Program& program) {
        for (const char* folder : {"fx", "out"})
            QDir(program.path("")).mkdir(folder);
        for (const char* name : {"fx/ember.png", "holiday.png"})
            program.write(name, QByteArray::fromStdString(pngOfSize(4, 4)));
        program.write("fx/fire.json", effectWith("ember.png"));
        program.write("fx/embers.pex", QByteArray::fromStdString(foreignSample("embers.pex")));
    }

    static void age(const Program& program, const QString& name) {
        const std::filesystem::path file = program.path(name).toStdString();
        last_write_time(file, last_write_time(file) - std::chrono::minutes(1));
    }

private slots:
    void collectNamesImagesFromOutsideAndKeepsNotes() {
        const Program program;
        addFolders(program);
        QVERIFY(!program.run("collect fx/fire.json -o out").messages.contains("outside"));
        VERIFY_MENTIONS(program.read("out/fire.json"), "// a note");
        program.write("fx/theirs.json", effectWith("../holiday.png"));
        VERIFY_MENTIONS(program.run("collect fx/theirs.json -o out").messages,
                        "holiday.png was copied from outside");
    }

    void collectReplacesOnlyItsOwnUneditedCopy() {
        const Program program;
        addFolders(program);
        age(program, "fx/fire.json");
        for (int time = 0; time < 2; ++time)
            QCOMPARE(program.run("collect fx/fire.json -o out").status, 0);
        program.write("fx/fire.json", effectWith("ember.png").replace("9", "10"));
        QCOMPARE(program.run("collect fx/fire.json -o out").status, 0);
        VERIFY_MENTIONS(program.read("out/fire.json"), R"("rate": 10,)");

        age(program, "fx/fire.json");
        program.write("out/fire.json", effectWith("ember.png"));
        VERIFY_MENTIONS(program.run("collect fx/fire.json -o out").messages, "--overwrite");
        for (const QByteArray& other : {effectWith("", "another"), QByteArray(R"({"health": 3})")}) {
            program.write("out/fire.json", other);
            program.write("fx/fire.json", effectWith("ember.png"));
            QCOMPARE(program.run("collect fx/fire.json -o out").status, 1);
            QCOMPARE(program.read("out/fire.json"), other);
        }
        QCOMPARE(program.run("collect fx/fire.json -o out --overwrite").status, 0);
    }

    void anImportReplacesADifferentFileOnlyIfToldTo() {
        const Program program;
        addFolders(program);
        program.write("out/mine.json", effectWith(""));
        const Outcome refused = program.run("import fx/embers.pex -o out/mine.json");
        QCOMPARE(refused.status, 1);
        VERIFY_MENTIONS(refused.messages, "--overwrite");
        QCOMPARE(QDir(program.path("out")).entryList(QDir::Files | QDir::Hidden), QStringList{"mine.json"});
        QCOMPARE(program.read("out/mine.json"), effectWith(""));
        QCOMPARE(program.run("import fx/embers.pex -o out/mine.json --overwrite").status, 0);
        QCOMPARE(program.run("import fx/embers.pex -o out/mine.json").status, 0);
    }

    void aFailedImportLeavesNothingBehind() {
        const Program program;
        addFolders(program);
        QCOMPARE(program.run("import fx/embers.pex -o out/new/" + QString(300, 'x') + ".json").status, 1);
        QVERIFY(QDir(program.path("out")).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void anImportNamesALinkedImage() {
        SKIP_ON_WINDOWS(noLinks);
        const Program program;
        addFolders(program);
        QFile::remove(program.path("fx/ember.png"));
        QFile::link("../holiday.png", program.path("fx/ember.png"));
        VERIFY_MENTIONS(program.run("import fx/embers.pex -o out").messages,
                        "holiday.png was copied from outside");
    }

    void aLinkedEffectFindsItsImages() {
        SKIP_ON_WINDOWS(noLinks);
        const Program program;
        addFolders(program);
        QFile::link("../fx/fire.json", program.path("out/link.json"));
        QCOMPARE(program.run("export out/link.json --sheet a.png --frames 1").status, 0);
        QFile::link("../fx/embers.pex", program.path("out/link.pex"));
        QCOMPARE(program.run("import out/link.pex -o new/e.json").status, 0);
        QVERIFY(QFile::exists(program.path("new/ember.png")));
        QVERIFY(QFile::rename(program.path("fx/ember.png"), program.path("out/ember.png")));
        QCOMPARE(program.run("export out/link.json --sheet a.png --frames 1").status, 0);
    }

    void aPipeOrADeviceIsNoTexture() {
        const Program program;
        program.write("a.json", effectWith(makeEndlessFile(program.path("pipe")).toUtf8()));
        VERIFY_MENTIONS(program.run("render a.json --time 1 -o a.png").messages, "a pipe or a device");
    }

    void aPipeMayBeTheEffect() {
        SKIP_ON_WINDOWS("The standard input has no name");
        const Program program;
        program.write("a.json", effectWith(""));
        QCOMPARE(program.run("format a.json | \"$0\" validate /dev/stdin").status, 0);
    }
};

DRIFTLESS_TEST(FileSafetyTest)

} // namespace driftless

#include "file_safety_test.moc"
