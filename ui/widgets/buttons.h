#pragma once

#include <QAbstractButton>

#include <functional>

namespace driftless {

/// A button that takes the focus from the keyboard alone, and repaints when the mouse comes and goes.
class QuietButton : public QAbstractButton {
public:
    explicit QuietButton(QWidget* parent = nullptr);

    /// The tooltip and the accessible name.
    void describe(const QString& description);

protected:
    bool event(QEvent* event) override;
};

/// A square with an icon, to stand beside a field.
class IconButton : public QuietButton {
public:
    IconButton(const QString& iconName, const QString& description, QWidget* parent = nullptr);

    /// Without a frame until the mouse is over it.
    void setFlat(bool flat) { flat_ = flat; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool flat_ = false;
};

/// On or off.
class Switch : public QuietButton {
public:
    explicit Switch(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Looks like a field, and shows whatever its owner paints into it. A checkable one has a chevron.
class Swatch : public QuietButton {
public:
    using Painter = std::function<void(QPainter& painter, const QRectF& box)>;

    explicit Swatch(Painter content, QWidget* parent = nullptr);

    /// One line in a swatch's box, shortened to fit.
    static void paintText(QPainter& painter, const QRectF& box, const QString& text, const QColor& color);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Painter content_;
};

} // namespace driftless
