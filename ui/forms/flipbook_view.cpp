#include "ui/forms/flipbook_view.h"

#include "core/effect/flipbook.h"
#include "ui/document/document.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/image_files.h"

#include <QPainter>

#include <cmath>

namespace driftless {
namespace {

constexpr int sheetHeight = 156;
constexpr double playingSide = 72;
constexpr double sheetInset = 6;

const Emitter* emitterAround(const Effect& effect, const std::string& path) {
    const Selection item = Selection::containing(path);
    return item.kind == ItemKind::Emitter && item.index < effect.emitters.size()
               ? &effect.emitters[item.index]
               : nullptr;
}

/// The first that has frames.
Picture pictureToShow(const Look& look) {
    const std::vector<Picture> pictures = picturesOf(look);
    const auto found = std::ranges::find_if(pictures, [&](const Picture& picture) {
        return PictureProgram(0, flipbookOf(look, picture)).hasCells();
    });
    return found != pictures.end() ? *found : pictures.front();
}

QRectF fittedInto(const QRectF& room, QSizeF size) {
    QRectF fitted({}, size.scaled(room.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(room.center());
    return fitted;
}

/// Pixel art is enlarged as it is.
void drawPart(QPainter& painter, const QRectF& target, const QImage& image, const QRectF& part) {
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < 2 * part.width());
    painter.drawImage(target, image, part);
}

} // namespace

bool isNeedlessGridField(const Effect& effect, const std::string& path) {
    if (!path.ends_with(".flipbook.columns") && !path.ends_with(".flipbook.rows"))
        return false;
    const Emitter* emitter = emitterAround(effect, path);
    return emitter != nullptr && std::ranges::none_of(picturesOf(emitter->look), [&](const Picture& picture) {
               return takesGrid(emitter->look, picture);
           });
}

void FlipbookView::attachTo(EditorRow& row, const Document& document) {
    if (row.editor().objectName().endsWith(".flipbook.frames"))
        row.addBelow(new FlipbookView(row, document));
}

FlipbookView::FlipbookView(EditorRow& row, const Document& document)
    : QWidget(&row), row_(row), document_(document) {
    setAccessibleName(tr("The flipbook's frames"));
    setFixedHeight(sheetHeight);
    clock_.start();
    timer_.setInterval(std::chrono::milliseconds(30));
    connect(&timer_, &QTimer::timeout, this, &FlipbookView::play);
    connect(&row, &EditorRow::presented, this, &FlipbookView::followDocument);
}

void FlipbookView::followDocument() {
    const Emitter* emitter = emitterAround(document_.effect(), toStdString(row_.editor().objectName()));
    if (emitter == nullptr)
        return;
    const Picture picture = pictureToShow(emitter->look);
    program_ = PictureProgram(0, flipbookOf(emitter->look, picture));
    constexpr double longestShownLife = 20; // s
    lifetime_ = std::clamp(emitter->lifetime.min / 2 + emitter->lifetime.max / 2, 0.1, longestShownLife);
    showPicture(picture);
    play();
    update();
}

void FlipbookView::showPicture(const Picture& picture) {
    const std::filesystem::path file = imageFileOf(picture.texture, document_.folder());
    const QString version =
        picture.texture.empty() ? QString::number(static_cast<int>(picture.sprite)) : versionOf(file);
    if (std::exchange(imageVersion_, version) == version)
        return;
    loading_.cancel();
    image_ = picture.texture.empty() ? spritePicture(picture.sprite) : QImage();
    if (!picture.texture.empty())
        summarize(file, loading_, [this](const ImageSummary& summary) {
            image_ = summary.picture;
            update();
        });
}

/// One particle after another.
void FlipbookView::play() {
    const double life = program_.mode == FlipbookMode::Random ? 0.6 : lifetime_;
    const double lives = static_cast<double>(clock_.elapsed()) / 1000 / life;
    const auto particle = static_cast<std::uint32_t>(lives);
    const std::uint32_t cell = program_.frameAt(particle, (lives - particle) * life, 1 / life).cell;
    if (std::exchange(cell_, cell) != cell)
        update();
}

void FlipbookView::showEvent(QShowEvent* /*event*/) {
    timer_.start();
}

void FlipbookView::hideEvent(QHideEvent* /*event*/) {
    timer_.stop();
}

QRectF FlipbookView::cellIn(const QRectF& sheet, std::uint32_t cell) const {
    const QSizeF size(sheet.width() / program_.columns, sheet.height() / program_.rows);
    const std::uint32_t row = cell / program_.columns;
    return {sheet.topLeft() + QPointF(cell % program_.columns * size.width(), row * size.height()), size};
}

void FlipbookView::paintSheet(QPainter& painter, const QRectF& sheet) const {
    const ThemeColors& colors = Theme::instance().colors();
    drawPart(painter, sheet, image_, image_.rect());

    const std::uint32_t used = program_.animations * program_.framesEach;
    const QRectF firstUnused = cellIn(sheet, used);
    for (const QRectF& unused : {QRectF(firstUnused.topLeft(), QPointF(sheet.right(), firstUnused.bottom())),
                                 QRectF(QPointF(sheet.left(), firstUnused.bottom()), sheet.bottomRight())}) {
        if (used == program_.columns * program_.rows || unused.height() < 0.01)
            break;
        painter.fillRect(unused, withAlpha(colors.canvas, 0.75));
        painter.fillRect(unused, QBrush(QColor(255, 255, 255, 50), Qt::BDiagPattern));
    }

    painter.setPen(QColor(150, 156, 168, 120));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(sheet);
    constexpr double narrowestRuledCell = 3;
    const QSizeF cell = firstUnused.size();
    for (std::uint32_t line = 1; cell.width() >= narrowestRuledCell && line < program_.columns; ++line)
        painter.drawLine(QLineF(sheet.topLeft(), sheet.bottomLeft()).translated(line * cell.width(), 0));
    for (std::uint32_t line = 1; cell.height() >= narrowestRuledCell && line < program_.rows; ++line)
        painter.drawLine(QLineF(sheet.topLeft(), sheet.topRight()).translated(0, line * cell.height()));
    painter.setPen(QPen(colors.accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(cellIn(sheet, cell_));
}

void FlipbookView::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = Theme::instance().colors();
    const QRectF room = contentsRect();
    const QRectF sheetTile = room.adjusted(0, 0, -playingSide - fieldGap, 0);
    const QRectF playingTile(room.right() - playingSide, room.top(), playingSide, playingSide);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintThumbnail(painter, sheetTile, {});
    paintThumbnail(painter, playingTile, {});
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setFont(smallerFont(font(), 1));
    painter.setPen(colors.mutedText);
    painter.drawText(QRectF(playingTile.bottomLeft() + QPointF(0, fieldGap), room.bottomRight()),
                     Qt::AlignHCenter | Qt::AlignTop, tr("%1 of %2").arg(cell_ + 1).arg(program_.frames));
    if (image_.isNull())
        return;
    const QMarginsF inset(sheetInset, sheetInset, sheetInset, sheetInset);
    const QRectF part = cellIn(image_.rect(), cell_);
    drawPart(painter, fittedInto(playingTile - inset / 2, part.size()), image_, part);
    paintSheet(painter, fittedInto(sheetTile - inset, image_.size()).toRect());
}

} // namespace driftless
