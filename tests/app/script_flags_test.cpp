#include "core/format/effect_file.h"
#include "tests/app/program.h"
#include "tests/support/effect_text.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QImage>
#include <QJsonArray>
#include <QTest>

namespace driftless {

/// --set, --variant and --place.
class ScriptFlagsTest : public QObject {
    Q_OBJECT

    QJsonValue emitterAfter(const QString& flags) const {
        return program_.run("simulate in.json --time 2.05 " + flags).json()["emitters"][0];
    }
    static Vec2 positionOf(const QJsonValue& particle) {
        return {particle["position"][0].toDouble(), particle["position"][1].toDouble()};
    }
    QRgb middleOf(const QString& command) const {
        return program_.run(command).status == 0 ? QImage(program_.path("out.png")).pixel(8, 8) : 0;
    }

    Program program_;

private slots:
    void initTestCase() {
        program_.write(
            "in.json",
            QByteArray::fromStdString(writeEffect(effectWith(
                "'parameters': [{'name': 'power'}, {'name': 'paint', 'type': 'color', 'default': [1, 0, 0, "
                "1]},"
                "  {'name': 'spot', 'type': 'point', 'default': [1, 0]}, {'name': 'lit', 'type': 'switch'}],"
                "'variants': [{'name': 'green', 'recolor': {'hue': 120},"
                "              'values': [{'parameter': 'power', 'value': 1.7}]}],"
                "'export': {'start': 1, 'frames': 1, 'width': 16, 'height': 16},"
                "'emitters': [{'lifetime': 9, 'emission': {'rate': 10}, 'look': {'sprite': 'square', 'size': "
                "1},"
                "  'tracks': [{'property': 'emission.rate', 'parameter': 'power', 'mode': 'multiply'},"
                "  {'property': 'look.tint', 'parameter': 'paint'}, {'property': 'position', 'parameter': "
                "'spot'},"
                "  {'property': 'enabled', 'parameter': 'lit'}]}]"))));
    }

    void setHoldsFromTheStartOrFromItsTime() {
        const int plain = emitterAfter("")["born"].toInt();
        QCOMPARE(emitterAfter("--set power=2@1")["born"].toInt(), plain + 11);
        QCOMPARE(emitterAfter("--set lit=on@1.5 --set lit=off@0.5")["born"].toInt(), plain - 10);
        QCOMPARE(emitterAfter("--set power=0")["born"].toInt(), 0);
        const QJsonArray moved = emitterAfter("--set spot=-3,4@1")["particles"].toArray();
        QVERIFY(isNear(positionOf(moved.first()), {1, 0}));
        QVERIFY(isNear(positionOf(moved.last()), {-3, 4}));
    }

    void theFrameRateChangesNoByte() {
        const QString command =
            "simulate in.json --time 2 --set power=1.7@0.33 --set spot=2,2@0.9 --place 1,2,30 ";
        const Outcome whole = program_.run(command);
        QCOMPARE(whole.status, 0);
        QCOMPARE(program_.run(command + "--fps 144").results, whole.results);
        QCOMPARE(program_.run(command + "--jitter 3").results, whole.results);
    }

    void placeMovesTurnsAndScalesButASetPointLiesInTheWorld() {
        QVERIFY(isNear(positionOf(emitterAfter("--place -20,3")["particles"][0]), {-19, 3}));
        QVERIFY(isNear(positionOf(emitterAfter("--place 20,3,90,2")["particles"][0]), {20, 5}));
        QVERIFY(isNear(positionOf(emitterAfter("--place 20,3,90,2 --set spot=7,8")["particles"][0]), {7, 8}));
        const QString render = "render in.json --time 1 --size 16x16 -o out.png --place 20,3 ";
        QCOMPARE(middleOf(render), qRgb(255, 0, 0));
        QCOMPARE(middleOf(render + "--view 20,2,22,4"), qRgb(255, 0, 0));
    }

    void aVariantGivesDefaultsThatSetOverrides() {
        QCOMPARE(emitterAfter("--variant green"), emitterAfter("--set power=1.7"));
        QCOMPARE(emitterAfter("--set power=1 --variant green"), emitterAfter(""));
    }

    void picturesAndTracesTakeThemToo() {
        for (const QString command :
             {"render in.json --time 1 --size 16x16 -o out.png ", "export in.json --sheet out.png "}) {
            QCOMPARE(middleOf(command + "--variant green"), qRgb(0, 255, 0));
            QCOMPARE(middleOf(command + "--set \"paint=#0000ff\""), qRgb(0, 0, 255));
        }
        VERIFY_MENTIONS(program_.run("trace in.json --time 1 --variant green --set spot=7,8").results,
                        ",7,8,");
    }

    void aValueBeyondTheRangeIsHeldWithAWarning() {
        const Outcome outcome = program_.run("simulate in.json --time 1 --set power=5");
        VERIFY_MENTIONS(outcome.messages, "goes from 0 to 2");
        QCOMPARE(outcome.results, program_.run("simulate in.json --time 1 --set power=2").results);
    }

    void aMistakeSaysWhatWouldDo_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("--set pwoer=1") << "power";
        QTest::newRow("--set spot=1,2,3") << "X,Y";
        QTest::newRow("--set spot=1") << "X,Y";
        QTest::newRow("--set power") << "NAME=VALUE";
        QTest::newRow("--set power=nan") << "NAME=VALUE";
        QTest::newRow("--set power=1@-1") << "NAME=VALUE";
        QTest::newRow("--variant red") << "green";
        QTest::newRow("--place 1") << "2 to 4 numbers";
        QTest::newRow("--place 1,2,3,0") << "scale";
    }
    void aMistakeSaysWhatWouldDo() {
        QFETCH(QString, words);
        const Outcome outcome = program_.run(QString("simulate in.json --time 1 ") + QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.results, "");
        VERIFY_MENTIONS(outcome.messages, words);
    }
};

DRIFTLESS_TEST(ScriptFlagsTest)

} // namespace driftless

#include "script_flags_test.moc"
