#include "app/cli/command.h"

namespace driftless {

// Each is defined in the file of its command.
std::unique_ptr<Command> makeValidateCommand();
std::unique_ptr<Command> makeFormatCommand();
std::unique_ptr<Command> makeSchemaCommand();
std::unique_ptr<Command> makeSimulateCommand();
std::unique_ptr<Command> makeRenderCommand();
std::unique_ptr<Command> makeExportCommand();
std::unique_ptr<Command> makeCollectCommand();
std::unique_ptr<Command> makeDriftCommand();
std::unique_ptr<Command> makeTraceCommand();
std::unique_ptr<Command> makeImportCommand();
std::unique_ptr<Command> makeBenchCommand();

std::vector<std::unique_ptr<Command>> allCommands() {
    std::vector<std::unique_ptr<Command>> commands;
    commands.push_back(makeValidateCommand());
    commands.push_back(makeFormatCommand());
    commands.push_back(makeSchemaCommand());
    commands.push_back(makeSimulateCommand());
    commands.push_back(makeRenderCommand());
    commands.push_back(makeExportCommand());
    commands.push_back(makeCollectCommand());
    commands.push_back(makeDriftCommand());
    commands.push_back(makeTraceCommand());
    commands.push_back(makeImportCommand());
    commands.push_back(makeBenchCommand());
    return commands;
}

} // namespace driftless
