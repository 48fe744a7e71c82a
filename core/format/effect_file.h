#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"
#include "core/format/files.h"

#include <filesystem>

namespace driftless {

constexpr std::string_view formatName = "driftless-effect";
constexpr int formatVersion = 1;

struct ReadEffect {
    std::optional<Effect> effect; ///< valid, and there only if no problem is an error
    Problems problems;
};

ReadEffect readEffect(std::string_view bytes);
ReadEffect loadEffect(const std::filesystem::path& file, Pipes pipes = Pipes::Refuse);

/// What the image paths of an effect in `file` are relative to. For a symbolic link that is the folder of the
/// real file, unless the images lie beside the link, as in a tree of links that a build tool has made.
std::filesystem::path imageFolderOf(const Effect& effect, const std::filesystem::path& file);

/// A save writes the defaults, so that it means the same should one of them ever change.
enum class Defaults { Write, Omit };

std::string writeEffect(const Effect& effect, Defaults defaults = Defaults::Write);
/// Replaces the file atomically, or leaves it whole.
Result<void> saveEffect(const Effect& effect, const std::filesystem::path& file);

} // namespace driftless
