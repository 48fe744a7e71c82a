#include "app/cli/command.h"
#include "core/format/effect_file.h"

namespace driftless {
namespace {

class ValidateCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.command("validate", "Report the errors and warnings in effect files",
                          {"validate fire.json", "validate --strict effects/*.json"});
        arguments.paths("FILE", files_, "Effect files").required();
        arguments.flag("--strict", strict_, "Fail on a warning too");
    }

    ExitStatus run() override {
        bool passed = true;
        for (const std::string& file : files_) {
            const ReadEffect read = loadEffect(file, Pipes::Read);
            report(read.problems, file);
            passed = passed && read.effect && (!strict_ || read.problems.empty());
        }
        return passed ? ExitStatus::Done : ExitStatus::Failed;
    }

private:
    std::vector<std::string> files_;
    bool strict_ = false;
};

} // namespace

std::unique_ptr<Command> makeValidateCommand() {
    return std::make_unique<ValidateCommand>();
}

} // namespace driftless
