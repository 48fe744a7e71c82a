#include "tests/app/program.h"
#include "tests/support/effect_text.h"
#include "tests/support/foreign_files.h"
#include "tests/support/system_rules.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

/// Where the names and the rules of Windows differ from those of other systems.
class SystemRulesTest : public QObject {
    Q_OBJECT

    static QByteArray effectShowing(const QStringList& images) {
        QStringList emitters;
        for (const QString& image : images)
            emitters << QString(R"({"name": "e%1", "emission": {"rate": 9}, "look": {"texture": "%2"}})")
                            .arg(emitters.size())
                            .arg(image);
        return QString(R"({"format": "driftless-effect", "version": 1, "emitters": [%1]})")
            .arg(emitters.join(", "))
            .toUtf8();
    }

    static void addImage(const Program& program, const QString& name, int side) {
        QDir().mkpath(QFileInfo(program.path(name)).path());
        program.write(name, QByteArray::fromStdString(pngOfSize(side, side)));
    }

    static QStringList namesIn(const Program& program, const QString& folder) {
        return QDir(program.path(folder)).entryList(QDir::Files | QDir::Hidden, QDir::Name);
    }

private slots:
    void anyLettersPassThroughArgumentsFilesAndOutput() {
        // No code page has them all, and the last takes two units of UTF-16.
        const QString name = "\u00e9 \u0436\u706b\U0001f525";
        const Program program;
        addImage(program, name + '/' + name + ".png", 4);
        program.write(name + '/' + name + ".json", effectShowing({name + ".png"}));
        const auto whole = [&](const QString& file) {
            return QDir::toNativeSeparators(program.path(name + '/' + file));
        };

        const QString sheet = whole(name + "-sheet");
        const Outcome exported = program.run(
            QString(R"(export "%1" --frames 1 --sheet "%2.png")").arg(whole(name + ".json"), sheet));
        QCOMPARE(exported.messages, "");
        QCOMPARE(exported.results, (sheet + ".png\n" + sheet + ".json\n").toUtf8());
        QCOMPARE(QJsonDocument::fromJson(program.read(sheet + ".json"))["meta"]["image"].toString(),
                 name + "-sheet.png");

        QCOMPARE(program.run(QString(R"(collect "%1/%1.json" -o "%2")").arg(name, whole("a/" + name))).status,
                 0);
        QCOMPARE(namesIn(program, whole("a/" + name)), (QStringList{name + ".json", name + ".png"}));
        VERIFY_MENTIONS(program.run(QString(R"(validate "%1")").arg(name + name)).messages,
                        name + name + ": error: The file cannot be read: No such file");
    }

    void aStarNamesSeveralFiles() {
        const Program program;
        program.write("one.json", "{");
        program.write("other.json", "{");
        const Outcome outcome = program.run("validate *.json");
        VERIFY_MENTIONS(outcome.messages, "one.json:1: error");
        VERIFY_MENTIONS(outcome.messages, "other.json:1: error");
    }

    void aWordThatBeginsWithASlashIsAPath() {
        VERIFY_MENTIONS(Program().run("validate /strict").messages, "/strict: error");
    }

    void imagesWhoseNamesDifferInCaseStayApart() {
        const Program program;
        addImage(program, "one/dot.png", 4);
        addImage(program, "other/DOT.png", 8);
        program.write("a.json", effectShowing({"one/dot.png", "other/DOT.png"}));
        QCOMPARE(program.run("collect a.json -o out").status, 0);
        QCOMPARE(program.read("out/dot.png"), program.read("one/dot.png"));
        QCOMPARE(program.read(onWindows ? "out/DOT-2.png" : "out/DOT.png"), program.read("other/DOT.png"));
    }

    void anotherSpellingOfAnInputIsNotOverwritten() {
        const Program program;
        addImage(program, "dot.png", 4);
        program.write("a.json", effectShowing({"dot.png"}));
        QCOMPARE(program.run("export a.json --frames 1 --sheet A.png").status, onWindows ? 1 : 0);
        QCOMPARE(program.run("render a.json --time 1 -o DOT.png").status, onWindows ? 1 : 0);
        QCOMPARE(program.read("a.json"), effectShowing({"dot.png"}));
        QCOMPARE(program.read("dot.png").toStdString(), pngOfSize(4, 4));
    }

    void filesThatAreOpenElsewhereAreAllReplacedOrAllKept() {
        const Program program;
        program.write("a.json", effectShowing({""}));
        QCOMPARE(program.run("export a.json --frames 1 --sheet s.png").status, 0);
        const QByteArray sheet = program.read("s.png");
        const QByteArray atlas = program.read("s.json");

        // The sheet has been replaced by the time that the atlas is refused.
        QFile held(program.path("s.json"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        const Outcome outcome = program.run("export a.json --frames 2 --sheet s.png");
        QCOMPARE(outcome.status, onWindows ? 1 : 0);
        QCOMPARE(outcome.messages.contains("another program"), onWindows);
        QCOMPARE(program.read("s.png") == sheet, onWindows);
        QCOMPARE(program.read("s.json") == atlas, onWindows);
        QCOMPARE(namesIn(program, ""), (QStringList{"a.json", "s.json", "s.png"}));

        const std::jthread release = closeSoon(held);
        QCOMPARE(program.run("export a.json --frames 3 --sheet s.png").status, 0);
    }
};

DRIFTLESS_TEST(SystemRulesTest)

} // namespace driftless

#include "system_rules_test.moc"
