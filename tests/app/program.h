#pragma once

#include "tests/support/project_paths.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace driftless {

struct Outcome {
    int status = -1; ///< -1 after a crash
    QByteArray results;
    QString messages;

    QJsonDocument json() const { return QJsonDocument::fromJson(results); }
};

inline QString programFile() {
    return QDir::toNativeSeparators(QFileInfo(buildDirectory() / "bin/driftless").filePath());
}

/// Runs the real `driftless` in a scratch folder.
class Program {
public:
    QString path(const QString& name) const { return QDir(folder_.path()).filePath(name); }

    void write(const QString& name, const QByteArray& bytes) const {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write %s", qPrintable(name));
    }

    QByteArray read(const QString& name) const {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// `arguments` go through the shell, so they may redirect.
    Outcome run(const QString& arguments) const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
#ifdef Q_OS_WIN
        process.setNativeArguments(QString(R"(/s /c ""%1" %2")").arg(programFile(), arguments));
        process.start("cmd.exe", QStringList());
#else
        process.start("sh", {"-c", "exec \"$0\" " + arguments, programFile()});
#endif
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

private:
    QTemporaryDir folder_;
};

} // namespace driftless
