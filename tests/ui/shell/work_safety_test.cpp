#include "core/format/effect_file.h"
#include "tests/support/system_rules.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/child_editor.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/shell/preferences.h"
#include "ui/style/wording.h"

#include <QDir>
#include <QTest>
#include <QUndoStack>

#include <csignal>
#include <thread>
#ifndef Q_OS_WIN
#include <sys/resource.h>
#endif

namespace driftless {

class WorkSafetyTest : public QObject {
    Q_OBJECT

    static void rename(Document& document, const std::string& name) {
        document.edit("Rename", [&](Effect& effect) { effect.name = name; });
    }

    static std::string nameIn(const std::filesystem::path& file) {
        return loadEffect(file).effect.value().name;
    }

    static void renameOnDisk(const std::filesystem::path& file, const std::string& name) {
        Effect effect = loadEffect(file).effect.value();
        effect.name = name;
        QVERIFY(saveEffect(effect, file));
    }

    static int autosaveCount() {
        const QFileInfoList folders = QDir(pathText(preferences::recoveryFolder())).entryInfoList(QDir::Dirs);
        return static_cast<int>(std::ranges::count_if(
            folders, [](const QFileInfo& it) { return QFileInfo::exists(it.filePath() + "/effect.json"); }));
    }

private slots:
    void unsavedChangesGoOnlyWithConsent() {
        const Sandbox sandbox;
        const auto file = sandbox.writeEffect("a.json");
        EditorDriver editor;
        editor.window.files().open(file);
        rename(editor.document, "mine");
        for (int asked = 0; asked < 3; ++asked)
            editor.willClick(QMessageBox::Cancel);
        editor.press(QKeySequence::New);
        QVERIFY(!editor.window.files().open(sandbox.writeEffect("b.json")));
        QVERIFY(!editor.window.close());
        QVERIFY(editor.hasAnsweredAll());
        QCOMPARE(editor.effect().name, "mine");

        editor.willClick(QMessageBox::Save);
        QVERIFY(editor.window.files().open(file));
        QCOMPARE(nameIn(file), "mine");
        QCOMPARE(editor.effect().name, "mine");
    }

    void typingThatWasNotEnteredIsSaved() {
        const Sandbox sandbox;
        const auto file = sandbox.writeEffect("a.json");
        EditorDriver editor;
        editor.window.files().open(file);
        editor.type("emitters[0].motion.drag", "7");
        editor.press(QKeySequence::Save);
        QCOMPARE(loadEffect(file).effect.value().emitters[0].motion.drag, Range(7));
    }

    void aWriteThatFailsPartWayLeavesTheOldFileAndTheWindow() {
#ifdef Q_OS_WIN
        QSKIP("The size of files cannot be limited");
#else
        const Sandbox sandbox;
        const auto file = sandbox.writeEffect("job/a.json");
        const QByteArray before = bytesOfFile(file);
        EditorDriver editor;
        editor.window.files().open(file);
        rename(editor.document, "mine");

        // The limit binds the test's own output too, so nothing is checked until it is lifted.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{500, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        editor.willClick(QMessageBox::Save);
        const bool closed = editor.window.close();
        const bool warned =
            QTest::qWaitFor([&] { return !editor.notice(Topic::Autosave).isEmpty(); }, editorPatience);
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);

        QVERIFY(!closed && warned && editor.document.isModified());
        QVERIFY(editor.notice(Topic::Saving).contains("a.json"));
        QCOMPARE(bytesOfFile(file), before);
        QCOMPARE(QDir(pathText(file.parent_path())).entryList(QDir::Files | QDir::Hidden).size(), 1);
        QVERIFY(editor.window.files().save());
        QCOMPARE(editor.notice(Topic::Saving), "");
#endif
    }

    void aFileThatIsOpenElsewhereIsSavedOrLeftWhole() {
        const Sandbox sandbox;
        const auto file = sandbox.writeEffect("job/a.json");
        EditorDriver editor;
        editor.window.files().open(file);
        rename(editor.document, "mine");
        QFile held(file);
        QVERIFY(held.open(QIODevice::ReadOnly));
        QCOMPARE(editor.window.files().save(), !onWindows);
        QCOMPARE(editor.document.isModified(), onWindows);
        QCOMPARE(editor.notice(Topic::Saving).contains("another program"), onWindows);
        QCOMPARE(nameIn(file), onWindows ? "" : "mine");
        QCOMPARE(QDir(pathText(file.parent_path())).entryList(QDir::Files | QDir::Hidden),
                 QStringList{"a.json"});

        rename(editor.document, "mine again");
        const std::jthread release = closeSoon(held);
        QVERIFY(editor.window.files().save());
        QCOMPARE(nameIn(file), "mine again");
    }

