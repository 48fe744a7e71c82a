#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

#include <memory>

namespace driftless {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// One command of the program. Each has a file of its own, and a place in the list in commands.cpp.
class Command {
public:
    virtual ~Command() = default;

    /// Names the command and binds its arguments to members, which are filled before `run`.
    virtual void declare(Arguments& arguments) = 0;
    virtual ExitStatus run() = 0;
};

/// In the order of the help.
std::vector<std::unique_ptr<Command>> allCommands();

} // namespace driftless
