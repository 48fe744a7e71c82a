#include "app/cli/command.h"
#include "core/format/schema.h"

namespace driftless {
namespace {

class SchemaCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.command("schema", "Print the JSON Schema of an effect file",
                          {"schema > driftless-effect.schema.json", "schema --markdown"});
        arguments.flag("--markdown", markdown_, "Print the keys as tables for people to read");
    }

    ExitStatus run() override {
        printResult(markdown_ ? effectReference() : effectSchema());
        return ExitStatus::Done;
    }

private:
    bool markdown_ = false;
};

} // namespace

std::unique_ptr<Command> makeSchemaCommand() {
    return std::make_unique<SchemaCommand>();
}

} // namespace driftless
