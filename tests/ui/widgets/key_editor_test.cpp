#include "tests/support/test_registry.h"
#include "tests/ui/support/form_driver.h"
#include "ui/widgets/gradient_library.h"
#include "ui/widgets/key_editor.h"
#include "ui/widgets/value_clipboard.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QTest>

namespace driftless::forms {

class KeyEditorTest : public QObject {
    Q_OBJECT

    static KeyEditor* open(InspectorRig& rig, const std::string& path) {
        return qobject_cast<KeyEditor*>(openDetails(rig.editor(path)));
    }

private slots:
    void curveKeysAreAddedDraggedAndDeleted() {
        InspectorRig rig;
        KeyEditor* editor = open(rig, "look.size.curve");
        const auto keys = [&] { return rig.emitter().look.size.curve.keys; };
        const QPointF middle((editor->placeOfKey(0) + editor->placeOfKey(1)).x() / 2,
                             editor->canvas().height() / 2.0);
        drag(&editor->canvas(), middle - QPointF(40, 30), middle);
        QCOMPARE(keys().size(), 3U);
        QVERIFY(std::abs(keys()[1].t - 0.5) < 0.01 && std::abs(keys()[1].value - 0.5) < 0.02);
        QCOMPARE(rig.steps(), 1);

        click(&editor->canvas(), editor->placeOfKey(0));
        QCOMPARE(rig.steps(), 1);
        drag(&editor->canvas(), editor->placeOfKey(2), editor->placeOfKey(2) + QPointF(12, 136));
        QVERIFY(keys()[2] == (CurveKey{1, 0}));
        click(&editor->canvas(), editor->placeOfKey(1), Qt::RightButton);
        QVERIFY(keys() == Curve::line(1, 0).keys);
        QCOMPARE(rig.steps(), 3);
    }

    void aKeyPassesItsNeighbor() {
        Effect effect = sampleEffect();
        effect.emitters[0].look.size.curve = {{{0, 1}, {0.2, 0}, {0.5, 1}, {1, 1}}};
        InspectorRig rig(effect);
        KeyEditor* editor = open(rig, "look.size.curve");
        click(&editor->canvas(), editor->placeOfKey(1));
        type(partOf(editor, "Time of the key"), "70");
        type(partOf(editor, "Value of the key"), "2,5");
        QVERIFY(rig.emitter().look.size.curve == (Curve{{{0, 1}, {0.5, 1}, {0.7, 2.5}, {1, 1}}}));
    }

    void theKeyboardDoesItAll() {
        InspectorRig rig;
        QWidget* canvas = &open(rig, "look.size.curve")->canvas();
        for (const Qt::Key key : {Qt::Key_Insert, Qt::Key_Down, Qt::Key_S})
            press(canvas, key);
        press(canvas, Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(rig.emitter().look.size.curve == (Curve{{{0, 1}, {0.51, 0.99, true}, {1, 1}}}));
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Delete, Qt::Key_Delete})
            press(canvas, key);
        QVERIFY(rig.emitter().look.size.curve == (Curve{{{0.51, 0.99, true}, {1, 1}}}));
    }

    void readyShapesAreOneClick() {
        InspectorRig rig;
        click(partOf(open(rig, "look.opacity.curve"), "Ready shapes, copy and paste"));
        chooseFromMenu("Fall");
        QVERIFY(rig.emitter().look.opacity.curve == Curve::line(1, 0));
        QVERIFY(!openMenu());
    }

    void curvesPasteIntoAnotherWindowIfTheyFit() {
        Effect effect = sampleEffect();
        const Curve curve{{{0, -1.0 / 3}, {0.1, 1e-20, true}, {1, 2}}};
        effect.emitters[0].look.rotation.curve = curve;
        InspectorRig source(effect);
        press(&open(source, "look.rotation.curve")->canvas(), Qt::Key_C, Qt::ControlModifier);
        InspectorRig target;
        press(&open(target, "look.size.curve")->canvas(), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(target.steps(), 0);
        QVERIFY(!noteOf(target.editor("look.size.curve")).isEmpty());
        QVERIFY(openContextMenu(target.editor("look.rotation.curve")));
        chooseFromMenu("Paste");
        QVERIFY(target.emitter().look.rotation.curve == curve);
    }

    void theClipboardIsNotTrusted() {
        for (const char* text :
             {"", "[]", "{", R"({"curve":[]})", R"({"curve":[[0]]})", R"({"curve":[[2,1]]})",
              R"({"curve":[[1,1],[0,1]]})", R"({"curve":[["0",1]]})", R"({"color":[1,1,1,1]})"})
            QVERIFY2(!decodeValue(text, FieldKind::Curve), text);
        QVERIFY(!decodeValue(R"({"gradient":[[0,[2,0,0,1]]]})", FieldKind::Gradient));
    }

    void gradientStopsAreAddedColoredAndMoved() {
        InspectorRig rig;
        KeyEditor* editor = open(rig, "look.color");
        const auto stops = [&] { return rig.emitter().look.color.stops; };
        click(&editor->canvas(), (editor->placeOfKey(0) + editor->placeOfKey(1)) / 2);
        type(partOf(editor, "Color in hexadecimal"), "#ff000033");
        QVERIFY(stops()[1].color == (Color{1, 0, 0, 0.2}));
        drag(&editor->canvas(), editor->placeOfKey(1), editor->placeOfKey(1) - QPointF(70, 0),
             Qt::ControlModifier);
        QCOMPARE(stops()[1].t, 0.25);

        QWidget* hue = partOf(editor, "Hue");
        drag(hue, {6, 8}, {6 + (hue->width() - 12) / 3.0, 8});
        QVERIFY(stops()[1].color.g == 1 && stops()[1].color.r < 0.03 && stops()[1].color.a == 0.2);
        QCOMPARE(rig.steps(), 4);
        type(partOf(editor, "Color in hexadecimal"), "#nope");
        QVERIFY(!noteOf(rig.editor("look.color")).isEmpty());
        QCOMPARE(rig.steps(), 4);
    }

    void theLibraryKeepsTheUsersGradients() {
        InspectorRig rig;
        QWidget* library = partOf(open(rig, "look.color"), "Gradient library, copy and paste");
        click(library);
        chooseFromMenu("Fire");
        const Gradient fire = rig.emitter().look.color;
        QVERIFY(fire.stops.front().color.r == 1 && fire.stops.back().color.a == 0);
        click(library);
        chooseFromMenu("Save to Library…");
        type(rig.inspector.findChild<QInputDialog*>()->findChild<QLineEdit*>(), "a/b <i>");
        QCOMPARE(userGradients().size(), 1U);

        rig.document.select({ItemKind::Emitter, 1});
        click(library);
        chooseFromMenu("a/b <i>");
        QVERIFY(rig.effect().emitters[1].look.color == fire);
        removeUserGradient("a/b <i>");
        QVERIFY(userGradients().empty());
    }
};

DRIFTLESS_TEST(KeyEditorTest)

} // namespace driftless::forms

#include "key_editor_test.moc"
