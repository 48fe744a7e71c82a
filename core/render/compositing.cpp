#include "core/render/compositing.h"

namespace driftless {
namespace {

constexpr Rgba8 channelOf(Rgba8 pixel, int shift) {
    return pixel >> shift & 255;
}

constexpr Rgba8 byteProduct(Rgba8 a, Rgba8 b) {
    return (a * b + 127) / 255;
}

} // namespace

Rgba8 premultiplied(Rgba8 straight) {
    const Rgba8 alpha = straight >> 24;
    const auto channel = [&](int shift) { return byteProduct(channelOf(straight, shift), alpha) << shift; };
    return channel(0) | channel(8) | channel(16) | alpha << 24;
}

Rgba8 unpremultiplied(Rgba8 pixel) {
    const Rgba8 alpha = pixel >> 24;
    if (alpha == 0)
        return 0;
    Rgba8 result = alpha << 24;
    for (const int shift : {0, 8, 16})
        result |= std::min(255U, (channelOf(pixel, shift) * 255 + alpha / 2) / alpha) << shift;
    return result;
}

Rgba8 composited(Rgba8 top, Rgba8 bottom) {
    const Rgba8 through = 255 - (top >> 24);
    Rgba8 result = 0;
    for (const int shift : {0, 8, 16, 24})
        result |= std::min(255U, channelOf(top, shift) + byteProduct(channelOf(bottom, shift), through))
                  << shift;
    return result;
}

Image premultiplied(Image straight) {
    for (Rgba8& pixel : straight.pixels)
        pixel = premultiplied(pixel);
    return straight;
}

Image unpremultiplied(Image image) {
    for (Rgba8& pixel : image.pixels)
        pixel = unpremultiplied(pixel);
    return image;
}

Image composited(Image top, Rgba8 bottom) {
    for (Rgba8& pixel : top.pixels)
        pixel = composited(pixel, bottom);
    return top;
}

} // namespace driftless
