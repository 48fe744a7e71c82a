#include "ui/shell/preferences.h"

#include "ui/style/wording.h"

#include <QSettings>
#include <QStandardPaths>

namespace driftless::preferences {
namespace {

constexpr const char* themeKey = "theme";
constexpr const char* languageKey = "language";
constexpr const char* recentFilesKey = "recentFiles";
constexpr int mostRecentFiles = 10;

std::filesystem::path& chosenDataFolder() {
    static std::filesystem::path folder =
        toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "driftless";
    return folder;
}

} // namespace

void keepIn(const QString& folder) {
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    chosenDataFolder() = toPath(folder);
}

ThemeKind theme() {
    return QSettings().value(themeKey).toString() == "light" ? ThemeKind::Light : ThemeKind::Dark;
}

void setTheme(ThemeKind theme) {
    QSettings().setValue(themeKey, theme == ThemeKind::Light ? "light" : "dark");
}

QString language() {
    return QSettings().value(languageKey).toString();
}

void setLanguage(const QString& language) {
    QSettings().setValue(languageKey, language);
}

QStringList recentFiles() {
    return QSettings().value(recentFilesKey).toStringList();
}

void addRecentFile(const QString& file) {
    QStringList files = QStringList{file} + recentFiles();
    files.removeDuplicates();
    QSettings().setValue(recentFilesKey, files.mid(0, mostRecentFiles));
}

void forgetRecentFile(const QString& file) {
    if (QStringList files = recentFiles(); files.removeOne(file))
        QSettings().setValue(recentFilesKey, files);
}

void clearRecentFiles() {
    QSettings().remove(recentFilesKey);
}

const std::filesystem::path& dataFolder() {
    return chosenDataFolder();
}

std::filesystem::path importedImageFolder() {
    return dataFolder() / "imported";
}

std::filesystem::path presetFolder() {
    return dataFolder() / "presets";
}

std::filesystem::path recoveryFolder() {
    return dataFolder() / "recovery";
}

} // namespace driftless::preferences
