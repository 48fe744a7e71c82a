#include "core/exchange/output/staged_files.h"

#include "core/format/files.h"
#include "core/format/system_cause.h"
#include "core/format/system_files.h"

#include <algorithm>
#include <random>

namespace driftless {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Problem> problemWith(const fs::path& file, Message message) {
    return tl::unexpected(Problem{std::move(message), file.string()});
}

} // namespace

StagedFiles::StagedFiles() : token_(std::to_string(std::random_device()())) {}

StagedFiles::~StagedFiles() {
    std::error_code ignored;
    for (const Entry& entry : entries_)
        removeFile(entry.staged);
    for (const fs::path& folder : madeFolders_)
        fs::remove(folder, ignored);
}

void StagedFiles::makeFolder(const fs::path& folder) {
    std::error_code ignored;
    if (folder.has_relative_path() && !fs::exists(folder, ignored))
        makeFolder(folder.parent_path());
    if (fs::create_directory(folder, ignored))
        madeFolders_.insert(madeFolders_.begin(), folder);
}

std::optional<fs::path> StagedFiles::stagedAs(const fs::path& file) const {
    const auto found =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return isSameName(entry.named, file); });
    return found == entries_.end() ? std::nullopt : std::optional(found->staged);
}

Result<void> StagedFiles::probe(const fs::path& file) {
    return StagedFiles().add(file, {});
}

Result<void> StagedFiles::add(const fs::path& file, std::string_view bytes) {
    std::error_code ignored;
    const fs::path target = linkTarget(file);
    const fs::file_status old = fs::status(target, ignored);
    if (const Result<void> replaceable = checkReplaceable(file); !replaceable)
        return problemWith(file, replaceable.error().message);
    if (fs::is_other(statusOf(file, ignored)))
        return problemWith(file, {msg("This is a folder or a device, not a file.")});

    const fs::path staged =
        target.parent_path() / (".driftless-" + token_ + "-" + std::to_string(entries_.size()));
    entries_.push_back({file, target, staged});
    if (const Result<void> written = writeFileAtomically(staged, bytes); !written)
        return problemWith(file, written.error().message);
    if (fs::exists(old))
        fs::permissions(staged, old.permissions(), ignored);
    return {};
}

std::error_code StagedFiles::putInPlace(Entry& entry) {
    std::error_code error;
    if (fs::exists(entry.target, error)) {
        entry.backup = fs::path(entry.staged) += ".old";
        // With a second name, the first is never missing.
        error = duplicateFile(entry.target, entry.backup);
    }
    return error ? error : moveOver(entry.staged, entry.target);
}

void StagedFiles::takeBack(const Entry& entry) {
    if (entry.backup.empty())
        removeFile(entry.target);
    else
        moveOver(entry.backup, entry.target);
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

    for (const Entry& entry : entries_)
        removeFile(entry.backup);
    if (error)
        return problemWith(entries_[files.size()].named,
                           {msg("The file cannot be written: {0}."), {}, {causeOf(error)}});
    entries_.clear();
    madeFolders_.clear();
    return files;
}

bool holdsData(const fs::path& file) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) && fs::file_size(file, ignored) > 0;
}

} // namespace driftless
