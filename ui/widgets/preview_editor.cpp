#include "ui/widgets/preview_editor.h"

#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/image_files.h"
#include "ui/widgets/value_text.h"

#include <QBoxLayout>
#include <QPainter>

namespace driftless {

PreviewEditor::PreviewEditor(const Field& field, Factory makeDetails, QWidget* parent)
    : ValueEditor(field, parent), makeDetails_(makeDetails),
      swatch_(
          new Swatch([this](QPainter& painter, const QRectF& box) { paintContent(painter, box); }, this)) {
    QBoxLayout* line = addLine();
    line->addWidget(swatch_);
    if (field.nullable)
        line->addWidget(clear_ = makeClearButton());
    setFocusProxy(swatch_);
    swatch_->setCheckable(true);
    swatch_->setAccessibleName(translated(field.label));
    connect(swatch_, &Swatch::clicked, this, &PreviewEditor::setOpen);
}

void PreviewEditor::startOver() {
    ValueEditor::startOver();
    if (details_ != nullptr)
        details_->startOver();
}

void PreviewEditor::showValue() {
    const bool null = held<std::monostate>() != nullptr;
    if (null)
        swatch_->setChecked(false);
    if (clear_ != nullptr)
        clear_->setVisible(!null);
    swatch_->update();
    if (details_ == nullptr)
        return;
    if (swatch_->isChecked())
        details_->present(value(), context());
    details_->setVisible(swatch_->isChecked());
}

void PreviewEditor::setOpen(bool open) {
    swatch_->setChecked(open);
    if (details_ == nullptr)
        createDetails();
    if (held<std::monostate>() == nullptr)
        showValue();
    else if (field().kind == FieldKind::Curve)
        propose(Curve());
    else if (field().kind == FieldKind::Gradient)
        propose(Gradient());
    else
        propose(Color{0, 0, 0, 1});
    if (!swatch_->isChecked())
        return;
    emit detailsOpened(details_);
    if (details_->focusProxy() != nullptr)
        details_->setFocus();
}

void PreviewEditor::createDetails() {
    details_ = makeDetails_(field(), parentWidget());
    details_->hide();
    relay(*details_);
    connect(details_, &ValueEditor::edited, this, &PreviewEditor::propose);
}

void PreviewEditor::paintContent(QPainter& painter, const QRectF& box) const {
    const ThemeColors& colors = Theme::instance().colors();
    if (const auto* curve = held<Curve>()) {
        const Range values = curve->extremes();
        if (values.varies())
            return paintCurve(painter, box.adjusted(2, 1, 0, -1), *curve, viewOf(*curve));
        return Swatch::paintText(painter, box, tr("Constant %1").arg(valueText(field(), values, context())),
                                 colors.mutedText);
    }
    if (const auto* gradient = held<Gradient>())
        return paintGradient(painter, box, *gradient);
    if (const auto* color = held<Color>())
        return paintOverCheckers(painter, box, toQColor(*color));
    QRectF line = box;
    if (const auto* sprite = held<ChoiceIndex>()) {
        paintThumbnail(painter, QRectF(box.topLeft() - QPointF(1, 1), QSizeF(18, 18)),
                       spriteThumbnail(static_cast<BuiltinSprite>(sprite->index)));
        line.setLeft(box.left() + 21);
    }
    const auto* path = held<std::vector<PathKey>>();
    const bool empty = held<std::monostate>() != nullptr || (path != nullptr && path->empty());
    Swatch::paintText(painter, line, valueText(field(), value(), context()),
                      empty ? colors.mutedText : colors.text);
}

} // namespace driftless
