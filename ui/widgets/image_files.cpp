#include "ui/widgets/image_files.h"

#include "core/exchange/image/image_file.h"
#include "core/render/builtin_sprites.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/threads/awaited_work.h"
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

QImage qImageOf(const Image& image) {
    return QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                  QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QImage thumbnailOf(const QImage& image) {
    constexpr int side = 80;
    const bool pixelArt = std::max(image.width(), image.height()) < side / 2;
    const QSize size = image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    return image.scaled(size, Qt::IgnoreAspectRatio,
                        pixelArt ? Qt::FastTransformation : Qt::SmoothTransformation);
}

QImage fullestCellOf(const QImage& image, CellGrid grid) {
    const QSize size(image.width() / grid.columns, image.height() / grid.rows);
    QImage fullest;
    int most = -1;
    for (int index = 0; index < grid.columns * grid.rows; ++index) {
        const QImage cell = image.copy(
            {QPoint(index % grid.columns * size.width(), index / grid.columns * size.height()), size});
        const int alpha =
            qAlpha(cell.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
        if (alpha > most) {
            most = alpha;
            fullest = cell;
        }
    }
    return fullest;
}

/// By the version of the file.
QCache<QString, ImageSummary>& knownSummaries() {
    static QCache<QString, ImageSummary> cache(48);
    return cache;
}

std::vector<std::filesystem::path> pathsOf(const QStringList& files) {
    std::vector<std::filesystem::path> paths;
    for (const QString& file : files)
        paths.push_back(toPath(file));
    return paths;
}

QFileDialog* openImageDialog(QWidget& parent, const std::filesystem::path& start,
                             QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(
        &parent,
        mode == QFileDialog::ExistingFiles ? QFileDialog::tr("Choose Images")
                                           : QFileDialog::tr("Choose an Image"),
        pathText(start), QFileDialog::tr("Images (*.png *.jpg *.jpeg *.tif *.tiff *.webp);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->open();
    return dialog;
}

class ImageDropFilter : public QObject {
public:
    ImageDropFilter(QWidget& target, FilesReceiver receive, bool takesMany)
        : QObject(&target), receive_(std::move(receive)), takesMany_(takesMany) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        QStringList files;
        for (const QUrl& url : drop->mimeData()->urls()) {
            // An effect file is for the window to open.
            if (!url.isLocalFile() || url.fileName().endsWith(".json"))
                return false;
            files << url.toLocalFile();
        }
        if (files.isEmpty() || (files.size() > 1 && !takesMany_))
            return false;
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop)
            receive_(pathsOf(files));
        return true;
    }

private:
    FilesReceiver receive_;
    bool takesMany_;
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
    const QString version = versionOf(file);
    job.cancel();
    if (const ImageSummary* known = knownSummaries().object(version))
        return receive(ImageSummary(*known));
    job.start([file, version, receive](const Progress&) {
        // One at a time, since each may take hundreds of megabytes.
        static std::mutex decoding;
        const std::scoped_lock lock(decoding);
        const Result<Image> image = loadImage(file);
        const QSize size = image ? QSize(image->width, image->height) : QSize();
        const Result<Image> small = image.map(shrunkForThumbnail);
        const std::optional<GridGuess> grid = image ? guessGrid(*image, file.stem().string()) : std::nullopt;
        return [version, receive, size, small, grid] {
            const QImage picture = qImageOf(small.value_or(placeholderImage()));
            const ImageSummary summary{thumbnailOf(picture), picture, size, grid,
                                       small ? QString() : translated(small.error())};
            knownSummaries().insert(version, new ImageSummary(summary));
            receive(summary);
        };
    });
}

std::optional<GridGuess> gridGuessOf(const std::filesystem::path& file) {
    if (const ImageSummary* known = knownSummaries().object(versionOf(file)))
        return known->grid;
    return awaited([&] {
        const Result<Image> image = loadImage(file);
        return image ? guessGrid(*image, file.stem().string()) : std::nullopt;
    });
}

QImage spritePicture(BuiltinSprite sprite) {
    return qImageOf(builtinSpriteImage(sprite));
}

QImage spriteThumbnail(BuiltinSprite sprite) {
    static std::map<BuiltinSprite, QImage> thumbnails;
    QImage& thumbnail = thumbnails[sprite];
    if (thumbnail.isNull())
        thumbnail = thumbnailOf(fullestCellOf(spritePicture(sprite), gridOf(sprite)));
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
    QObject::connect(openImageDialog(parent, start, QFileDialog::ExistingFile), &QFileDialog::fileSelected,
                     &parent, [receive](const QString& file) { receive(toPath(file)); });
}

void browseForImages(QWidget& parent, const std::filesystem::path& start, const FilesReceiver& receive) {
    QObject::connect(openImageDialog(parent, start, QFileDialog::ExistingFiles), &QFileDialog::filesSelected,
                     &parent, [receive](const QStringList& files) { receive(pathsOf(files)); });
}

void acceptDroppedImages(QWidget& target, const FileReceiver& receive) {
    target.setAcceptDrops(true);
    target.installEventFilter(new ImageDropFilter(
        target, [receive](const auto& files) { receive(files.front()); }, false));
}

void acceptManyDroppedImages(QWidget& target, const FilesReceiver& receive) {
    target.setAcceptDrops(true);
    target.installEventFilter(new ImageDropFilter(target, receive, true));
}

} // namespace driftless
