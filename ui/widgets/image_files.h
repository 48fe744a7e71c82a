#pragma once

#include "core/effect/look.h"
#include "core/render/image.h"

#include <QImage>

#include <filesystem>
#include <functional>

class QWidget;

namespace driftless {

class BackgroundJob;

/// What the forms know of an image file.
struct ImageSummary {
    QImage thumbnail;
    QSize size;
    QString problem; ///< why it cannot be read, or empty
};

/// Changes when the file does.
QString versionOf(const std::filesystem::path& file);
/// Gives `receive` the summary: at once if this version of the file is known, and else when `job` has decoded
/// it.
void summarize(const std::filesystem::path& file, BackgroundJob& job,
               const std::function<void(const ImageSummary&)>& receive);
QImage spriteThumbnail(BuiltinSprite sprite);
/// Fitted into a tile of the canvas's color.
void paintThumbnail(QPainter& painter, const QRectF& tile, const QImage& image);

/// The file that an effect in `folder` means by a path.
std::filesystem::path imageFileOf(const std::string& storedPath, const std::filesystem::path& folder);

using FileReceiver = std::function<void(const std::filesystem::path& file)>;

/// Opens a file dialog and returns at once.
void browseForImage(QWidget& parent, const std::filesystem::path& start, const FileReceiver& receive);
void acceptDroppedImages(QWidget& target, const FileReceiver& receive);

} // namespace driftless
