#include "tests/support/allocation_counter.h"

#include <atomic>

namespace {

std::atomic<std::size_t> allocationsSoFar{0};

} // namespace

// Everything ends in malloc or calloc. The sanitizers own those, and offer a hook instead.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
[[gnu::visibility("default")]] void __sanitizer_malloc_hook(const volatile void* /*block*/,
                                                            std::size_t /*size*/) {
    allocationsSoFar.fetch_add(1, std::memory_order_relaxed);
}
#else
void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);

[[gnu::visibility("default")]] void* malloc(std::size_t size) noexcept {
    allocationsSoFar.fetch_add(1, std::memory_order_relaxed);
    return __libc_malloc(size);
}

[[gnu::visibility("default")]] void* calloc(std::size_t count, std::size_t size) noexcept {
    allocationsSoFar.fetch_add(1, std::memory_order_relaxed);
    return __libc_calloc(count, size);
}
#endif
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace driftless {

AllocationCounter::AllocationCounter() : start_(allocationsSoFar) {}

std::size_t AllocationCounter::count() const {
    return allocationsSoFar - start_;
}

} // namespace driftless
