#pragma once

#include <QObject>

#include <optional>

class QAction;

namespace driftless {

/// How the user likes to see forms. It is remembered between runs, and is no part of any effect.
class FormSettings : public QObject {
    Q_OBJECT

public:
    static FormSettings& instance();

    bool showsPixels() const { return showsPixels_; }
    void setShowsPixels(bool shows);
    /// A checkable action for a View menu.
    QAction* makePixelsAction(QObject* parent);

    /// Nothing if the user has never folded or unfolded the group.
    static std::optional<bool> isOpen(const QString& group);
    static void setOpen(const QString& group, bool open);

signals:
    void showsPixelsChanged(bool shows);

private:
    FormSettings();

    bool showsPixels_;
};

} // namespace driftless
