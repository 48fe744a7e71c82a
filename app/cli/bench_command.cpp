#include "app/cli/command.h"
#include "core/analysis/timing.h"
#include "core/format/json_text.h"
#include "core/format/text.h"
#include "core/gravity/gravity_system.h"
#include "core/parallel/instruction_sets.h"
#include "core/parallel/thread_pool.h"
#include "core/sim/output/snapshot.h"
#include "core/sim/simulation.h"

#include <fmt/format.h>

#include <chrono>
#include <fstream>

namespace driftless {
namespace {

constexpr double benchFrameRate = 60;

struct BenchFigures {
    std::int64_t frames = 0;
    double seconds = 0;
    // Sums over the frames.
    double particles = 0;
    double bodies = 0;
    std::uint64_t stateHash = 0;
};

std::string processorName() {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);)
        if (line.starts_with("model name"))
            return std::string(trimmed(std::string_view(line).substr(line.find(':') + 1)));
    return "unknown";
}

/// Until the first particles have died. An effect that ends, or one of bodies alone, has no steadier state
/// than its start.
double steadyAfter(const Effect& effect) {
    constexpr double longestWait = 60;
    if (effect.emitters.empty())
        return 0;
    double opening = 0;
    for (const Emitter& emitter : effect.emitters)
        if (emitter.emission.rate > 0)
            opening = std::max(opening, windowOf(emitter, effect.duration).min);
    const double steady = opening + longestLife(effect) - effect.prewarm;
    const bool reached = std::isfinite(steady) && (effect.loop || steady < effect.duration - effect.prewarm);
    return reached ? std::clamp(steady, 0.0, longestWait) : 0;
}

class BenchCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.command("bench", "Time an effect's update and snapshot at 60 Hz",
                          {"bench fire.json", "bench fire.json --threads 1 --json"});
        arguments.effectFile(file_);
        arguments.threads(threads_);
        arguments.integer("--frames", frames_, 1, 1'000'000, "Frames to time (default: 300)");
        arguments.number("--warmup", warmup_, 0, 3600,
                         "Seconds to play first (default: until the effect is steady)");
        arguments.flag("--json", json_, "Print the figures as JSON");
    }

    ExitStatus run() override {
        const std::optional<Effect> effect = loadAndReport(file_);
        if (!effect)
            return ExitStatus::Failed;
        ThreadPool pool(threads_);
        print(measure(*effect, pool), pool.threads());
        return ExitStatus::Done;
    }

private:
    BenchFigures measure(const Effect& effect, Executor& executor) const {
        Simulation simulation(compile(effect));
        Snapshot snapshot;
        simulation.advance(0, executor);
        const Nanos steady = nanosOf(warmup_.value_or(steadyAfter(effect)));
        while (simulation.time() < steady)
            simulation.advance(1 / benchFrameRate, executor);
        simulation.takeSnapshot(snapshot, executor);

        BenchFigures figures;
        for (; figures.frames < frames_.value_or(300) && (figures.frames == 0 || !simulation.finished());
             ++figures.frames) {
            const auto start = std::chrono::steady_clock::now();
            simulation.advance(1 / benchFrameRate, executor);
            simulation.takeSnapshot(snapshot, executor);
            figures.seconds +=
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
            for (std::size_t index = 0; index < effect.emitters.size(); ++index)
                if (!effect.emitters[index].body)
                    figures.particles += static_cast<double>(simulation.counters(index).alive);
            if (const GravitySystem* gravity = simulation.gravity())
                figures.bodies += static_cast<double>(gravity->size());
        }
        figures.stateHash = simulation.stateHash();
        return figures;
    }

    void print(const BenchFigures& figures, int threads) const {
        const auto frames = static_cast<double>(figures.frames);
        const double updates = figures.particles + figures.bodies;
        const double nsPerParticle = updates > 0 ? figures.seconds * 1e9 / updates : 0;
        const char* const asJson =
            R"({{"nsPerParticle": {:.6g}, "msPerFrame": {:.6g}, "alive": {}, "bodies": {}, "frames": {}, )"
            R"("cpu": {}, "instructionSet": {}, "threads": {}, "stateHash": "{:016x}"}})"
            "\n";
        const char* const asText = "ns a particle    {:.2f}\nms a frame       {:.4f}\nparticles alive  {}\n"
                                   "bodies           {}\nframes timed     {}\nCPU              {}\n"
                                   "instruction set  {}\nthreads          {}\nstate hash       {:016x}\n";
        const auto words = [this](const std::string& text) { return json_ ? jsonString(text) : text; };
        printResult(fmt::format(fmt::runtime(json_ ? asJson : asText), nsPerParticle,
                                figures.seconds * 1e3 / frames, std::llround(figures.particles / frames),
                                std::llround(figures.bodies / frames), figures.frames, words(processorName()),
                                words(activeInstructionSet()), threads, figures.stateHash));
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
