#pragma once

#include "ui/style/theme.h"

#include <QStringList>

#include <filesystem>

/// What the editor remembers from one start to the next. Each call goes to the store, which running editors
/// share.
namespace driftless::preferences {

/// From now on settings, presets and autosaves are kept in this folder, and the user's are left alone.
void keepIn(const QString& folder);

ThemeKind theme();
void setTheme(ThemeKind theme);

/// A locale name such as "zh_CN", or empty for the system's language.
QString language();
void setLanguage(const QString& language);

/// The latest first.
QStringList recentFiles();
void addRecentFile(const QString& file);
void forgetRecentFile(const QString& file);
void clearRecentFiles();

/// Holds the folders below. A saved effect should not depend on any image in it.
const std::filesystem::path& dataFolder();
std::filesystem::path importedImageFolder();
std::filesystem::path presetFolder();
std::filesystem::path recoveryFolder();

} // namespace driftless::preferences
