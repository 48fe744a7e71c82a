#include "app/cli/command.h"
#include "app/cli/emitter_choice.h"
#include "app/cli/script_arguments.h"
#include "core/analysis/trace_csv.h"

#include <limits>

namespace driftless {
namespace {

class TraceCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        constexpr std::int64_t highestId = std::numeric_limits<std::int64_t>::max();
        arguments.command("trace", "Print a particle's motion, the pools or the ledger over time, as CSV",
                          {"trace dust.json --time 2 > motion.csv", "trace dust.json --time 10 --series pool",
                           "trace binary.json --time 60 --series ledger --rate 10"});
        arguments.effectFile(file_);
        arguments.time(seconds_, "Seconds to play").required();
        arguments.choice("--series", series_, {"motion", "pool", "ledger"},
                         "What to trace (default: motion)");
        arguments.number("--rate", rate_, 0.001, 1e6,
                         "Samples a second (default: 60); the ledger's fall on tick edges");
        script_.declareSet(arguments);
        const Argument emitter = declareEmitterChoice(arguments, emitter_);
        const Argument particle = arguments.integer("--particle", particle_, 0, highestId,
                                                    "The id of the particle to follow (default: the first)");
        arguments.integer("--body", body_, 0, highestId, "The id of a body to follow instead")
            .excludes(particle)
            .excludes(emitter);
    }

    ExitStatus run() override {
        if (series_ != "motion" && (emitter_ || particle_ || body_)) {
            printMessage("--emitter, --particle and --body go with --series motion only.");
            return ExitStatus::WrongUsage;
        }
        std::optional<Effect> effect = loadAndReport(file_);
        if (!effect)
            return ExitStatus::Failed;
        if (!script_.applyTo(*effect))
            return ExitStatus::WrongUsage;
        const Result<void> traced = trace(*effect, {nanosOf(seconds_), rate_.value_or(60)});
        if (!traced)
            report(traced.error(), file_);
        return traced ? ExitStatus::Done : ExitStatus::Failed;
    }

private:
    Result<void> trace(const Effect& effect, TraceSpan span) const {
        if (series_ == "motion")
            return subjectIn(effect).and_then([&](const MotionSubject& subject) -> Result<void> {
                if (!writeMotionCsv(effect, subject, span, printResult))
                    return failure(msg("What was to be followed is not alive at any time up to {0} s."),
                                   {numberText(seconds_)});
                return {};
            });
        if (series_ == "ledger" && !effect.gravity)
            return failure(msg("The effect has no gravity system, so it keeps no ledger."));
        if (series_ == "pool" && effect.emitters.empty())
            return failure(msg("The effect has no emitter, so it has no pool."));
        (series_ == "pool" ? writePoolCsv : writeLedgerCsv)(effect, span, printResult);
        return {};
    }

    Result<MotionSubject> subjectIn(const Effect& effect) const {
        if (body_ || (effect.gravity && effect.emitters.empty() && !emitter_ && !particle_))
            return MotionSubject{.isBody = true, .id = body_};
        return chosenEmitter(effect, emitter_).map([&](std::size_t emitter) {
            return MotionSubject{emitter, effect.emitters[emitter].body.has_value(), particle_};
        });
    }

    std::string file_;
    ScriptArguments script_;
    double seconds_ = 0;
    std::string series_ = "motion";
    std::optional<double> rate_;
    std::optional<std::string> emitter_;
    std::optional<std::int64_t> particle_;
    std::optional<std::int64_t> body_;
};

} // namespace

std::unique_ptr<Command> makeTraceCommand() {
    return std::make_unique<TraceCommand>();
}

} // namespace driftless
