#include "ui/document/recovery.h"

#include "core/format/effect_file.h"
#include "core/format/files.h"
#include "core/format/system_files.h"
#include "ui/style/wording.h"

#include <QDir>
#include <QUuid>

namespace driftless {
namespace {

// The work is an effect file whose first line, a comment, says where it belongs. So one atomic write keeps
// both, and the file can be opened by hand.
constexpr std::string_view originPrefix = "// unsaved changes to: ";

} // namespace

std::unique_ptr<RecoverySlot> RecoverySlot::create(const std::filesystem::path& root) {
    return std::make_unique<RecoverySlot>(root / toPath(QUuid::createUuid().toString(QUuid::WithoutBraces)));
}

std::vector<std::unique_ptr<RecoverySlot>> RecoverySlot::claimAbandoned(const std::filesystem::path& root) {
    std::vector<std::unique_ptr<RecoverySlot>> claimed;
    for (const QString& name : QDir(pathText(root)).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        auto slot = std::make_unique<RecoverySlot>(root / toPath(name));
        if (!slot->lock_.tryLock())
            continue;
        if (slot->written().isValid())
            claimed.push_back(std::move(slot));
        else
            slot->clear();
    }
    std::ranges::sort(claimed, [](const auto& a, const auto& b) { return a->written() > b->written(); });
    return claimed;
}

RecoverySlot::RecoverySlot(std::filesystem::path folder)
    : folder_(std::move(folder)), lock_(pathText(folder_) + ".lock") {
    lock_.setStaleLockTime(0);
}

Result<void> RecoverySlot::write(const Effect& effect, const std::filesystem::path& file) {
    // The lock comes first, so that no other editor takes the new folder for an abandoned one.
    const bool ready = QDir().mkpath(pathText(folder_.parent_path())) &&
                       (lock_.isLocked() || lock_.tryLock()) && QDir().mkpath(pathText(folder_));
    if (!ready)
        return failure(msg("The folder {0} cannot be written."), {folder_.parent_path().string()});
    const QByteArray origin = pathText(file).toUtf8().toPercentEncoding("/ ");
    return writeFileAtomically(workFile(),
                               std::string(originPrefix) + origin.toStdString() + '\n' + writeEffect(effect));
}

Result<UnsavedWork> RecoverySlot::read() const {
    const Result<std::string> bytes = readFile(workFile());
    if (!bytes)
        return tl::unexpected(bytes.error());
    ReadEffect parsed = readEffect(std::string_view(*bytes).substr(bytes->find('\n') + 1));
    if (!parsed.effect || !bytes->starts_with(originPrefix))
        return failure(msg("The file {0} is damaged."), {workFile().string()});

    const std::string origin = bytes->substr(originPrefix.size(), bytes->find('\n') - originPrefix.size());
    const QByteArray file = QByteArray::fromPercentEncoding(QByteArray::fromStdString(origin));
    return UnsavedWork{std::move(*parsed.effect), toPath(QString::fromUtf8(file)), written()};
}

void RecoverySlot::clear() {
    if (!lock_.isLocked())
        return;
    removeFile(workFile());
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
    lock_.unlock();
}

QDateTime RecoverySlot::written() const {
    return QFileInfo(workFile()).lastModified();
}

} // namespace driftless
