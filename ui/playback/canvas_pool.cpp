#include "ui/playback/canvas_pool.h"

#include <utility>

namespace driftless {

Image CanvasPool::take(QSize size) {
    const std::scoped_lock lock(mutex_);
    if (spare_.width == size.width() && spare_.height == size.height())
        return std::exchange(spare_, {});
    return {size.width(), size.height()};
}

QImage CanvasPool::lend(Image canvas) {
    struct Loan {
        std::shared_ptr<CanvasPool> pool;
        Image canvas;
    };
    const auto giveBack = [](void* context) {
        const std::unique_ptr<Loan> ended(static_cast<Loan*>(context));
        const std::scoped_lock lock(ended->pool->mutex_);
        ended->pool->spare_ = std::move(ended->canvas);
    };
    auto* loan = new Loan{shared_from_this(), std::move(canvas)};
    // Premultiplied and opaque, so Qt reorders the bytes on their way to the window and does nothing else.
    return {reinterpret_cast<const uchar*>(loan->canvas.pixels.data()),
            loan->canvas.width,
            loan->canvas.height,
            QImage::Format_RGBX8888,
            giveBack,
            loan};
}

} // namespace driftless
