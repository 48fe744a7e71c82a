#include "core/exchange/output/staged_files.h"

#include "core/format/files.h"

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
        fs::remove(entry.staged, ignored);
    for (const fs::path& folder : madeFolders_)
        fs::remove(folder, ignored);
}

void StagedFiles::makeFolder(const fs::path& folder) {
    std::error_code ignored;
    fs::path above;
    for (const fs::path& name : folder)
        if (fs::create_directory(above /= name, ignored))
            madeFolders_.insert(madeFolders_.begin(), above);
}

std::optional<fs::path> StagedFiles::stagedAs(const fs::path& file) const {
    const auto found = std::ranges::find(entries_, file, &Entry::named);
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
    if (fs::is_other(fs::status(file, ignored)))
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
        return problemWith(entries_[files.size()].named,
                           {msg("The file cannot be written: {0}."), {error.message()}});
    entries_.clear();
    madeFolders_.clear();
    return files;
}

bool holdsData(const fs::path& file) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) && fs::file_size(file, ignored) > 0;
}

} // namespace driftless
