#pragma once

#include "ui/document/document.h"
#include "ui/inspector/inspector.h"
#include "ui/playback/playback.h"

#include <QSize>

class QMenu;

// Works forms as a user does: every event goes through the widget's window.

namespace driftless::forms {

void showAndActivate(QWidget& window);
/// Lets layouts, and the widgets that they move, catch up.
void settle();

void click(QWidget* widget, std::optional<QPointF> place = {}, Qt::MouseButton button = Qt::LeftButton);
void drag(QWidget* widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
/// Gives the widget the focus first.
void press(QWidget* widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
/// Replaces the text and presses `finish`.
void type(QWidget* widget, const QString& text, Qt::Key finish = Qt::Key_Return);
/// Returns whether the widget took it.
bool turnWheel(QWidget* widget);
void dropFile(QWidget* widget, const QString& file);
void dropFiles(QWidget* widget, const QStringList& files);

/// By its accessible name.
QWidget* partOf(const QWidget* parent, const QString& name);
/// Opens a compact editor, and returns the full one.
QWidget* openDetails(QWidget* editor);
/// What the editor's row says about its value.
QString noteOf(const QWidget* editor);

QMenu* openMenu();
QMenu* openContextMenu(QWidget* widget);
void chooseFromMenu(const QString& text);

/// Opaque on its left half, and half transparent on the next quarter.
QString writeImage(const QString& file, QSize size);

/// Three emitters named Fire, Smoke and Sparks, a collider, a field, and gravity with one body.
Effect sampleEffect();

/// An inspector in a window of its own, with the first emitter selected.
struct InspectorRig {
    explicit InspectorRig(Effect effect = sampleEffect());

    const Effect& effect() const { return document.effect(); }
    const Emitter& emitter() const { return effect().emitters.front(); }
    int steps() const;
    /// Reveals a field, by its path below the selected item.
    QWidget* editor(const std::string& path);
    /// A group's "switch", "add" or "remove".
    QWidget* control(const std::string& path, const QString& role);
    /// Without revealing it.
    bool shows(const std::string& path) const;

    Document document;
    Playback playback{document};
    Inspector inspector{document, playback};

private:
    std::string fullPath(const std::string& path) const;
};

} // namespace driftless::forms
