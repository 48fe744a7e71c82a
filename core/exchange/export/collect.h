#pragma once

#include "core/exchange/output/image_copies.h"

namespace driftless {

struct CollectJob {
    Effect effect;
    std::filesystem::path folder; ///< what its image paths are relative to
    std::filesystem::path output; ///< the effect file to write
    RealFiles leftOut;            ///< images not to copy
};

struct Collected {
    std::vector<std::filesystem::path> files; ///< those written, the effect first
    Problems warnings;
};

/// Writes the effect with copies of its images beside it: all the files, or none. It fails on an image that
/// the effect draws with and that cannot be read, and warns of any other.
Result<Collected> collectEffect(CollectJob job);

/// Whether the job would replace no file but an earlier copy of the effect in `source`, not edited since.
bool replacesOnlyItsOwnCopy(const CollectJob& job, const std::filesystem::path& source);

} // namespace driftless
