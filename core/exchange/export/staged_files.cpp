#include "core/exchange/export/staged_files.h"

#include <cerrno>
#include <fstream>
#include <random>

namespace driftless {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Problem> cannotWrite(const fs::path& file, std::error_code cause) {
    return failure(msg("Cannot write {0}: {1}."), {file.string(), cause.message()});
}

fs::path linkTarget(fs::path file) {
    constexpr int mostLinks = 40;
    std::error_code ignored;
    for (int link = 0; link < mostLinks && fs::is_symlink(file, ignored); ++link)
        file = file.parent_path() / fs::read_symlink(file, ignored);
    return file;
}

Result<void> checkReplaceable(const fs::path& file, const fs::file_status& status) {
    if (!fs::exists(status))
        return {};
    if (!fs::is_regular_file(status))
        return failure(msg("Cannot write {0}: it is a folder or a device, not a file."), {file.string()});
    if ((status.permissions() & fs::perms::owner_write) == fs::perms::none)
        return failure(msg("Cannot write {0}: it is read-only."), {file.string()});
    return {};
}

} // namespace

StagedFiles::StagedFiles() : token_(std::to_string(std::random_device()())) {}

StagedFiles::~StagedFiles() {
    std::error_code ignored;
    for (const Entry& entry : entries_)
        fs::remove(entry.staged, ignored);
}

Result<void> StagedFiles::probe(const fs::path& file) {
    return StagedFiles().add(file, {});
}

Result<void> StagedFiles::add(const fs::path& file, std::string_view bytes) {
    std::error_code ignored;
    const fs::path target = linkTarget(file);
    const fs::file_status old = fs::status(target, ignored);
    if (const auto replaceable = checkReplaceable(file, old); !replaceable)
        return replaceable;

    const fs::path staged =
        target.parent_path() / (".driftless-" + token_ + "-" + std::to_string(entries_.size()));
    entries_.push_back({file, target, staged});
    errno = EIO;
    std::ofstream stream(staged, std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    if (!stream)
        return cannotWrite(file, {errno, std::generic_category()});
    if (fs::exists(old))
        fs::permissions(staged, old.permissions(), ignored);
    return {};
}

std::error_code StagedFiles::putInPlace(Entry& entry) {
    std::error_code error;
    if (fs::exists(entry.target, error)) {
        entry.backup = fs::path(entry.staged) += ".old";
        // With a second link the name is never missing. Some file systems have none.
        fs::create_hard_link(entry.target, entry.backup, error);
        if (error)
            fs::copy_file(entry.target, entry.backup, error);
    }
    if (!error)
        fs::rename(entry.staged, entry.target, error);
    return error;
}

void StagedFiles::takeBack(const Entry& entry) {
    std::error_code ignored;
    if (entry.backup.empty())
        fs::remove(entry.target, ignored);
    else
        fs::rename(entry.backup, entry.target, ignored);
}

Result<std::vector<fs::path>> StagedFiles::commit() {
    std::vector<fs::path> files;
    std::error_code error;
    for (Entry& entry : entries_) {
        error = putInPlace(entry);
        if (error)
            break;
        files.push_back(entry.named);
    }
    for (std::size_t index = 0; error && index < files.size(); ++index)
        takeBack(entries_[index]);

    std::error_code ignored;
    for (const Entry& entry : entries_)
        fs::remove(entry.backup, ignored);
    if (error)
        return cannotWrite(entries_[files.size()].named, error);
    entries_.clear();
    return files;
}

} // namespace driftless
