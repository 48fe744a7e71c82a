#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"

#include <filesystem>

namespace driftless {

struct OpenedFile {
    std::optional<Effect> effect; ///< an imported one has absolute image paths
    Problems problems;
    bool imported = false;
};

/// Reads an effect file, or converts another tool's.
OpenedFile openAnyFormat(const std::filesystem::path& file);

} // namespace driftless
