#include "tests/support/test_registry.h"
#include "tests/ui/support/child_editor.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/threads/worker.h"

#include <QTest>

#include <future>

namespace driftless {

class WorkerTest : public QObject {
    Q_OBJECT

    /// A job that stays in one step until it is released, and then tells whether it had become obsolete.
    class HeldJob {
    public:
        void startOn(Worker& worker, const std::function<void()>& delivery) {
            worker.enqueue([signs = signs_, delivery](Worker::Link& link) {
                signs->began.set_value();
                signs->released.get_future().wait();
                link.post(delivery);
                signs->obsolete.set_value(link.isObsolete());
            });
            signs_->began.get_future().wait();
        }

        bool endsObsolete() {
            signs_->released.set_value();
            return signs_->obsolete.get_future().get();
        }

    private:
        struct Signs {
            std::promise<void> began;
            std::promise<void> released;
            std::promise<bool> obsolete;
        };
        std::shared_ptr<Signs> signs_ = std::make_shared<Signs>();
    };

    QString heard_;

    std::function<void()> hearing(char letter) {
        return [this, letter] { heard_ += QThread::currentThread() == thread() ? letter : '?'; };
    }

    Worker::Job saying(char letter) {
        return [delivery = hearing(letter)](Worker::Link& link) { link.post(delivery); };
    }

private slots:
    void init() { heard_.clear(); }

    void queuedJobsAllRunInOrder() {
        Worker worker;
        HeldJob held;
        held.startOn(worker, hearing('a'));
        worker.enqueue(saying('b'));
        worker.enqueue(saying('c'));
        QVERIFY(!held.endsObsolete());
        worker.finishJobs();
        QCOMPARE(heard_, "");
        QCoreApplication::processEvents();
        QCOMPARE(heard_, "abc");
    }

    void aNewJobTakesThePlaceOfEarlierOnes() {
        Worker worker;
        HeldJob held;
        held.startOn(worker, hearing('a'));
        worker.run(saying('b'));
        worker.run(saying('c'));
        QVERIFY(held.endsObsolete());
        QTRY_COMPARE_WITH_TIMEOUT(heard_, "ac", editorPatience);
    }

    void aPassedJobHoldsNobodyUpAndIsStillHeard() {
        Worker worker;
        HeldJob held;
        held.startOn(worker, hearing('a'));
        worker.enqueue(saying('b'));
        worker.passRunningJob();
        worker.finishJobs();
        QVERIFY(!held.endsObsolete());
        worker.enqueue(saying('c'));
        QTRY_COMPARE_WITH_TIMEOUT(heard_, "bac", editorPatience);
    }

    void nothingIsHeardAfterItsEnd() {
        HeldJob held;
        {
            Worker worker;
            worker.enqueue(saying('a'));
            held.startOn(worker, hearing('b'));
            worker.enqueue(saying('c'));
        }
        QVERIFY(held.endsObsolete());
        QCoreApplication::processEvents();
        QCOMPARE(heard_, "");
    }

    void aStuckJobDoesNotKeepTheProgramAlive() {
        const Sandbox sandbox;
        ChildEditor child(ChildRole::CloseWhileStuck, sandbox.profile(), sandbox.writeEffect("a.json"));
        QVERIFY(child.waitForFinished(editorPatience));
        QCOMPARE(child.exitStatus(), QProcess::NormalExit);
        QCOMPARE(child.exitCode(), 7);
    }

    void threadSanitizerSeesARaceThroughItsSuppressions() {
#ifndef __SANITIZE_THREAD__
        QSKIP("This is not ThreadSanitizer's build.");
#endif
        const Sandbox sandbox;
        ChildEditor child(ChildRole::Race, sandbox.profile(), sandbox.writeEffect("a.json"));
        QVERIFY(child.waitForFinished(editorPatience));
        const QByteArray report = child.readAllStandardError();
        QVERIFY2(report.contains("data race") && report.contains("child_editor.cpp"), report);
        QVERIFY(child.exitCode() != 0);
    }
};

DRIFTLESS_TEST(WorkerTest)

} // namespace driftless

#include "worker_test.moc"
