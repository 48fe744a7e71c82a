#include "ui/preview/round_numbers.h"

#include <QByteArray>

#include <cmath>

namespace driftless {
namespace {

double withDigits(double value, int digits) {
    // Adding zero turns -0 into 0.
    return QByteArray::number(value, 'g', digits).toDouble() + 0.0;
}

} // namespace

double roundStepAbove(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

double roundedTo(double value, double step) {
    return withDigits(std::round(value / step) * step, 14);
}

double roundedCoarsely(double value) {
    return withDigits(value, 3);
}

} // namespace driftless
