#include "ui/threads/background_threads.h"

#include <QApplication>

#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return driftless::finishBackgroundThreads(0, std::chrono::seconds(2));
}
