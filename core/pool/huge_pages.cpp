#include "core/pool/huge_pages.h"

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace driftless {

void preferHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (std::align(hugePage, hugePage, start, bytes) != nullptr)
        madvise(start, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

} // namespace driftless
