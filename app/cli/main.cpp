#include "app/cli/arguments.h"

#include <csignal>

int main(int argc, char** argv) {
    // A closed pipe or a limit on file size then fails the write, in place of ending the program part-way.
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    return driftless::runCommandLine(argc, argv);
}
