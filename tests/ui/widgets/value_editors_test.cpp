#include "tests/support/test_registry.h"
#include "tests/ui/support/form_driver.h"
#include "ui/style/wording.h"
#include "ui/widgets/mask_editor.h"
#include "ui/widgets/number_field.h"

#include <QApplication>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

namespace driftless::forms {

class ValueEditorsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void aRangeIsOneValueOrTwo() {
        InspectorRig rig;
        QWidget* editor = rig.editor("motion.speed");
        type(editor, "2");
        click(partOf(editor, "Random between two values"));
        QCOMPARE(rig.steps(), 1);
        type(partOf(editor, "Speed, greatest"), "4");
        QVERIFY(rig.emitter().motion.speed == Range(2, 4));
        type(editor, "5");
        QVERIFY(rig.emitter().motion.speed == Range(5, 5));
        type(partOf(editor, "Speed, greatest"), "7");
        click(partOf(editor, "Random between two values"));
        QVERIFY(rig.emitter().motion.speed == Range(6));
        QVERIFY(!partOf(editor, "Speed, greatest"));
    }

    void aLifetimeMayBeForever() {
        InspectorRig rig;
        QWidget* editor = rig.editor("lifetime");
        type(editor, "3");
        type(editor, "Forever");
        QVERIFY(rig.emitter().lifetime == Range(endless));
        click(partOf(editor, "Live forever"));
        QVERIFY(rig.emitter().lifetime == Range(3));
    }

    void nullableValuesComeAndGo() {
        InspectorRig rig;
        QWidget* length = rig.editor("emission.length");
        type(length, "0");
        QVERIFY(rig.emitter().emission.length == 0.0);
        type(length, "");
        QVERIFY(!rig.emitter().emission.length);
        QWidget* tint = rig.editor("look.randomTint");
        QVERIFY(openDetails(tint)->isVisible());
        QVERIFY(rig.emitter().look.randomTint);
        click(partOf(tint, "Back to None"));
        QVERIFY(!rig.emitter().look.randomTint);
    }

    void aSeedIsExactAndHasADie() {
        InspectorRig rig;
        type(rig.editor("seed"), "9007199254740991");
        QCOMPARE(rig.emitter().seed, 9007199254740991);
        type(rig.editor("seed"), "1.5");
        QCOMPARE(noteOf(rig.editor("seed")), "Must be a whole number.");
        click(partOf(rig.editor("seed"), "Draw a new seed"));
        QVERIFY(rig.emitter().seed < 1'000'000);
    }

    void aChoiceWithoutFocusIgnoresTheWheel() {
        InspectorRig rig;
        turnWheel(rig.editor("shape.type")->focusProxy());
        QCOMPARE(rig.steps(), 0);
    }

    void tagsAreWordsBetweenCommas() {
        InspectorRig rig;
        rig.document.select({});
        type(rig.editor("tags"), " fire,, hot air ,fire");
        QVERIFY(rig.effect().tags == (std::vector<std::string>{"fire", "hot air"}));
    }

    void anImageBringsItsProportions() {
        InspectorRig rig;
        const QString file = writeImage(folder_.filePath("strip.png"), {64, 16});
        dropFile(rig.editor("look.texture"), file);
        QTRY_COMPARE(toQString(rig.emitter().look.texture), file);
        QCOMPARE(rig.emitter().look.aspect, 0.25);
        QCOMPARE(rig.steps(), 1);
        click(rig.control("look.flipbook", "switch"));
        type(rig.editor("look.flipbook.columns"), "8");
        QCOMPARE(rig.emitter().look.aspect, 2.0);
        type(rig.editor("look.aspect"), "3");
        type(rig.editor("look.flipbook.columns"), "4");
        QCOMPARE(rig.emitter().look.aspect, 3.0);
    }

    void imagePathsAreRelativeOnceThereIsAFile() {
        InspectorRig rig;
        QVERIFY(rig.document.saveAs(toPath(folder_.filePath("effect.json"))));
        dropFile(rig.editor("look.texture"), writeImage(folder_.filePath("wide.png"), {32, 16}));
        QTRY_COMPARE(rig.emitter().look.texture, "wide.png");
        click(partOf(rig.editor("look.texture"), "Remove the image"));
        QVERIFY(rig.emitter().look == Look());
    }

    void aMissingImageWarnsAndABadOneIsRefused() {
        Effect effect = sampleEffect();
        effect.emitters[0].look.texture = toStdString(folder_.filePath("late.png"));
        InspectorRig rig(effect);
        QTRY_VERIFY(noteOf(rig.editor("look.texture")).contains("placeholder"));
        writeImage(folder_.filePath("late.png"), {4, 4});
        QTRY_COMPARE(noteOf(rig.editor("look.texture")), "");
        dropFile(rig.editor("look.texture"), folder_.filePath("none.png"));
        QTRY_VERIFY(!noteOf(rig.editor("look.texture")).isEmpty());
        QCOMPARE(rig.steps(), 0);
    }

    void aMaskIsAnImagesOpaquePixels() {
        Effect effect = sampleEffect();
        effect.emitters[0].shape.type = ShapeType::Mask;
        InspectorRig rig(effect);
        dropFile(rig.editor("shape.mask"), writeImage(folder_.filePath("mask.png"), {4, 2}));
        QTRY_VERIFY(rig.emitter().shape.mask == MaskRows(2, "##.."));
        QVERIFY(rig.emitter().shape.size == (Vec2{1, 0.5}));
    }

    void aPathIsATable() {
        InspectorRig rig;
        QWidget* editor = openDetails(rig.editor("path"));
        for (int key = 0; key < 2; ++key)
            click(partOf(editor, "Add a row after the selected one"));
        auto* table = editor->findChild<QTableView*>();
        const auto enter = [&](int row, int column, const QString& text) {
            table->setCurrentIndex(table->model()->index(row, column));
            press(table, Qt::Key_F2);
            type(QApplication::focusWidget(), text);
            QCoreApplication::processEvents();
        };
        enter(1, 2, "2,5");
        const std::vector<PathKey> path{{0, {0, 0}}, {1, {1, 2.5}}};
        QVERIFY(rig.emitter().path == path);
        enter(0, 0, "3");
        QVERIFY(rig.emitter().path == path);
        QVERIFY(!noteOf(rig.editor("path")).isEmpty());
        press(table, Qt::Key_Delete);
        QVERIFY(rig.emitter().path == std::vector{path.back()});
    }
};

DRIFTLESS_TEST(ValueEditorsTest)

} // namespace driftless::forms

#include "value_editors_test.moc"
