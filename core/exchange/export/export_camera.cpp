#include "core/exchange/export/export_camera.h"

#include "core/exchange/export/pixel_art.h"
#include "core/math/assert.h"
#include "core/render/compositing.h"

namespace driftless {
namespace {

/// Gives each clear pixel the color of its most solid neighbor. An engine that filters straight alpha mixes
/// that color in, and black would leave a dark fringe.
void bleedColors(Image& straight) {
    for (int y = 0; y < straight.height; ++y) {
        for (int x = 0; x < straight.width; ++x) {
            if (straight.at(x, y) >> 24 != 0)
                continue;
            Rgba8 strongest = 0;
            for (int row = std::max(y - 1, 0); row <= std::min(y + 1, straight.height - 1); ++row)
                for (int column = std::max(x - 1, 0); column <= std::min(x + 1, straight.width - 1); ++column)
                    strongest = std::max(strongest, straight.at(column, row));
            if (strongest >> 24 != 0)
                straight.at(x, y) = strongest & 0xFFFFFF;
        }
    }
}

} // namespace

ExportCamera::ExportCamera(const ExportSettings& settings, const Bounds& view, TextureSet textures)
    : settings_(settings), view_(view), textures_(withSolidTexture(std::move(textures))),
      canvas_(static_cast<int>(settings.width * settings.supersampling),
              static_cast<int>(settings.height * settings.supersampling)) {
    if (settings.supersampling > 1 || settings.blurSamples > 1)
        sums_.resize(settings.width * settings.height * 4);
}

Rgba8 ExportCamera::backdrop() const {
    return settings_.background ? premultiplied(packed(*settings_.background)) : 0;
}

void ExportCamera::expose(Snapshot& snapshot, Executor& executor) {
    if (settings_.pixelArt && settings_.pixelArt->snap)
        snapToPixels(snapshot, textures_, view_.min, view_.size().x / static_cast<double>(settings_.width));
    // Pixel art needs the alpha to find its shapes, so its background goes behind it afterward.
    std::fill(canvas_.pixels.begin(), canvas_.pixels.end(), settings_.pixelArt ? 0 : backdrop());
    renderer_.draw(snapshot, textures_, view_, canvas_, executor);
    if (averages())
        accumulate(executor);
}

void ExportCamera::accumulate(Executor& executor) {
    const auto scale = static_cast<int>(settings_.supersampling);
    parallelFor(executor, settings_.height, 16, [&](std::size_t begin, std::size_t end) {
        for (int y = static_cast<int>(begin) * scale; y < static_cast<int>(end) * scale; ++y) {
            std::uint32_t* sum = &sums_[y / scale * settings_.width * 4];
            for (int x = 0; x < canvas_.width; sum += 4)
                for (const int cellEnd = x + scale; x < cellEnd; ++x)
                    for (int channel = 0; channel < 4; ++channel)
                        sum[channel] += canvas_.at(x, y) >> 8 * channel & 255;
        }
    });
    ++exposures_;
}

Image ExportCamera::average() const {
    DRIFTLESS_ASSERT(exposures_ > 0);
    Image frame(static_cast<int>(settings_.width), static_cast<int>(settings_.height));
    const auto samples =
        static_cast<std::uint32_t>(exposures_ * settings_.supersampling * settings_.supersampling);
    for (std::size_t index = 0; index < sums_.size(); ++index)
        frame.pixels[index / 4] |= (sums_[index] + samples / 2) / samples << index % 4 * 8;
    return frame;
}

Image ExportCamera::develop() {
    Image frame = averages() ? average() : canvas_;
    std::fill(sums_.begin(), sums_.end(), 0);
    exposures_ = 0;
    if (settings_.pixelArt)
        frame = composited(asPixelArt(std::move(frame), *settings_.pixelArt), backdrop());
    // A GIF has no use for premultiplied colors.
    if (settings_.alpha == AlphaMode::Straight || settings_.format == ExportFormat::Gif) {
        frame = unpremultiplied(std::move(frame));
        bleedColors(frame);
    }
    return frame;
}

} // namespace driftless
