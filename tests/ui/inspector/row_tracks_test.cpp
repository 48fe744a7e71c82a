#include "core/effect/driven_properties.h"
#include "core/effect/edits.h"
#include "core/effect/validate.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/form_driver.h"
#include "ui/document/keying.h"
#include "ui/forms/drive_dialog.h"
#include "ui/forms/form_edits.h"
#include "ui/forms/parameter_edits.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QUndoStack>

namespace driftless::forms {

class RowTracksTest : public QObject {
    Q_OBJECT

    static Value shownBy(QWidget* editor) { return qobject_cast<ValueEditor*>(editor)->value(); }
    static bool isKeyHere(InspectorRig& rig, const std::string& path) {
        return qobject_cast<QAbstractButton*>(rig.control(path, "key"))->isChecked();
    }
    static std::vector<TrackKey> numberKeys(std::initializer_list<std::pair<double, double>> pairs) {
        std::vector<TrackKey> keys;
        for (const auto& [at, value] : pairs)
            keys.push_back({at, {{value}}});
        return keys;
    }

    static void chooseOnRow(InspectorRig& rig, const std::string& path, const QString& entry) {
        openContextMenu(rig.editor(path)->parentWidget());
        chooseFromMenu(entry);
    }
    static DriveDialog* openDialog() { return qobject_cast<DriveDialog*>(QApplication::activeModalWidget()); }
    static void confirm() {
        click(openDialog()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok));
    }

    /// Every property below `path` that can have a track, each with an effect in which its blocks are on.
    static void forEachTrackable(const Effect& effect, const std::string& path,
                                 const std::function<void(const Effect&, const std::string&)>& visit) {
        for (const Field& field : nodeAt(effect, path)->fields()) {
            if (field.key == "tracks" || !nodeAt(effect, path)->has(field))
                continue;
            Effect inner = effect;
            if (field.isNested() && field.kind != FieldKind::Object)
                addBlock(inner, pathOf(path, field), {});
            if (field.isNested())
                forEachTrackable(inner, pathOf(path, field, 0), visit);
            else if (canBeTracked(field, nodeAt(effect, path)->get(field)))
                visit(effect, pathOf(path, field));
        }
    }

private slots:
    void aKeyedRowShowsAndEditsItsValueAtThePlayhead() {
        InspectorRig rig;
        QVERIFY(!rig.control("capacity", "key")->isVisible());
        rig.playback.seek(1);
        click(rig.control("emission.rate", "key"));
        QVERIFY(isKeyHere(rig, "emission.rate"));
        rig.playback.seek(3);
        QVERIFY(!isKeyHere(rig, "emission.rate"));
        QWidget* rate = rig.editor("emission.rate");
        type(rate, "30");
        QVERIFY(rig.emitter().tracks.at(0).keys == numberKeys({{1, 10}, {3, 30}}));
        QCOMPARE(rig.emitter().emission.rate, 10);
        QCOMPARE(rig.steps(), 2);
        rig.playback.seek(2 + rig.effect().duration);
        QCOMPARE(std::get<double>(shownBy(rate)), 20);

        for (const double time : {1, 3}) {
            rig.playback.seek(time);
            click(rig.control("emission.rate", "key"));
        }
        QVERIFY(rig.emitter().tracks.empty());
        QCOMPARE(rig.emitter().emission.rate, 30);
    }

    void aKeyIsInTheTimeOfItsGroupAfterThePrewarm() {
        Effect effect = sampleEffect();
        effect.prewarm = 0.5;
        effect.groups = {{.name = "late", .timeOffset = 1, .speed = 2}};
        effect.emitters[0].group = "late";
        effect.emitters[0].emission.bursts = {{.count = 7}};
        InspectorRig rig(effect);
        rig.playback.seek(2);
        click(rig.control("emission.bursts[0].count", "key"));
        QVERIFY(rig.emitter().emission.bursts[0].tracks.at(0).keys == numberKeys({{3, 7}}));
    }

    void recordingKeysEachEditAndPauses() {
        InspectorRig rig;
        Keying::of(rig.document).setRecording(true);
        rig.playback.seek(2);
        type(rig.editor("motion.spread"), "40");
        type(rig.editor("capacity"), "50");
        click(rig.editor("enabled")->focusProxy());
        QCOMPARE(rig.emitter().tracks.size(), 2U);
        QVERIFY(rig.emitter().tracks[0].keys == numberKeys({{0, 0}, {2, 40}}));
        QCOMPARE(rig.emitter().motion.spread, 0);
        QCOMPARE(rig.emitter().capacity, 50);
        QVERIFY(rig.emitter().enabled);
        QVERIFY(shownBy(rig.editor("enabled")) == Value(false));
        rig.playback.play();
        type(rig.editor("motion.spread"), "60");
        QVERIFY(!rig.playback.isPlaying());
    }

