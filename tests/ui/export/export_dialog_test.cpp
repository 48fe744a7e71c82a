#include "core/format/effect_file.h"
#include "tests/support/baked_effects.h"
#include "tests/support/export_folder.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/document/document.h"
#include "ui/export/export_dialog.h"
#include "ui/export/reel_view.h"

#include <QColorSpace>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSlider>
#include <QTest>
#include <QTimer>

namespace driftless {

class ExportDialogTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000; // ms

    struct Rig {
        explicit Rig(const Effect& effect) {
            document.reset(effect, folder.file("spray.json"));
            document.saveAs(document.file());
            open();
        }
        void open() {
            dialog = std::make_unique<ExportDialog>(document);
            dialog->show();
        }
        void change(const std::function<void(ExportSettings&)>& edit) {
            document.edit({}, [&](Effect& effect) { edit(effect.exportSettings); });
        }
        void click(const char* name) const {
            auto* widget = dialog->findChild<QWidget*>(name);
            QTest::mouseClick(widget->focusProxy() != nullptr ? widget->focusProxy() : widget, Qt::LeftButton,
                              {}, {8, 8});
        }
        QString text(const char* name) const {
            return dialog->findChild<QWidget*>(name)->property("text").toString();
        }
        bool canExport() const { return dialog->findChild<QPushButton*>("exportStart")->isEnabled(); }
        const Reel* reel() const { return dialog->findChild<ReelView*>()->reel(); }

        Sandbox preferences;
        ExportFolder folder;
        Document document;
        std::unique_ptr<ExportDialog> dialog;
    };

private slots:
    void exportsWhatItPreviews() {
        Rig rig(glowingSpray());
        rig.click("seamless");
        QVERIFY(rig.document.effect().seamless);
        rig.change([](ExportSettings& settings) { settings.alpha = AlphaMode::Premultiplied; });
        QVERIFY(rig.text("exportSummary").contains("6 frames of 40 × 32"));
        QTRY_VERIFY_WITH_TIMEOUT(rig.reel() != nullptr, patience);

        rig.click("exportStart");
        QTRY_COMPARE_WITH_TIMEOUT(rig.text("exportResult"), "Wrote spray-sheet.png and spray-sheet.json.",
                                  patience);
        QImage cell = rig.folder.image("spray-sheet.png").copy(40, 0, 40, 32);
        cell.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
        cell.setColorSpace({});
        QCOMPARE(cell, rig.reel()->frames.at(1));
    }

    void optionsReachThePreviewAndTheFilesAndAreRemembered() {
        Effect effect = stillSquare();
        effect.emitters[0].lifetime = 0.45;
        effect.exportSettings.frames = 10;
        effect.variants = {{.name = "red"}, {.name = "blue"}};
        Rig rig(effect);
        for (const char* option : {"allVariants", "trimFrames", "trimBorders", "twoLayers"})
            rig.click(option);
        rig.open();
        QTRY_VERIFY_WITH_TIMEOUT(rig.text("exportSummary").contains("5 frames of 18 × 18"), patience);
        QVERIFY(rig.text("exportSummary").contains("4 sheets"));
        rig.click("exportStart");
        QTRY_COMPARE_WITH_TIMEOUT(rig.text("exportResult"),
                                  "Wrote spray-sheet-red.png to spray-sheet-blue-additive.json.", patience);

        // Options that do not apply must not stand in the way of another export.
        rig.document.edit({}, [](Effect& edited) { edited.variants.clear(); });
        rig.change([](ExportSettings& settings) { settings.format = ExportFormat::Webp; });
        QVERIFY(!rig.dialog->findChild<QWidget*>("twoLayers")->isEnabled());
        QVERIFY(rig.canExport());
    }

    void scrubbingPausesOnTheEffectsOwnBackground() {
        Effect effect = stillSquare();
        effect.background = {.type = BackgroundType::Color, .color = {0, 0.4, 0.8, 1}};
        effect.emitters[0].lifetime = 0.45;
        effect.emitters[0].look.blend = Blend::Additive;
        effect.emitters[0].look.color = Gradient::line({1, 0.6, 0.2, 1}, {1, 0.6, 0.2, 1});
        effect.exportSettings.frames = 10;
        Rig rig(effect);
        rig.click("twoLayers");
        QTRY_VERIFY_WITH_TIMEOUT(rig.reel() != nullptr && !rig.reel()->light.empty(), patience);
        auto* view = rig.dialog->findChild<ReelView*>();
        const auto shownColor = [&] {
            const QImage shown = view->grab().toImage();
            return shown.pixelColor(shown.rect().center() + QPoint(20, 20));
        };
        auto* slider = rig.dialog->findChild<QSlider*>("exportFrame");
        QTest::keyClick(slider, Qt::Key_Home);
        QTest::keyClick(slider, Qt::Key_End);
        QVERIFY(!view->isPlaying());
        QCOMPARE(view->frame(), 9);
        QCOMPARE(shownColor(), QColor(0, 102, 204));
        QTest::keyClick(slider, Qt::Key_Home);
        QCOMPARE(shownColor(), QColor(Qt::white));
        rig.click("exportPlay");
        QTRY_VERIFY_WITH_TIMEOUT(view->frame() > 0, patience);
    }

