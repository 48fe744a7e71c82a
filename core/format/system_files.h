#pragma once

#include <cstdio>
#include <filesystem>
#include <string>

// What differs between the file systems of Windows and of the rest.

namespace driftless {

enum class FileAccess { Read, CreateNew, Overwrite };

/// In binary mode. On failure it is null, and errno has the cause.
std::FILE* openStream(const std::filesystem::path& file, FileAccess access);
/// What errno holds; never success.
std::error_code lastError();

/// Waits until a file's bytes, or a folder's names, are on the disk.
std::error_code syncToDisk(const std::filesystem::path& path);
bool mayWrite(const std::filesystem::path& file);
/// Knows the names that Windows gives to devices in every folder, such as NUL and CON.
std::filesystem::file_status statusOf(const std::filesystem::path& file, std::error_code& error);

// Windows neither replaces nor deletes a file that is open. Virus scanners and games that reload hold one
// for a moment, so these two wait a little, and then fail with `device_or_resource_busy`.
std::error_code moveOver(const std::filesystem::path& from, const std::filesystem::path& to);
std::error_code removeFile(const std::filesystem::path& file);

/// Gives a file's content a second name, which can be removed whoever has the first one open.
std::error_code duplicateFile(const std::filesystem::path& file, const std::filesystem::path& copy);

/// Whether the system takes the two spellings for one name. The files need not exist.
bool isSameName(const std::filesystem::path& one, const std::filesystem::path& other);

// The standard's own functions lose one of the two slashes that begin a path on the network.

/// An empty path stays empty.
std::filesystem::path absolutePathOf(const std::filesystem::path& file);
/// In UTF-8, with / between the names, as an effect file holds it.
std::string slashedTextOf(const std::filesystem::path& path);

} // namespace driftless
