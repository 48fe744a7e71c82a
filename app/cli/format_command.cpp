#include "app/cli/command.h"
#include "core/format/effect_file.h"

namespace driftless {
namespace {

class FormatCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.command("format", "Print an effect file as the editor would save it",
                          {"format sketch.json > fire.json"});
        arguments.effectFile(file_);
        arguments.flag("--minimal", minimal_, "Leave out the keys that have their default");
    }

    ExitStatus run() override {
        const std::optional<Effect> effect = loadAndReport(file_);
        if (!effect)
            return ExitStatus::Failed;
        printResult(writeEffect(*effect, minimal_ ? Defaults::Omit : Defaults::Write));
        return ExitStatus::Done;
    }

private:
    std::string file_;
    bool minimal_ = false;
};

} // namespace

std::unique_ptr<Command> makeFormatCommand() {
    return std::make_unique<FormatCommand>();
}

} // namespace driftless
