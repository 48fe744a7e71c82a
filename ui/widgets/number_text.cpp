#include "ui/widgets/number_text.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace driftless {

std::optional<double> parseNumber(QString text) {
    text.replace(u',', u'.').replace(u'−', u'-');
    const QStringList parts = text.split(u'/');
    bool readsFirst = false;
    bool readsSecond = parts.size() == 1;
    double number = parts.front().toDouble(&readsFirst);
    if (parts.size() == 2)
        number /= parts.back().toDouble(&readsSecond);
    if (!readsFirst || !readsSecond || !std::isfinite(number))
        return std::nullopt;
    return number + 0.0; // no negative zero
}

QString formatNumber(double number, std::optional<int> digits) {
    if (digits && std::isfinite(roundedToDigits(number, *digits)))
        number = roundedToDigits(number, *digits);
    const double size = std::abs(number);
    const bool plain = size == 0 || (size >= 1e-4 && size < (digits ? 1e7 : 1e16));
    static const QRegularExpression exponentPadding(QStringLiteral("(?<=e)\\+0*|(?<=e-)0+"));
    return QString::number(number + 0.0, plain ? 'f' : 'e', QLocale::FloatingPointShortest)
        .remove(exponentPadding)
        .replace(u'.', QLocale().decimalPoint() == u',' ? u',' : u'.');
}

double roundedToDigits(double number, int digits) {
    return QString::number(number, 'g', digits).toDouble();
}

} // namespace driftless
