#include "ui/widgets/choice_editors.h"

#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/value_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QMenu>

namespace driftless {
namespace {

/// The empty name stands for none.
QStringList namesToChooseFrom(FieldRole role, const EditorContext& context) {
    switch (role) {
    case FieldRole::GroupName:
        return QStringList{QString()} + context.groupNames;
    case FieldRole::PathName:
        return context.pathNames;
    case FieldRole::ParameterName:
        return context.parameterNames;
    default:
        return context.emitterNames;
    }
}

} // namespace

BoolEditor::BoolEditor(const Field& field, QWidget* parent)
    : ValueEditor(field, parent), switch_(new Switch(this)) {
    addLine()->addWidget(switch_, 0, Qt::AlignLeft);
    setFocusProxy(switch_);
    switch_->setAccessibleName(translated(field.label));
    connect(switch_, &Switch::clicked, this, [this](bool on) { propose(on); });
}

void BoolEditor::showValue() {
    switch_->setChecked(heldOr<bool>());
}

ChoiceEditor::ChoiceEditor(const Field& field, QWidget* parent)
    : ValueEditor(field, parent), box_(new QComboBox(this)) {
    addLine()->addWidget(box_);
    setFocusProxy(box_);
    box_->setAccessibleName(translated(field.label));
    box_->setFocusPolicy(Qt::StrongFocus);
    box_->setFixedHeight(fieldHeight);
    box_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box_->setMaxVisibleItems(16);
    box_->installEventFilter(this);
    for (const Choice& choice : field.choices)
        box_->addItem(translated(choice.label));
    connect(box_, &QComboBox::activated, this, [this](int index) {
        if (this->field().kind == FieldKind::Choice)
            propose(ChoiceIndex{static_cast<std::size_t>(index)});
        else
            propose(toStdString(listedNames_[index]));
    });
}

void ChoiceEditor::showValue() {
    if (const auto* choice = held<ChoiceIndex>())
        return box_->setCurrentIndex(static_cast<int>(choice->index));
    if (const QStringList names = namesToChooseFrom(field().role, context()); listedNames_ != names) {
        listedNames_ = names;
        box_->clear();
        for (const QString& name : names)
            box_->addItem(name.isEmpty() ? tr("None") : name);
    }
    box_->setCurrentIndex(static_cast<int>(listedNames_.indexOf(toQString(heldOr<std::string>()))));
}

bool ChoiceEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Wheel || box_->hasFocus())
        return false;
    event->ignore();
    return true;
}

EmitterSetEditor::EmitterSetEditor(const Field& field, QWidget* parent)
    : ValueEditor(field, parent),
      swatch_(new Swatch(
          [this](QPainter& painter, const QRectF& box) {
              const QString names = valueText(this->field(), value(), context());
              Swatch::paintText(painter, box.adjusted(0, 0, -18, 0), names.isEmpty() ? tr("All") : names,
                                Theme::instance().colors().text);
              paintChevron(painter, {box.right() - 8, box.center().y()}, true);
          },
          this)) {
    addLine()->addWidget(swatch_);
    setFocusProxy(swatch_);
    swatch_->setAccessibleName(translated(field.label));
    connect(swatch_, &Swatch::clicked, this, &EmitterSetEditor::openMenu);
}

void EmitterSetEditor::showValue() {
    swatch_->update();
}

void EmitterSetEditor::openMenu() {
    const auto names = heldOr<std::vector<std::string>>();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setMinimumWidth(swatch_->width());
    const auto add = [&](const QString& text, bool checked, const std::function<void()>& act) {
        QAction* action = menu->addAction(text, this, act);
        action->setCheckable(true);
        action->setChecked(checked);
    };
    add(tr("All"), names.empty(), [this] { propose(std::vector<std::string>()); });
    menu->addSeparator();
    for (const QString& shown : context().emitterNames) {
        const std::string name = toStdString(shown);
        add(plainMenuText(shown), std::ranges::count(names, name) > 0, [this, name] { toggle(name); });
    }
    menu->popup(swatch_->mapToGlobal(swatch_->rect().bottomLeft()));
}

void EmitterSetEditor::toggle(const std::string& name) {
    auto names = heldOr<std::vector<std::string>>();
    if (std::erase(names, name) == 0)
        names.push_back(name);
    propose(names);
}

} // namespace driftless
