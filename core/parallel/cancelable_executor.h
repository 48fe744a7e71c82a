#pragma once

#include "core/parallel/executor.h"
#include "core/parallel/progress.h"

namespace driftless {

/// Runs loops on another executor until `progress` cancels. It asks between the jobs of a loop and in
/// `throwIfCanceled`, and only on the thread that does the work, so `progress` need not be thread-safe.
class CancelableExecutor final : public Executor {
public:
    CancelableExecutor(Executor& inner, const Progress& progress) : inner_(inner), progress_(progress) {}

    /// Throws `Canceled` if it left jobs out.
    void run(std::size_t count, Job job, void* context) override;
    int threads() const override { return inner_.threads(); }
    void throwIfCanceled() override;

private:
    Executor& inner_;
    const Progress& progress_;
};

/// Calls work(executor) with an executor that `progress` can cancel, and returns false if it did. What the
/// work was changing is then half done. `progress` is always told 0.
template <typename Work>
[[nodiscard]] bool runCancelably(Executor& executor, const Progress& progress, const Work& work) {
    CancelableExecutor cancelable(executor, progress);
    try {
        work(progress ? cancelable : executor);
        return true;
    } catch (const Canceled&) {
        return false;
    }
}

} // namespace driftless
