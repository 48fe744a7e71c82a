#include "tests/support/drawn_scenes.h"

namespace driftless {

Layer spriteLayer(const std::vector<Sprite>& sprites, DrawState material) {
    Layer layer{0, material};
    SpriteColumns& columns = layer.sprites;
    columns.count = sprites.size();
    columns.hasHeight = true;
    columns.hasRotation = true;
    const auto fill = [&](auto& column, auto member) {
        column.reserve(sprites.size());
        for (std::size_t index = 0; index < sprites.size(); ++index)
            column[index] = sprites[index].*member;
    };
    fill(columns.x, &Sprite::x);
    fill(columns.y, &Sprite::y);
    fill(columns.width, &Sprite::width);
    fill(columns.height, &Sprite::height);
    fill(columns.rotation, &Sprite::rotation);
    fill(columns.color, &Sprite::color);
    return layer;
}

Layer stripLayer(const std::vector<StripVertex>& vertices, DrawState material) {
    Layer layer{0, material};
    layer.strips.count = 1;
    layer.strips.ends.reserve(1);
    layer.strips.ends[0] = vertices.size();
    layer.strips.vertices.reserve(vertices.size());
    std::copy(vertices.begin(), vertices.end(), layer.strips.vertices.data());
    return layer;
}

Image drawnOver(Image canvas, const std::vector<Layer>& layers, const Image& texture, Executor& executor) {
    Renderer().draw({layers}, {makeTexture(texture)}, {{0, 0}, {1.0 * canvas.width, 1.0 * canvas.height}},
                    canvas, executor);
    return canvas;
}

int largestDifference(const Image& a, const Image& b) {
    if (a.width != b.width || a.height != b.height)
        return 255;
    int largest = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index)
        for (const int shift : {0, 8, 16, 24})
            largest = std::max(largest, std::abs(static_cast<int>(a.pixels[index] >> shift & 255) -
                                                 static_cast<int>(b.pixels[index] >> shift & 255)));
    return largest;
}

double channelSum(const Image& image, int channel) {
    double sum = 0;
    for (const Rgba8 pixel : image.pixels)
        sum += pixel >> 8 * channel & 255;
    return sum / 255;
}

} // namespace driftless
