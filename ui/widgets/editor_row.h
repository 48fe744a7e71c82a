#pragma once

#include "ui/widgets/value_editor.h"

#include <algorithm>

class QLabel;
class QMenu;

namespace driftless {

/// Where the labels of a form start, for a row inside so many nested groups.
constexpr int labelInset(int indent) {
    return 14 + 12 * indent;
}
constexpr int formRightMargin = 8;
/// Where the editors start.
constexpr int labelColumnOf(int rowWidth) {
    return std::clamp(rowWidth * 37 / 100, 104, 170);
}

/// A label, a field's editor, and below them whatever is to be said about the value. The editors of all rows
/// of one width line up. Dragging the label scrubs, and the context menu resets, copies and pastes.
class EditorRow : public QWidget {
    Q_OBJECT

public:
    EditorRow(const Field& field, int indent, QWidget* parent = nullptr);

    ValueEditor& editor() const { return *editor_; }
    /// A value other than `standard` is marked, and can be reset to it.
    void present(const Value& value, const std::optional<Value>& standard, const EditorContext& context);
    /// With the standard and the context that it has.
    void presentAgain(const Value& value);
    /// In place of the field's own.
    void setLabel(const QString& label);

    /// An error hides a warning. Empty text is none.
    void setError(const QString& error);
    void setWarning(const QString& warning);
    QString note() const { return error_.isEmpty() ? warning_ : error_; }
    bool isMarked() const { return marked_; }

    /// `guard` gives the reason why a value is refused, or empty text.
    void setGuard(std::function<QString(const Value&)> guard) { guard_ = std::move(guard); }
    /// Offers a value as the editor would.
    void submit(const Value& value);

    void addBeside(QWidget* widget);
    void addBelow(QWidget* widget);

signals:
    /// The owner answers with `present`.
    void edited(const driftless::Value& value);
    void presented();
    /// For others to add to.
    void menuOpening(QMenu* menu);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QRect labelRect() const;
    QRect markRect() const;
    QString helpText() const;
    void showNote();

    ValueEditor* editor_;
    QBoxLayout* column_;
    QBoxLayout* line_;
    QLabel* note_ = nullptr;
    int indent_;
    QString label_;
    Value presented_;
    std::optional<Value> standard_;
    std::function<QString(const Value&)> guard_;
    bool marked_ = false;
    QString error_;
    QString warning_;
    std::optional<double> scrubX_;
};

/// Scrolls the area that the widget is in, if any, to show as much of it as fits, from its top.
void scrollIntoView(QWidget& widget);

/// Dots a value, or a group of them, that differs from the default.
void paintChangeMark(QPainter& painter, QPointF center);

} // namespace driftless
