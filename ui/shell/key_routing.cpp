#include "ui/shell/key_routing.h"

#include "ui/document/document.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace driftless {
namespace {

QLineEdit* lineEditOf(QWidget* widget) {
    if (qobject_cast<QAbstractSpinBox*>(widget))
        return widget->findChild<QLineEdit*>();
    return qobject_cast<QLineEdit*>(widget);
}

bool holdsTyping(QWidget& widget) {
    if (const auto* text = qobject_cast<QPlainTextEdit*>(&widget))
        return text->document()->isModified();
    const QLineEdit* line = lineEditOf(&widget);
    return line && line->isModified() && line->isUndoAvailable();
}

void forgetTyping(QWidget* widget) {
    if (QLineEdit* line = lineEditOf(widget))
        line->setModified(false);
}

} // namespace

KeyRouting::KeyRouting(QWidget& window, const Document& document) : QObject(&window), window_(window) {
    qApp->installEventFilter(this);
    connect(&document, &Document::changed, this, [] { forgetTyping(QApplication::focusWidget()); });
}

bool KeyRouting::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn && watched->isWidgetType()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        tabbedTo_ = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason ? watched : nullptr;
    }
    if (event->type() != QEvent::ShortcutOverride || !watched->isWidgetType())
        return false;
    auto& focused = *static_cast<QWidget*>(watched);
    const bool isOurs = focused.window() == &window_ || qobject_cast<QDockWidget*>(focused.window());
    return isOurs && routeShortcut(focused, *static_cast<QKeyEvent*>(event));
}

/// A widget claims a key by accepting the event; an event that is stopped here unaccepted goes to the window.
bool KeyRouting::routeShortcut(QWidget& focused, QKeyEvent& event) const {
    const bool undoes = event.matches(QKeySequence::Undo) || event.matches(QKeySequence::Redo) ||
                        event.keyCombination() == (Qt::CTRL | Qt::Key_Y);
    // On X11 a text field also knows these two, as "end of line" and "delete".
    const bool duplicates = event.keyCombination() == (Qt::CTRL | Qt::Key_D);
    const bool exports = event.keyCombination() == (Qt::CTRL | Qt::Key_E);
    if (exports || ((undoes || duplicates) && !holdsTyping(focused))) {
        event.ignore();
        return true;
    }
    if (event.key() == Qt::Key_Space && &focused == tabbedTo_ && qobject_cast<QAbstractButton*>(&focused)) {
        event.accept();
        return true;
    }
    return false;
}

void commitTyping() {
    const QPointer<QWidget> focused = QApplication::focusWidget();
    if (!focused || !holdsTyping(*focused))
        return;
    focused->clearFocus();
    if (focused && focused->isVisible())
        focused->setFocus();
}

} // namespace driftless
