#include "app/cli/command.h"
#include "app/cli/script_arguments.h"
#include "app/cli/state_json.h"
#include "core/math/random.h"
#include "core/parallel/thread_pool.h"

#include <limits>

namespace driftless {
namespace {

class SimulateCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.command(
            "simulate", "Play an effect and print its state as JSON",
            {"simulate fire.json --time 2 --fps 60", "simulate fire.json --time 2 --jitter 7 --summary"});
        arguments.effectFile(file_);
        arguments.time(seconds_, "Seconds to play").required();
        const Argument fps =
            arguments.number("--fps", fps_, 0.001, 1e6, "Frames a second (default: one single step)");
        arguments
            .integer("--jitter", jitterSeed_, 0, std::numeric_limits<std::int64_t>::max(),
                     "Play random frames of 1 to 100 ms, drawn from this seed")
            .excludes(fps);
        script_.declareSet(arguments);
        script_.declarePlace(arguments);
        arguments.threads(threads_);
        arguments.flag("--summary", summary_, "Leave out the lists of particles and bodies");
    }

    ExitStatus run() override {
        std::optional<Effect> effect = loadAndReport(file_);
        if (!effect)
            return ExitStatus::Failed;
        if (!script_.applyTo(*effect))
            return ExitStatus::WrongUsage;
        ThreadPool pool(threads_);
        Simulation simulation(compile(*effect), {.measureEnergy = true});
        play(simulation, pool);
        printState(simulation, !summary_, pool, printResult);
        return ExitStatus::Done;
    }

private:
    double frameLength(std::uint64_t frame) const {
        if (jitterSeed_)
            return mix(0.001, 0.1, uniform(static_cast<RandomKey>(*jitterSeed_), frame));
        return fps_ ? 1 / *fps_ : endless;
    }

    void play(Simulation& simulation, Executor& executor) const {
        const Nanos end = nanosOf(seconds_);
        simulation.advance(0, executor);
        for (std::uint64_t frame = 0;; ++frame) {
            const double length = frameLength(frame);
            // The clock and the frame are each rounded, so a whole frame could end a nanosecond late.
            if (nanosOf(length) + 1 >= end - simulation.time())
                break;
            simulation.advance(length, executor);
        }
        simulation.advanceTo(end, executor);
    }

    std::string file_;
    ScriptArguments script_;
    double seconds_ = 0;
    std::optional<double> fps_;
    std::optional<std::int64_t> jitterSeed_;
    int threads_ = 0;
    bool summary_ = false;
};

} // namespace

std::unique_ptr<Command> makeSimulateCommand() {
    return std::make_unique<SimulateCommand>();
}

} // namespace driftless
