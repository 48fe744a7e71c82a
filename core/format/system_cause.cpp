#include "core/format/system_cause.h"

#include <array>

namespace driftless {

Message causeOf(std::error_code error) {
    using Cause = std::errc;
    static constexpr auto causes = std::to_array<std::pair<Cause, Text>>({
        {Cause::no_such_file_or_directory, msg("No such file or directory")},
        {Cause::permission_denied, msg("Permission denied")},
        {Cause::operation_not_permitted, msg("Operation not permitted")},
        {Cause::is_a_directory, msg("Is a directory")},
        {Cause::not_a_directory, msg("Not a directory")},
        {Cause::no_space_on_device, msg("No space left on device")},
        {Cause::read_only_file_system, msg("Read-only file system")},
        {Cause::file_too_large, msg("File too large")},
        {Cause::filename_too_long, msg("File name too long")},
        {Cause::file_exists, msg("File exists")},
        {Cause::device_or_resource_busy, msg("In use by another program")},
        {Cause::too_many_files_open, msg("Too many open files")},
        {Cause::too_many_symbolic_link_levels, msg("Too many levels of symbolic links")},
        {Cause::invalid_argument, msg("Invalid argument")},
        {Cause::io_error, msg("Input/output error")},
    });
    for (const auto& [cause, words] : causes)
        if (error == cause)
            return {words};
    return {msg("the system says “{0}”"), {error.message()}};
}

} // namespace driftless
