#pragma once

#include "core/exchange/export/export.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>

namespace driftless {

/// A temporary folder to export into. Files are read back with Qt, which shares no code with the writers.
class ExportFolder {
public:
    QString path(const QString& name = {}) const { return folder_.filePath(name); }
    std::filesystem::path file(const QString& name = {}) const { return path(name).toStdString(); }
    QStringList names() const {
        return QDir(path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                                      QDir::Name);
    }

    ExportOutcome run(const Effect& effect, const QString& name, const Progress& progress = {}) const {
        return exportEffect({effect, file(), file(name)}, serialExecutor(), progress);
    }
    /// Exports a sheet, and gives the bytes of its pixels as they are stored.
    QImage sheetOf(const Effect& effect) const {
        return run(effect, "sheet.png").files.empty() ? QImage() : image("sheet.png");
    }

    QImage image(const QString& name) const {
        return QImage(path(name)).convertToFormat(QImage::Format_ARGB32);
    }
    QByteArray read(const QString& name) const {
        QFile source(path(name));
        return source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
    }
    void write(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        if (QFile target(path(name)); target.open(QIODevice::WriteOnly))
            target.write(bytes);
    }

private:
    QTemporaryDir folder_;
};

} // namespace driftless
