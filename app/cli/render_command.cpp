#include "app/cli/command.h"
#include "app/cli/picture_arguments.h"
#include "app/cli/script_arguments.h"
#include "core/exchange/export/export.h"
#include "core/exchange/export/export_camera.h"
#include "core/exchange/image/image_file.h"
#include "core/exchange/image/texture_loader.h"
#include "core/format/effect_file.h"
#include "core/format/system_files.h"
#include "core/parallel/thread_pool.h"
#include "core/render/framing.h"
#include "core/sim/simulation.h"

namespace driftless {
namespace {

class RenderCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.command("render", "Draw one frame as a PNG",
                          {"render fire.json --time 2 --size 512x512 -o fire.png",
                           "render fire.json --time 2 --view -2,0,2,4 --background '#101418' -o fire.png"});
        arguments.effectFile(file_);
        arguments.time(seconds_, "The moment to draw, in seconds").required();
        arguments.path("-o,--output", output_, "The PNG file to write").required();
        picture_.declareSize(arguments);
        picture_.declareView(arguments);
        picture_.declareStyle(arguments);
        script_.declareSet(arguments);
        script_.declarePlace(arguments);
        arguments.threads(threads_);
    }

    ExitStatus run() override {
        std::optional<Effect> effect = loadAndReport(file_);
        if (!effect)
            return ExitStatus::Failed;
        if (!script_.applyTo(*effect))
            return ExitStatus::WrongUsage;
        // The settings saved with the effect are for `export`.
        effect->exportSettings = {.frames = 1, .width = defaultSide, .height = defaultSide};
        picture_.applyTo(effect->exportSettings);
        const ExportJob job{*effect, imageFolderOf(*effect, file_), output_};

        std::error_code ignored;
        const bool isPipe = is_other(statusOf(job.output, ignored));
        const Result<void> written =
            planExport(job.effect)
                .and_then([&](const ExportPlan&) {
                    return isPipe ? Result<void>() : checkOutputFile(job, job.output);
                })
                .and_then([&] { return draw(job); })
                .and_then([](const Image& picture) { return encodePng(picture); })
                .and_then([&](const std::string& bytes) { return writeFileAtomically(job.output, bytes); });
        if (!written)
            report(written.error());
        return written ? ExitStatus::Done : ExitStatus::Failed;
    }

private:
    static constexpr std::int64_t defaultSide = 512;

    /// The same at most times, so that pictures of two moments can be compared.
    static Bounds viewOf(const Effect& effect, const Snapshot& snapshot) {
        const ExportSettings& settings = effect.exportSettings;
        if (settings.framing == Framing::Manual)
            return {settings.viewMin, settings.viewMax};
        return viewFitting(pictureBounds(effect, snapshot), static_cast<int>(settings.width),
                           static_cast<int>(settings.height));
    }

    Result<Image> draw(const ExportJob& job) const {
        LoadedTextures loaded = TextureLoader().load(job.effect, job.folder);
        if (hasErrors(loaded.problems))
            return tl::unexpected(loaded.problems.front());
        report(loaded.problems, file_);
        ThreadPool pool(threads_);
        Simulation simulation(compile(job.effect));
        simulation.seek(nanosOf(seconds_), pool);
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot, pool);
        ExportCamera camera(job.effect.exportSettings, viewOf(job.effect, snapshot),
                            std::move(loaded.textures));
        camera.expose(snapshot, pool);
        return camera.develop();
    }

    std::string file_;
    ScriptArguments script_;
    std::string output_;
    double seconds_ = 0;
    PictureArguments picture_;
    int threads_ = 0;
};

} // namespace

std::unique_ptr<Command> makeRenderCommand() {
    return std::make_unique<RenderCommand>();
}

} // namespace driftless