    void theFileFollowsTheFormatAndIsRemembered() {
        Rig rig(glowingSpray());
        rig.change([](ExportSettings& settings) { settings.format = ExportFormat::Gif; });
        QCOMPARE(rig.text("exportFile"), rig.folder.path("spray.gif"));
        auto* file = rig.dialog->findChild<QLineEdit*>("exportFile");
        file->selectAll();
        QTest::keyClicks(file, "take 2");
        rig.click("exportStart");
        QTRY_COMPARE_WITH_TIMEOUT(rig.text("exportResult"), "Wrote take 2.gif.", patience);
        rig.open();
        QCOMPARE(rig.text("exportFile"), rig.folder.path("take 2.gif"));
    }

    void asksBeforeReplacingAnotherFile() {
        Rig rig(glowingSpray());
        rig.folder.write("spray-sheet.json", "old");
        QString question;
        QTimer::singleShot(0, [&] {
            auto* box = rig.dialog->findChild<QMessageBox*>();
            question = box->text();
            box->button(QMessageBox::Cancel)->click();
        });
        rig.click("exportStart");
        QVERIFY(question.contains("spray-sheet.json"));
        QVERIFY(rig.canExport());
        QCOMPARE(rig.folder.read("spray-sheet.json"), "old");
    }

    void saysWhyItCannotExport() {
        Rig rig(glowingSpray());
        rig.change(
            [](ExportSettings& settings) { settings = {.frames = 400, .width = 2048, .height = 2048}; });
        QVERIFY(!rig.canExport() && rig.text("exportProblems").contains("16384"));
        rig.change([](ExportSettings& settings) { settings = {.frames = 2}; });
        QVERIFY(rig.canExport());

        rig.document.edit({}, [](Effect& effect) { effect.emitters[0].capacity = 3; });
        rig.click("seamless");
        QTRY_VERIFY_WITH_TIMEOUT(!rig.canExport(), patience);
        QVERIFY(rig.text("exportProblems").contains("capacity"));
    }

    void undoAndRedoReachTheDialog() {
        Rig rig(glowingSpray());
        rig.dialog->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(rig.dialog.get(), patience));
        rig.click("seamless");
        QTest::keyClick(rig.dialog.get(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!rig.document.effect().seamless);
        QTest::keyClick(rig.dialog.get(), Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(rig.document.effect().seamless);
    }

    void theDialogClosesWithoutWaitingForACanceledExport() {
        Effect effect = glowingSpray();
        effect.exportSettings = {.format = ExportFormat::Gif, .length = 1000, .frameRate = 30};
        Rig rig(effect);
        rig.click("exportStart");
        rig.dialog->reject();
        QVERIFY(rig.dialog->isVisible());
        QCOMPARE(rig.text("exportClose"), "Close");
        rig.dialog->reject();
        QVERIFY(!rig.dialog->isVisible());
        rig.dialog.reset();
        QTRY_COMPARE_WITH_TIMEOUT(rig.folder.names(), QStringList{"spray.json"}, patience);
    }

    void cancelingLeavesNoFile() {
        Effect effect = glowingSpray();
        effect.exportSettings = {.format = ExportFormat::Sequence,
                                 .length = 3000,
                                 .width = 256,
                                 .height = 256,
                                 .framing = Framing::Manual};
        Rig rig(effect);
        rig.click("exportStart");
        QTRY_VERIFY_WITH_TIMEOUT(rig.folder.names().size() > 2, patience);
        QTest::keyClick(rig.dialog.get(), Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(rig.text("exportResult").startsWith("Canceled"), patience);
        QVERIFY(rig.dialog->isVisible());
        QCOMPARE(rig.folder.names(), QStringList{"spray.json"});
    }
};

DRIFTLESS_TEST(ExportDialogTest)

} // namespace driftless

#include "export_dialog_test.moc"
