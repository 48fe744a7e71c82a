#pragma once

#include "core/parallel/progress.h"
#include "ui/threads/worker.h"

#include <QObject>

#include <memory>

namespace driftless {

/// Runs one piece of work at a time off the GUI thread, and never waits for it.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Runs on the GUI thread, unless the job was canceled or destroyed first. May be empty.
    using Delivery = std::function<void()>;
    /// May outlive the job, so it owns what it reads. It should give up once `progress` returns false.
    using Work = std::function<Delivery(const Progress& progress)>;

    explicit BackgroundJob(QObject* parent = nullptr) : QObject(parent) {}

    /// Follows the work in progress, which may still deliver if it is quick, so a long drag keeps showing
    /// results. Work that has not begun is dropped.
    void start(Work work);
    /// Nothing that was started so far will deliver.
    void cancel();
    bool isBusy() const { return run_ != nullptr; }

signals:
    /// The work ran out of memory.
    void failed();

private:
    struct Run;

    void launch();
    void finish(const Delivery& delivery);

    std::shared_ptr<Run> run_;
    Work waiting_;
    Worker worker_;
};

} // namespace driftless