    void allSelectedItemsGetTheKey() {
        InspectorRig rig;
        rig.document.selectAll({{ItemKind::Emitter, 1}, {ItemKind::Emitter, 0}});
        click(rig.control("emission.rate", "key"));
        rig.playback.seek(1);
        type(rig.editor("emission.rate"), "30");
        for (const std::size_t emitter : {0U, 1U})
            QVERIFY(rig.effect().emitters[emitter].tracks.at(0).keys == numberKeys({{0, 10}, {1, 30}}));
    }

    void aTrackGoesWithItsProperty() {
        InspectorRig rig;
        click(rig.control("motion.orbit", "switch"));
        click(rig.control("motion.orbit.speed", "key"));
        click(rig.control("lifetime", "key"));
        QCOMPARE(rig.emitter().tracks.size(), 2U);
        click(rig.control("motion.orbit", "switch"));
        type(rig.editor("lifetime"), "forever");
        QVERIFY(rig.emitter().tracks.empty());
    }

    void aRowIsDrivenChangedAndFreed() {
        InspectorRig rig;
        chooseOnRow(rig, "emission.rate", "Drive by…");
        QVERIFY(openDialog() != nullptr);
        type(partOf(openDialog(), "Name"), "a=b", Qt::Key_Tab);
        confirm();
        QVERIFY(openDialog()->findChild<QLabel*>("driveError")->text().contains("equals"));
        type(partOf(openDialog(), "Name"), "heat", Qt::Key_Tab);
        confirm();
        QCOMPARE(rig.steps(), 1);
        QVERIFY(rig.effect().parameters == std::vector<Parameter>{{"heat"}});
        QVERIFY(rig.emitter().tracks.at(0) ==
                (Track{"emission.rate", "heat", TrackMode::Multiply, numberKeys({{0, 0}, {2, 2}})}));
        QCOMPARE(rig.control("emission.rate", "driver")->accessibleName(), "Driven by heat");

        click(rig.control("emission.rate", "driver"));
        QVERIFY(openDialog() != nullptr);
        press(partOf(openDialog(), "Mode"), Qt::Key_Down);
        settle();
        QTRY_VERIFY(partOf(openDialog(), "At 2") != nullptr);
        type(partOf(openDialog(), "At 2"), "50", Qt::Key_Tab);
        confirm();
        QVERIFY(rig.emitter().tracks.at(0) ==
                (Track{"emission.rate", "heat", TrackMode::Set, numberKeys({{0, 0}, {2, 50}})}));
        QVERIFY(!rig.editor("emission.rate")->isEnabled());
        QVERIFY(!rig.control("emission.rate", "key")->isVisible());

        chooseOnRow(rig, "emission.rate", "Stop Driving by heat");
        QVERIFY(rig.emitter().tracks.empty());
        QVERIFY(rig.editor("emission.rate")->isEnabled());
        QVERIFY(!rig.control("emission.rate", "driver")->isVisible());
    }

    void everySuggestionIsValidAndChangesNothingAtTheDefault() {
        Effect start = sampleEffect();
        start.groups = {{"group"}};
        identifyItems(start);
        int checked = 0;
        const auto check = [&](const Effect& before, const std::string& path) {
            const TrackedProperty property = *TrackedProperty::at(path);
            const Field& field = *fieldAt(before, path)->field;
            const Value own = fieldAt(before, path)->owner.get(field);
            for (const ParameterType type : typesThatDrive(field)) {
                const Parameter parameter = newParameterFor(before, property, type);
                const std::vector<TrackMode> modes = modesThatDrive(field, own, type, true);
                for (const TrackMode mode : modes) {
                    Effect effect = before;
                    effect.parameters = {parameter};
                    const Track track =
                        property.addTrack(effect, {property.name, parameter.name, mode,
                                                   suggestedKeys(field, own, parameter, mode)});
                    if (track.keys.empty() &&
                        (mode != modes.front() || type != typesThatDrive(field).front()))
                        continue;
                    QVERIFY2(!hasErrors(validate(effect)), path.c_str());
                    const Parts driven = track.keys.empty()
                                             ? partsOf(parameter.defaultValue, field.kind, mode)
                                             : keyedValue(track, field.kind, parameter.defaultValue.parts[0]);
                    const Parts result = combined(partsOf(own), driven, mode);
                    for (std::size_t part = 0; part < partCountOf(field.kind); ++part)
                        QVERIFY2(std::abs(result[part] - partsOf(own)[part]) < 1e-12, path.c_str());
                    ++checked;
                }
            }
        };
        for (const char* item : {"emitters[0]", "colliders[0]", "fields[0]", "groups[0]"})
            forEachTrackable(start, item, check);
        QVERIFY(checked > 300);
    }
};

DRIFTLESS_TEST(RowTracksTest)

} // namespace driftless::forms

#include "row_tracks_test.moc"
