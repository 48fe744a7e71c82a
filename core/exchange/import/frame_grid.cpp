#include "core/exchange/import/frame_grid.h"
#include "core/effect/limits.h"

namespace driftless {
namespace {

/// Bilinear, with colors weighted by alpha so that transparent pixels lend none.
Rgba8 sampleAt(const Image& image, double x, double y) {
    const double left = std::floor(x - 0.5);
    const double top = std::floor(y - 0.5);
    Color sum{0, 0, 0, 0};
    for (const double row : {top, top + 1}) {
        for (const double column : {left, left + 1}) {
            const Color color = unpacked(image.at(std::clamp(static_cast<int>(column), 0, image.width - 1),
                                                  std::clamp(static_cast<int>(row), 0, image.height - 1)));
            const double weight = (1 - std::abs(x - 0.5 - column)) * (1 - std::abs(y - 0.5 - row)) * color.a;
            sum = {sum.r + color.r * weight, sum.g + color.g * weight, sum.b + color.b * weight,
                   sum.a + weight};
        }
    }
    return sum.a > 0 ? packed({sum.r / sum.a, sum.g / sum.a, sum.b / sum.a, sum.a}) : 0;
}

void drawFrame(const Image& frame, double scale, Image& target, int left, int top) {
    const auto width = static_cast<int>(std::lround(frame.width * scale));
    const auto height = static_cast<int>(std::lround(frame.height * scale));
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            target.at(left + x, top + y) =
                scale == 1 ? frame.at(x, y) : sampleAt(frame, (x + 0.5) / scale, (y + 0.5) / scale);
}

} // namespace

std::optional<FrameGrid> arrangeFrames(const std::vector<const Image*>& frames, FrameFit fit) {
    int width = 0;
    for (const Image* frame : frames)
        width = std::max(width, frame->width);
    const auto scaleOf = [&](const Image& frame) {
        return fit == FrameFit::SameWidth ? static_cast<double>(width) / frame.width : 1;
    };
    std::int64_t height = 0;
    for (const Image* frame : frames)
        height = std::max<std::int64_t>(height, std::lround(frame->height * scaleOf(*frame)));

    const auto count = static_cast<int>(frames.size());
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int rows = (count + columns - 1) / columns;
    if (std::int64_t{columns} * width > limits::textureSide || rows * height > limits::textureSide)
        return std::nullopt;
    FrameGrid grid{Image(columns * width, static_cast<int>(rows * height)), columns, rows};
    for (int index = 0; index < count; ++index) {
        const Image& frame = *frames[index];
        const double scale = scaleOf(frame);
        const auto left = index % columns * width + (width - std::lround(frame.width * scale)) / 2;
        const auto top = index / columns * height + (height - std::lround(frame.height * scale)) / 2;
        drawFrame(frame, scale, grid.image, static_cast<int>(left), static_cast<int>(top));
    }
    return grid;
}

} // namespace driftless
