#include "core/effect/validate.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/document/new_items.h"
#include "ui/outline/item_copies.h"
#include "ui/presets/preset_browser.h"
#include "ui/presets/preset_grid.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>

namespace driftless {

class PresetBrowserTest : public QObject {
    Q_OBJECT

    static PresetGrid& gridOf(const EditorDriver& editor) { return editor.window.panels().presets->grid(); }

private slots:
    void everyBuiltInPresetIsListedAndCanBeAddedToAnEffect() {
        const Sandbox sandbox;
        const PresetLibrary library(sandbox.path("presets"));
        QCOMPARE(std::ssize(library.presets()), QDir(":/presets").entryList({"*.json"}).size());
        QVERIFY(library.find("campfire"));
        for (const Preset& preset : library.presets()) {
            Effect effect = starterEffect();
            effect.duration = 0.01;
            insertCopies(effect, *preset.effect, {Selection{}});
            QVERIFY2(!hasErrors(validate(effect)), qPrintable(preset.name));
            QCOMPARE(effect.emitters.size(), preset.effect->emitters.size() + 1);
            for (const ForceField& field : effect.fields)
                QVERIFY(!field.emitters.empty() && std::ranges::count(field.emitters, "Emitter") == 0);
        }
    }

    void wordsAndTagsNarrowTheList() {
        const Sandbox sandbox;
        EditorDriver editor;
        const int all = gridOf(editor).count();
        auto* search = editor.window.panels().presets->findChild<QLineEdit*>();
        QTest::keyClicks(search, "CAMPF");
        QVERIFY(gridOf(editor).count() < all);
        QCOMPARE(gridOf(editor).item(0)->text(), "Campfire");
        search->clear();

        const QString tag = editor.window.library().tags().at(0);
        editor.window.panels().presets->findChild<QComboBox*>()->setCurrentText(tag);
        QVERIFY(gridOf(editor).count() > 0 && gridOf(editor).count() < all);
    }

    void categoriesNarrowTheListAndStartLinesOfTheirOwn() {
        const Sandbox sandbox;
        EditorDriver editor;
        editor.document.edit({}, [](Effect& effect) { effect.category = "Bosses"; });
        editor.willType("Roar");
        editor.action("savePreset").trigger();
        PresetGrid& grid = gridOf(editor);
        const QRect own = grid.visualItemRect(grid.item(0));
        QCOMPARE_GT(grid.visualItemRect(grid.item(1)).top(), own.bottom());
        QCOMPARE(grid.indexAt(grid.cardIn(own).center()).row(), 0);
        QCOMPARE(grid.indexAt(own.topLeft() + QPoint(9, 9)).row(), -1);

        const QStringList categories = editor.window.library().categories();
        QCOMPARE(categories.last(), "Bosses");
        for (const QString& category : categories) {
            editor.window.panels().presets->findChild<QComboBox*>()->setCurrentText(category);
            QCOMPARE(grid.count(),
                     std::ranges::count(editor.window.library().presets(), category, &Preset::category));
        }
        QCOMPARE(grid.item(0)->text(), "Roar");
    }

    void theLightBackdropIsDrawnAndRemembered() {
        const Sandbox sandbox;
        const auto cornerIn = [](const EditorDriver& editor) {
            const QImage image =
                gridOf(editor).thumbnails().imageOf(gridOf(editor).presetAt(0).value().effect);
            return image.isNull() ? 1 : image.pixel(0, 0);
        };
        {
            EditorDriver editor;
            QTRY_VERIFY_WITH_TIMEOUT(gridOf(editor).isSettled(), editorPatience);
            QCOMPARE_LT(qBlue(cornerIn(editor)), 100);
            editor.action("presetDaylight").trigger();
            QTRY_COMPARE_WITH_TIMEOUT(cornerIn(editor), 0xFF8FB6E0, editorPatience);
        }
        const EditorDriver later;
        QTRY_COMPARE_WITH_TIMEOUT(cornerIn(later), 0xFF8FB6E0, editorPatience);
    }

