#include "app/cli/command.h"
#include "core/cost/effect_cost.h"
#include "core/format/json_text.h"
#include "core/format/text.h"
#include "core/parallel/instruction_sets.h"
#include "core/parallel/thread_pool.h"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>

namespace driftless {
namespace {

std::string processorName() {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);)
        if (line.starts_with("model name"))
            return std::string(trimmed(std::string_view(line).substr(line.find(':') + 1)));
    const char* onWindows = std::getenv("PROCESSOR_IDENTIFIER");
    return onWindows != nullptr ? onWindows : "unknown";
}

struct BenchFigures {
    EffectCost cost;
    double snapshotSeconds = 0; ///< the mean of a frame, without its triangles
    int threads = 0;

    double trianglesSeconds() const { return cost.total.seconds.value_or(MeanAndPeak{}).mean; }
    double nsPerParticle(double seconds) const {
        return cost.total.alive.mean > 0 ? seconds * 1e9 / cost.total.alive.mean : 0;
    }
    long long particles() const { return std::llround(cost.total.alive.mean - cost.meanBodies); }
};

/// The members of an object.
std::string costAsJson(const Cost& cost) {
    const auto pair = [](MeanAndPeak figure, double scale = 1) {
        return fmt::format(R"({{"mean": {:.6g}, "peak": {:.6g}}})", figure.mean * scale, figure.peak * scale);
    };
    return fmt::format(R"("alive": {}, "ms": {}, "vertices": {}, "overdraw": {})", pair(cost.alive),
                       cost.seconds ? pair(*cost.seconds, 1e3) : "null", pair(cost.vertices),
                       pair(cost.overdraw));
}

std::string benchAsJson(const Effect& effect, const BenchFigures& figures) {
    const EffectCost& cost = figures.cost;
    std::vector<std::string> emitters;
    emitters.reserve(cost.emitters.size());
    for (std::size_t index = 0; index < cost.emitters.size(); ++index)
        emitters.push_back(fmt::format(R"({{"name": {}, {}}})", jsonString(effect.emitters[index].name),
                                       costAsJson(cost.emitters[index])));
    return fmt::format(
        R"({{"nsPerParticle": {:.6g}, "msPerFrame": {:.6g}, "alive": {}, "bodies": {}, "frames": {}, )"
        R"("cpu": {}, "instructionSet": {}, "threads": {}, "stateHash": "{:016x}", )"
        R"("nsPerParticleToTriangles": {:.6g}, "msPerFrameToTriangles": {:.6g}, )"
        R"("total": {{{}}}, "emitters": [{}], "gravity": {}}})"
        "\n",
        figures.nsPerParticle(figures.snapshotSeconds), figures.snapshotSeconds * 1e3, figures.particles(),
        std::llround(cost.meanBodies), cost.run.frames, jsonString(processorName()),
        jsonString(activeInstructionSet()), figures.threads, cost.stateHash,
        figures.nsPerParticle(figures.trianglesSeconds()), figures.trianglesSeconds() * 1e3,
        costAsJson(cost.total), fmt::join(emitters, ", "),
        cost.gravity ? '{' + costAsJson(*cost.gravity) + '}' : "null");
}

std::string costAsRow(const Cost& cost, const std::string& name) {
    const std::string time =
        cost.seconds ? fmt::format("{:9.4f}{:9.4f}", cost.seconds->mean * 1e3, cost.seconds->peak * 1e3)
                     : fmt::format("{:>9}{:>9}", "-", "-");
    return fmt::format("{}{:10.0f}{:9.0f}{:10.3f}{:8.3f}  {}\n", time, cost.vertices.mean, cost.vertices.peak,
                       cost.overdraw.mean, cost.overdraw.peak, name);
}

std::string benchAsText(const Effect& effect, const BenchFigures& figures) {
    const EffectCost& cost = figures.cost;
    std::string text = fmt::format(
        "ns a particle    {:.2f} to the snapshot, {:.2f} to triangles\n"
        "ms a frame       {:.4f} to the snapshot, {:.4f} to triangles\n"
        "particles alive  {}\nbodies           {}\nframes timed     {}\nCPU              {}\n"
        "instruction set  {}\nthreads          {}\nstate hash       {:016x}\n\n"
        "       ms     peak  vertices     peak  overdraw    peak\n",
        figures.nsPerParticle(figures.snapshotSeconds), figures.nsPerParticle(figures.trianglesSeconds()),
        figures.snapshotSeconds * 1e3, figures.trianglesSeconds() * 1e3, figures.particles(),
        std::llround(cost.meanBodies), cost.run.frames, processorName(), activeInstructionSet(),
        figures.threads, cost.stateHash);
    // In quotes and with escapes, so that a name cannot pass for other output.
    for (std::size_t index = 0; index < cost.emitters.size(); ++index)
        text += costAsRow(cost.emitters[index], jsonString(effect.emitters[index].name));
    if (cost.gravity)
        text += costAsRow(*cost.gravity, "gravity");
    return text + costAsRow(cost.total, "total");
}

class BenchCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.command("bench", "Measure what an effect and each emitter cost at 60 Hz",
                          {"bench fire.json", "bench fire.json --threads 1 --json"});
        arguments.effectFile(file_);
        arguments.threads(threads_);
        arguments.integer("--frames", frames_, 1, 1'000'000,
                          "Frames to time (default: 300, or a one-shot's whole life)");
        arguments.number("--warmup", warmup_, 0, 3600,
                         "Seconds to play first (default: until a loop is steady)");
        arguments.flag("--json", json_, "Print the figures as JSON");
    }

    ExitStatus run() override {
        const std::optional<Effect> effect = loadAndReport(file_);
        if (!effect)
            return ExitStatus::Failed;
        ThreadPool pool(threads_);
        const BenchFigures figures = measure(*effect, pool);
        printResult(json_ ? benchAsJson(*effect, figures) : benchAsText(*effect, figures));
        return ExitStatus::Done;
    }

private:
    BenchFigures measure(const Effect& effect, ThreadPool& pool) const {
        const FrameRun typical = typicalRunOf(effect);
        const FrameRun run{warmup_.value_or(typical.warmUp),
                           frames_.value_or(isMeasuredWhole(effect) ? typical.frames : 300)};
        // Nothing cancels these.
        const EffectCost cost = measureCost(effect, {run}, pool).value();
        const std::vector<double> times =
            FramePlayer(effect, pool, {}).time(cost.run, FrameWork::Snapshot).value();
        return {cost, meanAndPeakOf(times).mean, pool.threads()};
    }

    std::string file_;
    int threads_ = 0;
    std::optional<std::int64_t> frames_;
    std::optional<double> warmup_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeBenchCommand() {
    return std::make_unique<BenchCommand>();
}

} // namespace driftless
