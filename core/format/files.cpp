#include "core/format/files.h"

#include "core/format/system_cause.h"
#include "core/format/system_files.h"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#ifdef _WIN32
#include <utf8.h>
#endif

namespace driftless {
namespace {

namespace fs = std::filesystem;

bool isReadOnly(const fs::path& file, fs::perms permissions) {
    constexpr fs::perms anyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return !mayWrite(file) || (permissions & anyWrite) == fs::perms::none;
}

std::error_code writeBytes(const fs::path& file, FileAccess access, std::string_view bytes) {
    std::FILE* stream = openStream(file, access);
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
    std::error_code error = writeBytes(draft, FileAccess::CreateNew, bytes);
    if (!error && fs::exists(old))
        fs::permissions(draft, old.permissions(), ignored);
    if (!error)
        error = syncToDisk(draft);
    if (!error)
        error = moveOver(draft, file);
    if (error)
        removeFile(draft);
    else
        syncToDisk(folder);
    return error;
}

} // namespace

std::error_code lastError() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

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
    const fs::file_status status = statusOf(file, ignored);
    if (fs::is_other(status) && !(pipes == Pipes::Read && fs::is_fifo(status)))
        return failure(msg("This is a pipe or a device, not a file."));
    return {};
}

Result<std::string> readFile(const std::filesystem::path& file, std::int64_t maxBytes, Pipes pipes) {
    if (const Result<void> readable = checkReadable(file, pipes); !readable)
        return tl::unexpected(readable.error());
    const auto cannotRead = [] {
        return failure(msg("The file cannot be read: {0}."), {}, {causeOf(lastError())});
    };
    const auto tooLarge = [&] { return tl::unexpected(fileTooLarge(maxBytes)); };
    std::error_code unknownSize;
    const std::uintmax_t size = fs::file_size(file, unknownSize);
    if (!unknownSize && size > static_cast<std::uintmax_t>(maxBytes))
        return tooLarge();
    const auto close = [](std::FILE* opened) { std::fclose(opened); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(openStream(file, FileAccess::Read), close);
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

bool liesIn(const std::filesystem::path& folder, const std::filesystem::path& file) {
    const std::filesystem::path below = realPathOf(file).lexically_relative(realPathOf(folder));
    return !folder.empty() && !below.empty() && *below.begin() != "..";
}

Result<void> checkReplaceable(const std::filesystem::path& file) {
    std::error_code error;
    const fs::file_status old = statusOf(file, error);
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
    const fs::file_status old = statusOf(file, error);
    if (fs::is_regular_file(old) || old.type() == fs::file_type::not_found)
        error = replaceFile(linkTarget(file), old, bytes);
    else if (!error)
        error = writeBytes(file, FileAccess::Overwrite, bytes); // A device or a pipe must not be replaced.
    if (error)
        return failure(msg("The file cannot be written: {0}."), {}, {causeOf(error)});
    return {};
}

} // namespace driftless
