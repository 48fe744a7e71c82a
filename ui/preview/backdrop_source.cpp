#include "ui/preview/backdrop_source.h"

#include "core/exchange/image/image_file.h"
#include "ui/document/document.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

namespace driftless {

BackdropSource::BackdropSource(Document& document) : document_(document) {
    connect(&document, &Document::changed, this, &BackdropSource::takeFile);
    connect(&document, &Document::fileStateChanged, this, &BackdropSource::takeFile);
    connect(&Theme::instance(), &Theme::changed, this, &BackdropSource::changed);
    connect(&watcher_, &FileChangeWatcher::changed, this, &BackdropSource::load);
    takeFile();
}

Backdrop BackdropSource::backdrop() const {
    const Background& background = document_.effect().background;
    Backdrop backdrop{.color = Theme::instance().colors().canvas,
                      .checkered = background.type == BackgroundType::Checkerboard,
                      .image = image_,
                      .imagePixelsPerMeter = document_.effect().pixelsPerMeter};
    if (backdrop.checkered)
        backdrop.color = QColor(0x3c3f46);
    if (background.type == BackgroundType::Color) {
        const Rgba8 color = packed(background.color);
        backdrop.color = QColor(qRgb(color & 255, color >> 8 & 255, color >> 16 & 255));
    }
    return backdrop;
}

void BackdropSource::takeFile() {
    const Background& background = document_.effect().background;
    const bool hasImage = background.type == BackgroundType::Image && !background.image.empty();
    const QString file =
        hasImage ? pathText(document_.folder() / toPath(toQString(background.image))) : QString();
    if (std::exchange(file_, file) != file) {
        watcher_.watch(hasImage ? QStringList{file} : QStringList{});
        image_ = {};
        warning_.clear();
        load();
    }
    emit changed();
}

void BackdropSource::load() {
    loading_ = !file_.isEmpty();
    if (!loading_)
        return;
    worker_.run([this, file = file_](Worker::Link& link) {
        const Result<Image> loaded = loadImage(toPath(file));
        QImage image;
        if (loaded) {
            image = QImage(reinterpret_cast<const uchar*>(loaded->pixels.data()), loaded->width,
                           loaded->height, QImage::Format_RGBA8888)
                        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        }
        link.post([this, file, image, problem = loaded ? std::nullopt : std::optional(loaded.error())] {
            if (file != file_)
                return;
            loading_ = false;
            image_ = image;
            warning_ = problem ? tr("The background image cannot be shown: %1").arg(translated(*problem))
                               : QString();
            emit changed();
        });
    });
}

} // namespace driftless
