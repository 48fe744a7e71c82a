#include "core/format/files.h"
#include "core/format/schema.h"
#include "tests/support/effect_text.h"
#include "tests/support/project_paths.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace driftless {

class SchemaTest : public QObject {
    Q_OBJECT

    static constexpr const char* stale = "Run ./run generate.";

private slots:
    void theShippedSchemaIsCurrent() {
        QVERIFY2(readFile(sourceDirectory() / "resources/schema/driftless-effect.schema.json").value() ==
                     effectSchema(),
                 stale);
    }

    void theReferencePageIsCurrent() {
        QVERIFY2(readFile(sourceDirectory() / "docs/effect-file.md").value().ends_with(effectReference()),
                 stale);
    }

    void theSchemaIsJsonWithTheTablesLimitsAndDefaults() {
        const QJsonDocument schema = QJsonDocument::fromJson(QByteArray::fromStdString(effectSchema()));
        const QJsonValue capacity = schema["properties"]["emitters"]["items"]["properties"]["capacity"];
        QCOMPARE(capacity["type"].toString(), "integer");
        QCOMPARE(capacity["maximum"].toInt(), 20'000'000);
        QCOMPARE(capacity["default"].toInt(), 1000);
    }

    void theExampleOnTheReferencePageIsValid() {
        const QString page =
            QString::fromStdString(readFile(sourceDirectory() / "docs/effect-file.md").value());
        const ReadEffect read = readEffect(page.section("```json", 1, 1).section("```", 0, 0).toStdString());
        QCOMPARE(linesOf(read.problems), "");
    }
};

DRIFTLESS_TEST(SchemaTest)

} // namespace driftless

#include "schema_test.moc"
