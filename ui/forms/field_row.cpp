#include "ui/forms/field_row.h"

#include "ui/document/document.h"
#include "ui/document/keying.h"
#include "ui/forms/flipbook_view.h"
#include "ui/forms/form_edits.h"
#include "ui/forms/palette_tools.h"
#include "ui/forms/row_tracks.h"
#include "ui/forms/shared_fields.h"
#include "ui/shapes/mask_tools.h"
#include "ui/style/wording.h"

namespace driftless {

FieldRow::FieldRow(FormContext& form, const Field& field, int indent, QWidget* parent)
    : EditorRow(field, indent, parent), form_(form), tracks_(new RowTracks(*this, form.document)) {
    connect(this, &EditorRow::edited, this, &FieldRow::apply);
    connect(&editor(), &ValueEditor::gestureStarted, &form.document, &Document::beginGesture);
    connect(&editor(), &ValueEditor::gestureFinished, &form.document, &Document::endGesture);
    connect(&editor(), &ValueEditor::warningChanged, this, &FieldRow::showWarning);
    MaskTools::attachTo(*this, form.document);
    if (form.decorate)
        form.decorate(*this);
}

void FieldRow::present(const ConstNode& owner, const std::string& ownerPath, const FieldSearch& /*search*/) {
    const Field& field = editor().field();
    if (std::string path = pathOf(ownerPath, field); path != path_) {
        const bool isFirst = std::exchange(path_, std::move(path)).empty();
        editor().setObjectName(toQString(path_));
        if (isFirst) {
            FlipbookView::attachTo(*this, form_.document);
            PaletteTools::attachTo(*this);
        }
    }
    // Nobody goes back to the default of a name or a seed.
    const bool arbitrary = field.role == FieldRole::Seed ||
                           (field.kind == FieldKind::Text && field.role != FieldRole::ImagePath);
    EditorRow::present(tracks_->present(path_, owner.get(field)),
                       arbitrary ? std::nullopt : std::optional(owner.defaultOf(field)), form_.editor);
    showAsMixed(*this, isMixedField(form_.document, path_));
    showWarning();
}

void FieldRow::showWarning() {
    const QString own = editor().warning();
    setWarning(own.isEmpty() ? form_.warningAt(path_) : own);
}

void FieldRow::startOver() {
    editor().startOver();
    setError({});
}

void FieldRow::apply(const Value& value) {
    Document& document = form_.document;
    const std::shared_ptr<const Effect> before = document.sharedEffect();
    Document::Change change = [&](Effect& effect) {
        for (const std::string& path : sharedPathsOf(document, path_))
            setFieldValue(effect, path, sharedValueFor(effect, path_, path, value), document.folder());
    };
    if (editor().field().read != ReadTime::Once)
        change = Keying::of(document).withKeys(std::move(change));
    const Problems errors = document.edit(tr("Change %1").arg(translated(editor().field().label)), change);
    if (document.sharedEffect() == before)
        form_.refresh();
    setError(explanationOf(errors, path_, document.effect()));
}

} // namespace driftless
