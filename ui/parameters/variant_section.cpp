#include "ui/parameters/variant_section.h"

#include "core/effect/limits.h"
#include "core/effect/track_values.h"
#include "ui/document/document.h"
#include "ui/forms/node_form.h"
#include "ui/forms/parameter_edits.h"
#include "ui/parameters/row_slider.h"
#include "ui/playback/live_inputs.h"
#include "ui/style/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/field_look.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace driftless {
namespace {

void addRecolorSlider(EditorRow& row) {
    if (row.editor().field().unit == units::degrees)
        new RowSlider(row, {-180, 180}, 360);
    else
        new RowSlider(row, {0, 2}, 200);
}

/// A value that the variant already has keeps its place and its comments.
void takeValuesInto(Variant& variant, const std::vector<Parameter>& parameters, const LiveInputs& inputs) {
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const Parameter& parameter = parameters[index];
        const Numbers value = inputs.value(index);
        bool hasIt = false;
        for (VariantValue& own : variant.values) {
            if (own.parameter == parameter.name) {
                own.value = value;
                hasIt = true;
            }
        }
        if (value == acceptedBy(parameter, parameter.defaultValue))
            std::erase_if(variant.values,
                          [&](const VariantValue& own) { return own.parameter == parameter.name; });
        else if (!hasIt)
            variant.values.push_back({parameter.name, value});
    }
}

} // namespace

VariantSection::VariantSection(Document& document, LiveInputs& inputs, QWidget* parent)
    : QWidget(parent), document_(document), inputs_(inputs), picker_(new QComboBox(this)),
      add_(new IconButton("add", tr("Add a variant, with the live values"), this)),
      remove_(new IconButton("delete", tr("Remove this variant"), this)),
      nameForm_(new NodeForm(document, "variants[0]", this, {{"recolor"}})),
      recolorForm_(new NodeForm(document, "recolor", this, {{}, addRecolorSlider})),
      values_(new QLabel(this)), take_(new QPushButton(tr("Take the Live Values"), this)) {
    layOut();
    connect(picker_, &QComboBox::activated, this, [this](int row) {
        inputs_.pickVariant(row > 0 ? std::optional(static_cast<std::size_t>(row - 1)) : std::nullopt);
    });
    connect(add_, &IconButton::clicked, this, &VariantSection::addVariant);
    connect(remove_, &IconButton::clicked, this, &VariantSection::removeVariant);
    connect(take_, &QPushButton::clicked, this, &VariantSection::takeLiveValues);
    connect(&document, &Document::changed, this, &VariantSection::present);
    connect(&inputs, &LiveInputs::valueChanged, this, &VariantSection::present);
    present();
}

void VariantSection::layOut() {
    picker_->setObjectName("variantPicker");
    picker_->setAccessibleName(tr("Variant in the preview"));
    picker_->setToolTip(picker_->accessibleName());
    picker_->setFixedHeight(fieldHeight);
    picker_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    picker_->addItem(tr("Plain effect"));
    add_->setObjectName("addVariant");
    remove_->setObjectName("removeVariant");
    take_->setObjectName("takeLiveValues");
    values_->setProperty("role", "muted");
    values_->setTextFormat(Qt::PlainText);
    values_->setWordWrap(true);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(labelInset(0), 6, formRightMargin, 4);
    top->setSpacing(fieldGap);
    top->addWidget(picker_, 1);
    top->addWidget(add_);
    top->addWidget(remove_);
    auto* bottom = new QVBoxLayout;
    bottom->setContentsMargins(labelInset(0), 4, formRightMargin, 8);
    bottom->setSpacing(6);
    bottom->addWidget(values_);
    bottom->addWidget(take_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(nameForm_);
    column->addWidget(recolorForm_);
    column->addLayout(bottom);
}

void VariantSection::present() {
    const Effect& effect = document_.effect();
    QStringList names;
    for (const Variant& variant : effect.variants)
        names << toQString(variant.name);
    if (std::exchange(listedNames_, names) != names) {
        while (picker_->count() > 1)
            picker_->removeItem(1);
        picker_->addItems(names);
    }
    const std::optional<std::size_t> picked = inputs_.variant();
    picker_->setCurrentIndex(picked ? static_cast<int>(*picked) + 1 : 0);
    add_->setEnabled(names.size() < limits::variants);
    remove_->setEnabled(picked.has_value());
    nameForm_->setVisible(picked.has_value());
    values_->setVisible(picked && !effect.parameters.empty());
    take_->setVisible(picked && !effect.parameters.empty());
    if (!picked)
        return recolorForm_->setPath("recolor");

    const std::string path = "variants[" + std::to_string(*picked) + ']';
    nameForm_->setPath(path);
    recolorForm_->setPath(path + ".recolor");
    Variant variant = effect.variants[*picked];
    QStringList parameters;
    for (const VariantValue& value : variant.values)
        parameters << toQString(value.parameter);
    values_->setText(parameters.isEmpty() ? tr("It sets no parameter.")
                                          : tr("It sets: %1").arg(parameters.join(", ")));
    takeValuesInto(variant, effect.parameters, inputs_);
    take_->setEnabled(variant != effect.variants[*picked]);
}

void VariantSection::addVariant() {
    const std::optional<std::size_t> picked = inputs_.variant();
    const Problems errors = document_.edit(tr("Add Variant"), [&](Effect& effect) {
        Variant variant{freeNameAmong(effect.variants, "variant")};
        if (picked)
            variant.recolor = effect.variants[*picked].recolor;
        takeValuesInto(variant, effect.parameters, inputs_);
        effect.variants.push_back(std::move(variant));
    });
    if (!errors.empty())
        return;
    const std::size_t added = document_.effect().variants.size() - 1;
    inputs_.pickVariant(added);
    if (QWidget* name = nameForm_->reveal("variants[" + std::to_string(added) + "].name"))
        name->setFocus(Qt::TabFocusReason);
}

void VariantSection::removeVariant() {
    document_.edit(tr("Remove Variant"), [index = *inputs_.variant()](Effect& effect) {
        effect.variants.erase(effect.variants.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

void VariantSection::takeLiveValues() {
    document_.edit(take_->text(), [this](Effect& effect) {
        takeValuesInto(effect.variants[*inputs_.variant()], effect.parameters, inputs_);
    });
}

} // namespace driftless
