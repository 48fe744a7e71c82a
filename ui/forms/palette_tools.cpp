#include "ui/forms/palette_tools.h"

#include "core/exchange/export/pixel_art.h"
#include "ui/style/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/image_files.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>

namespace driftless {
namespace {

constexpr int colorsInARow = 16;
constexpr int colorHeight = 14;

} // namespace

void PaletteTools::attachTo(EditorRow& row) {
    if (row.editor().objectName() == "export.pixelArt.palette")
        row.addBelow(new PaletteTools(row));
}

PaletteTools::PaletteTools(EditorRow& row) : QWidget(&row), row_(row) {
    ValueEditor& editor = row.editor();
    auto* browse = new IconButton("open", tr("Take the colors of an image"), &editor);
    editor.layout()->addWidget(browse);
    auto* text = editor.findChild<QLineEdit*>();
    text->setPlaceholderText(QStringLiteral("#1a1c2c, #ef7d57, …"));
    // It would take a dropped file's address as text.
    text->setAcceptDrops(false);
    const FileReceiver receive = [this](const std::filesystem::path& file) { takeImage(file); };
    acceptDroppedImages(row, receive);
    connect(browse, &IconButton::clicked, this,
            [&editor, receive] { browseForImage(editor, editor.context().folder, receive); });
    connect(&row, &EditorRow::presented, this, &PaletteTools::followRow);
}

void PaletteTools::followRow() {
    colors_.clear();
    for (const std::string& entry : std::get<std::vector<std::string>>(row_.editor().value()))
        colors_ << withAlpha(toQColor(colorFromHex(entry).value_or(Color())), 1);
    const auto rows = static_cast<int>((colors_.size() + colorsInARow - 1) / colorsInARow);
    setFixedHeight(rows * colorHeight + contentsMargins().bottom());
    setVisible(rows > 0);
    update();
}

void PaletteTools::takeImage(const std::filesystem::path& file) {
    loading_.cancel();
    loading_.start([this, file](const Progress&) {
        return [this, colors = loadPalette(file)] {
            if (colors)
                row_.submit(*colors);
            else
                row_.setError(translated(colors.error()));
        };
    });
}

void PaletteTools::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect room = contentsRect();
    const int step = room.width() / colorsInARow;
    for (int index = 0; index < colors_.size(); ++index)
        painter.fillRect(room.right() + 2 - (colorsInARow - index % colorsInARow) * step,
                         room.top() + index / colorsInARow * colorHeight, step - 1, colorHeight - 1,
                         colors_[index]);
}

} // namespace driftless
