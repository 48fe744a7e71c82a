#include "ui/widgets/mask_editor.h"

#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/image_files.h"

#include <QBoxLayout>

namespace driftless {

QImage maskPicture(const MaskRows& rows, const std::vector<std::string>& palette) {
    std::array<Rgba8, 256> colors{};
    colors['#'] = 0xffefe9e6;
    for (std::size_t index = 0; index < std::min(palette.size(), paletteLetters.size()); ++index)
        colors[static_cast<unsigned char>(paletteLetters[index])] =
            packed(colorFromHex(palette[index]).value_or(Color{}));
    QImage picture(rows.empty() ? 0 : static_cast<int>(rows.front().size()), static_cast<int>(rows.size()),
                   QImage::Format_RGBA8888);
    for (int y = 0; y < picture.height(); ++y)
        std::ranges::transform(rows[y], reinterpret_cast<Rgba8*>(picture.scanLine(y)),
                               [&](char letter) { return colors[static_cast<unsigned char>(letter)]; });
    return picture;
}

MaskEditor::MaskEditor(const Field& field, QWidget* parent)
    : ValueEditor(field, parent),
      picture_(
          new Swatch([this](QPainter& painter, const QRectF& box) { paintContent(painter, box); }, this)) {
    addColumn()->addWidget(picture_);
    setFocusProxy(picture_);
    picture_->setFixedHeight(96);
    picture_->setAccessibleName(translated(field.label));
    picture_->setToolTip(tr("Click to make the mask from text or an image, or drop an image here."));
    connect(picture_, &Swatch::clicked, this, &MaskEditor::clicked);
    acceptDroppedImages(*this, [this](const std::filesystem::path& file) { emit imageDropped(file); });
}

void MaskEditor::showValue() {
    picture_->update();
}

void MaskEditor::paintContent(QPainter& painter, const QRectF& box) const {
    constexpr int captionHeight = 20;
    paintThumbnail(painter, box.adjusted(0, 0, 0, -captionHeight),
                   maskPicture(heldOr<MaskRows>(), paletteSource_()));
    Swatch::paintText(painter, box.adjusted(0, box.height() - captionHeight + 3, 0, 0), tr("Text or image…"),
                      Theme::instance().colors().mutedText);
}

} // namespace driftless
