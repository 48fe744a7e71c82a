#include "app/cli/command.h"
#include "core/exchange/export/collect.h"
#include "core/format/effect_file.h"

namespace driftless {
namespace {

class CollectCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.command("collect", "Copy an effect and its images into one folder",
                          {"collect fire.json -o game/assets/fire"});
        arguments.effectFile(file_);
        arguments.path("-o,--output", folder_, "The folder, which is made if need be").required();
        arguments.flag("--overwrite", overwrite_, "Replace another effect of the same name in that folder");
    }

    ExitStatus run() override {
        const std::optional<Effect> effect = loadAndReport(file_);
        if (!effect)
            return ExitStatus::Failed;
        const std::filesystem::path home = imageFolderOf(*effect, file_) / ".";
        const CollectJob job{*effect, home, folder_ / std::filesystem::path(file_).filename()};
        if (!overwrite_ && !replacesOnlyItsOwnCopy(job, file_)) {
            report(
                Problem{{msg("This is not an earlier copy of the effect, or it has been edited since. Pass "
                             "--overwrite to replace it.")}},
                job.output.string());
            return ExitStatus::Failed;
        }
        const Result<Collected> collected = collectEffect(job);
        if (!collected) {
            report(collected.error(), file_);
            return ExitStatus::Failed;
        }
        report(collected->warnings, file_);
        reportOutsideImages(imagesOutside(home, *effect, home), file_);
        for (const std::filesystem::path& file : collected->files)
            printResult(file.string() + '\n');
        return ExitStatus::Done;
    }

private:
    std::string file_;
    std::string folder_;
    bool overwrite_ = false;
};

} // namespace

std::unique_ptr<Command> makeCollectCommand() {
    return std::make_unique<CollectCommand>();
}

} // namespace driftless
