#include "ui/widgets/image_files.h"

#include "core/exchange/image/image_file.h"
#include "core/render/builtin_sprites.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QCache>
#include <QDateTime>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QPainter>

namespace driftless {
namespace {

QImage thumbnailOf(const Image& image) {
    constexpr int side = 80;
    const QImage view(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                      QImage::Format_RGBA8888);
    const bool pixelArt = std::max(image.width, image.height) < side / 2;
    const QSize size = view.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    return view.convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .scaled(size, Qt::IgnoreAspectRatio, pixelArt ? Qt::FastTransformation : Qt::SmoothTransformation);
}

class ImageDropFilter : public QObject {
public:
    ImageDropFilter(QWidget& target, FileReceiver receive) : QObject(&target), receive_(std::move(receive)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QList<QUrl> urls = drop->mimeData()->urls();
        // An effect file is for the window to open.
        if (urls.size() != 1 || !urls.front().isLocalFile() || urls.front().fileName().endsWith(".json"))
            return false;
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop)
            receive_(toPath(urls.front().toLocalFile()));
        return true;
    }

private:
    FileReceiver receive_;
};

} // namespace

ImageSummary summaryOf(const std::filesystem::path& file) {
    static QCache<QString, ImageSummary> cache(64);
    const QFileInfo info(pathText(file));
    const QString key = QStringLiteral("%1 %2 %3 ")
                            .arg(info.lastModified().toMSecsSinceEpoch())
                            .arg(info.size())
                            .arg(info.isReadable()) +
                        info.absoluteFilePath();
    if (const ImageSummary* known = cache.object(key))
        return *known;
    const Result<Image> image = loadImage(file);
    ImageSummary summary = image
                               ? ImageSummary{thumbnailOf(*image), {image->width, image->height}, {}}
                               : ImageSummary{thumbnailOf(placeholderImage()), {}, translated(image.error())};
    cache.insert(key, new ImageSummary(summary));
    return summary;
}

QImage spriteThumbnail(BuiltinSprite sprite) {
    static std::map<BuiltinSprite, QImage> thumbnails;
    QImage& thumbnail = thumbnails[sprite];
    if (thumbnail.isNull())
        thumbnail = thumbnailOf(builtinSpriteImage(sprite));
    return thumbnail;
}

void paintThumbnail(QPainter& painter, const QRectF& tile, const QImage& image) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::instance().colors().canvas);
    painter.drawRoundedRect(tile, 3, 3);
    if (image.isNull())
        return;
    QRectF target({}, QSizeF(image.size()).scaled(tile.size() * 0.88, Qt::KeepAspectRatio));
    target.moveCenter(tile.center());
    const QSize pixels = (target.size() * painter.device()->devicePixelRatioF()).toSize().expandedTo({1, 1});
    const bool shrinks = pixels.width() < image.width();
    painter.drawImage(target, shrinks ? image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                      : image);
}

std::filesystem::path imageFileOf(const std::string& storedPath, const std::filesystem::path& folder) {
    return folder / toPath(toQString(storedPath));
}

void browseForImage(QWidget& parent, const std::filesystem::path& start, const FileReceiver& receive) {
    auto* dialog =
        new QFileDialog(&parent, QFileDialog::tr("Choose an Image"), pathText(start),
                        QFileDialog::tr("Images (*.png *.jpg *.jpeg *.tif *.tiff *.webp);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent,
                     [receive](const QString& file) { receive(toPath(file)); });
    dialog->open();
}

void acceptDroppedImages(QWidget& target, const FileReceiver& receive) {
    target.setAcceptDrops(true);
    target.installEventFilter(new ImageDropFilter(target, receive));
}

} // namespace driftless
