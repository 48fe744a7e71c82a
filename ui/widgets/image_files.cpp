#include "ui/widgets/image_files.h"

#include "core/exchange/image/image_file.h"
#include "core/render/builtin_sprites.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/threads/background_job.h"

#include <QCache>
#include <QDateTime>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QPainter>

#include <mutex>

namespace driftless {
namespace {

/// Every so many pixels of a large image, which leaves enough of them to average.
Image shrunkForThumbnail(const Image& image) {
    const int step = std::max(image.width, image.height) / 640 + 1;
    Image small((image.width + step - 1) / step, (image.height + step - 1) / step);
    for (int y = 0; y < small.height; ++y)
        for (int x = 0; x < small.width; ++x)
            small.at(x, y) = image.at(x * step, y * step);
    return small;
}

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

QString versionOf(const std::filesystem::path& file) {
    const QFileInfo info(pathText(file));
    return QStringLiteral("%1 %2 %3 ")
               .arg(info.lastModified().toMSecsSinceEpoch())
               .arg(info.size())
               .arg(info.isReadable()) +
           info.absoluteFilePath();
}

void summarize(const std::filesystem::path& file, BackgroundJob& job,
               const std::function<void(const ImageSummary&)>& receive) {
    static QCache<QString, ImageSummary> cache(64);
    const QString version = versionOf(file);
    job.cancel();
    if (const ImageSummary* known = cache.object(version))
        return receive(ImageSummary(*known));
    job.start([file, version, receive](const Progress&) {
        // One at a time, since each may take hundreds of megabytes.
        static std::mutex decoding;
        const std::scoped_lock lock(decoding);
        const Result<Image> image = loadImage(file);
        const QSize size = image ? QSize(image->width, image->height) : QSize();
        const Result<Image> small = image.map(shrunkForThumbnail);
        return [version, receive, size, small] {
            const ImageSummary summary{thumbnailOf(small.value_or(placeholderImage())), size,
                                       small ? QString() : translated(small.error())};
            cache.insert(version, new ImageSummary(summary));
            receive(summary);
        };
    });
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
