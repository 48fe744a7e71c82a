#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace driftless {

/// An argument that has been declared.
class Argument {
public:
    explicit Argument(CLI::Option* option) : option_(option) {}

    Argument required() const;
    /// May be given many times, with one value each.
    Argument repeats() const;
    Argument excludes(Argument other) const;
    Argument needs(Argument other) const;

private:
    CLI::Option* option_;
};

/// Declares what a command takes. Unlike CLI11 on its own, it refuses nan, hexadecimal and octal numbers, and
/// it keeps that costly header to one file. A name is "--flag", "-o,--output", or "FILE" for a positional.
class Arguments {
public:
    /// Takes a value's text. Returns false if it is not allowed.
    using Parser = std::function<bool(const std::string& text)>;

    explicit Arguments(CLI::App& program) : program_(program) {}

    /// Comes first. Each example is what follows "driftless ".
    void command(const std::string& name, const std::string& summary,
                 const std::vector<std::string>& examples);
    bool chosen() const;

    /// `placeholder` stands for the value in the help, as "WxH"; `allowed` ends the sentence "It must be
    /// ...".
    Argument custom(const std::string& name, const std::string& placeholder, const std::string& allowed,
                    const Parser& parser, const std::string& help);
    Argument flag(const std::string& name, bool& value, const std::string& help);
    Argument path(const std::string& name, std::string& value, const std::string& help);
    Argument paths(const std::string& name, std::vector<std::string>& values, const std::string& help);
    Argument choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                    const std::string& help);
    Argument number(const std::string& name, std::optional<double>& value, double min, double max,
                    const std::string& help);
    Argument integer(const std::string& name, std::optional<std::int64_t>& value, std::int64_t min,
                     std::int64_t max, const std::string& help);

    /// The required positional FILE.
    void effectFile(std::string& file);
    /// --time, in seconds from 0 to the end of time.
    Argument time(double& seconds, const std::string& help);
    /// --threads, for a ThreadPool. Left out, `count` stays as it is.
    void threads(int& count);

private:
    CLI::App& program_;
    CLI::App* command_ = nullptr;
};

/// Finite numbers between separators, as in "30,60,144" or "64x64". Nothing if a part is not one.
std::optional<std::vector<double>> parseNumbers(std::string_view text, char separator);

/// Parses the arguments and runs the chosen command. Returns the exit status.
int runCommandLine(int argc, char** argv);

} // namespace driftless
