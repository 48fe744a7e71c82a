#pragma once

#include <cstddef>

namespace driftless {

/// Counts the heap allocations of all threads, through operator new or a Buffer, since it was made.
class AllocationCounter {
public:
    AllocationCounter();
    std::size_t count() const;

private:
    std::size_t start_;
};

} // namespace driftless
