#pragma once

#include "ui/style/theme.h"

#include <QLabel>

class QHBoxLayout;

namespace driftless {

/// One line of plain text that ends in an ellipsis rather than widen its panel. Its tooltip has all of it.
class Caption : public QLabel {
    Q_OBJECT

public:
    using Tone = QColor ThemeColors::*;

    explicit Caption(QWidget* parent = nullptr);

    void say(const QString& text, Tone tone = &ThemeColors::text);
    Tone tone() const { return tone_; }

private:
    void paintEvent(QPaintEvent* event) override;

    Tone tone_ = &ThemeColors::text;
};

/// The widgets side by side. Captions take the spare width; a null stands for a gap that does.
QWidget* rowOf(std::initializer_list<QWidget*> widgets);

/// A name from a file, cut to a length that leaves room for the sentence around it.
QString shortName(const std::string& name);

} // namespace driftless
