#include "core/effect/node.h"
#include "core/effect/validate.h"
#include "core/format/effect_file.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/form_driver.h"
#include "ui/forms/field_search.h"
#include "ui/forms/form_edits.h"
#include "ui/forms/node_form.h"
#include "ui/style/wording.h"
#include "ui/widgets/sprite_grid.h"

#include <QTemporaryDir>
#include <QTest>
#include <QUndoStack>

namespace driftless::forms {

class EveryFieldTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::unique_ptr<InspectorRig> rig_;
    std::map<std::string, std::unique_ptr<NodeForm>> ownForms_; ///< by path, of what the inspector leaves out
    int visited_ = 0;
    std::set<std::string_view> withoutRow_;

    static int countFields(const Table& table) {
        int count = 0;
        for (const Field& field : table)
            count += 1 + countFields(field.table);
        return count;
    }

    /// Values of one field that may make another apply.
    static std::vector<Value> alternativesOf(const Field& field) {
        std::vector<Value> values(field.choices.size());
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] = ChoiceIndex{index};
        if (field.kind == FieldKind::Bool)
            values = {true, false};
        else if (field.kind == FieldKind::Integer)
            values = {std::int64_t{2}};
        else if (field.kind == FieldKind::Number)
            values = {0.5};
        else if (field.kind == FieldKind::Range)
            values = {Range(1)};
        else if (field.kind == FieldKind::Gradient)
            values = {Gradient()};
        return values;
    }

    static std::optional<Effect> whereItApplies(const Effect& effect, const std::string& path) {
        const auto applies = [&](const Effect& candidate) {
            const Located<ConstNode> found = *fieldAt(candidate, path);
            return found.owner.matters(*found.field) && !hasErrors(validate(candidate));
        };
        if (applies(effect))
            return effect;
        for (const Field& other : fieldAt(effect, path)->owner.fields())
            for (const Value& value : alternativesOf(other)) {
                Effect candidate = effect;
                setFieldValue(candidate, path.substr(0, path.rfind('.') + 1).append(other.key), value, {});
                if (applies(candidate))
                    return candidate;
            }
        return std::nullopt;
    }

    /// The item whose form has the field, if the path is of one. The outline adds and removes those.
    static std::optional<Selection> itemAt(const std::string& path) {
        for (const ItemKind kind :
             {ItemKind::Emitter, ItemKind::Collider, ItemKind::Field, ItemKind::Gravity, ItemKind::Body})
            if (Selection{kind}.path() == path)
                return Selection{kind};
        return std::nullopt;
    }

    QWidget* reveal(const std::string& path) {
        for (const auto& [owner, form] : ownForms_)
            if (path.starts_with(owner + '.'))
                return form->reveal(path);
        return rig_->inspector.reveal(path);
    }

    void changeInDetails(const Field& field, QWidget* details) {
        if (field.kind == FieldKind::Curve)
            press(details, Qt::Key_Insert);
        else if (field.kind == FieldKind::Color || field.kind == FieldKind::Gradient)
            type(partOf(details, "Color in hexadecimal"), "#336699");
        else if (field.kind == FieldKind::Choice)
            click(partOf(details, "Leaf"));
        else
            click(partOf(details, "Add a row after the selected one"));
    }

    void changeAsAUser(const Field& field, QWidget* editor) {
        using enum FieldKind;
        const bool names = field.role == FieldRole::EmitterName || field.role == FieldRole::GroupName ||
                           field.role == FieldRole::PathName;
        if (field.role == FieldRole::ImagePath || field.role == FieldRole::Mask) {
            dropFile(editor, folder_.filePath("image.png"));
            QTRY_VERIFY(rig_->steps() > 0);
        } else if (field.kind == Bool) {
            click(editor->focusProxy());
        } else if (field.kind == TextList && names) {
            click(editor);
            chooseFromMenu("Smoke");
        } else if ((field.kind == Text || field.kind == TextList) && !names) {
            type(editor, field.key == "palette" ? "#336699ff" : "Other words");
        } else if (choosesSprite(field) || (field.kind >= Color && field.kind <= Path)) {
            changeInDetails(field, openDetails(editor));
        } else {
            press(editor, Qt::Key_Up);
            if (rig_->steps() == 0)
                press(editor, Qt::Key_Down);
        }
    }

    void checkSavingAndUndo(const Effect& before, const std::string& path) {
        const Effect after = rig_->effect();
        QVERIFY2(readEffect(writeEffect(after)).effect == after, path.c_str());
        QUndoStack& stack = *rig_->document.undoStack();
        const int steps = stack.index();
        stack.setIndex(0);
        QVERIFY2(rig_->effect() == before, path.c_str());
        stack.setIndex(steps);
        QVERIFY2(rig_->effect() == after, path.c_str());
    }

    void checkField(const Effect& start, Selection item, const std::string& owner, const Field& field) {
        ++visited_;
        const std::string path = pathOf(owner, field);
        const std::string inner = pathOf(owner, field, 0);
        if (const std::optional<Selection> innerItem = itemAt(inner); innerItem || path == "export")
            return checkStruct(start, innerItem.value_or(item), inner);
        const std::optional<Effect> before = whereItApplies(start, path);
        QVERIFY2(before, path.c_str());
        rig_->document.reset(*before);
        rig_->document.select(item);
        QWidget* editor = reveal(path);
        QVERIFY2((editor == nullptr) == isEditedElsewhere(field), path.c_str());
        if (editor == nullptr && ownForms_.contains(inner))
            return checkStruct(*before, item, inner);
        if (editor == nullptr) {
            withoutRow_.insert(field.key);
            visited_ += countFields(field.table);
            return;
        }
        if (field.kind == FieldKind::Object)
            return checkStruct(*before, item, inner);
        if (field.isNested()) {
            click(editor->findChild<QWidget*>(toQString(path) +
                                              (field.kind == FieldKind::List ? ":add" : ":switch")));
            QVERIFY2(nodeAt(rig_->effect(), inner), path.c_str());
            checkSavingAndUndo(*before, path);
            return checkStruct(Effect(rig_->effect()), item, inner);
        }
        QVERIFY2(!editor->focusProxy()->accessibleName().isEmpty(), path.c_str());
        changeAsAUser(field, editor);
        QVERIFY2(nodeAt(rig_->effect(), owner)->get(field) != nodeAt(*before, owner)->get(field),
                 path.c_str());
        QVERIFY2(qobject_cast<ValueEditor*>(editor)->value() == nodeAt(rig_->effect(), owner)->get(field),
                 path.c_str());
        checkSavingAndUndo(*before, path);
    }

    void checkStruct(const Effect& start, Selection item, const std::string& path) {
        for (const Field& field : nodeAt(start, path)->fields())
            checkField(start, item, path, field);
    }

private slots:
    void hasARowSurvivesASaveAndCanBeUndone() {
        writeImage(folder_.filePath("image.png"), {8, 4});
        rig_ = std::make_unique<InspectorRig>();
        Effect effect = sampleEffect();
        effect.parameters = {{"heat"}};
        effect.variants = {{"blue"}};
        effect.groups = {{"Inner"}, {"Outer"}};
        effect.paths = {{.name = "Line", .nodes = {{}, {{1, 1}}}}, {CurvedPathType::Circle, "Ring"}};
        rig_->document.reset(effect);
        for (const char* path : {"export", "parameters[0]", "variants[0]", "groups[0]", "paths[0]"})
            showAndActivate(*(ownForms_[path] = std::make_unique<NodeForm>(rig_->document, path)));
        checkStruct(Effect(rig_->effect()), {}, "");
        // The tests of keys, of driving and of the Parameters panel edit these.
        QVERIFY(withoutRow_ == (std::set<std::string_view>{"default", "tracks", "values"}));
        QCOMPARE(visited_, countFields(effectTable()));
    }

    void cleanup() {
        ownForms_.clear();
        rig_.reset();
    }
};

DRIFTLESS_TEST(EveryFieldTest)

} // namespace driftless::forms

#include "every_field_test.moc"
