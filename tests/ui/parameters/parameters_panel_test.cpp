#include "core/effect/track_values.h"
#include "core/sim/simulation.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/form_driver.h"
#include "tests/ui/support/shown_preview.h"
#include "ui/parameters/parameters_panel.h"
#include "ui/playback/live_inputs.h"

#include <QAction>
#include <QSlider>
#include <QUndoStack>

namespace driftless::forms {

class ParametersPanelTest : public QObject {
    Q_OBJECT

    /// The square's speed is multiplied by "pace".
    static Effect pacedSquare() {
        Effect effect = movingSquare();
        effect.parameters = {{"pace"}};
        effect.emitters[0].tracks = {{"motion.speed", "pace", TrackMode::Multiply}};
        return effect;
    }

    struct Rig : ShownPreview {
        explicit Rig(Effect start) : ShownPreview(std::move(start)) {
            showPictureOnly();
            parameters.resize(250, 700);
            showAndActivate(parameters);
        }

        QWidget* part(const QString& name) const { return parameters.findChild<QWidget*>(name); }
        QSlider* sliderOf(const QString& name) const {
            return part(name)->parentWidget()->findChild<QSlider*>();
        }

        ParametersPanel parameters{document, playback.inputs()};
    };

private slots:
    void aParameterIsAddedRenamedRetypedAndRemoved() {
        Rig rig(pacedSquare());
        click(rig.part("parameters[0]"));
        type(rig.part("parameters[0].name"), "speed");
        QVERIFY(rig.effect().emitters[0].tracks[0].parameter == "speed");
        type(rig.part("parameters[0].default"), "3");
        QVERIFY(noteOf(rig.part("parameters[0].default")).contains("range"));
        type(rig.part("parameters[0].default"), "0.5");
        type(rig.part("parameters[0].range"), "0.75");
        QCOMPARE(rig.effect().parameters[0].defaultValue.parts[0], 0.75);
        press(rig.part("parameters[0].type"), Qt::Key_Down);
        QCOMPARE(rig.effect().parameters[0].type, ParameterType::Color);
        QVERIFY(rig.effect().emitters[0].tracks.empty());

        rig.parameters.findChild<QAction*>("addSwitchParameter")->trigger();
        click(rig.part("parameters[1]:live")->focusProxy());
        click(rig.part("parameters[0]:remove"));
        QCOMPARE(rig.effect().parameters.size(), 1U);
        QVERIFY(rig.playback.inputs().value(0) == Numbers::ofSwitch(false));
        QCOMPARE(rig.undoSteps(), 6);
        rig.document.undoStack()->setIndex(0);
        QVERIFY(rig.effect() == pacedSquare());
    }

    void aLiveValuePlaysWithoutAnEditAndSurvivesEditsAndSeeks() {
        Effect effect = pacedSquare();
        // A field rules out direct seeks.
        effect.fields = {{.type = ForceFieldType::Attractor, .strength = 1e-6}};
        Rig rig(effect);
        rig.playback.seek(1);
        QCOMPARE(rig.colorAt({1, 0}), QColor(Qt::white));
        press(rig.sliderOf("parameters[0]:live"), Qt::Key_End);
        QCOMPARE(rig.colorAt({2, 0}), QColor(Qt::white));
        QCOMPARE(rig.undoSteps(), 0);
        rig.playback.seek(0.5);
        QCOMPARE(rig.colorAt({1, 0}), QColor(Qt::white));
        click(rig.part("parameters[0]"));
        type(rig.part("parameters[0].name"), "speed");
        QCOMPARE(rig.colorAt({1, 0}), QColor(Qt::white));
        type(rig.part("parameters[0].default"), "0");
        QCOMPARE(rig.colorAt({0, 0}), QColor(Qt::white));
    }

    void whilePlayingAValueReachesOnlyWhatComesAfter() {
        Effect effect = pacedSquare();
        effect.duration = 1000;
        effect.emitters[0].lifetime = 900;
        Rig rig(effect);
        QVERIFY(rig.settles());
        rig.playback.play();
        type(rig.part("parameters[0]:live"), "2");
        std::optional<std::pair<double, double>> paceAndSpeed;
        rig.playback.setProbe(&rig.parameters, [&](const ProbeContext& context) {
            return
                [&, seen = std::pair(context.simulation.parameter(0).parts[0],
                                     context.simulation.particle(0, 0)->velocity.x)] { paceAndSpeed = seen; };
        });
        QTRY_VERIFY_WITH_TIMEOUT(paceAndSpeed, playbackTimeout);
        QCOMPARE(paceAndSpeed->first, 2);
        QCOMPARE(paceAndSpeed->second, 1);
        rig.playback.pause();
        rig.playback.seek(1);
        QVERIFY(rig.settles());
        QCOMPARE(paceAndSpeed->second, 2);
    }

    void aPointHasAHandleThatIsNoEdit() {
        Effect effect = movingSquare();
        effect.parameters = {{"at", ParameterType::Point, numbersOf(Vec2{1, 1})}};
        effect.emitters[0].tracks = {{"position", "at"}};
        Rig rig(effect);
        rig.view.setOptions({});
        rig.pointer.drag(rig.at({1, 1}), rig.at({-1, 0.5}));
        QVERIFY(pointOf(rig.playback.inputs().value(0)) == (Vec2{-1, 0.5}));
        QCOMPARE(rig.undoSteps(), 0);
        rig.document.select({ItemKind::Emitter, 0});
        QCOMPARE(rig.handle("Position"), rig.at({-1, 0.5}));
        rig.showPictureOnly();
        QCOMPARE(rig.colorAt({-1, 0.5}), QColor(Qt::white));
        openContextMenu(rig.part("parameters[0]:live")->parentWidget());
        chooseFromMenu("Make This the Default");
        QVERIFY(pointOf(rig.effect().parameters[0].defaultValue) == (Vec2{-1, 0.5}));
    }

    void aVariantTakesValuesAndColors() {
        Effect effect = pacedSquare();
        effect.emitters[0].look.color = {{{0, {1, 0, 0, 1}}}};
        Rig rig(effect);
        rig.playback.seek(1);
        click(rig.part("addVariant"));
        type(rig.part("variants[0].name"), "cyan");
        QSlider* hue = rig.sliderOf("variants[0].recolor.hue");
        drag(hue, hue->rect().center(), QPointF(hue->width(), hue->height() / 2.0));
        QCOMPARE(rig.undoSteps(), 3);
        QCOMPARE(rig.colorAt({1, 0}), QColor(Qt::cyan));
        type(rig.part("parameters[0]:live"), "2");
        click(rig.part("takeLiveValues"));
        QVERIFY(rig.effect().variants.at(0) == (Variant{"cyan", {{"pace", {{2}}}}, {.hue = 180}}));

        press(rig.part("variantPicker"), Qt::Key_Up);
        QCOMPARE(rig.colorAt({1, 0}), QColor(Qt::red));
        press(rig.part("variantPicker"), Qt::Key_Down);
        QCOMPARE(rig.colorAt({2, 0}), QColor(Qt::cyan));
        click(rig.part("removeVariant"));
        QVERIFY(rig.effect() == effect);
        QCOMPARE(rig.colorAt({1, 0}), QColor(Qt::red));
    }
};

DRIFTLESS_TEST(ParametersPanelTest)

} // namespace driftless::forms

#include "parameters_panel_test.moc"
