#pragma once

#include <QObject>
#include <QPointer>

class QKeyEvent;

namespace driftless {

class Document;

/// Settles who gets a key that both the focused widget and the window want.
///
/// Undo and redo go to the document, unless a field holds typing that has not been entered. Space plays,
/// unless a button was reached with Tab.
class KeyRouting : public QObject {
public:
    KeyRouting(QWidget& window, const Document& document);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool routeShortcut(QWidget& focused, QKeyEvent& event) const;

    QWidget& window_;
    QPointer<QObject> tabbedTo_;
};

/// Makes the focused field enter what has been typed into it, as leaving it would.
void commitTyping();

} // namespace driftless
