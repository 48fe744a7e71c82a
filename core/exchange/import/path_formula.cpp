#include "core/exchange/import/path_formula.h"
#include "core/format/text.h"

#include <charconv>
#include <cmath>
#include <map>
#include <numbers>

namespace driftless {
namespace {

/// Also bounds the depth of the recursion.
constexpr std::size_t longestFormula = 400;

class FormulaReader {
public:
    FormulaReader(std::string_view formula, double x) : rest_(formula), x_(x) {}

    std::optional<double> read() {
        const double value = sum();
        return valid_ && trimmed(rest_).empty() && std::isfinite(value) ? std::optional(value) : std::nullopt;
    }

private:
    bool take(char symbol) {
        rest_ = trimmed(rest_);
        const bool found = valid_ && rest_.starts_with(symbol);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    double closed(double value) {
        valid_ = take(')');
        return value;
    }

    double sum() {
        for (double value = product();;) {
            if (take('+'))
                value += product();
            else if (take('-'))
                value -= product();
            else
                return value;
        }
    }

    double product() {
        for (double value = term();;) {
            if (take('*'))
                value *= term();
            else if (take('/'))
                value /= term();
            else
                return value;
        }
    }

    double term() {
        if (take('-'))
            return -term();
        if (take('+'))
            return term();
        if (take('('))
            return closed(sum());
        double number = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
        if (error != std::errc())
            return named();
        rest_.remove_prefix(end - rest_.data());
        return number;
    }

    double named() {
        using namespace std::numbers;
        static const std::map<std::string_view, double> constants{
            {"PI", pi},       {"E", e},           {"LN2", ln2},     {"LN10", ln10},
            {"LOG2E", log2e}, {"LOG10E", log10e}, {"SQRT2", sqrt2}, {"SQRT1_2", 1 / sqrt2}};
        static const std::map<std::string_view, double (*)(double)> unary{
            {"abs", std::fabs},  {"acos", std::acos},   {"asin", std::asin}, {"atan", std::atan},
            {"cbrt", std::cbrt}, {"ceil", std::ceil},   {"cos", std::cos},   {"cosh", std::cosh},
            {"exp", std::exp},   {"floor", std::floor}, {"log", std::log},   {"round", std::round},
            {"sin", std::sin},   {"sinh", std::sinh},   {"sqrt", std::sqrt}, {"tan", std::tan},
            {"tanh", std::tanh}};
        static const std::map<std::string_view, double (*)(double, double)> binary{{"atan2", std::atan2},
                                                                                   {"hypot", std::hypot},
                                                                                   {"max", std::fmax},
                                                                                   {"min", std::fmin},
                                                                                   {"pow", std::pow}};

        const std::string_view name = rest_.substr(0, rest_.find_first_of(" +-*/(),"));
        rest_.remove_prefix(name.size());
        if (name == "x")
            return x_;
        if (constants.contains(name))
            return constants.at(name);
        if (unary.contains(name) && take('('))
            return unary.at(name)(closed(sum()));
        if (binary.contains(name) && take('(')) {
            const double first = sum();
            if (take(','))
                return binary.at(name)(first, closed(sum()));
        }
        valid_ = false;
        return 0;
    }

    std::string_view rest_;
    double x_;
    bool valid_ = true;
};

} // namespace

std::optional<double> evaluateFormula(std::string_view formula, double x) {
    return formula.size() <= longestFormula ? FormulaReader(formula, x).read() : std::nullopt;
}

} // namespace driftless
