#include "tests/app/program.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

namespace driftless {

class SavedEffectsTest : public QObject {
    Q_OBJECT

    /// The first place where the two differ by more than CPUs may; empty if there is none. New keys may be
    /// added.
    static QString difference(const QJsonValue& actual, const QJsonValue& expected, const QString& path) {
        QString found;
        if (expected.isObject()) {
            for (const QString& key : expected.toObject().keys())
                found = found.isEmpty() ? difference(actual[key], expected[key], path + '.' + key) : found;
            return found;
        }
        if (expected.isArray() && actual.toArray().size() == expected.toArray().size()) {
            for (qsizetype index = 0; index < expected.toArray().size() && found.isEmpty(); ++index)
                found = difference(actual[index], expected[index], path + '.' + QString::number(index));
            return found;
        }
        const double tolerance = 1e-9 * std::max(1.0, std::abs(expected.toDouble()));
        const bool close = expected.isDouble() && actual.isDouble() &&
                           std::abs(actual.toDouble() - expected.toDouble()) <= tolerance;
        return close || actual == expected ? QString() : path;
    }

private slots:
    // Each state is the output of `driftless simulate FILE --time 0.5`. If one fails, saved effects have
    // changed.
    void version1EffectsGiveTheStatesThatTheyAlwaysHave() {
        const QDir folder(sourceDirectory() / "tests/data/version1");
        const QStringList names = folder.entryList({"*.json"});
        QVERIFY(!names.isEmpty());
        const Program program;
        for (const QString& name : names) {
            QVERIFY(QFile::copy(folder.filePath(name), program.path(name)));
            const Outcome outcome = program.run("simulate " + name + " --time 0.5");
            QCOMPARE(outcome.messages, "");
            const QJsonObject expected =
                QJsonDocument::fromJson(program.read(folder.filePath("states/" + name))).object();
            QVERIFY(expected.contains("time"));
            QCOMPARE(difference(outcome.json().object(), expected, name), "");
        }
    }
};

DRIFTLESS_TEST(SavedEffectsTest)

} // namespace driftless

#include "saved_effects_test.moc"
