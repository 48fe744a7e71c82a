#include "core/analysis/ledger_recorder.h"
#include "core/gravity/gravity_system.h"
#include "core/sim/simulation.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/form_driver.h"
#include "ui/document/new_items.h"
#include "ui/gravity/generate_dialog.h"
#include "ui/gravity/threshold_band.h"

#include <QLabel>
#include <QTest>
#include <QUndoStack>

namespace driftless::forms {

class GravityFormTest : public QObject {
    Q_OBJECT

    using Border = ThresholdBand::Border;

    static QString labelText(const QWidget& window, const char* name) {
        return window.findChild<QLabel*>(name)->text();
    }

private slots:
    void theEnergiesFollowAtOnce() {
        InspectorRig rig;
        rig.document.select({ItemKind::Gravity});
        QCOMPARE(labelText(rig.inspector, "mergeEnergy"), "= 10 J");
        type(rig.editor("systemSpeedLimit"), "20");
        type(rig.editor("splitThresholdFactor"), "1.5");
        QCOMPARE(labelText(rig.inspector, "mergeEnergy"), "= 40 J");
        QCOMPARE(labelText(rig.inspector, "splitEnergy"), "= 300 J");
    }

    void crossedFactorsAreExplainedNotAccepted() {
        InspectorRig rig;
        rig.document.select({ItemKind::Gravity});
        for (const auto& [key, text] :
             {std::pair("mergeThresholdFactor", "0.9"), {"splitThresholdFactor", "0.1"}}) {
            type(rig.editor(key), text);
            QVERIFY(noteOf(rig.editor(key)).contains("cannot be above the split factor"));
        }
        QCOMPARE(rig.steps(), 0);
    }

    void theBordersAreDraggedAndNeverCross() {
        InspectorRig rig;
        rig.document.select({ItemKind::Gravity});
        settle();
        auto* band = rig.inspector.findChild<ThresholdBand*>();
        drag(band, band->placeOf(Border::Split),
             (band->placeOf(Border::Merge) + band->placeOf(Border::Split)) / 2);
        QCOMPARE(rig.effect().gravity->splitThresholdFactor, 0.5);
        drag(band, band->placeOf(Border::Merge), band->placeOf(Border::Split) + QPointF(30, 0));
        QCOMPARE(rig.effect().gravity->mergeThresholdFactor, 0.5);
        QCOMPARE(rig.steps(), 2);
        press(band, Qt::Key_Left);
        QVERIFY(rig.effect().gravity->mergeThresholdFactor < 0.5);
    }

