#include "core/math/angle.h"
#include "core/math/elementary.h"
#include "core/math/random.h"
#include "core/parallel/instruction_sets.h"
#include "tests/portable/checks.h"
#include "tests/portable/vector_forms.h"
#include "tests/portable/wide_math.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <functional>
#include <limits>

namespace driftless {
namespace {

constexpr std::size_t sampleCount = 8000;
constexpr double infinity = std::numeric_limits<double>::infinity();

double between(double low, double high, RandomKey key) {
    return low + (high - low) * uniform(key, 0);
}

/// Positive, with every binary exponent in the range as likely as any other.
double ofAnySize(int lowest, int highest, RandomKey key) {
    return std::ldexp(1 + uniform(key, 1), static_cast<int>(std::floor(between(lowest, highest, key))));
}

double withAnySign(double value, RandomKey key) {
    return uniform(key, 2) < 0.5 ? -value : value;
}

/// In units of the last place of a number with so many bits.
double ulpsOff(double actual, DoubleDouble exact, int bits = 53) {
    int exponent = 0;
    std::frexp(exact.high, &exponent);
    return std::ldexp(std::abs((actual - exact).high), bits - exponent);
}

double ulpsOffExp(double actual, DoubleDouble x, int bits = 53) {
    const auto twos = static_cast<int>(x.high / wide::ln2.high);
    return ulpsOff(std::ldexp(actual, -twos), wide::exp(x, twos), bits);
}

void checkError(std::string_view name, double limit,
                const std::function<double(std::size_t)>& errorOfSample) {
    double worst = 0;
    for (std::size_t sample = 0; sample < sampleCount && !std::isnan(worst); ++sample)
        worst = std::max(errorOfSample(sample), worst);
    std::puts(fmt::format("{:<20} is off by at most {:.2f} ulp", name, worst).c_str());
    checkAtMost(fmt::format("The error of {}", name), worst, limit);
}

void checkTheReference() {
    const auto check = [](std::string_view what, DoubleDouble actual, DoubleDouble known) {
        checkAtMost(what, std::abs((actual - known).high), 1e-30);
    };
    check("The error of the wide e", wide::exp(1), {2.718281828459045, 1.4456468917292502e-16});
    check("The error of the wide ln 10", wide::log(10), {2.302585092994046, -2.1707562233822494e-16});
    check("The error of the wide sin 1", wide::directionOf(1).sine,
          {0.8414709848078965, 1.776845092935536e-18});
    check("The error of the wide pi / 4", wide::angleNear(0.785398163397448, 1, 1), wide::quarterTurn / 2);
}

void checkPowers() {
    checkError("exp", 1.5, [](RandomKey key) {
        const double x = key % 2 == 0 ? between(-708, 709, key) : withAnySign(ofAnySize(-60, 3, key), key);
        return ulpsOffExp(portable::exp(x), x);
    });
    checkError("log", 1.5, [](RandomKey key) {
        const double x =
            key % 2 == 0 ? ofAnySize(-1074, 1024, key) : 1 + withAnySign(ofAnySize(-50, 0, key), key);
        return ulpsOff(portable::log(x), wide::log(x));
    });
    checkError("log1p", 2, [](RandomKey key) {
        const double x = key % 2 == 0 ? ofAnySize(-40, 200, key) : -ofAnySize(-40, 0, key);
        return ulpsOff(portable::log1p(x), wide::log(exactSum(1, x)));
    });
    checkError("pow", 16, [](RandomKey key) {
        const double base = between(0.1, 10, key);
        const double exponent = between(-2, 2, ~key);
        return ulpsOffExp(portable::pow(base, exponent), wide::log(base) * exponent);
    });
    checkError("cbrt", 1.5, [](RandomKey key) {
        const double x = ofAnySize(-1074, 1024, key);
        return ulpsOffExp(-portable::cbrt(-x), wide::log(x) / 3);
    });
    checkError("hypot", 1.5, [](RandomKey key) {
        const double x = between(-1, 1, key);
        const double y = between(-1, 1, ~key);
        const double scale = std::ldexp(1.0, static_cast<int>(key % 1900) - 950);
        return ulpsOffExp(portable::hypot(x * scale, y * scale) / scale,
                          wide::log(exactProduct(x, x) + exactProduct(y, y)) / 2);
    });
}

void checkAngles() {
    const auto errorOf = [](Vec2 actual, DoubleDouble radians) {
        const wide::Direction exact = wide::directionOf(radians);
        return std::max(ulpsOff(actual.x, exact.cosine), ulpsOff(actual.y, exact.sine));
    };
    checkError("sin, cos", 2, [&](RandomKey key) {
        const double radians = withAnySign(ofAnySize(-12, 19, key), key);
        return errorOf(directionOfRadians(radians), radians);
    });
    checkError("sin, cos of degrees", 2, [&](RandomKey key) {
        const double degrees = withAnySign(ofAnySize(-8, 34, key), key);
        return errorOf(directionOf(degrees), wide::quarterTurn * std::fmod(degrees, 360) / 90);
    });
    checkError("atan2", 3, [](RandomKey key) {
        const int reach = key % 2 == 0 ? 2 : 40;
        const double x = withAnySign(ofAnySize(-reach, reach, key), key);
        const double y = withAnySign(ofAnySize(-reach, reach, ~key), ~key);
        const double angle = portable::atan2(y, x);
        return ulpsOff(angle, wide::angleNear(angle, y, x));
    });
}

void checkSpecialValues() {
    checkEqual("exp(0)", portable::exp(0), 1);
    checkEqual("exp(-infinity)", portable::exp(-infinity), 0);
    checkEqual("exp(-1000)", portable::exp(-1000), 0);
    checkEqual("exp(1000)", portable::exp(1000), infinity);
    checkEqual("log(1)", portable::log(1), 0);
    checkEqual("log(0)", portable::log(0), -infinity);
    checkEqual("log(infinity)", portable::log(infinity), infinity);
    checkEqual("Whether log(-1) is NaN", std::isnan(portable::log(-1)), true);
    checkEqual("log1p(1e-300)", portable::log1p(1e-300), 1e-300);
    checkEqual("pow(0, 2)", portable::pow(0, 2), 0);
    checkEqual("pow(0, 0)", portable::pow(0, 0), 1);
    checkEqual("cbrt(0)", portable::cbrt(0), 0);
    checkEqual("cbrt(1)", portable::cbrt(1), 1);
    checkEqual("hypot(3, -4)", portable::hypot(3, -4), 5);
    checkEqual("atan2(0, 0)", portable::atan2(0, 0), 0);
    checkEqual("atan2(0, -1)", portable::atan2(0, -1), std::numbers::pi);
    checkEqual("atan2(-1, 0)", portable::atan2(-1, 0), -std::numbers::pi / 2);
    checkEqual("The cosine of 90 degrees", directionOf(90).x, 0);
}

/// Calls check(set) on each instruction set.
void onEachSet(const std::function<void(const std::string&)>& check) {
    for (const std::string& set : availableInstructionSets()) {
        useInstructionSet(set);
        check(set);
    }
    useInstructionSet("");
}

void checkDoubleLanes() {
    std::vector<double> x;
    std::vector<double> y;
    for (RandomKey key = 0; key < sampleCount; ++key) {
        x.push_back(withAnySign(ofAnySize(-10, 11, key), key));
        y.push_back(ofAnySize(-10, 11, ~key));
    }
    std::array<double, 8> sums{};
    for (std::size_t index = 0; index < x.size(); ++index)
        sums[index % 8] += x[index];
    const double total =
        ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
    onEachSet([&](const std::string& set) {
        const VectorResults<double> lanes = vectorFormsOf(y, x);
        int differing = 0;
        for (std::size_t index = 0; index < x.size(); ++index)
            differing += lanes.exp[index] != portable::exp(x[index]) ||
                         lanes.log[index] != portable::log(y[index]) ||
                         lanes.atan2[index] != portable::atan2(y[index], x[index]);
        checkEqual("The count of lanes that differ from the scalar forms on " + set, differing, 0);
        checkEqual("The sum on " + set, partialSumOf(x), total);
    });
}

void checkFloatLanes() {
    std::vector<float> x;
    std::vector<float> y;
    for (RandomKey key = 0; key < sampleCount; ++key) {
        x.push_back(static_cast<float>(between(-87, 88, key)));
        y.push_back(static_cast<float>(withAnySign(ofAnySize(-4, 12, ~key), ~key)));
    }
    const VectorResults<float> widest = vectorFormsOf(y, x);
    checkError("exp of floats", 1.5,
               [&](std::size_t index) { return ulpsOffExp(widest.exp[index], x[index], 24); });
    checkError("atan2 of floats", 3, [&](std::size_t index) {
        return ulpsOff(widest.atan2[index], wide::angleNear(widest.atan2[index], y[index], x[index]), 24);
    });
    onEachSet([&](const std::string& set) {
        checkEqual("Whether floats agree on " + set, vectorFormsOf(y, x) == widest, true);
    });
}

} // namespace

void testMath() {
    checkTheReference();
    checkPowers();
    checkAngles();
    checkSpecialValues();
    checkDoubleLanes();
    checkFloatLanes();
}

} // namespace driftless
