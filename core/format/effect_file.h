#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"

#include <filesystem>

namespace driftless {

constexpr std::string_view formatName = "driftless-effect";
constexpr int formatVersion = 1;

struct ReadEffect {
    std::optional<Effect> effect; ///< valid, and there only if no problem is an error
    Problems problems;
};

ReadEffect readEffect(std::string_view bytes);
ReadEffect loadEffect(const std::filesystem::path& file);

std::string writeEffect(const Effect& effect);
/// Replaces the file atomically, or leaves it whole.
Result<void> saveEffect(const Effect& effect, const std::filesystem::path& file);

} // namespace driftless
