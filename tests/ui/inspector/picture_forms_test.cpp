#include "tests/support/test_registry.h"
#include "tests/ui/support/form_driver.h"
#include "ui/forms/flipbook_view.h"
#include "ui/forms/form_edits.h"
#include "ui/forms/node_form.h"
#include "ui/style/wording.h"

#include <QLabel>
#include <QTemporaryDir>
#include <QTest>
#include <QUndoStack>

namespace driftless::forms {

class PictureFormsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString imageNamed(const QString& name, QSize size) { return writeImage(folder_.filePath(name), size); }

    static QSize gridIn(const InspectorRig& rig) {
        const std::optional<Flipbook>& flipbook = rig.emitter().look.flipbook;
        return flipbook ? QSize(static_cast<int>(flipbook->columns), static_cast<int>(flipbook->rows))
                        : QSize();
    }

    static void dropTexture(InspectorRig& rig, const QString& file) {
        dropFile(rig.editor("look.texture"), file);
        QTRY_COMPARE(toQString(rig.emitter().look.texture), file);
    }

private slots:
    void aSheetBringsItsGridInOneStepAndTakesItAway() {
        InspectorRig rig;
        const Effect before = rig.effect();
        dropTexture(rig, imageNamed("smoke_4x2.png", {64, 64}));
        QCOMPARE(gridIn(rig), QSize(4, 2));
        QCOMPARE(rig.emitter().look.aspect, 2.0);
        QCOMPARE(rig.steps(), 1);
        click(partOf(rig.editor("look.texture"), "Remove the image"));
        QVERIFY(rig.effect() == before);

        rig.document.undoStack()->undo();
        dropTexture(rig, imageNamed("plain.png", {32, 32}));
        QCOMPARE(gridIn(rig), QSize());
    }

    void aTypedGridOutlivesAnImageThatTellsNothing() {
        InspectorRig rig;
        dropTexture(rig, imageNamed("row.png", {96, 32}));
        QCOMPARE(gridIn(rig), QSize());
        click(rig.control("look.flipbook", "switch"));
        QCOMPARE(gridIn(rig), QSize(3, 1));
        QCOMPARE(rig.steps(), 2);
        type(rig.editor("look.flipbook.frames"), "3");
        type(rig.editor("look.flipbook.columns"), "2");
        QVERIFY(!rig.emitter().look.flipbook->frames);
        type(rig.editor("look.flipbook.columns"), "6");
        dropTexture(rig, imageNamed("plain.png", {32, 32}));
        QCOMPARE(gridIn(rig), QSize(6, 1));
    }

    void aBuiltInFlipbookNeedsNoGridAndPlaysInTheForm() {
        Effect effect = sampleEffect();
        effect.emitters[0].look.sprite = BuiltinSprite::Runes;
        InspectorRig rig(effect);
        click(rig.control("look.flipbook", "switch"));
        QCOMPARE(rig.emitter().look.flipbook->mode, FlipbookMode::Random);
        type(rig.editor("look.flipbook.frames"), "10");
        QVERIFY(!rig.shows("look.flipbook.columns"));
        const auto* view = rig.inspector.findChild<FlipbookView*>();
        QCOMPARE(view->program().columns, 4U);
        QCOMPARE(view->program().frames, 10U);
        const std::uint32_t first = view->shownCell();
        QTRY_VERIFY(view->shownCell() != first);

        effect = rig.effect();
        setFieldValue(effect, "emitters[0].look.sprite", ChoiceIndex{1}, {});
        QVERIFY(!effect.emitters[0].look.flipbook);
    }

    void severalImagesAreAddedAtOnceOrNotAtAll() {
        InspectorRig rig;
        const QStringList files{imageNamed("a.png", {8, 8}), imageNamed("b.png", {8, 8}),
                                imageNamed("c.png", {8, 8})};
        QWidget* list = rig.editor("look.otherPictures")->parentWidget();
        dropFiles(list, files);
        QCOMPARE(toQString(rig.emitter().look.texture), files[0]);
        QCOMPARE(toQString(rig.emitter().look.otherPictures.at(1).texture), files[2]);
        dropFiles(list, files);
        QCOMPARE(rig.emitter().look.otherPictures.size(), 5U);
        dropFiles(list, {files[0], folder_.filePath("missing.png")});
        QVERIFY(list->findChild<QLabel*>({}, Qt::FindDirectChildrenOnly)->text().contains("missing.png"));
        dropFiles(list, QStringList(11, files[0]));
        QCOMPARE(rig.steps(), 2);
    }

    void aPaletteIsTypedOrTakenFromAnImage() {
        InspectorRig rig;
        rig.document.edit({}, [](Effect& effect) { effect.exportSettings.pixelArt.emplace(); });
        NodeForm form(rig.document, "export");
        showAndActivate(form);
        QWidget* editor = form.reveal("export.pixelArt.palette");
        type(editor, "#102030, teal");
        QVERIFY(noteOf(editor).contains("teal"));

        QImage swatch(2, 1, QImage::Format_RGB32);
        swatch.fill(Qt::red);
        swatch.setPixel(1, 0, 0xFF0000FF);
        QVERIFY(swatch.save(folder_.filePath("swatch.png")));
        dropFile(editor->parentWidget(), folder_.filePath("swatch.png"));
        QTRY_VERIFY(rig.effect().exportSettings.pixelArt->palette ==
                    (std::vector<std::string>{"#ff0000", "#0000ff"}));
    }
};

DRIFTLESS_TEST(PictureFormsTest)

} // namespace driftless::forms

#include "picture_forms_test.moc"
