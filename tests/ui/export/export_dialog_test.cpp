#include "core/format/effect_file.h"
#include "tests/support/baked_effects.h"
#include "tests/support/export_folder.h"
#include "tests/support/test_registry.h"
#include "ui/document/document.h"
#include "ui/export/export_dialog.h"
#include "ui/export/reel_view.h"

#include <QColorSpace>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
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
