#include "core/analysis/timing.h"
#include "core/sim/simulation.h"
#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/form_driver.h"
#include "ui/inspector/inspector.h"
#include "ui/outline/outline_actions.h"
#include "ui/outline/outline_panel.h"
#include "ui/presets/thumbnail_player.h"
#include "ui/style/wording.h"
#include "ui/widgets/editor_row.h"

#include "tests/support/test_registry.h"
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QTabBar>

#include <QTest>

namespace driftless {

class CommissionsTest : public QObject {
    Q_OBJECT

    static void clickInMenu(QMenu& menu, QAction& action) {
        QVERIFY(QTest::qWaitFor([&] { return menu.isVisible(); }, editorPatience));
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(&action).center());
    }

    static void add(EditorDriver& editor, const char* name) {
        QMenu& menu = editor.window.panels().outline->outlineActions().addMenu();
        menu.popup(editor.window.mapToGlobal(QPoint(20, 20)));
        clickInMenu(menu, editor.action(name));
    }

    static void activate(QWidget& window) {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window, editorPatience));
    }

    /// `prepare` works the dialog before the files are written.
    static void exportTo(EditorDriver& editor, const std::filesystem::path& file,
                         const std::function<void(QDialog&)>& prepare) {
        editor.willWork([&](QDialog& dialog) {
            activate(dialog);
            prepare(dialog);
            forms::type(dialog.findChild<QWidget*>("exportFile"), pathText(file), Qt::Key_Tab);
            forms::click(dialog.findChild<QWidget*>("exportStart"));
            QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QLabel*>("exportResult")->text().startsWith("Wrote"),
                                     editorPatience);
            forms::click(dialog.findChild<QWidget*>("exportClose"));
        });
        editor.press(Qt::CTRL | Qt::Key_E);
        QVERIFY(editor.hasAnsweredAll());
    }

    /// The share of the pixels of this color in `first` that have it in `frame` too; -1 if there are few.
    static double shareKept(const QImage& first, const QImage& frame, QRgb color) {
        int all = 0;
        int kept = 0;
        const auto has = [color](QRgb pixel) { return qAlpha(pixel) > 128 && (pixel | 0xff000000) == color; };
        for (int y = 0; y < first.height(); ++y) {
            for (int x = 0; x < first.width(); ++x) {
                all += has(first.pixel(x, y)) ? 1 : 0;
                kept += has(first.pixel(x, y)) && has(frame.pixel(x, y)) ? 1 : 0;
            }
        }
        return all > 200 ? 1.0 * kept / all : -1;
    }

