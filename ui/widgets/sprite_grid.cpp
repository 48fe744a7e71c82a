#include "ui/widgets/sprite_grid.h"

#include "core/effect/tables/tables.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/image_files.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace driftless {
namespace {

class SpriteTile : public QuietButton {
public:
    SpriteTile(BuiltinSprite sprite, QWidget* parent) : QuietButton(parent), sprite_(sprite) {
        setCheckable(true);
        setAutoExclusive(true);
        setFixedHeight(38);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const ThemeColors& colors = Theme::instance().colors();
        const QRectF tile = QRectF(rect()).adjusted(1, 1, -1, -1);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintThumbnail(painter, tile, spriteThumbnail(sprite_));
        if (!isChecked() && !underMouse() && !hasFocus())
            return;
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(isChecked() ? colors.accent : colors.mutedText, isChecked() ? 2 : 1));
        painter.drawRoundedRect(tile, fieldRadius, fieldRadius);
    }

private:
    BuiltinSprite sprite_;
};

} // namespace

bool choosesSprite(const Field& field) {
    return std::ranges::equal(field.choices, spriteChoices(), {}, &Choice::key, &Choice::key);
}

SpriteGrid::SpriteGrid(const Field& field, QWidget* parent) : ValueEditor(field, parent) {
    constexpr int columns = 7;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(2);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    int place = 0;
    bool amongFlipbooks = false;
    for (std::size_t index = 0; index < field.choices.size(); ++index, ++place) {
        const auto sprite = static_cast<BuiltinSprite>(index);
        if (gridOf(sprite) != CellGrid{} && !std::exchange(amongFlipbooks, true)) {
            auto* heading = new QLabel(tr("Flipbooks"), this);
            heading->setProperty("role", "muted");
            const int row = (place + columns - 1) / columns;
            grid->addWidget(heading, row, 0, 1, columns);
            place = (row + 1) * columns;
        }
        QuietButton* tile = tiles_.emplace_back(new SpriteTile(sprite, this));
        tile->describe(translated(field.choices[index].label));
        grid->addWidget(tile, place / columns, place % columns);
        // Toggled, since the arrow keys check a tile without a click.
        connect(tile, &QuietButton::toggled, this, [this, index](bool checked) {
            if (checked && heldOr<ChoiceIndex>().index != index)
                propose(ChoiceIndex{index});
        });
    }
}

void SpriteGrid::showValue() {
    tiles_[heldOr<ChoiceIndex>().index]->setChecked(true);
}

} // namespace driftless
