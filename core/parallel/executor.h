#pragma once

#include <algorithm>
#include <cstddef>

namespace driftless {

/// Thrown out of work whose executor was canceled; see `runCancelably`.
struct Canceled {};

/// Runs the jobs of a parallel loop. This base class runs them in order on the calling thread.
class Executor {
public:
    using Job = void (*)(void* context, std::size_t index);

    Executor() = default;
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    virtual ~Executor() = default;

    /// Calls job(context, i) for every i below `count`, in any order on any threads, and waits for them all.
    virtual void run(std::size_t count, Job job, void* context) {
        for (std::size_t index = 0; index < count; ++index)
            job(context, index);
    }
    virtual int threads() const { return 1; }
    /// Long serial work calls this now and then, but never from inside a job. A loop needs no such call: it
    /// stops between its jobs, and throws as well.
    virtual void throwIfCanceled() {}
};

/// Holds no state, so any number of threads may use it at once.
inline Executor& serialExecutor() {
    static Executor executor;
    return executor;
}

/// Calls body(begin, end) on pieces of `grain` items, without allocating. The pieces never depend on the
/// executor, so neither does a result. The body may not throw, or start another loop on the same executor.
template <typename Body>
void parallelFor(Executor& executor, std::size_t count, std::size_t grain, const Body& body) {
    if (count <= grain) {
        if (count > 0)
            body(std::size_t{0}, count);
        return;
    }
    auto piece = [&](std::size_t index) { body(index * grain, std::min(count, (index + 1) * grain)); };
    executor.run((count + grain - 1) / grain,
                 [](void* context, std::size_t index) { (*static_cast<decltype(piece)*>(context))(index); },
                 &piece);
}

} // namespace driftless
