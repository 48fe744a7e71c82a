#pragma once

#include <QTextFormat>

class QTextDocument;

namespace driftless {

/// A stretch of a document's text with one format.
struct TextPiece {
    int start = 0;
    int length = 0;
    QTextCharFormat format;

    /// `change` is laid over its format.
    void restyle(QTextDocument& document, const QTextCharFormat& change) const;
};

/// Restyling a piece leaves the others valid.
std::vector<TextPiece> piecesOf(const QTextDocument& document);

/// Fills `document` with a file of the manual, in the theme's colors. Headings get their anchors and links
/// whole addresses, but a link that leads nowhere in the manual or on the web becomes plain text.
void layOutPage(QTextDocument& document, const QString& file);

} // namespace driftless
