#include "ui/widgets/texture_editor.h"

#include "ui/document/image_paths.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/buttons.h"

#include <QBoxLayout>

namespace driftless {

TextureEditor::TextureEditor(const Field& field, QWidget* parent)
    : ValueEditor(field, parent),
      swatch_(new Swatch([this](QPainter& painter, const QRectF& box) { paintContent(painter, box); }, this)),
      clear_(new IconButton("close", tr("Remove the image"), this)) {
    QBoxLayout* line = addLine();
    line->addWidget(swatch_);
    line->addWidget(clear_);
    setFocusProxy(swatch_);
    swatch_->setAccessibleName(translated(field.label));
    const FileReceiver receive = [this](const std::filesystem::path& chosen) { choose(chosen); };
    acceptDroppedImages(*this, receive);
    connect(swatch_, &Swatch::clicked, this,
            [this, receive] { browseForImage(*this, file().parent_path(), receive); });
    connect(clear_, &IconButton::clicked, this, [this] { propose(std::string()); });
}

std::filesystem::path TextureEditor::file() const {
    return imageFileOf(heldOr<std::string>(), context().folder);
}

QString TextureEditor::warning() {
    const QString version = heldOr<std::string>().empty() ? QString() : versionOf(file());
    if (std::exchange(version_, version) != version) {
        showing_.cancel();
        showImage({});
        if (!version.isEmpty())
            summarize(file(), showing_, [this](const ImageSummary& image) {
                showImage(image);
                emit warningChanged();
            });
    }
    return image_.problem.isEmpty() ? QString() : tr("%1 A placeholder is drawn.").arg(image_.problem);
}

void TextureEditor::startOver() {
    choosing_.cancel();
    ValueEditor::startOver();
}

void TextureEditor::showValue() {
    TextureEditor::warning();
    clear_->setVisible(!heldOr<std::string>().empty());
    showImage(image_);
}

void TextureEditor::showImage(const ImageSummary& image) {
    image_ = image;
    const QString path = toQString(heldOr<std::string>());
    const QSize size = image_.size;
    swatch_->setToolTip(path.isEmpty()   ? QString()
                        : size.isValid() ? plainToolTip(tr("%1\n%2 × %3 pixels")
                                                            .arg(path, QString::number(size.width()),
                                                                 QString::number(size.height())))
                                         : plainToolTip(path));
    swatch_->update();
}

void TextureEditor::choose(const std::filesystem::path& chosen) {
    summarize(chosen, choosing_, [this, chosen](const ImageSummary& image) {
        if (image.problem.isEmpty())
            propose(imagePathFrom(context().folder, chosen));
        else
            emit rejected(image.problem);
    });
}

void TextureEditor::paintContent(QPainter& painter, const QRectF& box) const {
    const ThemeColors& colors = Theme::instance().colors();
    if (heldOr<std::string>().empty())
        return Swatch::paintText(painter, box, tr("Choose or drop an image…"), colors.mutedText);
    paintThumbnail(painter, QRectF(box.topLeft() - QPointF(1, 1), QSizeF(18, 18)), image_.thumbnail);
    Swatch::paintText(painter, box.adjusted(21, 0, 0, 0), pathText(file().filename()),
                      image_.problem.isEmpty() ? colors.text : colors.warning);
}

} // namespace driftless
