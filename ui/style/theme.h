#pragma once

#include <QColor>
#include <QList>
#include <QObject>

namespace driftless {

enum class ThemeKind { Dark, Light };

/// Of what is painted for a control that takes no input.
constexpr double disabledOpacity = 0.4;

struct ThemeColors {
    QColor window; ///< behind and between the panels
    QColor panel;
    QColor field;  ///< of a place to type
    QColor raised; ///< of a button, a menu or a group's header
    QColor hover;
    QColor selection; ///< behind a selected row; `text` stays readable on it
    QColor border;
    QColor text;
    QColor mutedText;
    QColor disabledText;
    QColor accent;
    QColor accentText; ///< on `accent`
    QColor error;
    QColor warning;
    QColor success;
    QColor canvas; ///< behind the effect. It is dark in both themes, since additive light vanishes on white.
    QColor grid;   ///< on the canvas
    QList<QColor> series; ///< for charts; distinct to color-blind eyes too
};

/// The colors in use. Widgets that paint themselves read them, and repaint on `changed`.
///
/// Others pick a style with the dynamic property "role": a QLabel may be "muted", "heading", "error",
/// "warning" or "success", and a QPushButton "primary". An input whose "invalid" is true gets a red frame.
class Theme : public QObject {
    Q_OBJECT

public:
    static Theme& instance();

    ThemeKind kind() const { return kind_; }
    const ThemeColors& colors() const { return colors_; }

signals:
    void changed();

private:
    Theme();
    friend void applyTheme(ThemeKind kind);

    ThemeKind kind_ = ThemeKind::Dark;
    ThemeColors colors_;
};

/// Sets the application's style, font, palette and style sheet.
void applyTheme(ThemeKind kind);

/// Sets a property that the style sheet selects by, such as "role", and restyles the widget.
void setStyleProperty(QWidget& widget, const char* name, const QVariant& value);

} // namespace driftless
