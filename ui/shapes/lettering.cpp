#include "ui/shapes/lettering.h"

#include "core/effect/limits.h"
#include "ui/style/wording.h"

#include <QImage>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBoundaryFinder>
#include <QTextLayout>

namespace driftless {
namespace {

bool isBlend(Coloring coloring) {
    return coloring == Coloring::Across || coloring == Coloring::Down;
}

std::vector<Color> inksOf(const Lettering& lettering) {
    if (lettering.coloring == Coloring::Single)
        return {lettering.color};
    const std::size_t most = paletteLetters.size();
    std::vector<Color> inks;
    if (isBlend(lettering.coloring)) {
        for (std::size_t index = 0; index < most; ++index)
            inks.push_back(lettering.colors.at(static_cast<double>(index) / static_cast<double>(most - 1)));
    } else {
        // A full palette is what tells a blend.
        for (std::size_t index = 0; index < std::min(lettering.colors.stops.size(), most - 1); ++index)
            inks.push_back(lettering.colors.stops[index].color);
    }
    return inks;
}

QFont fontOf(const Lettering& lettering) {
    QFont font = lettering.family.empty() ? QFont() : QFont(toQString(lettering.family));
    font.setPixelSize(static_cast<int>(lettering.size));
    font.setBold(lettering.bold);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

/// Makes all of the text clear but the words or letters that take this ink.
QList<QTextLayout::FormatRange> rangesWithout(const QString& text, Coloring coloring, std::size_t ink,
                                              std::size_t inks) {
    QTextCharFormat clear;
    clear.setForeground(QColor(Qt::transparent));
    QList<QTextLayout::FormatRange> ranges;
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    std::size_t turn = 0;
    for (qsizetype from = 0, to = letters.toNextBoundary(); to > 0;
         from = std::exchange(to, letters.toNextBoundary())) {
        if (text[from].isSpace())
            continue;
        if (turn % inks != ink)
            ranges.push_back({static_cast<int>(from), static_cast<int>(to - from), clear});
        if (coloring == Coloring::ByLetter || (to < text.size() && text[to].isSpace()))
            ++turn;
    }
    return ranges;
}

/// Returns the size of all the lines.
QSizeF layOut(QTextLayout& layout) {
    constexpr double endlessLine = 1e6;
    QSizeF size(0, 0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(endlessLine);
        line.setPosition({0, size.height()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + std::round(line.height())};
    }
    layout.endLayout();
    for (int index = 0; index < layout.lineCount(); ++index) {
        QTextLine line = layout.lineAt(index);
        line.setPosition({std::round((size.width() - line.naturalTextWidth()) / 2), line.y()});
    }
    return size;
}

/// Each ink is drawn alone, so that no pixel is a mixture. Nothing if the text is far too large.
std::optional<std::vector<std::string>> rowsOf(const Lettering& lettering, std::size_t inks) {
    const QString text = toQString(lettering.text).replace(u'\n', QChar::LineSeparator);
    if (text.size() > limits::maskSide * 4)
        return std::nullopt;
    QTextLayout layout(text, fontOf(lettering));
    layout.setTextOption(QTextOption(Qt::AlignLeft | Qt::AlignAbsolute));
    // Some glyphs reach out of their line.
    const auto margin = static_cast<int>(lettering.size);
    const QSize size = layOut(layout).toSize() + QSize(2 * margin, 2 * margin);
    if (std::max(size.width(), size.height()) > 2 * limits::maskSide)
        return std::nullopt;

    std::vector rows(size.height(), std::string(size.width(), '.'));
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    for (std::size_t ink = 0; ink < inks; ++ink) {
        layout.setFormats(rangesWithout(text, lettering.coloring, ink, inks));
        layOut(layout);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        layout.draw(&painter, QPointF(margin, margin));
        painter.end();
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x)
                if (qAlpha(picture.pixel(x, y)) >= 128)
                    rows[y][x] = paletteLetters[ink];
    }
    return rows;
}

std::vector<std::string> cutToInk(const std::vector<std::string>& rows) {
    QRect ink;
    for (int y = 0; y < std::ssize(rows); ++y)
        if (const std::size_t first = rows[y].find_first_not_of('.'); first != std::string::npos)
            ink |= QRect(QPoint(static_cast<int>(first), y),
                         QPoint(static_cast<int>(rows[y].find_last_not_of('.')), y));
    std::vector<std::string> cut;
    cut.reserve(ink.height());
    for (int y = ink.top(); y <= ink.bottom(); ++y)
        cut.push_back(rows[y].substr(ink.left(), ink.width()));
    return cut;
}

void blendInks(BakedMask& mask, Coloring coloring) {
    const int steps = std::max(1, (coloring == Coloring::Across ? mask.width() : mask.height()) - 1);
    for (int y = 0; y < mask.height(); ++y)
        for (int x = 0; x < mask.width(); ++x)
            if (char& pixel = mask.rows[y][x]; pixel != '.')
                pixel = paletteLetters[(coloring == Coloring::Across ? x : y) * (paletteLetters.size() - 1) /
                                       steps];
}

/// For a blend, only the colors at which it bends.
Gradient gradientOf(const std::vector<Color>& inks) {
    const auto bends = [&](std::size_t index) {
        const Color straight = mix(inks[index - 1], inks[index + 1], 0.5);
        const Color ink = inks[index];
        return std::max({std::abs(ink.r - straight.r), std::abs(ink.g - straight.g),
                         std::abs(ink.b - straight.b), std::abs(ink.a - straight.a)}) > 1.1 / 255;
    };
    Gradient gradient{{}};
    const std::size_t last = inks.size() - 1;
    for (std::size_t index = 0; index <= last; ++index)
        if (inks.size() < paletteLetters.size() || index == 0 || index == last || bends(index))
            gradient.stops.push_back({static_cast<double>(index) / static_cast<double>(last), inks[index]});
    return gradient;
}

} // namespace

std::optional<BakedMask> bakeText(const Lettering& lettering) {
    const std::vector<Color> inks = inksOf(lettering);
    const auto rows = rowsOf(lettering, isBlend(lettering.coloring) ? 1 : inks.size());
    if (!rows)
        return std::nullopt;
    const QString font =
        QString("%1%2 %3px")
            .arg(fontOf(lettering).family(), lettering.bold ? " Bold" : "", QString::number(lettering.size));
    BakedMask mask{cutToInk(*rows), {}, lettering.text, toStdString(font)};
    if (std::max(mask.width(), mask.height()) > limits::maskSide)
        return std::nullopt;
    if (isBlend(lettering.coloring))
        blendInks(mask, lettering.coloring);
    if (inks == std::vector{Color{}}) {
        for (std::string& row : mask.rows)
            std::ranges::replace(row, paletteLetters.front(), '#');
    } else {
        for (const Color& ink : inks)
            mask.palette.push_back(paletteEntryOf(packed(ink)));
    }
    return mask;
}

void readFont(const std::string& font, Lettering& lettering) {
    static const QRegularExpression form(R"(^(.*?)( bold)?(?: ?(\d{1,3})px)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch parts = form.match(toQString(font).simplified());
    if (font.empty() || !parts.hasMatch())
        return;
    lettering.family = toStdString(parts.captured(1));
    lettering.bold = parts.hasCaptured(2);
    if (parts.hasCaptured(3))
        lettering.size = std::clamp(parts.captured(3).toInt(), 4, 512);
}

Lettering letteringOf(const BakedMask& mask) {
    Lettering lettering{.text = mask.text};
    readFont(mask.font, lettering);
    std::vector<Color> inks;
    inks.reserve(mask.palette.size());
    for (const std::string& entry : mask.palette)
        inks.push_back(colorFromHex(entry).value_or(Color{}));
    if (mask.text.empty() || inks.empty())
        return lettering;
    if (inks.size() == 1) {
        lettering.color = inks.front();
        return lettering;
    }
    lettering.colors = gradientOf(inks);
    const bool blends = inks.size() == paletteLetters.size();
    // The file does not say which of the two ways it was. The usual one holds unless only the other fits.
    const auto fits = [&](Coloring coloring) {
        lettering.coloring = coloring;
        return bakeText(lettering).value_or(BakedMask()).rows == mask.rows;
    };
    const Coloring usual = blends ? Coloring::Across : Coloring::ByWord;
    if (!fits(usual) && !fits(blends ? Coloring::Down : Coloring::ByLetter))
        lettering.coloring = usual;
    return lettering;
}

} // namespace driftless
