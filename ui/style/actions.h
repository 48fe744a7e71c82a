#pragma once

#include <QKeySequence>
#include <QString>

#include <functional>

class QAction;
class QObject;
class QToolButton;
class QWidget;

namespace driftless {

struct ActionLook {
    const char* name = ""; ///< the object name, which is never translated
    QString text;
    const char* icon = nullptr;
    QKeySequence shortcut;
};

/// An action that `owner` keeps, with its shortcut in its tooltip.
QAction* makeAction(QObject& owner, const ActionLook& look, std::function<void()> run);

/// A small flat button for an action. If the action has a menu, a click opens it.
QToolButton* makeToolButton(QAction& action, QWidget* parent = nullptr);

} // namespace driftless