    void discardedWorkGoesEvenIfAScannerHoldsIt() {
        const Sandbox sandbox;
        const std::unique_ptr<RecoverySlot> slot = RecoverySlot::create(preferences::recoveryFolder());
        QVERIFY(slot->write({}, {}));
        const QDir root(pathText(preferences::recoveryFolder()));
        QFile held(root.filePath(root.entryList(QDir::Dirs | QDir::NoDotAndDotDot).at(0) + "/effect.json"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        const std::jthread release = closeSoon(held);
        slot->clear();
        QCOMPARE(autosaveCount(), 0);
    }

    void aReadOnlyFolderIsReported() {
        SKIP_ON_WINDOWS("A folder that is marked read-only takes files all the same");
        using std::filesystem::perms;
        const Sandbox sandbox;
        const auto file = sandbox.writeEffect("locked/a.json");
        const QByteArray before = bytesOfFile(file);
        std::filesystem::permissions(sandbox.path(""), perms(0755));
        std::filesystem::permissions(file, perms(0666));
        std::filesystem::permissions(file.parent_path(), perms(0555));
        ChildEditor child(ChildRole::SaveWithoutPrivileges, sandbox.profile(), file);
        const bool finished = child.waitForFinished(editorPatience);
        std::filesystem::permissions(file.parent_path(), perms(0755));

        const QString told = child.readAllStandardOutput();
        QVERIFY(finished);
        QVERIFY2(told.startsWith("modified") && told.contains("ermission"), qPrintable(told));
        QCOMPARE(bytesOfFile(file), before);
    }

    void workIsOfferedBackAfterAKillButNeverFromARunningEditor() {
        const Sandbox sandbox;
        const auto file = sandbox.writeEffect("火 花/100% a.json");
        ChildEditor killed(ChildRole::KeepEditing, sandbox.profile(), file);
        const ChildEditor running(ChildRole::KeepEditing, sandbox.profile(), sandbox.writeEffect("b.json"));
        QTRY_COMPARE_WITH_TIMEOUT(autosaveCount(), 2, editorPatience);
        QVERIFY(killed.killNow());
        {
            EditorDriver ignoresIt;
            ignoresIt.window.files().offerRecovery();
            QVERIFY(ignoresIt.notice(Topic::Recovery).contains("100% a.json"));
            QVERIFY(RecoverySlot::claimAbandoned(preferences::recoveryFolder()).empty());
        }
        EditorDriver editor;
        editor.window.files().offerRecovery();
        editor.clickInNotice("Restore");
        QVERIFY(editor.effect().name.starts_with("edit "));
        QVERIFY(editor.document.isModified());
        QCOMPARE(editor.document.file(), file);
        QCOMPARE(editor.notice(Topic::Recovery), "");
        QCOMPARE(autosaveCount(), 2);

        QVERIFY(editor.window.files().save());
        QTRY_COMPARE_WITH_TIMEOUT(autosaveCount(), 1, editorPatience);
    }

    void aKillWhileSavingLeavesAWholeFile() {
        const Sandbox sandbox;
        for (int round = 0; round < 4; ++round) {
            const auto file = sandbox.writeEffect("a.json");
            const QByteArray before = bytesOfFile(file);
            ChildEditor child(ChildRole::KeepSaving, sandbox.profile(), file);
            QTRY_VERIFY_WITH_TIMEOUT(bytesOfFile(file) != before, editorPatience);
            // Whatever a reader can see is what a kill at that instant would leave.
            for (int look = 0; look < 100; ++look)
                QVERIFY(loadEffect(file).effect);
            QVERIFY(child.killNow());
            QVERIFY(nameIn(file).starts_with("edit "));
        }
    }

    void discardedChangesAreNotOfferedBack() {
        const Sandbox sandbox;
        {
            EditorDriver editor;
            rename(editor.document, "mine");
            QTRY_COMPARE_WITH_TIMEOUT(autosaveCount(), 1, editorPatience);
            editor.willClick(QMessageBox::Discard);
            QVERIFY(editor.window.close());
        }
        QVERIFY(std::filesystem::is_empty(preferences::recoveryFolder()));
    }

    void aCleanDocumentFollowsItsFileEvenThroughABrokenState() {
        const Sandbox sandbox;
        const auto file = sandbox.writeEffect("a.json");
        EditorDriver editor;
        editor.window.files().open(file);
        renameOnDisk(file, "theirs");
        QTRY_COMPARE_WITH_TIMEOUT(editor.effect().name, "theirs", editorPatience);
        QVERIFY(!editor.document.isModified());

        sandbox.write("a.json", "{");
        QTRY_VERIFY_WITH_TIMEOUT(editor.notice(Topic::Disk).contains("cannot be read"), editorPatience);
        QCOMPARE(editor.effect().name, "theirs");
        sandbox.writeEffect("a.json");
        QTRY_COMPARE_WITH_TIMEOUT(editor.effect().name, "", editorPatience);
        QCOMPARE(editor.notice(Topic::Disk), "");
    }

    void aChangeOnDiskOverUnsavedChangesAsks() {
        const Sandbox sandbox;
        const auto file = sandbox.writeEffect("a.json");
        EditorDriver editor;
        editor.window.files().open(file);
        rename(editor.document, "mine");
        renameOnDisk(file, "theirs");
        editor.willClick(QMessageBox::Cancel);
        QVERIFY(!editor.window.files().save());
        QTRY_VERIFY_WITH_TIMEOUT(!editor.notice(Topic::Disk).isEmpty(), editorPatience);
        QCOMPARE(editor.effect().name, "mine");

        editor.clickInNotice("Reload");
        QCOMPARE(editor.effect().name, "theirs");
        editor.press(QKeySequence::Undo);
        QCOMPARE(editor.effect().name, "mine");

        renameOnDisk(file, "theirs again");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.notice(Topic::Disk).isEmpty(), editorPatience);
        editor.clickInNotice("Keep Mine");
        QVERIFY(editor.window.files().save());
        QCOMPARE(nameIn(file), "mine");
    }

    void aDeletedFileLeavesTheDocumentUnsaved() {
        const Sandbox sandbox;
        const auto file = sandbox.writeEffect("a.json");
        const QByteArray before = bytesOfFile(file);
        EditorDriver editor;
        editor.window.files().open(file);
        std::filesystem::remove(file);
        QTRY_VERIFY_WITH_TIMEOUT(editor.document.isModified(), editorPatience);
        editor.press(QKeySequence::Save);
        QCOMPARE(bytesOfFile(file), before);
    }

    void aMovedProjectIsNoticedAndWorksInItsNewPlace() {
        const Sandbox sandbox;
        sandbox.writeImage("old/images/spark.png");
        EditorDriver editor;
        editor.window.files().open(sandbox.writeEffect("old/a.json", "images/spark.png"));
        std::filesystem::rename(sandbox.path("old"), sandbox.path("new"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.notice(Topic::Disk).contains("no longer"), editorPatience);
        QVERIFY(!editor.window.files().save());

        editor.willClick(QMessageBox::Discard);
        QVERIFY(editor.window.files().open(sandbox.path("new/a.json")));
        QTRY_VERIFY_WITH_TIMEOUT(editor.playback.frame().effect == editor.document.sharedEffect(),
                                 editorPatience);
        QVERIFY(editor.playback.frame().textureWarnings.empty());
    }

    void savingThroughALinkKeepsTheLink() {
        SKIP_ON_WINDOWS(noLinks);
        const Sandbox sandbox;
        const auto file = sandbox.writeEffect("real/a.json");
        std::filesystem::create_symlink(file, sandbox.path("link.json"));
        EditorDriver editor;
        editor.window.files().open(sandbox.path("link.json"));
        rename(editor.document, "mine");
        editor.press(QKeySequence::Save);
        QVERIFY(std::filesystem::is_symlink(sandbox.path("link.json")));
        QCOMPARE(nameIn(file), "mine");
    }
};

DRIFTLESS_TEST(WorkSafetyTest)

} // namespace driftless

#include "work_safety_test.moc"
