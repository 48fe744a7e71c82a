#include "tests/support/test_registry.h"
#include "tests/ui/support/form_driver.h"
#include "ui/forms/form_settings.h"
#include "ui/widgets/editor_row.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTest>
#include <QUndoStack>

namespace driftless::forms {

class InspectorTest : public QObject {
    Q_OBJECT

    static QString textOf(const QWidget* editor) {
        return qobject_cast<QLineEdit*>(editor->focusProxy())->text();
    }
    static EditorRow* rowOf(const QWidget* editor) {
        return qobject_cast<EditorRow*>(editor->parentWidget());
    }
    static void search(InspectorRig& rig, const QString& text) {
        type(rig.inspector.findChild<QLineEdit*>("inspectorSearch"), text);
    }

private slots:
    void cleanup() {
        FormSettings::instance().setShowsPixels(false);
        QSettings().remove("forms");
    }

    void aWrongValueIsExplainedAndChangesNothing() {
        InspectorRig rig;
        QWidget* drag = rig.editor("motion.drag");
        type(drag, "-1", Qt::Key_Tab);
        QCOMPARE(noteOf(drag), "Must be at least 0 /s.");
        QCOMPARE(textOf(drag), "0");
        type(rig.editor("name"), "Smoke");
        QVERIFY(noteOf(rig.editor("name")).contains("already"));
        QCOMPARE(textOf(rig.editor("name")), "Fire");
        QVERIFY(rig.effect() == sampleEffect() && !rig.document.isModified());
        type(drag, "2");
        QCOMPARE(noteOf(drag) + noteOf(rig.editor("name")), "");
    }

    void anErrorElsewhereIsNamed() {
        Effect effect = sampleEffect();
        effect.emitters[1].emission.bursts = {{4}};
        InspectorRig rig(effect);
        rig.document.select({});
        type(rig.editor("duration"), "2");
        QVERIFY(noteOf(rig.editor("duration")).contains("burst"));
        QCOMPARE(textOf(rig.editor("duration")), "5");
    }

