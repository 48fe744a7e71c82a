#include "core/parallel/instruction_sets.h"

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <iostream>

int main(int argc, char** argv) {
    const char* wanted = std::getenv("DRIFTLESS_INSTRUCTION_SET");
    if (wanted != nullptr && !driftless::useInstructionSet(wanted)) {
        std::cerr << "This CPU does not have " << wanted << ".\n";
        return 2;
    }
    benchmark::Initialize(&argc, argv);
    benchmark::AddCustomContext("instructionSet", driftless::activeInstructionSet());
    benchmark::RunSpecifiedBenchmarks();
}
