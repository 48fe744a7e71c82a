#include "core/parallel/cancelable_executor.h"
#include "core/parallel/thread_pool.h"
#include "tests/support/playing.h"
#include "tests/support/random_effect.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <atomic>
#include <thread>

namespace driftless {

class CancelTest : public QObject {
    Q_OBJECT

    static Progress cancelingAfter(int checks) {
        return [checks](double) mutable { return checks-- > 0; };
    }

private slots:
    void aLoopStopsBetweenItsJobs() {
        int jobs = 0;
        QVERIFY(!runCancelably(serialExecutor(), cancelingAfter(7), [&](Executor& executor) {
            parallelFor(executor, 100, 1, [&](std::size_t, std::size_t) { ++jobs; });
            jobs = -1;
        }));
        QCOMPARE(jobs, 7);
    }

    void onlyTheCallingThreadIsAsked() {
        ThreadPool pool(3);
        std::atomic<int> strangers = 0;
        std::atomic<int> jobs = 0;
        const Progress progress = [&, caller = std::this_thread::get_id()](double) {
            strangers += std::this_thread::get_id() != caller ? 1 : 0;
            return true;
        };
        QVERIFY(runCancelably(pool, progress, [&](Executor& executor) {
            parallelFor(executor, 300, 1, [&](std::size_t, std::size_t) {
                ++jobs;
                std::this_thread::yield();
            });
        }));
        QCOMPARE(jobs.load(), 300);
        QCOMPARE(strangers.load(), 0);
    }

    void oneLongInstantOrTickIsLeftPartWay_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<double>("seconds");
        QTest::newRow("a burst")
            << "'emitters': [{'capacity': 9000, 'emission': {'bursts': [{'time': 0, 'count': 9000}]}}]"
            << 0.0;
        QTest::newRow("births")
            << "'emitters': [{'capacity': 9, 'lifetime': 1e-7, 'emission': {'rate': 1e6}}]" << 0.01;
        QTest::newRow("children")
            << "'emitters': [{'lifetime': 1e-7, 'emission': {'rate': 1e6}, 'children': [{'emitter': 'b'}]}, "
               "{'name': 'b', 'capacity': 1}]"
            << 0.01;
        const QString bodies =
            "'gravity': {%1}, 'emitters': [{'lifetime': 'forever', 'body': {'radius': %2}, "
            "'emission': {'bursts': [{'count': 300}]}, 'motion': {'speed': 5, 'spread': 360}}]";
        QTest::newRow("close encounters") << bodies.arg("", "0") << 0.008;
        QTest::newRow("a heap") << bodies.arg("'mergeThresholdFactor': 0", "0.05") << 0.008;
        QTest::newRow("a precise group")
            << bodies.arg("'accuracy': 'precise', 'gravitationalConstant': 1e-6", "0") << 0.008;
    }
    void oneLongInstantOrTickIsLeftPartWay() {
        QFETCH(QString, members);
        QFETCH(double, seconds);
        Simulation simulation(compile(effectWith(members.toStdString())));
        QVERIFY(!simulation.advance(seconds, serialExecutor(), cancelingAfter(20)));
        QCOMPARE(simulation.counters(0).born, 0);
    }

    void aCanceledSimulationStartsOver() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const Effect effect = randomEffect(seed);
            Simulation whole(compile(effect));
            int checks = 0;
            QVERIFY(whole.advance(1, serialExecutor(), [&](double) { return ++checks > 0; }));

            Simulation canceled(compile(effect));
            const int allowed = checks * static_cast<int>(1 + seed % 7) / 8;
            QVERIFY(!canceled.advance(1, serialExecutor(), cancelingAfter(allowed)));
            QCOMPARE(canceled.time(), 0);
            QVERIFY(canceled.advance(1));
            QCOMPARE(canceled.stateHash(), whole.stateHash());
        }
    }
};

DRIFTLESS_TEST(CancelTest)

} // namespace driftless

#include "cancel_test.moc"
