#include "app/cli/command.h"
#include "app/cli/emitter_choice.h"
#include "core/analysis/drift.h"

#include <fmt/format.h>

namespace driftless {
namespace {

class DriftCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.command(
            "drift", "Show where common ways of stepping leave a particle at each frame rate",
            {"drift dust.json --time 1 --fps 30,60,144", "drift dust.json --time 1 --uneven --json"});
        arguments.effectFile(file_);
        arguments.time(seconds_, "Seconds to follow the first particle for, from its birth").required();
        arguments.custom(
            "--fps", "N,N,...", "frame rates from 0.001 to 1000000, between commas",
            [this](const std::string& text) { return readRates(text); },
            "Frame rates (default: 1,30,60,120,144)");
        arguments.flag("--uneven", uneven_, "Take uneven frames with hitches about each rate");
        declareEmitterChoice(arguments, emitter_);
        arguments.flag("--json", json_, "Print JSON instead of a table");
    }

    ExitStatus run() override {
        constexpr double mostFrames = 1e8;
        std::vector<FrameRate> rates;
        double frames = 0;
        for (const double fps : rates_) {
            rates.push_back({fps, uneven_});
            frames += fps * seconds_;
        }
        if (frames > mostFrames) {
            printMessage(fmt::format("--time and --fps ask for {:.0f} frames. The most is {:.0f}.", frames,
                                     mostFrames));
            return ExitStatus::WrongUsage;
        }
        const std::optional<Effect> effect = loadAndReport(file_);
        if (!effect)
            return ExitStatus::Failed;
        const Result<void> done = chosenEmitter(*effect, emitter_).and_then([&](std::size_t emitter) {
            return compare(*effect, emitter, rates);
        });
        if (!done)
            report(done.error(), file_);
        return done ? ExitStatus::Done : ExitStatus::Failed;
    }

private:
    bool readRates(const std::string& text) {
        rates_ = parseNumbers(text, ',').value_or(std::vector<double>());
        return !rates_.empty() &&
               std::ranges::all_of(rates_, [](double fps) { return fps >= 0.001 && fps <= 1e6; });
    }

    Result<void> compare(const Effect& effect, std::size_t emitter, std::span<const FrameRate> rates) const {
        const Result<Launch> launch = firstLaunch(effect, emitter);
        if (!launch)
            return tl::unexpected(launch.error());
        const std::vector<DriftRow> rows = compareDrift(*launch, stepMethods, rates, seconds_);
        if (!std::ranges::all_of(rows, [](const DriftRow& row) { return std::isfinite(row.error); }))
            return failure(msg("The particle's position overflows within that time."));
        warnOfOmissions(effect, emitter);
        printResult(json_ ? asJson(rows) : headingOf(*launch) + asTable(rows));
        return {};
    }

    void warnOfOmissions(const Effect& effect, std::size_t emitter) const {
        std::string names;
        for (const Text name : leftOutOfLaunch(effect, emitter))
            names += (names.empty() ? "" : ", ") + std::string(name.english);
        if (!names.empty())
            report(
                {.message = {msg("Only drag, acceleration and wind are compared. Left out: {0}."), {names}},
                 .path = fmt::format("emitters[{}]", emitter),
                 .severity = Severity::Warning},
                file_);
    }

    std::string headingOf(const Launch& launch) const {
        return fmt::format(
            "A particle launched at {:.6g} m/s under a drag of {:.6g}/s, after {} s of {} frames:\n\n",
            length(launch.start.velocity), launch.drag, seconds_, uneven_ ? "uneven" : "even");
    }

    static std::string asTable(std::span<const DriftRow> rows) {
        std::string table = fmt::format("{:<13} {:>7} {:>14} {:>14} {:>14}\n", "method", "fps", "x (m)",
                                        "y (m)", "error (m)");
        for (const DriftRow& row : rows)
            table += fmt::format("{:<13} {:>7} {:>14.6f} {:>14.6f} {:>14.6f}\n", nameOf(row.method),
                                 row.rate.fps, row.position.x, row.position.y, row.error);
        return table;
    }

    static std::string asJson(std::span<const DriftRow> rows) {
        std::string json = "{\n  \"rows\": [";
        for (const DriftRow& row : rows)
            json += fmt::format(R"({}{{"method": "{}", "fps": {}, "position": [{}, {}], "error": {}}})",
                                &row == rows.data() ? "\n    " : ",\n    ", nameOf(row.method), row.rate.fps,
                                row.position.x, row.position.y, row.error);
        return json + "\n  ]\n}\n";
    }

    std::string file_;
    double seconds_ = 0;
    std::vector<double> rates_{1, 30, 60, 120, 144};
    std::optional<std::string> emitter_;
    bool uneven_ = false;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeDriftCommand() {
    return std::make_unique<DriftCommand>();
}

} // namespace driftless
