#include "ui/shell/image_sweeper.h"

#include "core/effect/edits.h"
#include "core/format/effect_file.h"
#include "core/format/files.h"
#include "ui/shell/preferences.h"
#include "ui/style/wording.h"

#include <QDirIterator>
#include <QUuid>

namespace driftless {
namespace {

constexpr int sweepPatienceMs = 3000;

QDir presenceFolder() {
    return {pathText(preferences::dataFolder() / "running")};
}

QString gateFile() {
    return presenceFolder().filePath("gate");
}

/// Taking the lock of an editor that died also removes it.
bool othersAreRunning(const QString& ownFile) {
    return std::ranges::any_of(presenceFolder().entryInfoList({"*.lock"}), [&](const QFileInfo& file) {
        QLockFile lock(file.filePath());
        lock.setStaleLockTime(0);
        return file != QFileInfo(ownFile) && !lock.tryLock();
    });
}

/// By their real paths. Only where the editor itself puts images.
QSet<QString> oldStoredImages() {
    const QDateTime weekAgo = QDateTime::currentDateTime().addDays(-7);
    QStringList folders{pathText(preferences::importedImageFolder())};
    const QDir ofPresets(pathText(preferences::presetFolder() / "images"));
    for (const QString& hash : ofPresets.entryList({QString(16, '?')}, QDir::Dirs | QDir::NoSymLinks))
        folders << ofPresets.filePath(hash);
    QSet<QString> images;
    for (const QString& folder : folders)
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files | QDir::NoSymLinks))
            if (file.lastModified() < weekAgo &&
                (folder == folders.front() ? file.suffix() == "png" : file.suffix() != "json"))
                images.insert(file.canonicalFilePath());
    return images;
}

/// False if the file is no effect that can be read.
bool spareImagesOf(const QString& file, QSet<QString>& images) {
    std::optional<Effect> effect = readEffect(readFile(toPath(file)).value_or("")).effect;
    if (effect)
        forEachImagePath(*effect, [&](const std::string& path) {
            images.remove(QFileInfo(QFileInfo(file).dir(), toQString(path)).canonicalFilePath());
        });
    return effect.has_value();
}

} // namespace

ImageSweeper::ImageSweeper()
    : presence_(presenceFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".lock")) {
    QDir().mkpath(presenceFolder().path());
    // An editor that is sweeping finishes before this one comes to need an image.
    QLockFile gate(gateFile());
    gate.tryLock(sweepPatienceMs);
    presence_.tryLock();
}

void ImageSweeper::sweep(const QStringList& effectFiles, const QString& clipboardText) const {
    QLockFile gate(gateFile());
    if (!presence_.isLocked() || !gate.tryLock() || othersAreRunning(presence_.fileName()))
        return;
    QSet<QString> images = oldStoredImages();
    images.removeIf(
        [&](const QString& image) { return clipboardText.contains(QFileInfo(image).fileName()); });

    QDirIterator effects(pathText(preferences::dataFolder()), {"*.json"}, QDir::Files,
                         QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (!images.empty() && effects.hasNext())
        if (!spareImagesOf(effects.next(), images))
            return; // once it is mended, it may need any of them
    for (const QString& file : effectFiles)
        if (!images.empty())
            spareImagesOf(file, images);

    for (const QString& image : images) {
        QFile::remove(image);
        QDir().rmdir(QFileInfo(image).path()); // if it is empty now
    }
}

} // namespace driftless
