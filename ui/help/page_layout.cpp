#include "ui/help/page_layout.h"

#include "ui/help/manual.h"
#include "ui/style/theme.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

#include <numeric>

namespace driftless {
namespace {

bool isCodeBlock(const QTextBlock& block) {
    return block.isValid() && (block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage) ||
                               block.blockFormat().hasProperty(QTextFormat::BlockCodeFence));
}

QTextCharFormat codeFormat(const QTextDocument& document) {
    QTextCharFormat format;
    format.setFontFamilies(
        {"Consolas", "DejaVu Sans Mono", QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    format.setFontPointSize(document.defaultFont().pointSizeF() * 0.9);
    return format;
}

void styleHeading(QTextCursor& text, QTextBlockFormat& format, AnchorNames& anchors) {
    constexpr std::array sizes{1.9, 1.4, 1.15};
    const auto rank = static_cast<std::size_t>(std::min(format.headingLevel(), 3) - 1);
    format.setTopMargin(rank == 0 ? 0 : 24);
    format.setBottomMargin(8);
    QTextCharFormat look;
    look.setFontPointSize(text.document()->defaultFont().pointSizeF() * sizes[rank]);
    look.setFontWeight(QFont::DemiBold);
    look.setAnchor(true);
    look.setAnchorNames({anchors.next(text.selectedText())});
    text.setCharFormat(look);
}

void styleBlocks(QTextDocument& document) {
    AnchorNames anchors;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor text(block);
        text.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            styleHeading(text, format, anchors);
        } else if (isCodeBlock(block)) {
            format.setBackground(Theme::instance().colors().field);
            format.setNonBreakableLines(false);
            format.setTextIndent(8);
            format.setTopMargin(isCodeBlock(block.previous()) ? 0 : 8);
            format.setBottomMargin(isCodeBlock(block.next()) ? 0 : 12);
            text.mergeCharFormat(codeFormat(document));
        } else if (!text.currentTable()) {
            format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
            format.setTopMargin(0);
            format.setBottomMargin(block.textList() ? 5 : 10);
        }
        text.setBlockFormat(format);
    }
}

/// Qt shares the width of a full table out evenly, which leaves a column of sentences as narrow as one of
/// keys.
QList<QTextLength> columnWidthsOf(const QTextTable& table) {
    constexpr double lettersInLine = 100;
    QList<double> needs;
    double unwrapped = 0;
    for (int column = 0; column < table.columns(); ++column) {
        qsizetype longest = 0;
        qsizetype longestWord = 0;
        for (int row = 0; row < table.rows(); ++row) {
            const QString text = table.cellAt(row, column).firstCursorPosition().block().text();
            longest = std::max(longest, text.size());
            for (const QString& word : text.split(' '))
                longestWord = std::max(longestWord, word.size());
        }
        unwrapped += static_cast<double>(longest);
        needs << static_cast<double>(longestWord) + 3 +
                     std::min(static_cast<double>(longest - longestWord) / 3, 45.0);
    }
    QList<QTextLength> widths;
    for (const double need : needs)
        widths << QTextLength(QTextLength::PercentageLength,
                              100 * need / std::accumulate(needs.begin(), needs.end(), 0.0));
    return unwrapped > lettersInLine ? widths : QList<QTextLength>();
}

void styleTables(QTextDocument& document) {
    const ThemeColors& colors = Theme::instance().colors();
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table)
            continue;
        QTextTableFormat format = table->format();
        format.setBorder(1);
        format.setBorderCollapse(true);
        format.setBorderBrush(colors.border);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setCellSpacing(0);
        format.setCellPadding(5);
        format.setTopMargin(4);
        format.setBottomMargin(14);
        format.setColumnWidthConstraints(columnWidthsOf(*table));
        table->setFormat(format);
        for (int column = 0; column < table->columns(); ++column) {
            QTextTableCell cell = table->cellAt(0, column);
            QTextCharFormat head = cell.format();
            head.setBackground(colors.raised);
            cell.setFormat(head);
        }
    }
}

void stylePieces(QTextDocument& document, const QString& file) {
    const ThemeColors& colors = Theme::instance().colors();
    for (const TextPiece& piece : piecesOf(document)) {
        QTextCharFormat change;
        if (piece.format.fontFixedPitch() || piece.format.hasProperty(QTextFormat::FontFamilies))
            change = codeFormat(document);
        if (const QString link = piece.format.anchorHref(); !link.isEmpty()) {
            const QString address = link.startsWith('#') ? file + link : link;
            const bool leadsOn = manualHas(address) || address.startsWith("https://");
            change.setAnchor(leadsOn);
            change.setAnchorHref(leadsOn ? address : QString());
            change.setForeground(leadsOn ? colors.accent : colors.text);
            change.setFontUnderline(leadsOn);
        }
        if (change.propertyCount() > 0)
            piece.restyle(document, change);
    }
}

} // namespace

void TextPiece::restyle(QTextDocument& document, const QTextCharFormat& change) const {
    QTextCursor text(&document);
    text.setPosition(start);
    text.setPosition(start + length, QTextCursor::KeepAnchor);
    text.mergeCharFormat(change);
}

std::vector<TextPiece> piecesOf(const QTextDocument& document) {
    std::vector<TextPiece> pieces;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        for (auto piece = block.begin(); !piece.atEnd(); ++piece)
            pieces.push_back(
                {piece.fragment().position(), piece.fragment().length(), piece.fragment().charFormat()});
    return pieces;
}

void layOutPage(QTextDocument& document, const QString& file) {
    static const QRegularExpression comment(
        "^<!--.*?-->", QRegularExpression::MultilineOption | QRegularExpression::DotMatchesEverythingOption);
    QString text = QString::fromUtf8(manualFile(file));
    text = file.endsWith(".md") ? text.remove(comment) : "# `" + file + "`\n\n````\n" + text + "````\n";
    document.setUndoRedoEnabled(false);
    document.setMarkdown(text, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    document.setDocumentMargin(24);
    document.setIndentWidth(22);
    stylePieces(document, file);
    styleBlocks(document);
    styleTables(document);
}

} // namespace driftless
