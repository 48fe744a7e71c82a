#include "ui/style/wording.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>

namespace driftless {

QString translated(Text text) {
    return QCoreApplication::translate("core", text.english);
}

QString translated(const Message& message) {
    return toQString(message.worded([](Text text) { return toStdString(translated(text)); }));
}

QString translated(const Problem& problem) {
    return translated(problem.message);
}

QString translatedWithPlace(const Problem& problem) {
    QStringList parts;
    if (problem.line > 0)
        parts << QCoreApplication::translate("driftless::Wording", "Line %1").arg(problem.line);
    if (!problem.path.empty())
        parts << toQString(problem.path);
    parts << translated(problem);
    return parts.join(": ");
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text) {
    return text.replace('&', "&&");
}

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString pathText(const std::filesystem::path& path) {
    return QFileInfo(path).filePath();
}

std::string toStdString(const QString& text) {
    return text.toStdString();
}

std::filesystem::path toPath(const QString& text) {
    return QFile(text).filesystemFileName();
}

} // namespace driftless
