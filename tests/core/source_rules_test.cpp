#include "tests/support/project_paths.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace driftless {

class SourceRulesTest : public QObject {
    Q_OBJECT

    using Sources = QMap<QString, QString>; ///< texts by path

    static Sources programSources() {
        const QDir root(sourceDirectory());
        Sources sources;
        for (const char* folder : {"core", "ui", "app"}) {
            for (QDirIterator files(root.filePath(folder), {"*.h", "*.hpp", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                if (QFile file(files.next()); file.open(QIODevice::ReadOnly))
                    sources[root.relativeFilePath(file.fileName())] = QString::fromUtf8(file.readAll());
            }
        }
        return sources;
    }

    /// A file may include those of its own layer and of earlier ones. It is in the innermost folder that is
    /// listed; -1 is no layer.
    static qsizetype layerOf(const QString& path) {
        // clang-format off
        static const QStringList layers{
            "core/math", "core/parallel", "core/effect", "core/format", "core/pool", "core/motion",
            "core/gravity",
            "core/sim/output", "core/sim/emission", "core/sim/look", "core/sim/program", "core/sim/particles",
            "core/sim/play", "core/sim/draw", "core/sim",
            "core/analysis", "core/render", "core/cost", "core/api",
            "core/exchange/image", "core/exchange/output", "core/exchange/import", "core/exchange/export",
            "ui/threads", "ui/style", "ui/document", "ui/charts", "ui/widgets", "ui/shapes",
            "ui/playback", "ui/forms", "ui/parameters",
            "ui/gravity", "ui/inspector", "ui/outline", "ui/preview", "ui/timeline", "ui/panels",
            "ui/panels/drift", "ui/presets", "ui/export", "ui/help", "ui/shell",
            "app", "tests"};
        // clang-format on
        const QString folder = path.section('/', 0, -2);
        return folder.isEmpty() || layers.contains(folder) ? layers.indexOf(folder) : layerOf(folder);
    }

    static bool mayInclude(const QString& file, const QString& header) {
        const bool withoutQt = file.startsWith("core/") || file.startsWith("app/cli/");
        if (withoutQt &&
            (header.startsWith('Q') || header.startsWith("qcustomplot") || header.startsWith("ui/")))
            return false;
        return !header.contains("../") && layerOf(file) >= 0 && layerOf(header) <= layerOf(file);
    }

    /// The linker would merge the inline members of two such types without a word.
    static QStringList typesDefinedTwice(const Sources& sources) {
        const auto lines = QRegularExpression::MultilineOption;
        const QRegularExpression fileLocal("^namespace \\{$.*?^\\} // namespace$",
                                           lines | QRegularExpression::DotMatchesEverythingOption);
        const QRegularExpression definition(
            "^(?:struct|class|enum class|enum) (?:alignas\\(\\d+\\) )?(\\w+)(?: final)?(?: : [^;{]*)? \\{",
            lines);
        QMap<QString, QString> homes;
        QStringList twice;
        for (const auto& [path, text] : sources.asKeyValueRange()) {
            // The installed wrapper has a namespace of its own.
            if (path.endsWith(".hpp"))
                continue;
            for (const QRegularExpressionMatch& match :
                 definition.globalMatch(QString(text).remove(fileLocal))) {
                if (QString& home = homes[match.captured(1)]; home.isEmpty())
                    home = path;
                else
                    twice << QString("%1 in %2 and %3").arg(match.captured(1), home, path);
            }
        }
        return twice;
    }

private slots:
    void theIncludeRuleTellsRightFromWrong() {
        QVERIFY(mayInclude("core/sim/a.h", "core/math/vec2.h"));
        QVERIFY(mayInclude("ui/shell/a.h", "QWidget"));
        QVERIFY(!mayInclude("core/math/a.h", "core/sim/simulation.h"));
        QVERIFY(!mayInclude("ui/shell/a.h", "app/cli/command.h"));
        QVERIFY(!mayInclude("ui/gravity/a.h", "ui/outline/outline_view.h"));
        QVERIFY(!mayInclude("ui/panels/a.h", "ui/panels/drift/drift_panel.h"));
        QVERIFY(!mayInclude("ui/unlisted/a.h", "QWidget"));
        QVERIFY(!mayInclude("core/sim/play/a.h", "core/sim/simulation.h"));
        QVERIFY(!mayInclude("core/sim/a.h", "QString"));
        QVERIFY(!mayInclude("core/math/a.h", "../sim/simulation.h"));
    }

    void includesPointOneWay() {
        const QRegularExpression include("^\\s*#\\s*include\\s*[\"<]([^\">]+)",
                                         QRegularExpression::MultilineOption);
        const Sources sources = programSources();
        QCOMPARE_GT(sources.size(), 100);
        QStringList wrong;
        for (const auto& [path, text] : sources.asKeyValueRange())
            for (const QRegularExpressionMatch& match : include.globalMatch(text))
                if (!mayInclude(path, match.captured(1)))
                    wrong << path + " includes " + match.captured(1);
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }

    void noTypeIsDefinedTwice() {
        QCOMPARE(typesDefinedTwice({{"a.h", "struct View {};"},
                                    {"b.h", "class View;\nclass View final : public Base {};"},
                                    {"c.cpp", "namespace {\nstruct View {};\n} // namespace\n"}}),
                 QStringList{"View in a.h and b.h"});
        const QStringList twice = typesDefinedTwice(programSources());
        QVERIFY2(twice.isEmpty(), qPrintable(twice.join('\n')));
    }
};

DRIFTLESS_TEST(SourceRulesTest)

} // namespace driftless

#include "source_rules_test.moc"
