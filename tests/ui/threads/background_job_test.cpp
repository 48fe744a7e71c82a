#include "tests/support/test_registry.h"
#include "ui/threads/background_job.h"

#include <QTest>

#include <future>

namespace driftless {

class BackgroundJobTest : public QObject {
    Q_OBJECT

private slots:
    void stuckWorkDoesNotHoldUpTheNext() {
        std::promise<void> release;
        QStringList delivered;
        BackgroundJob job;
        job.start([&, released = release.get_future().share()](const Progress&) {
            released.wait();
            return [&] { delivered << "stuck"; };
        });
        job.start([&](const Progress&) { return [&] { delivered << "next"; }; });
        QTRY_VERIFY_WITH_TIMEOUT(!job.isBusy(), 60'000);
        release.set_value();
        QTest::qWait(100);
        QCOMPARE(delivered, QStringList{"next"});
    }
};

DRIFTLESS_TEST(BackgroundJobTest)

} // namespace driftless

#include "background_job_test.moc"
