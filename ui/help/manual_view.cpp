#include "ui/help/manual_view.h"

#include "core/exchange/image/image_file.h"
#include "ui/help/manual.h"
#include "ui/help/page_layout.h"
#include "ui/style/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTextBlock>

namespace driftless {
namespace {

/// Qt's own JPEG reader is a plug-in, which may be missing.
QImage manualPicture(const QString& name) {
    const Result<Image> image = decodeImage(manualFile(name).toStdString());
    if (!image)
        return {};
    return QImage(reinterpret_cast<const uchar*>(image->pixels.data()), image->width, image->height,
                  QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

/// The page's start if it has no such anchor.
int placeOfAnchor(const QTextDocument& page, const QString& anchor) {
    for (const TextPiece& piece : piecesOf(page))
        if (piece.format.anchorNames().contains(anchor))
            return piece.start;
    return 0;
}

} // namespace

ManualView::ManualView(QWidget* parent) : QTextBrowser(parent) {
    setObjectName("manualPage");
    setAccessibleName(tr("Page"));
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (link.isRelative())
            open(link.toString());
        else
            QDesktopServices::openUrl(link);
    });
    connect(&Theme::instance(), &Theme::changed, this, [this] {
        const int place = placeAtTop();
        load(std::exchange(file_, {}));
        scrollTo(place);
    });
}

void ManualView::open(const QString& address, const QStringList& words) {
    if (address != this->address()) {
        if (current_ >= 0)
            visits_[current_].place = placeAtTop();
        visits_.resize(++current_);
        visits_.push_back({address});
    }
    load(address.section('#', 0, 0));
    const int place = placeOfAnchor(*document(), address.section('#', 1));
    scrollTo(place);
    mark(words, place);
    emit moved();
}

void ManualView::resizeEvent(QResizeEvent* event) {
    const int place = placeAtTop();
    QTextBrowser::resizeEvent(event);
    fitPictures();
    scrollTo(place);
}

void ManualView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton)
        go(event->button() == Qt::BackButton ? -1 : 1);
    else
        QTextBrowser::mousePressEvent(event);
}

void ManualView::go(int steps) {
    if (!canGo(steps))
        return;
    visits_[current_].place = placeAtTop();
    current_ += steps;
    load(address().section('#', 0, 0));
    scrollTo(visits_[current_].place);
    emit moved();
}

void ManualView::load(const QString& file) {
    setExtraSelections({});
    if (std::exchange(file_, file) == file)
        return;
    // Laid out apart from the view, which would otherwise follow each change of a format.
    auto* page = new QTextDocument(this);
    QFont text = font();
    text.setPointSizeF(text.pointSizeF() * 1.12);
    page->setDefaultFont(text);
    layOutPage(*page, file);
    pictures_.clear();
    for (const TextPiece& piece : piecesOf(*page)) {
        if (const QString name = piece.format.toImageFormat().name(); piece.format.isImageFormat())
            page->addResource(QTextDocument::ImageResource, name, pictures_[name] = manualPicture(name));
    }
    QTextDocument* before = document()->parent() == this ? document() : nullptr;
    setDocument(page);
    delete before;
    fitPictures();
}

void ManualView::fitPictures() {
    const double room = std::max(100.0, viewport()->width() - 2 * document()->documentMargin() - 2);
    for (const TextPiece& piece : piecesOf(*document())) {
        QTextImageFormat format = piece.format.toImageFormat();
        const QImage picture = pictures_.value(format.name());
        const double width = std::min<double>(picture.width(), room);
        if (picture.isNull() || width == format.width())
            continue;
        // The view would scale it without smoothing.
        document()->addResource(
            QTextDocument::ImageResource, format.name(),
            picture.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation));
        format.setWidth(width);
        format.setHeight(std::round(width * picture.height() / picture.width()));
        piece.restyle(*document(), format);
    }
}

void ManualView::mark(const QStringList& words, int from) {
    constexpr qsizetype mostMarks = 500;
    QTextCharFormat look;
    look.setBackground(Theme::instance().colors().accent);
    look.setForeground(Theme::instance().colors().accentText);
    QList<ExtraSelection> marks;
    int first = document()->characterCount();
    for (const QString& word : words) {
        for (QTextCursor hit = document()->find(word, from); !hit.isNull() && marks.size() < mostMarks;
             hit = document()->find(word, hit)) {
            marks.append({hit, look});
            first = std::min(first, hit.selectionStart());
        }
    }
    setExtraSelections(marks);
    if (!marks.isEmpty() && heightOf(first) > verticalScrollBar()->value() + viewport()->height() * 3 / 4)
        verticalScrollBar()->setValue(heightOf(first) - viewport()->height() / 3);
}

int ManualView::placeAtTop() const {
    const int margin = qRound(document()->documentMargin());
    return cursorForPosition({margin, margin}).block().position();
}

int ManualView::heightOf(int place) const {
    return qRound(document()->documentLayout()->blockBoundingRect(document()->findBlock(place)).top());
}

void ManualView::scrollTo(int place) {
    constexpr int headroom = 14;
    // A long page is laid out bit by bit, and until it is done the scroll bar does not reach its end.
    document()->pageCount();
    verticalScrollBar()->setValue(place == 0 ? 0 : heightOf(place) - headroom);
}

} // namespace driftless
