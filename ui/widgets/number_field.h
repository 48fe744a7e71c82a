#pragma once

#include "core/effect/field.h"
#include "ui/widgets/line_field.h"

namespace driftless {

/// A number with its unit. Click to type, drag sideways to scrub, or use the arrow keys; Shift makes steps
/// ten times larger and Ctrl ten times smaller. A value that was not edited is never rounded.
class NumberField : public LineField {
    Q_OBJECT

public:
    explicit NumberField(QWidget* parent = nullptr);

    /// 0 while the field is null.
    double value() const { return value_.value_or(0); }
    bool isNull() const { return !value_; }
    /// Sends no signal. Nothing is null.
    void setValue(std::optional<double> value);

    /// The field shows and takes `scale` times the value. Limits, step and signals stay unscaled.
    void setUnit(const QString& symbol, double scale = 1);
    /// A muted word before the number, such as an axis.
    void setPrefix(const QString& prefix);
    void setLimits(NumberLimits limits) { limits_ = limits; }
    void setStep(double step) { step_ = step; }
    void setWhole(bool whole) { whole_ = whole; }
    /// Offers Reset in the context menu.
    void setDefault(double value) { default_ = value; }
    /// Lets the user empty the field, which then shows `label` and sends `cleared`.
    void setNullLabel(const QString& label) { setPlaceholderText(label); }
    /// Lets the user type `label` for an infinite value.
    void setEndlessLabel(const QString& label) { endlessLabel_ = label; }

    void stepBy(int steps, Qt::KeyboardModifiers modifiers);
    /// Scrubbing, for a label that does it on the field's behalf. `pixels` is the move since the last call.
    void beginScrub();
    void scrubBy(double pixels, Qt::KeyboardModifiers modifiers);
    void endScrub();
    bool isScrubbing() const { return scrub_.has_value(); }

    QSize sizeHint() const override;

signals:
    /// The user changed the value, to one within the limits.
    void valueEdited(double value);
    void cleared();
    /// What was typed is wrong, and changed nothing. If nobody listens, a tooltip gives the reason.
    void rejected(const QString& reason);
    /// The edits between these two are one gesture.
    void scrubStarted();
    void scrubFinished();

protected:
    void commit() override;
    bool leavesToWindow(const QKeyEvent& key) const override;

    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Scrub {
        std::optional<double> start;
        double step = 0;
        double position = 0; ///< the value before it is snapped to a step
    };

    QString exactText() const;
    QString textThatFits(int room) const;
    void showValue();
    QString objectionTo(double number) const;
    void reject(const QString& reason);
    void take(std::optional<double> value);
    double stepAtValue() const;
    double stepWith(double step, Qt::KeyboardModifiers modifiers) const;
    void moveTo(double number, double step);

    std::optional<double> value_ = 0;
    std::optional<double> default_;
    NumberLimits limits_;
    double step_ = 0.01;
    double scale_ = 1;
    bool whole_ = false;
    bool showsUnit_ = true;
    QString unit_;
    QString prefix_;
    QString endlessLabel_;
    std::optional<double> pressX_; ///< while a press may still become a click or is a scrub
    std::optional<Scrub> scrub_;
    int wheelRest_ = 0;
};

} // namespace driftless
