#include "ui/widgets/mask_editor.h"

#include "core/effect/limits.h"
#include "core/exchange/image/image_file.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/image_files.h"
#include "ui/widgets/number_field.h"

#include <QBoxLayout>
#include <QImage>

namespace driftless {

MaskRows maskOf(const Image& image, double threshold, int side) {
    const bool opaque = std::ranges::all_of(image.pixels, [](Rgba8 pixel) { return pixel >> 24 == 255; });
    QImage small(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                 QImage::Format_RGBA8888);
    if (std::max(image.width, image.height) > side)
        small = small.scaled(small.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    MaskRows rows(small.height(), std::string(small.width(), '.'));
    for (int y = 0; y < small.height(); ++y)
        for (int x = 0; x < small.width(); ++x) {
            const QRgb pixel = small.pixel(x, y);
            if ((opaque ? qGray(pixel) : qAlpha(pixel)) >= threshold * 255)
                rows[y][x] = '#';
        }
    return rows;
}

QImage maskPicture(const MaskRows& rows) {
    QImage picture(rows.empty() ? 0 : static_cast<int>(rows.front().size()), static_cast<int>(rows.size()),
                   QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            picture.setPixel(x, y, rows[y][x] == '#' ? 0xffe6e9ef : 0);
    return picture;
}

MaskEditor::MaskEditor(const Field& field, QWidget* parent)
    : ValueEditor(field, parent),
      picture_(
          new Swatch([this](QPainter& painter, const QRectF& box) { paintContent(painter, box); }, this)),
      threshold_(makeNumberField({0, 1, true}, 0.01)), side_(makeNumberField({1, limits::maskSide}, 1)) {
    addColumn()->addWidget(picture_);
    picture_->setFixedHeight(132);
    picture_->describe(
        tr("Choose or drop an image. Its opaque pixels emit, or its bright ones if all are opaque."));
    threshold_->setPrefix(tr("Threshold"));
    threshold_->setAccessibleName(tr("Threshold"));
    threshold_->setValue(0.5);
    threshold_->setToolTip(tr("How opaque a pixel of the chosen image must be to emit."));
    side_->setPrefix(tr("Detail"));
    side_->setUnit(toQString(units::pixels.symbol));
    side_->setAccessibleName(tr("Detail"));
    side_->setWhole(true);
    side_->setValue(128);
    side_->setToolTip(tr("A larger image is shrunk to this many pixels each way."));
    QBoxLayout* line = addLine();
    for (NumberField* setting : {threshold_, side_}) {
        line->addWidget(setting, 1);
        connect(setting, &NumberField::valueEdited, this, &MaskEditor::remake);
    }
    const FileReceiver receive = [this](const std::filesystem::path& file) { choose(file); };
    acceptDroppedImages(*this, receive);
    connect(picture_, &Swatch::clicked, this,
            [this, receive] { browseForImage(*this, context().folder, receive); });
}

void MaskEditor::startOver() {
    loading_.cancel();
    source_.reset();
    ValueEditor::startOver();
}

void MaskEditor::choose(const std::filesystem::path& file) {
    loading_.cancel();
    loading_.start([this, file](const Progress&) {
        return [this, image = std::make_shared<Result<Image>>(loadImage(file))] {
            if (!*image) {
                emit rejected(translated(image->error()));
                return;
            }
            source_ = std::move(**image);
            showValue();
            remake();
        };
    });
}

void MaskEditor::remake() {
    if (!source_)
        return;
    const MaskRows rows = maskOf(*source_, threshold_->value(), static_cast<int>(side_->value()));
    if (std::ranges::any_of(rows, [](const std::string& row) { return row.find('#') != std::string::npos; }))
        propose(rows);
    else
        emit rejected(tr("No pixel of the image reaches this threshold."));
}

void MaskEditor::showValue() {
    shown_ = maskPicture(heldOr<MaskRows>());
    threshold_->setEnabled(source_.has_value());
    side_->setEnabled(source_.has_value());
    picture_->update();
}

void MaskEditor::paintContent(QPainter& painter, const QRectF& box) const {
    constexpr int captionHeight = 20;
    paintThumbnail(painter, box.adjusted(0, 0, 0, -captionHeight), shown_);
    Swatch::paintText(painter, box.adjusted(0, box.height() - captionHeight + 3, 0, 0),
                      tr("Choose or drop an image…"), Theme::instance().colors().mutedText);
}

} // namespace driftless
