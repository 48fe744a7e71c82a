#include "core/format/schema.h"
#include "tests/app/program.h"
#include "tests/support/effect_text.h"
#include "tests/support/system_rules.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

namespace driftless {

class CommandLineTest : public QObject {
    Q_OBJECT

    Program program_;

private slots:
    void initTestCase() {
        program_.write("dust.json", "{\"format\": \"driftless-effect\", \"version\": 1, \"emitters\": [ "
                                    "{\"name\": \"du\\\"st\", \"lifetime\": 2, \"emission\": {\"rate\": 28}, "
                                    "\"motion\": {\"speed\": 10, \"spread\": 90, \"drag\": 2}}, "
                                    "{\"name\": \"off\", \"enabled\": false, \"emission\": {\"rate\": 5}}], "
                                    "\"gravity\": {\"bodies\": [{\"position\": [-1, 0], \"velocity\": [0, "
                                    "-0.5]}, {\"position\": [1, 0], \"velocity\": [0, 0.5]}]}} ");
        program_.write("bad.json", "{\"format\": \"driftless-effect\", \"version\": 1,\n\"duration\": 0}");
        program_.write("slip.json", R"({"format": "driftless-effect", "version": 1, "duraton": 1})");
    }

    void everyCommandHasHelpWithExamplesAndAPlaceInTheManual() {
        QFile manual(sourceDirectory() / "docs/command-line.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QString page = manual.readAll();
        const QString listing =
            QString(program_.run("--help").results).section("Commands:\n", 1).section("\n\n", 0, 0);
        QVERIFY(listing.count('\n') >= 8);
        for (const QString& line : listing.split('\n')) {
            const QString name = line.trimmed().section(' ', 0, 0);
            const Outcome help = program_.run(name + " --help");
            QCOMPARE(help.status, 0);
            VERIFY_MENTIONS(help.results, "Examples:\n  driftless " + name);
            QVERIFY2(page.contains("## " + name), qPrintable(name));
        }
        VERIFY_MENTIONS(program_.run("--version").results, "driftless 1.");
    }

    void wrongUsageExitsWithTwo() {
        for (const char* arguments :
             {"", "explode", "validate", "simulate dust.json", "simulate dust.json --time nan",
              "simulate dust.json --time -1", "simulate dust.json --time 1e7",
              "simulate dust.json --time 1,5", "simulate dust.json --time 1 --fps 0",
              "simulate dust.json --time 1 --threads 1.5", "simulate dust.json --time 1 --fps 30 --jitter 1",
              "simulate dust.json --time 1 --time 2", "format dust.json bad.json",
              "bench dust.json --fast"}) {
            const Outcome outcome = program_.run(arguments);
            QVERIFY2(outcome.status == 2 && outcome.results.isEmpty(), arguments);
            VERIFY_MENTIONS(outcome.messages, "--help");
        }
    }

    void validateReportsEveryFile() {
        const Outcome outcome = program_.run("validate bad.json none.json slip.json dust.json");
        QCOMPARE(outcome.status, 1);
        for (const char* words :
             {"bad.json:2: error: duration: Must be", "none.json: error:", "slip.json:1: warning:"})
            VERIFY_MENTIONS(outcome.messages, words);
        QCOMPARE(program_.run("validate slip.json").status, 0);
        QCOMPARE(program_.run("validate --strict slip.json").status, 1);
    }

    void formattingTwiceChangesNothing() {
        QCOMPARE(program_.run("format dust.json > saved.json").status, 0);
        QCOMPARE(program_.run("format saved.json").results, program_.read("saved.json"));
    }

    void printsTheSchema() { QCOMPARE(program_.run("schema").results.toStdString(), effectSchema()); }

    void lostResultsAreAFailure() {
        SKIP_ON_WINDOWS("No device is always full");
        for (const char* redirection : {"> /dev/full", ">&-"}) {
            const Outcome outcome = program_.run(QString("format dust.json ") + redirection);
            QCOMPARE(outcome.status, 1);
            VERIFY_MENTIONS(outcome.messages, "Cannot write the results");
        }
    }

    void simulatePrintsTheSameBytesAtAnyFrameRate() {
        const Outcome once = program_.run("simulate dust.json --time 1");
        for (const char* frames : {"--fps 30", "--fps 59.94 --threads 3", "--fps 0.5", "--jitter 7"})
            QCOMPARE(program_.run(QString("simulate dust.json --time 1 ") + frames).results, once.results);
        const QJsonDocument state = once.json();
        QCOMPARE(state["emitters"][0]["name"].toString(), "du\"st");
        QCOMPARE(state["emitters"][0]["particles"][27]["id"].toInt(), 27);
        QCOMPARE(state["emitters"][1]["requested"].toInt(-1), 0);
        QCOMPARE(state["gravity"]["splitEnergyThreshold"].toDouble(), 40.0);
        QCOMPARE(state["gravity"]["bodies"].toArray().size(), 2);
        QCOMPARE(state["gravity"]["booked"].toObject().size(), 8);
    }

    void aSummaryLeavesOutTheLists() {
        const QJsonDocument state = program_.run("simulate dust.json --time 1 --summary").json();
        QCOMPARE(state["emitters"][0]["alive"].toInt(), 28);
        QVERIFY(state["emitters"][0]["particles"].isUndefined() && state["gravity"]["bodies"].isUndefined());
    }

    void benchMeasuresTheSteadyState() {
        const QJsonDocument figures = program_.run("bench dust.json --threads 1 --frames 10 --json").json();
        QCOMPARE(figures["alive"].toInt(), 56);
        QCOMPARE(figures["bodies"].toInt(), 2);
        QCOMPARE(figures["threads"].toInt(), 1);
        QVERIFY(figures["nsPerParticle"].toDouble() > 0 && !figures["instructionSet"].toString().isEmpty());
    }

    void benchMeasuresAOneShotOverItsWholeLife() {
        program_.write("shot.json",
                       R"({"format": "driftless-effect", "version": 1, "loop": false, "duration": 2,
            "emitters": [{"name": "a\u001b", "lifetime": 1, "emission": {"bursts": [{"count": 10}]}},
                         {"name": "b", "lifetime": 0.5, "emission": {"bursts": [{"count": 5}]}}]})");
        const QJsonDocument figures = program_.run("bench shot.json --json").json();
        QCOMPARE(figures["frames"].toInt(), 60);
        QCOMPARE(figures["total"]["vertices"]["peak"].toInt(), 60);
        QCOMPARE(figures["emitters"][1]["name"].toString(), "b");
        QCOMPARE(figures["emitters"][1]["vertices"]["peak"].toInt(), 20);
        QCOMPARE_GT(figures["msPerFrameToTriangles"].toDouble(), 0);
        QCOMPARE(program_.run("bench shot.json --frames 7 --json").json()["frames"].toInt(), 7);
        VERIFY_MENTIONS(program_.run("bench shot.json").results, R"("a\u001b")");
    }
};

DRIFTLESS_TEST(CommandLineTest)

} // namespace driftless

#include "command_line_test.moc"
