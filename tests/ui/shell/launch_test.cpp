#include "tests/support/project_paths.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/style/wording.h"

#include <QProcess>
#include <QTest>

namespace driftless {

class LaunchTest : public QObject {
    Q_OBJECT

    struct Run {
        int status = -1;
        QString output;
        QString errors;
    };

    /// The real program, with no display, and a home folder in the sandbox.
    static Run run(const Sandbox& sandbox, const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.insert(name, pathText(sandbox.path("home/")));
        QProcess editor;
        editor.setProcessEnvironment(environment);
        editor.start(pathText(buildDirectory() / "bin" / "driftless-editor"), arguments);
        const bool exited =
            editor.waitForFinished(3 * editorPatience) && editor.exitStatus() == QProcess::NormalExit;
        return {exited ? editor.exitCode() : -1, editor.readAllStandardOutput(),
                editor.readAllStandardError()};
    }

private slots:
    void answersOrRefuses_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("help") << "--help" << 0 << "--screenshot";
        QTest::newRow("version") << "--version" << 0 << "driftless-editor 1.";
        QTest::newRow("no display") << "" << 1 << "no display";
        QTest::newRow("unknown option") << "--colour" << 2 << "colour";
        QTest::newRow("size") << "--size 12" << 2 << "1280x720";
        QTest::newRow("time") << "--time nan" << 2 << "seconds";
        QTest::newRow("theme") << "--theme pink" << 2 << "dark, light";
        QTest::newRow("two files") << "a.json b.json" << 2 << "one file";
        QTest::newRow("preset") << "--screenshot unused.png --preset nothing" << 2 << "Campfire";
        QTest::newRow("tab") << "--screenshot unused.png --tab nothing" << 2 << "timeline";
        QTest::newRow("item") << "--screenshot unused.png --select emitters[99]" << 2 << "emitters[99]";
        QTest::newRow("file") << "--screenshot unused.png absent.json" << 1 << "absent.json";
    }

    void answersOrRefuses() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, words);
        const Run result = run(Sandbox(), arguments.split(' ', Qt::SkipEmptyParts));
        QCOMPARE(result.status, status);
        QVERIFY2((status == 0 ? result.output : result.errors).contains(words), qPrintable(result.errors));
    }

    void aScreenshotShowsTheCampfireBurningAndLeavesNoSettings() {
        const Sandbox sandbox;
        const QString file = pathText(sandbox.path("shot.png"));
        QCOMPARE(run(sandbox, {"--screenshot", file}).status, 0);
        const QImage shot(file);
        QCOMPARE(shot.size(), QSize(1280, 720));
        int fiery = 0;
        for (int y = 80; y < 440; ++y)
            for (int x = 260; x < 920; ++x)
                fiery += shot.pixelColor(x, y).red() > shot.pixelColor(x, y).blue() + 100 ? 1 : 0;
        QVERIFY(fiery > 300);
        QVERIFY(std::filesystem::is_empty(sandbox.path("home/")));
    }
};

DRIFTLESS_TEST(LaunchTest)

} // namespace driftless

#include "launch_test.moc"
