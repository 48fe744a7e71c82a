#pragma once

#include "core/render/image.h"

#include <QImage>

#include <memory>
#include <mutex>

namespace driftless {

/// Lends the renderer's pixels to Qt without a copy, and takes them back when the last QImage lets go.
class CanvasPool : public std::enable_shared_from_this<CanvasPool> {
public:
    /// Its pixels are whatever they were.
    Image take(QSize size);
    QImage lend(Image canvas);

private:
    std::mutex mutex_;
    Image spare_;
};

} // namespace driftless