    void thumbnailsMoveOnlyInSight() {
        const Sandbox sandbox;
        PresetGrid grid;
        grid.setPresets({PresetLibrary(sandbox.path("presets")).find("campfire").value()});
        grid.show();
        grid.setAlwaysMoving(true);
        const auto picture = [&] { return grid.thumbnails().imageOf(grid.presetAt(0).value().effect); };
        QTRY_VERIFY_WITH_TIMEOUT(grid.isSettled(), editorPatience);
        const QImage first = picture();
        QTRY_VERIFY_WITH_TIMEOUT(picture() != first, editorPatience);

        grid.hide();
        QSignalSpy pictures(&grid.thumbnails(), &Thumbnails::changed);
        QTRY_VERIFY_WITH_TIMEOUT(!pictures.wait(1200), editorPatience);
    }

    void aPausedThumbnailShowsTheFullestMoment() {
        // A brief, late flash, after many more particles that cannot be seen.
        const auto effect = std::make_shared<const Effect>(
            effectWith("'duration': 9, 'emitters': [{'name': 'unseen', 'emission': {'rate': 50}, 'look': "
                       "{'opacity': {'start': 0}}}, "
                       "{'name': 'flash', 'lifetime': 0.3, 'emission': {'rate': 0, 'bursts': [{'time': 6, "
                       "'count': 1}]}}]"));
        Thumbnails thumbnails;
        const auto middleAfter = [&](bool moving) {
            thumbnails.request({effect}, {32, 32}, moving);
            return thumbnails.hasPictures({effect}) ? qAlpha(thumbnails.imageOf(effect).pixel(16, 16)) : -1;
        };
        QTRY_VERIFY_WITH_TIMEOUT(middleAfter(false) >= 0, editorPatience);
        QCOMPARE_GT(middleAfter(false), 128);
        QTRY_VERIFY_WITH_TIMEOUT(middleAfter(true) == 0, editorPatience);
        QCOMPARE_GT(middleAfter(false), 128);
    }

    void aHeavyPresetDoesNotKeepTheOthersFromTheirPictures() {
        const auto heavy = std::make_shared<const Effect>(effectWith(
            "'tickRate': 1000, 'gravity': {'solver': 'direct'}, 'emitters': [{'body': {}, 'capacity': 20000, "
            "'shape': {'type': 'disc', 'radius': 1000}, 'emission': {'rate': 0, 'bursts': [{'count': "
            "20000}]}}]"));
        const auto light = std::make_shared<const Effect>(starterEffect());
        Thumbnails thumbnails;
        thumbnails.request({heavy, light}, {32, 32}, false);
        QTRY_VERIFY_WITH_TIMEOUT(thumbnails.hasPictures({light}), editorPatience);
        QVERIFY(!thumbnails.hasPictures({heavy}));
    }

    void anOwnPresetKeepsItsImageThroughARename() {
        const Sandbox sandbox;
        const QByteArray image = bytesOfFile(sandbox.writeImage("job/spark.png"));
        EditorDriver editor;
        editor.window.files().open(sandbox.writeEffect("job/a.json", "spark.png"));
        editor.willType("../Mine & yours");
        editor.action("savePreset").trigger();
        editor.willType("Renamed");
        editor.action("renamePreset").trigger();
        std::filesystem::remove_all(sandbox.path("job"));

        EditorDriver later;
        QCOMPARE(gridOf(later).item(0)->text(), "Renamed");
        gridOf(later).setCurrentRow(0);
        later.action("openPreset").trigger();
        later.willChooseFile(sandbox.path("next/b.json"));
        QVERIFY(later.window.files().save());
        QCOMPARE(later.effect().emitters[0].look.texture, "spark.png");
        QCOMPARE(bytesOfFile(sandbox.path("next/spark.png")), image);
    }

    void deletingAsksAndSparesBuiltInPresets() {
        const Sandbox sandbox;
        EditorDriver editor;
        editor.willType("Mine");
        editor.action("savePreset").trigger();
        editor.willClick(QMessageBox::Cancel);
        editor.action("deletePreset").trigger();
        QVERIFY(editor.window.library().find("Mine"));
        editor.willClick(QMessageBox::Yes);
        editor.action("deletePreset").trigger();
        QVERIFY(!editor.window.library().find("Mine"));
        gridOf(editor).setCurrentRow(0);
        QVERIFY(!editor.action("deletePreset").isEnabled());
    }
};

DRIFTLESS_TEST(PresetBrowserTest)

} // namespace driftless

#include "preset_browser_test.moc"
