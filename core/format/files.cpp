#include "core/format/files.h"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <utf8.h>
#else
#include <unistd.h>
#endif

namespace driftless {
namespace {

namespace fs = std::filesystem;

std::error_code lastError() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

#ifdef _WIN32

/// The C library that comes with Windows has no mode that refuses an existing file.
constexpr const char* newFileMode = "wb";

std::FILE* openStream(const fs::path& file, const char* mode) {
    return ::_wfopen(file.c_str(), fs::path(mode).c_str());
}

/// Waits until a file's bytes are on the disk. A folder cannot be opened, and is left to the file system.
std::error_code syncToDisk(const fs::path& path) {
    std::error_code error;
    if (const int descriptor = ::_wopen(path.c_str(), _O_WRONLY); descriptor >= 0) {
        if (::_commit(descriptor) != 0)
            error = lastError();
        ::_close(descriptor);
    }
    return error;
}

bool mayWrite(const fs::path& file) {
    constexpr int writeAccess = 2;
    return ::_waccess(file.c_str(), writeAccess) == 0;
}

#else

constexpr const char* newFileMode = "wbx";

std::FILE* openStream(const fs::path& file, const char* mode) {
    return std::fopen(file.c_str(), mode);
}

/// Waits until a file's bytes, or a folder's names, are on the disk.
std::error_code syncToDisk(const fs::path& path) {
    std::error_code error;
    if (const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        // Some file systems cannot sync at all, which is no failure of this write.
        if (::fsync(descriptor) != 0 && errno != EINVAL && errno != ENOTSUP)
            error = lastError();
        ::close(descriptor);
    }
    return error;
}

bool mayWrite(const fs::path& file) {
    return ::access(file.c_str(), W_OK) == 0;
}

#endif

bool isReadOnly(const fs::path& file, fs::perms permissions) {
    constexpr fs::perms anyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return !mayWrite(file) || (permissions & anyWrite) == fs::perms::none;
}

std::error_code writeBytes(const fs::path& file, const char* mode, std::string_view bytes) {
    std::FILE* stream = openStream(file, mode);
    if (stream == nullptr)
        return lastError();
    std::error_code error;
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream) != bytes.size())
        error = lastError();
    if (std::fclose(stream) != 0 && !error)
        error = lastError();
    return error;
}

std::error_code replaceFile(const fs::path& file, const fs::file_status& old, std::string_view bytes) {
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    std::random_device random;
    const fs::path draft =
        folder / (".driftless-" + std::to_string(random()) + std::to_string(random()) + ".tmp");
    std::error_code ignored;
    std::error_code error = writeBytes(draft, newFileMode, bytes);
    if (!error && fs::exists(old))
        fs::permissions(draft, old.permissions(), ignored);
    if (!error)
        error = syncToDisk(draft);
    if (!error)
        fs::rename(draft, file, error);
    if (error)
        fs::remove(draft, ignored);
    else
        syncToDisk(folder);
    return error;
}

} // namespace

std::filesystem::path pathFromUtf8(std::string_view text) {
#ifdef _WIN32
    // The conversion to UTF-16 would throw. Elsewhere any bytes make a name.
    std::u8string valid;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    return valid;
#else
    return text;
#endif
}

std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

Problem fileTooLarge(std::int64_t maxBytes) {
    return {{msg("The file is larger than the limit of {0} MiB."),
             {numberText(static_cast<double>(maxBytes) / (1 << 20))}}};
}

Result<void> checkReadable(const std::filesystem::path& file, Pipes pipes) {
    std::error_code ignored;
    const fs::file_status status = fs::status(file, ignored);
    if (fs::is_other(status) && !(pipes == Pipes::Read && fs::is_fifo(status)))
        return failure(msg("This is a pipe or a device, not a file."));
    return {};
}

Result<std::string> readFile(const std::filesystem::path& file, std::int64_t maxBytes, Pipes pipes) {
    if (const Result<void> readable = checkReadable(file, pipes); !readable)
        return tl::unexpected(readable.error());
    const auto cannotRead = [] {
        return failure(msg("The file cannot be read: {0}."), {lastError().message()});
    };
    const auto tooLarge = [&] { return tl::unexpected(fileTooLarge(maxBytes)); };
    std::error_code unknownSize;
    const std::uintmax_t size = fs::file_size(file, unknownSize);
    if (!unknownSize && size > static_cast<std::uintmax_t>(maxBytes))
        return tooLarge();
    const auto close = [](std::FILE* opened) { std::fclose(opened); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(openStream(file, "rb"), close);
    if (!stream)
        return cannotRead();

    // A pipe has no size, and a file may grow.
    std::string bytes;
    bytes.reserve(unknownSize ? 0 : size);
    std::vector<char> piece(1 << 16);
    while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), stream.get())) {
        if (static_cast<std::int64_t>(bytes.size() + count) > maxBytes)
            return tooLarge();
        bytes.append(piece.data(), count);
    }
    if (std::ferror(stream.get()) != 0)
        return cannotRead();
    return bytes;
}

std::filesystem::path linkTarget(std::filesystem::path file) {
    constexpr int longestChain = 64;
    std::error_code error;
    for (int link = 0; link < longestChain && fs::is_symlink(file, error); ++link)
        file = file.parent_path() / fs::read_symlink(file, error);
    return file;
}

std::filesystem::path realPathOf(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(file, error);
    const std::filesystem::path real = std::filesystem::weakly_canonical(whole, error);
    return error ? whole.lexically_normal() : real;
}

bool liesIn(const std::filesystem::path& folder, const std::filesystem::path& file) {
    const std::filesystem::path below = realPathOf(file).lexically_relative(realPathOf(folder));
    return !folder.empty() && !below.empty() && *below.begin() != "..";
}

Result<void> checkReplaceable(const std::filesystem::path& file) {
    std::error_code error;
    const fs::file_status old = fs::status(file, error);
    if (fs::is_directory(old))
        return failure(msg("The file cannot be written, since a folder has its name."));
    if (fs::is_regular_file(old) && isReadOnly(file, old.permissions()))
        return failure(msg("The file is read-only."));
    const fs::path folder = linkTarget(file).parent_path();
    if (!fs::exists(old) && !folder.empty() && fs::status(folder, error).type() == fs::file_type::not_found)
        return failure(msg("The file cannot be written, since its folder does not exist."));
    return {};
}

Result<void> writeFileAtomically(const std::filesystem::path& file, std::string_view bytes) {
    if (Result<void> allowed = checkReplaceable(file); !allowed)
        return allowed;
    std::error_code error;
    const fs::file_status old = fs::status(file, error);
    if (fs::is_regular_file(old) || old.type() == fs::file_type::not_found)
        error = replaceFile(linkTarget(file), old, bytes);
    else if (!error)
        error = writeBytes(file, "wb", bytes); // A device or a pipe must not be replaced.
    if (error)
        return failure(msg("The file cannot be written: {0}."), {error.message()});
    return {};
}

} // namespace driftless
