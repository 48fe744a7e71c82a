#include "ui/style/actions.h"

#include "ui/style/icons.h"

#include <QAction>
#include <QToolButton>

namespace driftless {

QAction* makeAction(QObject& owner, const ActionLook& look, std::function<void()> run) {
    auto* action = new QAction(look.text, &owner);
    action->setObjectName(look.name);
    if (look.icon)
        action->setIcon(themedIcon(look.icon));
    if (!look.shortcut.isEmpty()) {
        action->setShortcut(look.shortcut);
        action->setToolTip(action->toolTip() + " (" + look.shortcut.toString(QKeySequence::NativeText) + ")");
    }
    QObject::connect(action, &QAction::triggered, &owner, std::move(run));
    return action;
}

QToolButton* makeToolButton(QAction& action, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setDefaultAction(&action);
    button->setAccessibleName(action.iconText());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setIconSize({16, 16});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace driftless
