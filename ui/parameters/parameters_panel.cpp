#include "ui/parameters/parameters_panel.h"

#include "core/effect/limits.h"
#include "ui/document/document.h"
#include "ui/forms/form_settings.h"
#include "ui/forms/group_header.h"
#include "ui/forms/parameter_edits.h"
#include "ui/parameters/parameter_card.h"
#include "ui/parameters/variant_section.h"
#include "ui/playback/live_inputs.h"
#include "ui/style/actions.h"
#include "ui/style/icons.h"
#include "ui/widgets/editor_row.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>

namespace driftless {

ParametersPanel::ParametersPanel(Document& document, LiveInputs& inputs, QWidget* parent)
    : QScrollArea(parent), document_(document), inputs_(inputs),
      add_(new QAction(themedIcon("add"), tr("Add a Parameter"), this)),
      hint_(new QLabel(tr("A game sets parameters while the effect plays. To make one, right-click a row in "
                          "the inspector and choose Drive by…"))),
      cardColumn_(new QVBoxLayout), knownCount_(document.effect().parameters.size()) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    fillAddMenu();
    hint_->setProperty("role", "muted");
    hint_->setWordWrap(true);
    hint_->setContentsMargins(labelInset(0), 8, formRightMargin, 10);

    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* header = new GroupHeader(std::nullopt, content);
    auto* variants = new VariantSection(document, inputs, content);
    const auto showVariants = [header, variants](bool open) {
        header->setState({.title = tr("Variants and Colors"), .open = open});
        variants->setVisible(open);
    };
    connect(header, &GroupHeader::clicked, this, [=] { showVariants(variants->isHidden()); });
    showVariants(true);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(0);
    column->addWidget(hint_);
    column->addLayout(cardColumn_);
    column->addWidget(header);
    column->addWidget(variants);
    column->addStretch(1);
    setWidget(content);

    connect(&document, &Document::replaced, this,
            [this] { knownCount_ = document_.effect().parameters.size(); });
    connect(&document, &Document::changed, this, &ParametersPanel::followDocument);
    connect(&inputs, &LiveInputs::valueChanged, this, &ParametersPanel::present);
    connect(&FormSettings::instance(), &FormSettings::showsPixelsChanged, this, &ParametersPanel::present);
    present();
}

void ParametersPanel::fillAddMenu() {
    auto* menu = new QMenu(this);
    const auto offer = [&](const ActionLook& look, ParameterType type) {
        menu->addAction(makeAction(*this, look, [this, type] { addParameter(type); }));
    };
    offer({"addNumberParameter", tr("Number")}, ParameterType::Number);
    offer({"addColorParameter", tr("Color")}, ParameterType::Color);
    offer({"addPointParameter", tr("Point")}, ParameterType::Point);
    offer({"addSwitchParameter", tr("Switch")}, ParameterType::Switch);
    add_->setMenu(menu);
}

void ParametersPanel::addParameter(ParameterType type) {
    const Problems errors = document_.edit(tr("Add Parameter"), [type](Effect& effect) {
        effect.parameters.push_back(newParameter(effect, type));
    });
    if (!errors.empty())
        return;
    ParameterCard& card = *cards_[document_.effect().parameters.size() - 1];
    card.setOpen(true);
    scrollIntoView(card);
}

void ParametersPanel::followDocument() {
    present();
    if (const std::size_t count = document_.effect().parameters.size();
        std::exchange(knownCount_, count) < count)
        emit parameterAdded();
}

void ParametersPanel::present() {
    const std::size_t count = document_.effect().parameters.size();
    while (cards_.size() < count)
        cardColumn_->addWidget(
            cards_.emplace_back(new ParameterCard(document_, inputs_, cards_.size(), widget())));
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        if (index < count)
            cards_[index]->present();
        cards_[index]->setVisible(index < count);
    }
    hint_->setVisible(count == 0);
    add_->setEnabled(static_cast<std::int64_t>(count) < limits::parameters);
}

} // namespace driftless
