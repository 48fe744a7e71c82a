#pragma once

#include "core/math/buffer.h"

namespace driftless {

/// A hint that this memory is read all over. Events in a large pool otherwise spend much of their time on
/// translating addresses. Where the system takes no such hint, it does nothing.
void preferHugePages(void* start, std::size_t bytes);

template <typename T>
void preferHugePages(Buffer<T>& buffer) {
    preferHugePages(buffer.data(), buffer.bytes());
}

} // namespace driftless