    void contactsAreMarkedOnTheBand() {
        Effect effect;
        effect.gravity.emplace().bodies.edit() = {{{-0.2, 0}, {1, 0}, 1, 0.1}, {{0.2, 0}, {-1, 0}, 1, 0.1}};
        InspectorRig rig(effect);
        rig.document.select({ItemKind::Gravity});
        auto* band = rig.inspector.findChild<ThresholdBand*>();
        settle();
        const QImage bare = band->grab().toImage();
        rig.playback.seek(0.5);
        QTRY_COMPARE_WITH_TIMEOUT(band->contactCount(), 1U, 60'000);
        QVERIFY(band->grab().toImage() != bare);
    }

    void generateIsOneStepAndMakesRoom() {
        InspectorRig rig;
        rig.document.select({ItemKind::Gravity});
        click(rig.inspector.findChild<QWidget*>("generateBodies"));
        auto* dialog = rig.inspector.findChild<GenerateDialog*>();
        type(dialog->findChild<QWidget*>("systemSpeedLimit"), "4");
        type(dialog->findChild<QWidget*>("splitThresholdFactor"), "0.75");
        type(dialog->findChild<QWidget*>("mergeThresholdFactor"), "0.25");
        QCOMPARE(labelText(*dialog, "splitEnergy"), "= 6 J");
        type(dialog->findChild<QWidget*>("count"), "9000", Qt::Key_Shift);
        click(dialog->findChild<QWidget*>("generate"));

        const Gravity& gravity = *rig.effect().gravity;
        QVERIFY(rig.effect().emitters.back().emission.bursts.at(0).count == Range(9000));
        QVERIFY(gravity.resolvedCapacity() == 18000 && gravity.bodies.empty());
        QVERIFY(gravity.mergeEnergyThreshold() == 2 && gravity.splitEnergyThreshold() == 6);
        rig.document.undoStack()->undo();
        QVERIFY(rig.effect() == sampleEffect());
    }

    void generateKeepsThePaceAndGoesOnFromTheLastCloud() {
        Document document;
        for (const char* count : {"2000", "4000"}) {
            GenerateDialog dialog(document);
            showAndActivate(dialog);
            type(dialog.findChild<QWidget*>("count"), count);
            click(dialog.findChild<QWidget*>("generate"));
        }
        const BodyCloud standard;
        const BodyCloud cloud = cloudIn(document.effect()).value();
        QCOMPARE(cloud.gravitationalConstant * 4000,
                 standard.gravitationalConstant * static_cast<double>(standard.count));
        QCOMPARE(document.effect().tickRate, Effect().tickRate);
        QCOMPARE(std::ranges::count_if(document.effect().emitters,
                                       [](const Emitter& it) { return it.body.has_value(); }),
                 1);
    }

    void generateStopsAtARefusedValue() {
        Document document;
        GenerateDialog dialog(document);
        showAndActivate(dialog);
        type(dialog.findChild<QWidget*>("count"), "-3", Qt::Key_Shift);
        click(dialog.findChild<QWidget*>("generate"));
        QVERIFY(dialog.isVisible() && !document.effect().gravity);
        QVERIFY(!noteOf(dialog.findChild<QWidget*>("count")).isEmpty());
    }

    void aFirstCloudReplacesOnlyAnUntouchedFountain() {
        Effect untouched = starterEffect();
        Effect touched = untouched;
        touched.emitters[0].emission.rate = 100;
        for (Effect* effect : {&untouched, &touched})
            addBodyCloud(*effect, {});
        QVERIFY(untouched.emitters.size() == 1 && untouched.emitters[0].body);
        QCOMPARE(touched.emitters.size(), 2U);
    }

    void theDefaultCloudKeepsItsEnergyForTwentySeconds() {
        for (const std::int64_t seed : {1, 2, 3, 4, 5}) {
            Effect effect = starterEffect();
            effect.seed = seed;
            addBodyCloud(effect, {});
            QVERIFY(effect.duration > 2 * fallTimeOf({}));
            LedgerRecorder recorder(effect, true);
            while (recorder.sampleNext(nanosOf(20), {})) {
            }
            QVERIFY(recorder.recording().verdict() == LedgerVerdict::Holds);
            QVERIFY2(recorder.recording().worst.energy < 0.01,
                     qPrintable(QString::number(recorder.recording().worst.energy)));
        }
    }

    void theDefaultCloudMergesBouncesAndSplitsWithinSeconds() {
        for (const std::int64_t seed : {1, 2, 3}) {
            Effect effect;
            effect.seed = seed;
            addBodyCloud(effect, {});
            Simulation simulation(compile(effect));
            simulation.advance(3);
            const GravitySystem& system = *simulation.gravity();
            const GravityCounters& counters = system.counters();
            QVERIFY(counters.merges >= 20 && counters.bounces >= 20 && counters.splits >= 20);
            std::int64_t near = 0;
            for (std::size_t index = 0; index < system.size(); ++index)
                near += length(system.body(index).position) < 1.5 * BodyCloud().radius ? 1 : 0;
            QVERIFY(near > BodyCloud().count / 2);
        }
    }
};

DRIFTLESS_TEST(GravityFormTest)

} // namespace driftless::forms

#include "gravity_form_test.moc"
