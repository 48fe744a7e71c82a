#include "ui/gravity/gravity_form.h"

#include "ui/document/document.h"
#include "ui/forms/node_form.h"
#include "ui/gravity/generate_dialog.h"
#include "ui/gravity/threshold_band.h"
#include "ui/gravity/threshold_extras.h"
#include "ui/playback/playback.h"
#include "ui/style/icons.h"
#include "ui/widgets/editor_row.h"

#include <QBoxLayout>
#include <QPushButton>

namespace driftless {
namespace {

void markContacts(ThresholdBand& band, const Frame& frame) {
    constexpr std::ptrdiff_t mostOfAKind = 100;
    std::vector<BodyEvent> contacts;
    if (frame.gravity)
        for (const std::vector<BodyEvent>* log : {&frame.gravity->bounces, &frame.gravity->events})
            contacts.insert(contacts.end(), log->end() - std::min(std::ssize(*log), mostOfAKind), log->end());
    band.setContacts(std::move(contacts), frame.time + (frame.effect ? frame.effect->prewarm : 0));
}

void addGenerateButton(NodeForm& form, Document& document) {
    auto* button = new QPushButton(themedIcon("bodies"), GenerateDialog::tr("Generate Bodies…"), &form);
    button->setObjectName("generateBodies");
    auto* line = new QHBoxLayout;
    line->setContentsMargins(formRightMargin, 2, formRightMargin, 6);
    line->addWidget(button);
    qobject_cast<QBoxLayout*>(form.layout())->insertLayout(0, line);
    QObject::connect(button, &QPushButton::clicked, &form, [&form, &document] {
        auto* dialog = new GenerateDialog(document, form.window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

} // namespace

NodeForm* makeGravityForm(Document& document, Playback& playback, QWidget* parent) {
    const auto extras = std::make_shared<ThresholdExtras>();
    auto* form = new NodeForm(document, "gravity", parent,
                              {{"bodies"}, [extras](EditorRow& row) { extras->decorate(row); }});
    addGenerateButton(*form, document);
    const auto showFactors = [extras, &document] {
        if (const std::optional<Gravity>& gravity = document.effect().gravity)
            extras->present(*gravity);
    };
    const auto showContacts = [extras, &playback] {
        if (extras->band() != nullptr)
            markContacts(*extras->band(), playback.frame());
    };
    QObject::connect(&document, &Document::changed, form, showFactors);
    QObject::connect(&playback, &Playback::frameChanged, form, showContacts);
    showFactors();
    showContacts();
    return form;
}

} // namespace driftless
