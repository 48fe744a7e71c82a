#include "ui/widgets/line_field.h"

#include "ui/style/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace driftless {

LineField::LineField(QWidget* parent) : QLineEdit(parent) {
    setAcceptDrops(false);
}

void LineField::setShownText(const QString& text) {
    if (text == shown_ && (isModified() || text == this->text()))
        return;
    shown_ = text;
    revert();
}

void LineField::setInvalid(bool invalid) {
    if (std::exchange(invalid_, invalid) != invalid)
        update();
}

QSize LineField::minimumSizeHint() const {
    return {36, QLineEdit::minimumSizeHint().height()};
}

void LineField::commit() {
    const QString typed = text();
    setModified(false);
    if (typed != shown_)
        emit textEntered(typed);
}

void LineField::revert() {
    setText(shown_);
    setInvalid(false);
    if (hasFocus())
        selectAll();
    else
        setCursorPosition(0);
}

bool LineField::leavesToWindow(const QKeyEvent& key) const {
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
}

bool LineField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (!isModified() && leavesToWindow(key)) {
            event->ignore();
            return true;
        }
        if (isModified() && key.key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
        // What is on the screen is what gets saved.
        if (isModified() && (key.matches(QKeySequence::Save) || key.matches(QKeySequence::SaveAs)))
            commit();
    }
    return QLineEdit::event(event);
}

void LineField::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && isModified()) {
        commit();
        selectAll();
    } else if (event->key() == Qt::Key_Escape && (isModified() || invalid_)) {
        revert();
        emit reverted();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void LineField::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        if (isModified())
            commit();
        revert();
    }
    QLineEdit::focusOutEvent(event);
}

void LineField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (!invalid_)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme::instance().colors().error);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace driftless
