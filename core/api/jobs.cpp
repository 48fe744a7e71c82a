#include "core/api/boundary.h"
#include "core/api/handles.h"
#include "core/parallel/thread_pool.h"

using namespace driftless;

namespace {

constexpr std::uint32_t mostThreads = 1024;

class HostedExecutor final : public Executor {
public:
    HostedExecutor(DriftlessRunJobs runJobs, void* user, int threads)
        : runJobs_(runJobs), user_(user), threads_(threads) {}

    void run(std::size_t count, Job job, void* context) override {
        Work work{job, context};
        runJobs_(user_, count, runOne, &work);
    }
    int threads() const override { return threads_; }

private:
    struct Work {
        Job job = nullptr;
        void* context = nullptr;
    };

    static void runOne(void* given, std::size_t index) {
        const StandardFloatMode mode;
        const Work& work = *static_cast<const Work*>(given);
        work.job(work.context, index);
    }

    DriftlessRunJobs runJobs_;
    void* user_;
    int threads_;
};

} // namespace

DriftlessStatus driftless_jobs_create_threads(uint32_t threads, DriftlessJobs** jobs) {
    return guarded([&] {
        notNull(jobs, "jobs");
        within(threads, 0, mostThreads, "threads");
        *jobs = new DriftlessJobs{std::make_shared<ThreadPool>(threads)};
    });
}

DriftlessStatus driftless_jobs_create_hosted(DriftlessRunJobs run, void* user, uint32_t threads,
                                             DriftlessJobs** jobs) {
    return guarded([&] {
        notNull(run, "run");
        notNull(jobs, "jobs");
        within(threads, 1, mostThreads, "threads");
        *jobs = new DriftlessJobs{std::make_shared<HostedExecutor>(run, user, threads)};
    });
}

void driftless_jobs_destroy(DriftlessJobs* jobs) {
    delete jobs;
}