    void aWarningStandsBesideItsField() {
        InspectorRig rig;
        QWidget* delay = rig.editor("emission.delay");
        type(delay, "9");
        QTRY_VERIFY_WITH_TIMEOUT(noteOf(delay).contains("never opens"), 30'000);
    }

    void oneDragIsOneStep() {
        InspectorRig rig;
        QWidget* rate = rig.editor("emission.rate");
        drag(rate, {20, 10}, {60, 10});
        QCOMPARE(rig.emitter().emission.rate, 30.0);
        drag(rowOf(rate), {30, 12}, {70, 12});
        QCOMPARE(rig.emitter().emission.rate, 50.0);
        QCOMPARE(rig.steps(), 2);
        rig.document.undoStack()->undo();
        QCOMPARE(textOf(rate), "30");
    }

    void aHeldKeyIsOneStep() {
        InspectorRig rig;
        QWidget* rate = rig.editor("emission.rate")->focusProxy();
        for (int repeat = 0; repeat < 3; ++repeat)
            QTest::keyPress(rate, Qt::Key_Up);
        QTest::keyRelease(rate, Qt::Key_Up);
        press(rate, Qt::Key_Up);
        QCOMPARE(rig.emitter().emission.rate, 14.0);
        QCOMPARE(rig.steps(), 2);
    }

    void changedValuesAreMarkedAndReset() {
        InspectorRig rig;
        QWidget* spread = rig.editor("motion.spread");
        QVERIFY(!rowOf(spread)->isMarked());
        type(spread, "40");
        QVERIFY(rowOf(spread)->isMarked());
        click(rowOf(spread), QPointF(labelInset(0) - 7, 14));
        QCOMPARE(rig.emitter().motion.spread, 0.0);
        type(spread, "50");
        QVERIFY(openContextMenu(rowOf(spread)));
        chooseFromMenu("Reset to Default");
        QVERIFY(rig.effect() == sampleEffect());
    }

    void rowsComeWithTheValuesTheyDependOn() {
        InspectorRig rig;
        QVERIFY(!rig.editor("shape.from"));
        press(rig.editor("shape.type"), Qt::Key_Down);
        QVERIFY(rig.shows("shape.from") && !rig.shows("shape.outwardTurn"));
        click(rig.editor("shape.outward")->focusProxy());
        QVERIFY(rig.shows("shape.outwardTurn"));
    }

    void advancedRowsAreTuckedAwayUnlessChanged() {
        Effect effect = sampleEffect();
        effect.emitters[0].motion.quadraticDrag = 1;
        InspectorRig rig(effect);
        QVERIFY(rig.shows("motion.quadraticDrag") && !rig.shows("motion.maxSpeed"));
        type(rig.inspector.findChild<QWidget*>("emitters[0].motion.quadraticDrag"), "0");
        QVERIFY(rig.shows("motion.quadraticDrag"));
        click(rig.control("motion", "more"));
        QVERIFY(rig.shows("motion.maxSpeed"));
    }

    void searchFindsRowsWhereverTheyHide() {
        InspectorRig rig;
        search(rig, "DRAG");
        QVERIFY(rig.shows("motion.drag") && rig.shows("motion.quadraticDrag"));
        QVERIFY(!rig.shows("motion.speed") && !rig.shows("look"));
        search(rig, "opacity start");
        QVERIFY(rig.shows("look.opacity.start") && !rig.shows("look.size.start"));
        search(rig, "segments");
        QVERIFY(rig.shows("look.trail"));
        search(rig, "weight");
        QVERIFY(rig.shows("motion.acceleration"));
        press(rig.inspector.findChild<QLineEdit*>("inspectorSearch"), Qt::Key_Escape);
        QVERIFY(rig.shows("motion.speed") && !rig.shows("motion.quadraticDrag"));
    }

    void searchKnowsOtherToolsWords() {
        InspectorRig rig;
        search(rig, "gravity");
        QVERIFY(rig.shows("motion.acceleration"));
        QVERIFY(!rig.shows("motion.speed"));
        search(rig, "scale");
        QVERIFY(rig.shows("look.size.start"));
        search(rig, "alpha start");
        QVERIFY(rig.shows("look.opacity.start"));
        QVERIFY(!rig.shows("look.size.start"));
    }

    void aHeaderFoldsInSightDuringASearchAndNotBeyond() {
        InspectorRig rig;
        search(rig, "drag");
        click(rig.inspector.findChild<QWidget*>("emitters[0].motion"));
        QVERIFY(!rig.shows("motion.drag"));
        search(rig, "");
        QVERIFY(rig.shows("motion.drag"));
    }

    void whateverNeedsAPathGetsOne() {
        for (const std::string block : {"ride", "motion.follow", "shape.type"}) {
            InspectorRig rig;
            if (block == "shape.type")
                press(rig.editor(block), Qt::Key_End);
            else
                click(rig.control(block, "switch"));
            QCOMPARE(rig.steps(), 1);
            QCOMPARE(rig.effect().paths.size(), 1U);
            click(rig.control(block == "ride" ? "motion.follow" : "ride", "switch"));
            QCOMPARE(rig.steps(), 2);
            QCOMPARE(rig.effect().paths.size(), 1U);
        }
    }

    void searchReadsChoicesAndHelpTogether() {
        Effect effect = sampleEffect();
        effect.emitters[0].collision.response = CollisionResponse::Bounce;
        InspectorRig rig(effect);
        search(rig, "bounc");
        QVERIFY(rig.shows("collision.response") && rig.shows("collision.restitution") &&
                rig.shows("collision.friction"));
        search(rig, "ounc");
        QVERIFY(rig.shows("collision.response") && !rig.shows("collision.restitution"));
    }

    void aJumpToASectionHoldsForOtherEmitters() {
        InspectorRig rig;
        rig.inspector.resize(330, 400);
        const auto distanceFromTop = [&](const char* section) {
            const QWidget* view = rig.inspector.findChildren<QScrollArea*>().back()->viewport();
            settle();
            return rig.inspector.findChild<QWidget*>(section)->mapTo(view, QPoint()).y();
        };
        click(rig.inspector.findChild<QWidget*>("jump:look"));
        QCOMPARE(distanceFromTop("emitters[0].look"), 0);
        rig.document.edit(
            "Add",
            [](Effect& effect) {
                effect.emitters.push_back({.name = "New", .emission = {.bursts = {{}, {}}}});
            },
            Selection{ItemKind::Emitter, 3});
        QCOMPARE(distanceFromTop("emitters[3].look"), 0);
        rig.document.select({ItemKind::Emitter, 1});
        QCOMPARE(distanceFromTop("emitters[1].look"), 0);
    }

    void severalItemsAreEditedAtOnce() {
        InspectorRig rig({.groups = {{.name = "g"}},
                          .emitters = {{.name = "a", .position = {1, 2}, .lifetime = 3},
                                       {.name = "b", .position = {4, 5}}}});
        const auto isMixed = [&](const char* path) {
            const QWidget* cover = rig.editor(path)->findChild<QWidget*>("mixedCover");
            return cover != nullptr && cover->isVisible();
        };
        rig.document.selectAll({{ItemKind::Emitter, 1}, {ItemKind::Emitter, 0}});
        QVERIFY(!rig.shows("name"));
        QVERIFY(isMixed("lifetime"));
        QVERIFY(!isMixed("motion.drag"));
        click(partOf(rowOf(rig.editor("lifetime")), "Give all the value of the current item"));
        QCOMPARE(rig.effect().emitters[1].lifetime.max, 3);
        QVERIFY(!isMixed("lifetime"));

        type(rig.editor("position"), "7");
        QCOMPARE(rig.effect().emitters[0].position, (Vec2{7, 2}));
        QCOMPARE(rig.effect().emitters[1].position, (Vec2{7, 5}));
        click(rig.control("motion.orbit", "switch"));
        QVERIFY(rig.effect().emitters[1].motion.orbit);
        QCOMPARE(rig.steps(), 3);

        rig.document.selectAll({{ItemKind::Group, 0}, {ItemKind::Emitter, 0}});
        QVERIFY(rig.shows("position"));
        QVERIFY(!rig.shows("lifetime"));
    }

    void anItemInThePlaceOfADeletedOneStartsWithAFreshForm() {
        Effect effect = sampleEffect();
        effect.emitters[0].lifetime = {1, 2};
        effect.emitters[1].lifetime = 3;
        InspectorRig rig(effect);
        QVERIFY(rig.editor("lifetime"));
        rig.document.edit("Delete", [](Effect& edited) { edited.emitters.erase(edited.emitters.begin()); });
        type(rig.editor("lifetime"), "0.4");
        QCOMPARE(rig.emitter().lifetime.max, 0.4);
    }

    void openingAnEffectEndsTheSearch() {
        InspectorRig rig;
        search(rig, "drag");
        QVERIFY(!rig.shows("motion.speed"));
        rig.document.reset(sampleEffect());
        QVERIFY(rig.shows("motion.speed"));
    }

    void foldingIsRemembered() {
        {
            InspectorRig rig;
            click(rig.inspector.findChild<QWidget*>("emitters[0].emission"));
            QVERIFY(!rig.shows("emission.rate"));
        }
        InspectorRig rig;
        rig.document.select({ItemKind::Emitter, 1});
        QVERIFY(!rig.shows("emission.rate") && rig.shows("motion.drag"));
    }

    void updatesKeepTheWidgetsTheFocusTheTypingAndTheScroll() {
        InspectorRig rig;
        QWidget* drag = rig.editor("motion.drag");
        type(drag, "1.2", Qt::Key_Shift);
        const QScrollBar* bar = rig.inspector.findChildren<QScrollArea*>().back()->verticalScrollBar();
        const int place = bar->value();
        const qsizetype widgets = rig.inspector.findChildren<QWidget*>().size();
        QVERIFY(place > 0);
        rig.document.edit("Move", [](Effect& effect) { effect.emitters[0].position.x = 3; });
        QCOMPARE(textOf(drag), "1.2");
        rig.document.select({ItemKind::Emitter, 1});
        settle();
        QCOMPARE(drag->objectName(), "emitters[1].motion.drag");
        QVERIFY(drag->hasFocus());
        QCOMPARE(bar->value(), place);
        QCOMPARE(rig.inspector.findChildren<QWidget*>().size(), widgets);
        press(drag, Qt::Key_Tab);
        QVERIFY(rig.effect().emitters[1].motion.drag == Range(0));
    }

    void tabGoesDownTheForm() {
        InspectorRig rig;
        press(rig.editor("shape.type"), Qt::Key_Down);
        press(rig.editor("shape.type"), Qt::Key_Tab);
        QVERIFY(rig.editor("shape.from")->hasFocus());
    }

    void lengthsMayBeInPixels() {
        InspectorRig rig;
        FormSettings::instance().makePixelsAction(&rig.inspector)->trigger();
        QCOMPARE(textOf(rig.editor("look.size.start")), "10");
        type(rig.editor("look.size.start"), "35");
        type(rig.editor("emission.perMeter"), "0.5");
        type(rig.editor("motion.drag"), "2");
        QVERIFY(rig.emitter().look.size.start == Range(0.35) && rig.emitter().motion.drag == Range(2));
        QCOMPARE(rig.emitter().emission.perMeter, 50.0);
    }

    void aNewNameReachesWhatRefersToIt() {
        Effect effect = sampleEffect();
        effect.emitters[1].children = {{.emitter = "Fire"}};
        effect.fields[0].emitters = {"Fire"};
        InspectorRig rig(effect);
        type(rig.editor("name"), "<b>Blaze</b>");
        QCOMPARE(rig.effect().emitters[1].children[0].emitter, "<b>Blaze</b>");
        QCOMPARE(rig.effect().fields[0].emitters[0], "<b>Blaze</b>");
        QCOMPARE(rig.steps(), 1);
    }

    void bodiesBringGravity() {
        Effect effect = sampleEffect();
        effect.gravity.reset();
        InspectorRig rig(effect);
        click(rig.control("body", "switch"));
        QVERIFY(rig.emitter().body && rig.effect().gravity && rig.shows("body.mass"));
        rig.document.undoStack()->undo();
        QVERIFY(rig.effect() == effect);
    }

    void burstsAreAddedWithinTheCycleAndRemoved() {
        Effect effect = sampleEffect();
        effect.duration = 0.6;
        InspectorRig rig(effect);
        for (int burst = 0; burst < 5; ++burst)
            click(rig.control("emission.bursts", "add"));
        const std::vector<Burst> bursts = rig.emitter().emission.bursts;
        QCOMPARE(bursts.size(), 5U);
        QVERIFY(rig.shows("emission.bursts[4].time") && bursts[3].time < bursts[4].time);
        click(rig.control("emission.bursts[1]", "remove"));
        QVERIFY(rig.emitter().emission.bursts[1] == bursts[2] && !rig.shows("emission.bursts[4]"));
    }

    void aChildGetsAnIdleEmitterOrANewOne() {
        Effect effect = sampleEffect();
        effect.emitters[2].emission.rate = 0;
        InspectorRig rig(effect);
        click(rig.control("children", "add"));
        click(rig.control("children", "add"));
        QCOMPARE(rig.emitter().children.size(), 2U);
        QCOMPARE(rig.emitter().children[0].emitter, "Sparks");
        QCOMPARE(rig.emitter().children[1].emitter, rig.effect().emitters.at(3).name);
        press(rig.editor("children[0].emitter"), Qt::Key_Home);
        QVERIFY(noteOf(rig.editor("children[0].emitter")).contains("cycle"));
    }

    void nothingIsWiderThanTheInspector() {
        InspectorRig rig;
        search(rig, "e");
        settle();
        for (const QWidget* widget : rig.inspector.findChildren<QWidget*>())
            if (widget->isVisible())
                QVERIFY(widget->mapTo(&rig.inspector, widget->rect().topRight()).x() < rig.inspector.width());
    }
};

DRIFTLESS_TEST(InspectorTest)

} // namespace driftless::forms

#include "inspector_test.moc"
