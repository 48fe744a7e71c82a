#pragma once

#include <QLineEdit>

namespace driftless {

/// A line of text that shows a value held elsewhere. Typing takes effect on Enter or on leaving the field,
/// and Escape drops it. While nothing is being typed, undo and redo go to the window.
class LineField : public QLineEdit {
    Q_OBJECT

public:
    explicit LineField(QWidget* parent = nullptr);

    /// Shows `text`, unless that is already the value and the user is typing over it.
    void setShownText(const QString& text);
    /// Draws the border in the error color.
    void setInvalid(bool invalid);
    /// Drops what was typed.
    void revert();

    QSize minimumSizeHint() const override;

signals:
    void textEntered(const QString& text);
    /// Escape was pressed.
    void reverted();

protected:
    /// Takes what was typed.
    virtual void commit();
    /// Whether a shortcut of the window comes before this key's meaning in a field that is not being typed
    /// in.
    virtual bool leavesToWindow(const QKeyEvent& key) const;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString shown_;
    bool invalid_ = false;
};

} // namespace driftless
