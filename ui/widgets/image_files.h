#pragma once

#include "core/effect/look.h"
#include "core/exchange/image/grid_guess.h"

#include <QImage>

#include <filesystem>
#include <functional>

class QWidget;

namespace driftless {

class BackgroundJob;

/// What the forms know of an image file.
struct ImageSummary {
    QImage thumbnail;
    QImage picture; ///< large enough to show a flipbook's frames
    QSize size;
    std::optional<GridGuess> grid;
    QString problem; ///< why it cannot be read, or empty
};

/// Changes when the file does.
QString versionOf(const std::filesystem::path& file);
/// Gives `receive` the summary: at once if this version of the file is known, and else when `job` has decoded
/// it.
void summarize(const std::filesystem::path& file, BackgroundJob& job,
               const std::function<void(const ImageSummary&)>& receive);
/// From the file's summary. If that is not known yet, it waits while a worker decodes the file.
std::optional<GridGuess> gridGuessOf(const std::filesystem::path& file);
QImage spritePicture(BuiltinSprite sprite);
/// Of a flipbook, its fullest cell.
QImage spriteThumbnail(BuiltinSprite sprite);
/// Fitted into a tile of the canvas's color.
void paintThumbnail(QPainter& painter, const QRectF& tile, const QImage& image);

/// The file that an effect in `folder` means by a path.
std::filesystem::path imageFileOf(const std::string& storedPath, const std::filesystem::path& folder);

using FileReceiver = std::function<void(const std::filesystem::path& file)>;
using FilesReceiver = std::function<void(const std::vector<std::filesystem::path>& files)>;

/// Opens a file dialog and returns at once.
void browseForImage(QWidget& parent, const std::filesystem::path& start, const FileReceiver& receive);
void browseForImages(QWidget& parent, const std::filesystem::path& start, const FilesReceiver& receive);
/// One at a time.
void acceptDroppedImages(QWidget& target, const FileReceiver& receive);
void acceptManyDroppedImages(QWidget& target, const FilesReceiver& receive);

} // namespace driftless
