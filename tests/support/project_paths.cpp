#include "tests/support/project_paths.h"

namespace driftless {

std::filesystem::path sourceDirectory() {
    return DRIFTLESS_SOURCE_DIR;
}

std::filesystem::path buildDirectory() {
    return DRIFTLESS_BINARY_DIR;
}

} // namespace driftless
