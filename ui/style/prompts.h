#pragma once

#include <QMessageBox>

#include <filesystem>
#include <optional>

// Modal questions. Their words are plain text, since they often hold names from files.

namespace driftless {

/// The first of `buttons` is the default, and Escape gives Cancel.
QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& consequence,
                                std::initializer_list<QMessageBox::StandardButton> buttons);

/// Lists images that lie outside the effect's folder, and asks whether to copy them. Gives those to leave
/// out, which are all or none, or nothing if it was canceled. Without images it does not ask.
std::optional<std::vector<std::filesystem::path>> askToCopyImages(QWidget* parent,
                                                                  std::vector<std::filesystem::path> images);

/// Nothing if it was canceled or left blank.
std::optional<QString> askForName(QWidget* parent, const QString& title, const QString& suggestion);

} // namespace driftless
