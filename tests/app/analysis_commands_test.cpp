#include "core/format/effect_file.h"
#include "tests/app/program.h"
#include "tests/support/analysis_scenes.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QTest>

namespace driftless {

class AnalysisCommandsTest : public QObject {
    Q_OBJECT

    /// The effect is in.json.
    static Outcome run(const Effect& effect, const QString& arguments) {
        const Program program;
        program.write("in.json", QByteArray::fromStdString(writeEffect(effect)));
        return program.run(arguments);
    }

    /// Of a CSV without quotes; row 0 is the first under the header.
    static QByteArray cell(const Outcome& outcome, int row, const char* column) {
        const QByteArrayList lines = outcome.results.split('\n');
        return lines.value(row + 1).split(',').value(lines.front().split(',').indexOf(column));
    }

private slots:
    void driftPrintsTheKnownDistances() {
        const QJsonValue rows =
            run(referenceDust(), "drift in.json --time 1 --fps 1,30,144 --json").json()["rows"];
        QCOMPARE(rows.toArray().size(), 12);
        for (int index = 0; index < 12; ++index)
            QCOMPARE_LT(
                std::abs(rows[index]["position"][0].toDouble() - referenceDistances[index / 3][index % 3]),
                5e-7);
        QCOMPARE(rows[4]["method"].toString(), "endVelocity");
        QCOMPARE(rows[4]["fps"].toInt(), 30);
        QCOMPARE_LT(std::abs(rows[4]["error"].toDouble() - 0.14251), 1e-6);

        const Outcome table = run(referenceDust(), "drift in.json --time 1");
        QVERIFY(table.results.simplified().contains("endVelocity 144 4.293370 0.000000 0.029954"));
        QCOMPARE(table.messages, "");
    }

    void driftWarnsOfWhatItLeavesOut() {
        Effect effect = referenceDust();
        effect.emitters[0].motion.quadraticDrag = 1;
        const Outcome outcome = run(effect, "drift in.json --time 1 --json");
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.messages.contains("Left out: quadratic drag."));
    }

    void traceWritesEachSeries() {
        const Outcome motion = run(referenceDust(), "trace in.json --time 5 --rate 4");
        QCOMPARE(cell(motion, 2, "speed").toDouble(), 10 / M_E);
        QCOMPARE(cell(motion, 4, "displacement").toDouble(), 4.323323583816936);
        QCOMPARE(cell(motion, 4, "event"), "death");
        QCOMPARE(motion.results.count('\n'), 6);

        Effect effect = crowdedDust();
        effect.emitters[0].name = "=dust";
        const Outcome pool = run(effect, "trace in.json --time 2 --rate 1 --series pool");
        QCOMPARE(cell(pool, 2, "emitter"), "'=dust");
        QCOMPARE(cell(pool, 2, "skipped"), "8");

        const Outcome ledger = run(mergingPair(), "trace in.json --time 1 --rate 1 --series ledger");
        QCOMPARE(cell(ledger, 0, "kineticEnergy"), "1");
        QCOMPARE(cell(ledger, 1, "mergeEnergy"), "-1");
        QVERIFY(ledger.results.contains("bounceEnergy,massResidual"));
        QVERIFY(ledger.results.contains("failedChecks,restEnergy,captureEnergy"));
        QCOMPARE(cell(ledger, 1, "momentumResidual"), "0");
    }

    void refusalsNameTheirCause_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("rate") << "drift in.json --time 1 --fps 30,0" << 2 << "--fps";
        QTest::newRow("frames") << "drift in.json --time 1e6 --fps 1000" << 2 << "frames";
        QTest::newRow("emitter") << "drift in.json --time 1 --emitter mud" << 1 << "\"dust\"";
        QTest::newRow("particle") << "trace in.json --time 1 --particle 7" << 1 << "not alive";
        QTest::newRow("body") << "trace in.json --time 1 --body 0" << 1 << "not alive";
        QTest::newRow("ledger") << "trace in.json --time 1 --series ledger" << 1 << "no gravity";
        QTest::newRow("mixed") << "trace in.json --time 1 --series pool --particle 0" << 2 << "--particle";
    }

    void refusalsNameTheirCause() {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Outcome outcome = run(referenceDust(), arguments);
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.messages.contains(cause), qPrintable(outcome.messages));
        QCOMPARE(outcome.results, "");
    }
};

DRIFTLESS_TEST(AnalysisCommandsTest)

} // namespace driftless

#include "analysis_commands_test.moc"
