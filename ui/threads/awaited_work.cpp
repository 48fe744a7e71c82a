#include "ui/threads/awaited_work.h"

#include "ui/threads/worker.h"

#include <QCursor>
#include <QEventLoop>
#include <QGuiApplication>

namespace driftless {

void runAndWait(const std::function<void()>& work) {
    QEventLoop loop;
    Worker worker;
    worker.run([&](Worker::Link& link) {
        work();
        link.post([&] { loop.quit(); });
    });
    QGuiApplication::setOverrideCursor(Qt::BusyCursor);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    QGuiApplication::restoreOverrideCursor();
    // The end of the program stops the loop too, and the work refers to its caller's variables.
    worker.finishJobs();
}

} // namespace driftless
