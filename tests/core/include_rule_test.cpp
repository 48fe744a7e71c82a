#include "tests/support/project_paths.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace driftless {

class IncludeRuleTest : public QObject {
    Q_OBJECT

    /// A file may include those of its own layer and of earlier ones. -1 is no layer.
    static qsizetype layerOf(const QString& path) {
        static const QStringList layers{
            "core/math/",   "core/parallel/", "core/effect/", "core/format/",   "core/pool/",
            "core/motion/", "core/gravity/",  "core/sim/",    "core/analysis/", "core/render/",
            "core/api/",    "core/exchange/", "ui/",          "app/",           "tests/"};
        for (qsizetype index = 0; index < layers.size(); ++index)
            if (path.startsWith(layers[index]))
                return index;
        return -1;
    }

    static bool mayInclude(const QString& file, const QString& header) {
        const bool withoutQt = file.startsWith("core/") || file.startsWith("app/cli/");
        if (withoutQt &&
            (header.startsWith('Q') || header.startsWith("qcustomplot") || header.startsWith("ui/")))
            return false;
        return !header.contains("../") && layerOf(file) >= 0 && layerOf(header) <= layerOf(file);
    }

private slots:
    void theRuleTellsRightFromWrong() {
        QVERIFY(mayInclude("core/sim/a.h", "core/math/vec2.h") && mayInclude("ui/a.h", "QWidget"));
        QVERIFY(!mayInclude("core/math/a.h", "core/sim/simulation.h") &&
                !mayInclude("ui/a.h", "app/cli/command.h"));
        QVERIFY(!mayInclude("core/sim/a.h", "QString") &&
                !mayInclude("core/math/a.h", "../sim/simulation.h"));
    }

    void includesPointOneWay() {
        const QRegularExpression include("^\\s*#\\s*include\\s*[\"<]([^\">]+)",
                                         QRegularExpression::MultilineOption);
        const QDir root(sourceDirectory());
        QStringList wrong;
        int seen = 0;
        for (const char* folder : {"core", "ui", "app"}) {
            for (QDirIterator files(root.filePath(folder), {"*.h", "*.hpp", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                const QString name = root.relativeFilePath(file.fileName());
                for (const QRegularExpressionMatch& match :
                     include.globalMatch(QString::fromUtf8(file.readAll()))) {
                    ++seen;
                    if (!mayInclude(name, match.captured(1)))
                        wrong << name + " includes " + match.captured(1);
                }
            }
        }
        QVERIFY(seen > 100);
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }
};

DRIFTLESS_TEST(IncludeRuleTest)

} // namespace driftless

#include "include_rule_test.moc"