private slots:
    void aPortalWithACirclingRuneGoesOutInRedAndBlue() {
        const Sandbox sandbox;
        EditorDriver editor;
        editor.document.reset({.duration = 2});
        editor.playback.pause();
        const auto field = [&](const char* path) { return editor.window.panels().inspector->reveal(path); };
        const auto named = [&](const char* name) { return editor.window.findChild<QWidget*>(name); };

        add(editor, "addEmitter");
        activate(editor.window);
        for (int step = 0; step < 3; ++step)
            forms::press(field("emitters[0].shape.type"), Qt::Key_Down);
        forms::press(named("timeSlider"), Qt::Key_Home);
        field("emitters[0].shape.radius");
        forms::click(named("emitters[0].shape.radius:key"));
        forms::click(named("timeSlider"));
        editor.enter("emitters[0].shape.radius", "1.2");
        const Track radius = editor.effect().emitters[0].tracks.at(0);
        QCOMPARE(editor.effect().emitters[0].shape.type, ShapeType::Ring);
        QCOMPARE(radius.keys.size(), 2U);
        QCOMPARE(radius.keys[0].value.parts[0], 0.5);
        QCOMPARE(radius.keys[1].value.parts[0], 1.2);

        add(editor, "addSprite");
        add(editor, "addCirclePath");
        editor.enter("emitters[1].lifetime", "2");
        forms::press(field("emitters[1].space"), Qt::Key_Down);
        Simulation simulation(compile(editor.effect()));
        for (const double seconds : {0.25, 0.5, 1.0, 1.75}) {
            simulation.seek(nanosOf(seconds));
            QCOMPARE_LT(length(simulation.particle(1, 0).value().position - directionOf(180 * seconds)),
                        1e-3);
        }

        for (QTabBar* bar : editor.window.findChildren<QTabBar*>())
            for (int tab = 0; tab < bar->count(); ++tab)
                if (bar->isVisible() && bar->tabText(tab) == "Parameters")
                    forms::click(bar, bar->tabRect(tab).center());
        for (const auto& [variant, name, hue] :
             {std::tuple("variants[0]", "red", "135"), {"variants[1]", "blue", "10"}}) {
            scrollIntoView(*named("addVariant"));
            forms::click(named("addVariant"));
            forms::type(editor.window.findChild<QWidget*>(QString(variant) + ".name"), name);
            forms::type(editor.window.findChild<QWidget*>(QString(variant) + ".recolor.hue"), hue);
        }
        exportTo(editor, sandbox.path("out/portal.png"), [](QDialog& dialog) {
            forms::type(dialog.findChild<QWidget*>("export.frames"), "9");
            forms::click(dialog.findChild<QWidget*>("allVariants")->focusProxy());
        });
        const auto redOverBlue = [&](const QString& file) {
            const QImage sheet(pathText(sandbox.path(file)));
            double red = 0;
            double blue = 0;
            for (int pixel = 0; pixel < sheet.width() * sheet.height(); ++pixel) {
                const QRgb color = qPremultiply(sheet.pixel(pixel % sheet.width(), pixel / sheet.width()));
                red += qRed(color);
                blue += qBlue(color);
            }
            return red / blue;
        };
        QCOMPARE_GT(redOverBlue("out/portal-red.png"), 1.2);
        QCOMPARE_LT(redOverBlue("out/portal-blue.png"), 1 / 1.2);
    }

    void aTwoColoredLogoDissolvesFromLeftToRightAndGathersInALoop() {
        const Sandbox sandbox;
        QImage logo(64, 16, QImage::Format_ARGB32);
        logo.fill(Qt::transparent);
        QPainter painter(&logo);
        painter.fillRect(0, 2, 20, 12, Qt::red);
        painter.fillRect(44, 2, 20, 12, Qt::blue);
        painter.end();
        QVERIFY(logo.save(pathText(sandbox.path("logo.png"))));

        EditorDriver editor;
        editor.document.reset({.duration = 2});
        editor.willWork([&](QDialog& dialog) {
            activate(dialog);
            forms::dropFile(&dialog, pathText(sandbox.path("logo.png")));
            QTRY_COMPARE_WITH_TIMEOUT(dialog.findChild<QLabel*>("maskNote")->text(),
                                      "64 × 16 pixels, of which 480 emit", editorPatience);
            forms::click(dialog.findChild<QWidget*>("maskApply"));
        });
        add(editor, "addMask");
        QCOMPARE(editor.effect().emitters.at(0).name, "logo");
        activate(editor.window);
        const QWidget* mask = editor.window.panels().inspector->reveal("emitters[0].shape.mask");
        auto* button = mask->parentWidget()->findChild<QWidget*>("dissolveAndGather");
        scrollIntoView(*button);
        forms::click(button);
        QVERIFY(editor.effect().seamless);
        QVERIFY(checkSeamless(editor.effect()).empty());

        exportTo(editor, sandbox.path("out/logo.png"), [](QDialog& dialog) {
            forms::press(dialog.findChild<QWidget*>("export.format"), Qt::Key_Down);
        });
        const auto frame = [&](int index) {
            return QImage(pathText(sandbox.path(QString::asprintf("out/logo_%04d.png", index))))
                .convertToFormat(QImage::Format_ARGB32);
        };
        const QRgb left = qRgb(255, 0, 0);
        const QRgb right = qRgb(0, 0, 255);
        // The front leaves the red third at frame 12, reaches the blue one at frame 18, and is through at 24.
        QCOMPARE_LT(shareKept(frame(0), frame(18), left), 0.7);
        QCOMPARE(shareKept(frame(0), frame(18), right), 1.0);
        QCOMPARE_LT(shareKept(frame(0), frame(34), right), 0.5);
        QCOMPARE(shareKept(frame(0), frame(59), left), 1.0);
        QCOMPARE(shareKept(frame(0), frame(59), right), 1.0);
        QVERIFY(frame(60).isNull());
    }

    void eachTemplateShowsSomethingAtOnce() {
        const Sandbox sandbox;
        EditorDriver editor;
        for (const char* name : {"addSprite", "addRing", "addRibbon"}) {
            editor.document.reset({.duration = 2});
            add(editor, name);
            QCOMPARE(editor.effect().emitters.size(), 1U);
            const QImage picture = ThumbnailPlayer(editor.document.sharedEffect()).next(0, {64, 64}, {});
            int lit = 0;
            for (int pixel = 0; pixel < 64 * 64; ++pixel)
                lit += qAlpha(picture.pixel(pixel % 64, pixel / 64)) > 32 ? 1 : 0;
            QVERIFY2(lit > 50, name);
        }
    }
};

DRIFTLESS_TEST(CommissionsTest)

} // namespace driftless

#include "commissions_test.moc"
