#include "tests/portable/checks.h"

#include <cstdio>
#include <exception>
#include <map>
#include <vector>

namespace driftless {
namespace {

int failureCount = 0;

constexpr const char* usage = R"(usage, in the project's root folder: portable_tests [STEP ...]
    math          the elementary functions against 30 digits, and their vector forms against the scalar ones
    files         UTF-8 paths and atomic saves
    hashes        every scene gives its golden hashes, on each instruction set that this CPU has
    coverage      the scenes use every property and every choice
    write-hashes  records what the scenes give now
With no step, it takes the first three.
)";

int takeSteps(std::vector<std::string_view> names) {
    const std::map<std::string_view, void (*)()> steps{{"math", testMath},
                                                       {"files", testFiles},
                                                       {"hashes", testHashes},
                                                       {"coverage", testCoverage},
                                                       {"write-hashes", writeHashes}};
    if (names.empty())
        names = {"math", "files", "hashes"};
    for (const std::string_view name : names) {
        if (!steps.contains(name)) {
            std::fputs(usage, stderr);
            return 2;
        }
        const int failedBefore = failureCount;
        try {
            steps.at(name)();
        } catch (const std::exception& error) {
            reportFailure(error.what());
        }
        std::puts(fmt::format("{}: {}", name, failureCount == failedBefore ? "passed" : "FAILED").c_str());
    }
    return failureCount == 0 ? 0 : 1;
}

} // namespace

void reportFailure(std::string_view message) {
    ++failureCount;
    std::puts(fmt::format("FAIL: {}", message).c_str());
}

} // namespace driftless

int main(int count, char** arguments) {
    return driftless::takeSteps({arguments + 1, arguments + count});
}
