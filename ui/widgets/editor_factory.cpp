#include "ui/widgets/editor_factory.h"

#include "ui/widgets/choice_editors.h"
#include "ui/widgets/color_picker.h"
#include "ui/widgets/curve_editor.h"
#include "ui/widgets/gradient_editor.h"
#include "ui/widgets/mask_editor.h"
#include "ui/widgets/number_editors.h"
#include "ui/widgets/points_editor.h"
#include "ui/widgets/preview_editor.h"
#include "ui/widgets/sprite_grid.h"
#include "ui/widgets/text_editor.h"
#include "ui/widgets/texture_editor.h"

namespace driftless {
namespace {

template <typename Details>
ValueEditor* previewOf(const Field& field, QWidget* parent) {
    return new PreviewEditor(
        field, [](const Field& same, QWidget* owner) -> ValueEditor* { return new Details(same, owner); },
        parent);
}

} // namespace

ValueEditor* makeEditor(const Field& field, QWidget* parent) {
    switch (field.kind) {
    case FieldKind::Bool:
        return new BoolEditor(field, parent);
    case FieldKind::Integer:
    case FieldKind::Number:
        return new NumberEditor(field, parent);
    case FieldKind::Range:
        return new RangeEditor(field, parent);
    case FieldKind::Vector:
        return new VectorEditor(field, parent);
    case FieldKind::Choice:
        return choosesSprite(field) ? previewOf<SpriteGrid>(field, parent) : new ChoiceEditor(field, parent);
    case FieldKind::Text:
        if (field.role == FieldRole::ImagePath)
            return new TextureEditor(field, parent);
        if (field.role == FieldRole::EmitterName || field.role == FieldRole::GroupName ||
            field.role == FieldRole::PathName || field.role == FieldRole::ParameterName)
            return new ChoiceEditor(field, parent);
        return new TextEditor(field, parent);
    case FieldKind::TextList:
        if (field.role == FieldRole::Mask)
            return new MaskEditor(field, parent);
        if (field.role == FieldRole::EmitterName)
            return new EmitterSetEditor(field, parent);
        return new TextEditor(field, parent);
    case FieldKind::Color:
        return previewOf<ColorPicker>(field, parent);
    case FieldKind::Curve:
        return previewOf<CurveEditor>(field, parent);
    case FieldKind::Gradient:
        return previewOf<GradientEditor>(field, parent);
    case FieldKind::Points:
    case FieldKind::Path:
        return previewOf<PointsEditor>(field, parent);
    case FieldKind::Numbers:
    case FieldKind::Object:
    case FieldKind::Optional:
    case FieldKind::List:
        break;
    }
    return nullptr;
}

} // namespace driftless
