#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "core/format/text.h"
#include "core/math/instant.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace driftless {
namespace {

constexpr int mostThreads = 1024;

constexpr const char* programFooter = R"(Examples:
  driftless validate fire.json
  driftless simulate fire.json --time 2 --fps 60 --summary
  driftless render fire.json --time 2 --size 512x512 -o fire.png
  driftless export fire.json --sheet sheet.png --frames 16 --size 128x128
  driftless import smoke.plist -o smoke.json

Run "driftless COMMAND --help" for a command's own options.
Exit status: 0 done, 1 a file was refused or the work failed, 2 wrong usage.)";

Argument addNumber(Arguments& arguments, const std::string& name, Range allowed, bool whole,
                   const std::function<void(double)>& store, const std::string& help) {
    const auto parse = [=](const std::string& text) {
        const std::optional<double> number = parseNumber(text);
        if (!number || *number < allowed.min || *number > allowed.max || (whole && !isWhole(*number)))
            return false;
        store(*number);
        return true;
    };
    const std::string words =
        fmt::format("a {}number from {} to {}", whole ? "whole " : "", allowed.min, allowed.max);
    return arguments.custom(name, whole ? "N" : "NUMBER", words, parse, help);
}

ExitStatus reportUsage(const CLI::App& program, const std::string& cause) {
    const auto chosen = program.get_subcommands();
    printMessage("driftless: " + cause);
    printMessage(fmt::format("Run \"driftless {}--help\" for the options and examples.",
                             chosen.empty() ? "" : chosen.front()->get_name() + " "));
    return ExitStatus::WrongUsage;
}

/// CLI11 would only say that a command is required.
std::string missingCommandCause(const CLI::App& program) {
    if (program.remaining().empty())
        return "A command is required.";
    std::vector<std::string> names;
    for (const CLI::App* command : program.get_subcommands([](const CLI::App*) { return true; }))
        names.push_back(command->get_name());
    return fmt::format("{} is not a command. The commands are {}.", inQuotes(program.remaining().front()),
                       fmt::join(names, ", "));
}

ExitStatus parseAndRun(int argc, char** argv) {
    CLI::App program("Driftless: 2D particle effects that are the same at any frame rate.", "driftless");
    program.set_version_flag("--version", "driftless " DRIFTLESS_VERSION, "Print the version and exit");
    program.require_subcommand(1);
    // A word that begins with a slash is a path on every system.
    program.allow_windows_style_options(false);
    program.footer(programFooter);
    program.group("Commands");
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");

    const std::vector<std::unique_ptr<Command>> commands = allCommands();
    std::vector<Arguments> arguments(commands.size(), Arguments(program));
    for (std::size_t index = 0; index < commands.size(); ++index)
        commands[index]->declare(arguments[index]);
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        program.exit(request, text);
        printResult(text.str());
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        return reportUsage(program,
                           program.get_subcommands().empty() ? missingCommandCause(program) : error.what());
    }
    const auto chosen = std::find_if(arguments.begin(), arguments.end(), std::mem_fn(&Arguments::chosen));
    return commands.at(chosen - arguments.begin())->run();
}

} // namespace

Argument Argument::required() const {
    return Argument(option_->required());
}

Argument Argument::repeats() const {
    return Argument(option_->take_all());
}

Argument Argument::excludes(Argument other) const {
    return Argument(option_->excludes(other.option_));
}

Argument Argument::needs(Argument other) const {
    return Argument(option_->needs(other.option_));
}

void Arguments::command(const std::string& name, const std::string& summary,
                        const std::vector<std::string>& examples) {
    command_ = program_.add_subcommand(name, summary);
    command_->footer(fmt::format("Examples:\n  driftless {}", fmt::join(examples, "\n  driftless ")));
}

bool Arguments::chosen() const {
    return command_->parsed();
}

Argument Arguments::custom(const std::string& name, const std::string& placeholder,
                           const std::string& allowed, const Parser& parser, const std::string& help) {
    const auto take = [=](const CLI::results_t& texts) {
        for (const std::string& text : texts)
            if (!parser(text))
                throw CLI::ValidationError(name,
                                           fmt::format("It must be {}, not {}.", allowed, inQuotes(text)));
        return true;
    };
    return Argument(command_->add_option(name, CLI::callback_t(take), help)->type_name(placeholder));
}

Argument Arguments::flag(const std::string& name, bool& value, const std::string& help) {
    return Argument(command_->add_flag(name, value, help)->disable_flag_override());
}

Argument Arguments::path(const std::string& name, std::string& value, const std::string& help) {
    const auto parse = [&value](const std::string& text) {
        value = text;
        return !text.empty();
    };
    return custom(name, name.starts_with('-') ? "PATH" : "", "a path", parse, help);
}

Argument Arguments::paths(const std::string& name, std::vector<std::string>& values,
                          const std::string& help) {
    const auto take = [&values](const CLI::results_t& texts) {
        values = texts;
        return true;
    };
    return Argument(
        command_->add_option(name, CLI::callback_t(take), help)->expected(1, -1)->allow_extra_args());
}

Argument Arguments::choice(const std::string& name, std::string& value,
                           const std::vector<std::string>& choices, const std::string& help) {
    const auto parse = [&value, choices](const std::string& text) {
        for (const std::string& known : choices) {
            if (equalsIgnoringCase(known, text)) {
                value = known;
                return true;
            }
        }
        return false;
    };
    return custom(name, fmt::format("{}", fmt::join(choices, "|")),
                  fmt::format("one of {}", fmt::join(choices, ", ")), parse, help);
}

Argument Arguments::number(const std::string& name, std::optional<double>& value, double min, double max,
                           const std::string& help) {
    return addNumber(
        *this, name, {min, max}, false, [&value](double given) { value = given; }, help);
}

Argument Arguments::integer(const std::string& name, std::optional<std::int64_t>& value, std::int64_t min,
                            std::int64_t max, const std::string& help) {
    // Past this a double would not hold the number that was typed.
    constexpr double exact = 0x1p53 - 1;
    const Range allowed(std::max(static_cast<double>(min), -exact),
                        std::min(static_cast<double>(max), exact));
    return addNumber(
        *this, name, allowed, true, [&value](double given) { value = static_cast<std::int64_t>(given); },
        help);
}

void Arguments::effectFile(std::string& file) {
    path("FILE", file, "An effect file").required();
}

Argument Arguments::time(double& seconds, const std::string& help) {
    return addNumber(
        *this, "--time", {0, secondsOf(endOfTime)}, false, [&seconds](double given) { seconds = given; },
        help);
}

void Arguments::threads(int& count) {
    addNumber(
        *this, "--threads", {1, mostThreads}, true,
        [&count](double given) { count = static_cast<int>(given); },
        "Threads to work on (default: one for each core)");
}

std::optional<std::vector<double>> parseNumbers(std::string_view text, char separator) {
    std::vector<double> numbers;
    for (const std::string_view part : splitAt(text, separator)) {
        const std::optional<double> number = parseNumber(part);
        if (!number)
            return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

int runCommandLine(int argc, char** argv) {
    ExitStatus status = ExitStatus::Failed;
    try {
        status = parseAndRun(argc, argv);
    } catch (const std::bad_alloc&) {
        printMessage("driftless: There is not enough memory.");
    } catch (const std::exception& error) {
        printMessage(std::string("driftless: ") + error.what());
    }
    return static_cast<int>(finishResults() ? status : ExitStatus::Failed);
}

} // namespace driftless
