#include "app/cli/command.h"
#include "core/exchange/export/collect.h"

namespace driftless {
namespace {

class CollectCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.command("collect", "Copy an effect and its images into one folder",
                          {"collect fire.json -o game/assets/fire"});
        arguments.effectFile(file_);
        arguments.path("-o,--output", folder_, "The folder, which is made if need be").required();
    }

    ExitStatus run() override {
        const std::optional<Effect> effect = loadAndReport(file_);
        if (!effect)
            return ExitStatus::Failed;
        const std::filesystem::path source(file_);
        const auto files = collectEffect(*effect, source.parent_path(), folder_ / source.filename());
        if (!files) {
            report(files.error(), file_);
            return ExitStatus::Failed;
        }
        for (const std::filesystem::path& file : *files)
            printResult(file.string() + '\n');
        return ExitStatus::Done;
    }

private:
    std::string file_;
    std::string folder_;
};

} // namespace

std::unique_ptr<Command> makeCollectCommand() {
    return std::make_unique<CollectCommand>();
}

} // namespace driftless
