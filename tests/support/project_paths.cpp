#include "tests/support/project_paths.h"

namespace driftless {

// Under wine, the paths of a cross build lack their drive.

std::filesystem::path sourceDirectory() {
    return std::filesystem::absolute(DRIFTLESS_SOURCE_DIR);
}

std::filesystem::path buildDirectory() {
    return std::filesystem::absolute(DRIFTLESS_BINARY_DIR);
}

} // namespace driftless
