#include "ui/presets/preset_grid.h"

#include "ui/presets/thumbnail_player.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"
#include "ui/widgets/field_look.h"

#include <QEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace driftless {
namespace {

constexpr int cardMargin = 4;
constexpr int captionHeight = 20;
constexpr int headingHeight = 22;
constexpr int thumbnailFrameMs = 50;

QRect pictureRectOf(const QRect& card) {
    return card.adjusted(cardMargin, cardMargin, -cardMargin, -captionHeight);
}

class PresetCard : public QStyledItemDelegate {
public:
    explicit PresetCard(PresetGrid& grid) : QStyledItemDelegate(&grid), grid_(grid) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return grid_.itemSizeAt(index.row());
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const std::optional<Preset> preset = grid_.presetAt(index.row());
        if (!preset)
            return;
        const ThemeColors& colors = Theme::instance().colors();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        const QRect picture = pictureRectOf(grid_.cardIn(option.rect));
        QPainterPath outline;
        outline.addRoundedRect(QRectF(picture).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->fillPath(outline, grid_.thumbnails().isDaylight() ? toQColor(daylightSky) : colors.canvas);
        painter->setClipPath(outline);
        painter->drawImage(picture, grid_.thumbnails().imageOf(preset->effect));
        painter->setClipping(false);
        const QColor frame = selected ? colors.accent : hovered ? colors.mutedText : colors.border;
        painter->strokePath(outline, QPen(frame, selected ? 2 : 1));
        if (preset->isOwn)
            themedIcon("bookmark", &ThemeColors::accent)
                .paint(painter, picture.right() - 17, picture.top() + 4, 14, 14);

        painter->setPen(selected || hovered ? colors.text : colors.mutedText);
        painter->drawText(
            QRect(picture.left(), picture.bottom() + 1, picture.width(), captionHeight), Qt::AlignCenter,
            option.fontMetrics.elidedText(preset->name.simplified(), Qt::ElideRight, picture.width()));
        painter->restore();
    }

private:
    PresetGrid& grid_;
};

} // namespace

PresetGrid::PresetGrid(QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Presets"));
    setItemDelegate(new PresetCard(*this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);

    nextFrame_.setSingleShot(true);
    nextFrame_.setInterval(thumbnailFrameMs);
    connect(&nextFrame_, &QTimer::timeout, this, &PresetGrid::animate);
    connect(&thumbnails_, &Thumbnails::changed, this, [this] {
        if (!isMoving())
            viewport()->update();
    });
}

void PresetGrid::setPresets(std::vector<Preset> presets) {
    clear();
    presets_ = std::move(presets);
    sections_.clear();
    for (int row = 0; row < std::ssize(presets_); ++row) {
        const Preset& preset = presets_[row];
        const QString category = preset.isOwn ? tr("Mine") : preset.category();
        const QString heading = category.isEmpty() ? tr("Other") : category;
        if (sections_.empty() || sections_.back().heading != heading)
            sections_.push_back({heading, row});
        sections_.back().end = row + 1;
    }
    for (const Preset& preset : presets_) {
        auto* card = new QListWidgetItem(preset.name, this);
        card->setToolTip(plainToolTip((preset.name + '\n' + preset.description()).trimmed() + "\n\n" +
                                      tr("Double-click to open a copy.")));
    }
}

std::optional<Preset> PresetGrid::presetAt(int row) const {
    return row >= 0 && row < std::ssize(presets_) ? std::optional(presets_[row]) : std::nullopt;
}

const PresetGrid::Section& PresetGrid::sectionAt(int row) const {
    return *std::ranges::upper_bound(sections_, row, {}, &Section::end);
}

QSize PresetGrid::itemSizeAt(int row) const {
    const Section& section = sectionAt(row);
    const int place = row - section.first;
    return {cardSize_.width() * (row + 1 == section.end ? columns_ - place % columns_ : 1),
            cardSize_.height() + (place < columns_ ? headingHeight : 0)};
}

QRect PresetGrid::cardIn(const QRect& item) const {
    return {QPoint(item.left(), item.bottom() + 1 - cardSize_.height()), cardSize_};
}

QModelIndex PresetGrid::indexAt(const QPoint& point) const {
    const QModelIndex index = QListWidget::indexAt(point);
    return cardIn(visualRect(index)).contains(point) ? index : QModelIndex();
}

void PresetGrid::setDaylight(bool byDay) {
    thumbnails_.setDaylight(byDay);
    viewport()->update();
}

void PresetGrid::paintHeadings(QPainter& painter) const {
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(Theme::instance().colors().text);
    for (const Section& section : sections_) {
        const QRect line(cardMargin, visualItemRect(item(section.first)).top(),
                         viewport()->width() - 2 * cardMargin, headingHeight);
        painter.drawText(line, Qt::AlignBottom | Qt::TextSingleLine, section.heading);
    }
}

void PresetGrid::setAlwaysMoving(bool moving) {
    if (std::exchange(alwaysMoving_, moving) != moving && !nextFrame_.isActive())
        nextFrame_.start();
}

bool PresetGrid::isSettled() const {
    return thumbnails_.hasPictures(effectsInSight());
}

bool PresetGrid::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Enter)
        viewport()->update();
    return QListWidget::viewportEvent(event);
}

void PresetGrid::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    QPainter painter(viewport());
    paintHeadings(painter);
    if (presets_.empty()) {
        painter.setPen(Theme::instance().colors().mutedText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("No preset matches."));
    }
    // Each painting asks for the next, so a grid that nobody sees comes to rest by itself.
    if (!nextFrame_.isActive())
        nextFrame_.start();
}

void PresetGrid::resizeEvent(QResizeEvent* event) {
    const int room = viewport()->width() - 1;
    columns_ = std::max(1, room / narrowestCard_);
    const int width = room / columns_;
    const QSize size(width, width * 3 / 4 + captionHeight);
    if (std::exchange(cardSize_, size) != size)
        scheduleDelayedItemsLayout();
    QListWidget::resizeEvent(event);
    verticalScrollBar()->setSingleStep(captionHeight);
}

std::vector<Thumbnails::Key> PresetGrid::effectsInSight() const {
    std::vector<Thumbnails::Key> effects;
    for (int row = 0; isVisible() && row < count(); ++row)
        if (visualItemRect(item(row)).intersects(viewport()->rect()))
            effects.push_back(presets_[row].effect);
    return effects;
}

void PresetGrid::animate() {
    const QSize size = pictureRectOf({QPoint(), cardSize_}).size() * devicePixelRatio();
    thumbnails_.request(effectsInSight(), size.expandedTo({1, 1}), isMoving());
    if (isMoving())
        viewport()->update();
}

} // namespace driftless
