#include "core/exchange/export/web_page.h"
#include "core/format/effect_file.h"
#include "tests/support/effect_text.h"
#include "tests/support/foreign_files.h"
#include "tests/support/system_rules.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/document/recovery.h"
#include "ui/outline/item_edits.h"
#include "ui/shell/preferences.h"
#include "ui/style/wording.h"

#include <QAction>
#include <QDirIterator>
#include <QTest>
#include <QUndoStack>

namespace driftless {

class ImageSafetyTest : public QObject {
    Q_OBJECT

    static QStringList filesBelow(const std::filesystem::path& folder) {
        QStringList names;
        for (QDirIterator files(pathText(folder), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            names << files.nextFileInfo().fileName();
        names.sort();
        return names;
    }

private slots:
    void collectAsksBeforeItCopiesAnImageFromOutside() {
        const Sandbox sandbox;
        sandbox.writeImage("holiday.png");
        EditorDriver editor;
        QVERIFY(editor.window.files().open(sandbox.writeEffect("download/a.json", "../holiday.png")));
        const std::vector<std::pair<QMessageBox::StandardButton, QStringList>> answers{
            {QMessageBox::Cancel, {}},
            {QMessageBox::No, {"a.json"}},
            {QMessageBox::Yes, {"a.json", "holiday.png"}}};
        for (const auto& [answer, files] : answers) {
            const QString folder = QString::number(answer);
            editor.willChooseFile(sandbox.path(folder + "/a.json"));
            editor.willClick(answer);
            editor.window.files().collect();
            QVERIFY(editor.hasAnsweredAll());
            QCOMPARE(filesBelow(sandbox.path(folder)), files);
        }
    }

    void aWebPageAsksTooOrSaysHowToGetThePlayer() {
        const Sandbox sandbox;
        sandbox.writeImage("holiday.png");
        EditorDriver editor;
        QVERIFY(editor.window.files().open(sandbox.writeEffect("download/a.json", "../holiday.png")));
        if (builtInWebPlayer().empty()) {
            editor.action("exportPage").trigger();
            VERIFY_MENTIONS(editor.notice(Topic::Editing), "./run web");
            return;
        }
        for (const QMessageBox::StandardButton answer : {QMessageBox::No, QMessageBox::Yes}) {
            const std::filesystem::path page = sandbox.path(QString::number(answer) + ".html");
            editor.willChooseFile(page);
            editor.willClick(answer);
            editor.action("exportPage").trigger();
            QVERIFY(editor.hasAnsweredAll());
            QCOMPARE(QByteArray::fromStdString(readFile(page).value()).contains("\"1.png\":"),
                     answer == QMessageBox::Yes);
        }
    }

    void aPresetAndASaveCopyNothingButImages() {
        const Sandbox sandbox;
        const auto secret = sandbox.write("profile/imported/key.png", "secret");
        EditorDriver editor;
        QVERIFY(editor.window.files().open(sandbox.writeEffect("download/a.json", secret.string())));
        editor.willType("Mine");
        editor.action("savePreset").trigger();
        QCOMPARE(filesBelow(preferences::presetFolder()), QStringList{"mine.json"});
        editor.willChooseFile(sandbox.path("shared/a.json"));
        QVERIFY(editor.window.files().saveAs());
        QCOMPARE(filesBelow(sandbox.path("shared")), QStringList{"a.json"});
    }

    void aPresetAndASaveAskAboutImagesFromOutside() {
        const Sandbox sandbox;
        const auto image = sandbox.writeImage("profile/imported/private.png");
        EditorDriver editor;
        QVERIFY(editor.window.files().open(sandbox.writeEffect("download/a.json", image.string())));
        editor.willType("Mine");
        editor.willClick(QMessageBox::No);
        editor.action("savePreset").trigger();
        QCOMPARE(filesBelow(preferences::presetFolder()), QStringList{"mine.json"});
        editor.willClick(QMessageBox::No);
        for (int time = 0; time < 2; ++time)
            QVERIFY(editor.window.files().save());
        QVERIFY(editor.hasAnsweredAll());
        QCOMPARE(filesBelow(sandbox.path("download")), QStringList{"a.json"});
    }

    void anImportAsksAboutALinkedImage() {
        SKIP_ON_WINDOWS(noLinks);
        const Sandbox sandbox;
        const auto file =
            sandbox.write("theirs/a.pex", QByteArray::fromStdString(foreignSample("embers.pex")));
        create_symlink(sandbox.writeImage("holiday.png"), sandbox.path("theirs/ember.png"));
        EditorDriver editor;
        editor.willClick(QMessageBox::No);
        QVERIFY(editor.window.files().open(file));
        QCOMPARE(editor.effect().emitters.at(0).look.texture, "");
        QCOMPARE(filesBelow(preferences::importedImageFolder()), QStringList());
    }

    void aPresetMayHaveTheNameOfADevice() {
        const Sandbox sandbox;
        PresetLibrary library(preferences::presetFolder());
        QVERIFY(library.add(loadEffect(sandbox.writeEffect("a.json")).effect.value(), {}, "Nul"));
        QVERIFY(library.find("Nul"));
    }

    void aPipeAsATextureGetsAPlaceholder() {
        const Sandbox sandbox;
        const QString pipe = makeEndlessFile(pathText(sandbox.path("pipe.png")));
        EditorDriver editor;
        QVERIFY(editor.window.files().open(sandbox.writeEffect("a.json", toStdString(pipe))));
        QTRY_VERIFY_WITH_TIMEOUT(linesOf(editor.playback.frame().textureWarnings).contains("a pipe"),
                                 editorPatience);
        QVERIFY(!editor.window.files().open(sandbox.path(pipe)));
    }

    void aLinkedEffectFindsItsImageAndIsSavedUnchanged() {
        SKIP_ON_WINDOWS(noLinks);
        const Sandbox sandbox;
        sandbox.writeImage("real/dot.png");
        const auto real = sandbox.writeEffect("real/a.json", "dot.png");
        const QByteArray before = bytesOfFile(real);
        create_symlink(real, sandbox.path("links/a.json"));
        EditorDriver editor;
        QVERIFY(editor.window.files().open(sandbox.path("links/a.json")));
        QVERIFY(exists(editor.document.folder() / editor.effect().emitters[0].look.texture));
        QVERIFY(editor.window.files().save());
        QCOMPARE(bytesOfFile(real), before);
    }

    void commentsSurviveEditsUndoAndRecovery() {
        const Sandbox sandbox;
        const auto file =
            sandbox.write("a.json", "{\"format\": \"driftless-effect\", \"version\": 1,\n\"emitters\": [/* "
                                    "kept */ {\"name\": \"a\", \"mine\": 1}, {\"name\": \"b\"}]}");
        EditorDriver editor;
        QVERIFY(editor.window.files().open(file));
        editor.enter("emitters[0].name", "renamed");
        editor.document.edit("Delete", [](Effect& effect) { removeItems(effect, {{ItemKind::Emitter, 0}}); });
        QVERIFY(editor.window.files().save());
        QVERIFY(!bytesOfFile(file).contains("kept"));
        editor.document.undoStack()->undo();
        QVERIFY(editor.window.files().save());
        VERIFY_MENTIONS(bytesOfFile(file).simplified(), "/* kept */ { \"name\": \"renamed\"");

        const std::unique_ptr<RecoverySlot> slot = RecoverySlot::create(sandbox.path("recovery"));
        QVERIFY(slot->write(editor.effect(), file));
        QCOMPARE(QByteArray::fromStdString(writeEffect(slot->read().value().effect)), bytesOfFile(file));
    }
};

DRIFTLESS_TEST(ImageSafetyTest)

} // namespace driftless

#include "image_safety_test.moc"
