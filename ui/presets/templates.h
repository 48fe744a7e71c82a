#pragma once

#include "ui/presets/preset_library.h"

namespace driftless {

/// Small effects to build on, in the editor's language. They share a category.
std::vector<Preset> effectTemplates();

} // namespace driftless
