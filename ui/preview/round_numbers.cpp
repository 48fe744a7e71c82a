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

double roundedTo(double value, double step) {
    return withDigits(std::round(value / step) * step, 14);
}

double roundedCoarsely(double value) {
    return withDigits(value, 3);
}

} // namespace driftless
