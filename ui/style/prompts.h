#pragma once

#include <QMessageBox>

#include <optional>

// Modal questions. Their words are plain text, since they often hold names from files.

namespace driftless {

/// The first of `buttons` is the default, and Escape gives Cancel.
QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& consequence,
                                std::initializer_list<QMessageBox::StandardButton> buttons);

/// Nothing if it was canceled or left blank.
std::optional<QString> askForName(QWidget* parent, const QString& title, const QString& suggestion);

} // namespace driftless
