#include "ui/shell/disk_watcher.h"

#include "core/format/files.h"
#include "ui/style/wording.h"

#include <QFileInfo>

namespace driftless {

DiskWatcher::DiskWatcher(QObject* parent) : QObject(parent) {
    connect(&watcher_, &FileChangeWatcher::changed, this, &DiskWatcher::check);
    // The system does not tell when a folder above the file is moved.
    connect(&presenceCheck_, &QTimer::timeout, this, [this] {
        if (QFileInfo(file_).isFile() != lastSeen_.has_value())
            check();
    });
    presenceCheck_.start(std::chrono::seconds(2));
}

void DiskWatcher::watch(const std::filesystem::path& file) {
    file_ = file;
    watcher_.watch(file.empty() ? QStringList() : QStringList{pathText(file)});
    known_ = lastSeen_ = fingerprint();
}

bool DiskWatcher::holdsUnknownContent() const {
    const Fingerprint now = fingerprint();
    return now && now != known_;
}

DiskWatcher::Fingerprint DiskWatcher::fingerprint() const {
    if (!QFileInfo(file_).isFile())
        return {};
    const Result<std::string> bytes = readFile(file_);
    return bytes ? Fingerprint(std::hash<std::string>()(*bytes)) : std::nullopt;
}

void DiskWatcher::check() {
    const Fingerprint now = fingerprint();
    if (std::exchange(lastSeen_, now) == now)
        return;
    if (now)
        emit changed();
    else
        emit removed();
}

} // namespace driftless
