#include "app/cli/arguments.h"

#include <csignal>

#ifdef __MINGW32__
// On Windows it is the program, not the shell, that expands *.json.
int _dowildcard = -1;
#endif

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
