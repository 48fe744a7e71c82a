#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"

#include <filesystem>

class QWidget;

namespace driftless {

struct OpenedFile {
    std::optional<Effect> effect; ///< an imported one has absolute image paths
    Problems problems;
    bool imported = false;
};

/// Reads an effect file, or converts another tool's. With neither an effect nor problems, the user called it
/// off.
OpenedFile openAnyFormat(const std::filesystem::path& file, QWidget* parent);

} // namespace driftless
