#include "core/parallel/instruction_sets.h"
#include "core/parallel/thread_pool.h"
#include "core/render/compositing.h"
#include "core/render/material_images.h"
#include "tests/support/drawn_scenes.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {
namespace {

/// The fragment function, one pixel at a time and in doubles, for a layer's first sprite.
class PlainShader {
public:
    PlainShader(const Layer& layer, const Image& picture, const Image& mask)
        : shading_(*layer.shading), values_(layer.sprites.shadeAt(0)), sprite_(layer.sprites[0]),
          picture_(premultiplied(picture)), mask_(mask),
          halo_(shading_.glow ? haloImage(shading_.mask ? mask : picture, {}, shading_.glow->shape)
                              : Image()) {}

    /// Premultiplied, for a point of the world.
    Color at(Vec2 world) const {
        const Vec2 local = rotated(world - Vec2{sprite_.x, sprite_.y},
                                   {std::cos(sprite_.rotation), -std::sin(sprite_.rotation)});
        const Vec2 place{0.5 + local.x / sprite_.width, 0.5 - local.y / sprite_.height};
        const Vec2 push = shading_.flow.warp > 0 ? pushAt(place) : Vec2{};
        const Vec2 framed = shading_.mask ? place : place + push;
        const Vec2 inside{unit((0.5 - std::abs(framed.x - 0.5)) * std::abs(sprite_.width) + 0.5),
                          unit((0.5 - std::abs(framed.y - 0.5)) * std::abs(sprite_.height) + 0.5)};
        const Color own = unpacked(sprite_.color);
        Color color = mapped(place, push) * Color{own.r, own.g, own.b, 1};
        double haloLeft = 1;
        if (shading_.erosion) {
            color = eroded(color, place, push);
            haloLeft = unit(sourceAt(place, push) * (shading_.erosion->byNoise ? 1 : inside.x * inside.y) +
                            1 - 2 * values_.erosion);
        }
        color = times(color, inside.x * inside.y);
        if (shading_.glow) {
            const Color tint = unpacked(shading_.glow->color);
            const double alpha =
                haloAt(shading_.mask ? place : flowed(place + push), inside, haloLeft) * tint.a;
            color = plus(color,
                         times({tint.r * own.r, tint.g * own.g, tint.b * own.b, 1}, alpha * (1 - color.a)));
        }
        const double gain = values_.intensity;
        const double spill = std::max(std::max({color.r, color.g, color.b}) * gain - 1, 0.0) / 4;
        return times({unit(color.r * gain + spill), unit(color.g * gain + spill),
                      unit(color.b * gain + spill),
                      unit(color.a * std::max(gain, 1.0)) * (1 - values_.additive)},
                     own.a);
    }

    static Color times(Color color, double factor) { return color * Color{factor, factor, factor, factor}; }
    static Color plus(Color x, Color y) { return {x.r + y.r, x.g + y.g, x.b + y.b, x.a + y.a}; }

private:
    static double unit(double value) { return std::clamp(value, 0.0, 1.0); }
    static Vec2 vectorOf(std::array<float, 2> pair) { return {pair[0], pair[1]}; }

    static Color lookUp(const Image& image, Vec2 place, std::array<bool, 2> wraps) {
        const Vec2 texel{place.x * image.width - 0.5, place.y * image.height - 0.5};
        const auto indexOf = [](double along, int size, bool wrapped) {
            const auto index = static_cast<int>(std::floor(along));
            return wrapped ? (index % size + size) % size : std::clamp(index, 0, size - 1);
        };
        const auto corner = [&](int right, int down) {
            return unpacked(image.at(indexOf(texel.x + right, image.width, wraps[0]),
                                     indexOf(texel.y + down, image.height, wraps[1])));
        };
        const double across = texel.x - std::floor(texel.x);
        return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across),
                   texel.y - std::floor(texel.y));
    }

    Vec2 noisePlace(Vec2 place, std::array<float, 2> scale) const {
        return Vec2{place.x * scale[0], place.y * scale[1]} + Vec2{1, 61} * values_.random;
    }

    Vec2 pushAt(Vec2 place) const {
        const FlowShading& flow = shading_.flow;
        const Color noise =
            lookUp(noiseImage(), noisePlace(place, flow.warpScale) + vectorOf(flow.warpDrift) * values_.age,
                   {true, true});
        return Vec2{2 * noise.g - 1, 2 * noise.b - 1} * flow.warp;
    }

    Vec2 flowed(Vec2 warped) const {
        const FlowShading& flow = shading_.flow;
        return Vec2{warped.x * flow.tiling[0], warped.y * flow.tiling[1]} +
               vectorOf(flow.drift) * values_.age;
    }

    Color texelAt(Vec2 place, Vec2 push) const {
        return times(lookUp(picture_, flowed(place + push), shading_.wraps),
                     shading_.mask ? lookUp(mask_, place, {}).a : 1);
    }

    template <typename Value>
    double slopeOf(Vec2 place, const Value& valueAt) const {
        constexpr double step = 1e-4;
        return length({valueAt(place + Vec2{step / sprite_.width, 0}) - valueAt(place),
                       valueAt(place + Vec2{0, step / sprite_.height}) - valueAt(place)}) /
               step;
    }

    Color mapped(Vec2 place, Vec2 push) const {
        if (!shading_.ramp)
            return texelAt(place, push);
        const RampShading& ramp = *shading_.ramp;
        const auto grayAt = [&](Vec2 there) {
            const Color texel = texelAt(there, push);
            return 0.299 * texel.r + 0.587 * texel.g + 0.114 * texel.b + values_.shift;
        };
        double index = grayAt(place) * 63;
        if (ramp.bands > 0) {
            const double level = grayAt(place) * ramp.bands;
            const double width = std::clamp(slopeOf(place, grayAt) * ramp.bands, 1e-4, 1.0);
            index = std::round(level) - 1 + unit((level - std::round(level)) / width + 0.5);
        }
        index = std::clamp(index, 0.0, 63 - 1e-9);
        const auto below = static_cast<std::size_t>(index);
        return times(
            mix(unpacked(ramp.colors[below]), unpacked(ramp.colors[below + 1]), index - std::floor(index)),
            unit(texelAt(place, push).a * ramp.alphaGain));
    }

    double sourceAt(Vec2 place, Vec2 push) const {
        const ErosionShading& erosion = *shading_.erosion;
        if (erosion.byNoise)
            return lookUp(noiseImage(), noisePlace(place, erosion.noiseScale), {true, true}).r;
        const Color texel = texelAt(place, push);
        return texel.r * erosion.weights[0] + texel.g * erosion.weights[1] + texel.b * erosion.weights[2] +
               texel.a * erosion.weights[3];
    }

    Color eroded(Color color, Vec2 place, Vec2 push) const {
        const ErosionShading& erosion = *shading_.erosion;
        const double width = std::max<double>(
            {erosion.softness, slopeOf(place, [&](Vec2 there) { return sourceAt(there, push); }), 1e-4});
        const double depth =
            (sourceAt(place, push) - values_.erosion * (1 + erosion.edgeWidth)) / width + 1 - values_.erosion;
        const double left = unit(depth + erosion.edgeWidth / width);
        const Color rim = unpacked(erosion.edgeColor);
        const double edge = (left - unit(depth)) * rim.a;
        return plus(times(color, left - edge), times({rim.r, rim.g, rim.b, 1}, color.a * edge));
    }

    double haloAt(Vec2 place, Vec2 inside, double left) const {
        const HaloShape& shape = shading_.glow->shape;
        const Vec2 margin = vectorOf(shape.margin);
        const Vec2 there{(place.x + margin.x) / (1 + 2 * margin.x),
                         (place.y + margin.y) / (1 + 2 * margin.y)};
        const double density =
            std::pow(lookUp(halo_, there, shape.wraps).a * left, 2) * shading_.glow->strength;
        return density / std::hypot(1, density) * (margin.x > 0 ? 1 : inside.x) *
               (margin.y > 0 ? 1 : inside.y);
    }

    Shading shading_;
    ShadeValues values_;
    Sprite sprite_;
    Image picture_;
    Image mask_;
    Image halo_;
};

} // namespace

/// Materials in the vector kernels against a pixel-by-pixel shader, and against each other.
class MaterialReferenceTest : public QObject {
    Q_OBJECT

    static constexpr int width = 150;
    static constexpr int height = 130;
    static constexpr Rgba8 background = 0xff604020;

    /// Round and lumpy, with 1 channel (white), 2 (gray) or 4. It is small, so it is never reduced.
    static Image lumps(int channels) {
        constexpr int side = 16;
        Image image(side, side);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const auto wave = [&](double phase) { return 0.6 + 0.4 * std::sin(0.9 * x + phase * y); };
                const double alpha = (1.7 - length({x - 7.5, y - 7.5}) / 4.5) * wave(-0.7);
                const double gray = channels == 1 ? 1 : wave(0.5);
                image.at(x, y) = packed(channels == 4 ? Color{gray, wave(0.2), wave(1.1), alpha}
                                                      : Color{gray, gray, gray, alpha});
            }
        }
        return image;
    }

    /// A turned, tinted sprite of 80 by 64 pixels, 0.4 of the way through its life.
    static Layer layerWith(const QString& material) {
        Simulation simulation = playedTo(
            effectWith(
                "'emitters': [{'name': 'a', 'lifetime': 1, 'position': [74.3, 66.1], 'motion': {'speed': 0},"
                "'emission': {'rate': 0, 'bursts': [{'time': 0, 'count': 1}]}, 'look': {'size': {'start': "
                "80},"
                "'aspect': 0.8, 'rotation': {'start': 25}, 'color': [1, 0.8, 0.9, 0.9], 'material': {" +
                material.toStdString() + "}}}]"),
            0.4);
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot);
        return snapshot.layers.at(0);
    }

    static Image drawn(const std::vector<Layer>& layers, int channels,
                       Executor& executor = serialExecutor()) {
        Image canvas(width, height, background);
        Renderer().draw({layers}, {makeTexture(lumps(channels)), makeTexture(lumps(channels == 1 ? 4 : 1))},
                        {{0, 0}, {width, height}}, canvas, executor);
        return canvas;
    }

    static int pixelsApart(const Image& a, const Image& b, int levels) {
        int count = 0;
        for (std::size_t index = 0; index < a.pixels.size(); ++index)
            if (a.pixels[index] != b.pixels[index])
                count += largestDifference({1, 1, a.pixels[index]}, {1, 1, b.pixels[index]}) > levels ? 1 : 0;
        return count;
    }

    static void addMaterials() {
        QTest::addColumn<QString>("material");
        const QString colors = "'colors': [[0, [0, 0, 1, 0]], [0.4, [1, 0, 0, 1]], [1, [1, 1, 0, 1]]]";
        const QString flow = "'flow': {'scroll': [0.7, -1.3], 'tiling': [2, 1.5], 'warp': 0.1}";
        QTest::newRow("intensity") << "'intensity': 3";
        QTest::newRow("dimmed") << "'intensityOverLife': [[0, 0.5], [1, 0]]";
        QTest::newRow("additive") << "'additive': [[0, 1], [1, 0]]";
        QTest::newRow("soft erosion") << "'erosion': {'softness': 0.4}";
        QTest::newRow("hard erosion") << "'erosion': {'softness': 0, 'noiseScale': 0.6}";
        QTest::newRow("edge") << "'erosion': {'edgeWidth': 0.2, 'edgeColor': [0, 1, 0, 0.7]}";
        for (const char* source : {"gray", "alpha", "red", "green", "blue"})
            QTest::newRow(source) << QString("'erosion': {'softness': 0, 'source': '%1'}").arg(source);
        QTest::newRow("smooth map") << "'gradientMap': {" + colors + ", 'shift': [[0, 0], [1, 0.3]]}";
        QTest::newRow("bands") << "'gradientMap': {" + colors + ", 'bands': 4, 'keepAlpha': false}";
        QTest::newRow("glow") << "'glow': {'radius': 0.3, 'strength': 4, 'color': [0, 1, 1, 0.8]}";
        QTest::newRow("warp") << "'flow': {'warp': 0.15, 'warpScroll': [1, 2]}, 'glow': {}";
        QTest::newRow("flow") << flow + ", 'glow': {}";
        QTest::newRow("everything")
            << flow + ", 'mask': {'sprite': 'disc'}, 'gradientMap': {'bands': 5}, 'glow': {'strength': 2}, "
                      "'erosion': {'source': 'gray', 'amount': 0.2, 'edgeWidth': 0.1}, 'intensity': 1.5, "
                      "'additive': 0.3";
    }

private slots:
    void cleanup() { useInstructionSet({}); }

    void aSpriteMatchesThePlainShader_data() { addMaterials(); }

    /// A lookup is placed to 1/256 of a texel. On a border between texels that may change a hard edge's
    /// slope.
    void aSpriteMatchesThePlainShader() {
        QFETCH(QString, material);
        const Layer layer = layerWith(material);
        for (const int channels : {1, 2, 4}) {
            const PlainShader shader(layer, lumps(channels), lumps(channels == 1 ? 4 : 1));
            Image expected(width, height);
            for (int y = 0; y < height; ++y) {
                for (int x = 0; x < width; ++x) {
                    const Color source = shader.at({x + 0.5, height - y - 0.5});
                    const Color sum =
                        PlainShader::plus(source, PlainShader::times(unpacked(background), 1 - source.a));
                    expected.at(x, y) = packed(sum);
                }
            }
            QCOMPARE_GT(pixelsApart(expected, drawn({layerWith("")}, channels), 8), 200);
            const Image actual = drawn({layer}, channels);
            QCOMPARE_LE(pixelsApart(expected, actual, 8), 10);
            QCOMPARE_LE(pixelsApart(expected, actual, 2), 200);
        }
    }

    void aStraightStripMatchesASprite_data() { addMaterials(); }

    void aStraightStripMatchesASprite() {
        QFETCH(QString, material);
        Layer sprite = layerWith(material);
        // A strip has no ends of its own, so both reach past the canvas.
        sprite.sprites.x[0] = 75;
        sprite.sprites.width[0] = 256;
        sprite.sprites.aspect = 0.25F;
        sprite.sprites.rotation[0] = 0;
        const float y = sprite.sprites.y[0];
        std::vector<StripVertex> vertices;
        for (const float u : {0.0F, 0.375F, 1.0F})
            for (const float v : {0.0F, 1.0F})
                vertices.push_back(
                    {75 + (u - 0.5F) * 256, y + (0.5F - v) * 64, u, v, sprite.sprites.color[0]});
        Layer strip = stripLayer(vertices, sprite.material);
        strip.shading = sprite.shading;
        strip.strips.hasShade = true;
        strip.strips.shade.reserve(3);
        std::fill_n(strip.strips.shade.data(), 3, sprite.sprites.shade[0]);
        QCOMPARE_GT(pixelsApart(drawn({strip}, 4), {width, height, background}, 8), 500);
        QCOMPARE_LE(pixelsApart(drawn({strip}, 4), drawn({sprite}, 4), 8), 10);
    }

    void everyInstructionSetAndThreadCountGivesTheSameBytes_data() { addMaterials(); }

    void everyInstructionSetAndThreadCountGivesTheSameBytes() {
        QFETCH(QString, material);
        Simulation simulation = playedTo(
            effectWith(
                QString(
                    "'emitters': [{'name': 'a', 'lifetime': 1, 'position': [75, 65], 'emission': {'rate': "
                    "30},"
                    "'motion': {'speed': 90, 'spread': 360, 'acceleration': [0, -90]}, 'look': {'size': "
                    "{'start': {'min': 0.5, 'max': 45}, 'end': 1}, 'spin': 200, 'material': {%1}, 'trail': "
                    "{'width': 9, 'sprite': 'softDisc', 'blend': 'normal', 'material': {%1}}}}]")
                    .arg(material)
                    .toStdString()),
            1);
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot);
        ThreadPool pool(3);
        for (const auto& [filter, channels] :
             {std::pair(Filter::Linear, 1), {Filter::Linear, 4}, {Filter::Nearest, 2}}) {
            for (Layer& layer : snapshot.layers)
                layer.material.filter = filter;
            useInstructionSet({});
            const Image expected = drawn(snapshot.layers, channels);
            QCOMPARE_GT(pixelsApart(expected, {width, height, background}, 8), 200);
            for (const std::string& set : availableInstructionSets()) {
                QVERIFY(useInstructionSet(set));
                QVERIFY2(drawn(snapshot.layers, channels, pool) == expected, set.c_str());
            }
        }
    }

    void aSmallSpriteLooksAsItWouldTheLongWay_data() { addMaterials(); }

    /// The quick way misplaces the picture by up to 1/16 of a pixel, and the noise by up to a third.
    void aSmallSpriteLooksAsItWouldTheLongWay() {
        QFETCH(QString, material);
        Layer layer = layerWith(material);
        for (const float size : {9.0F, 18.0F}) {
            for (const int channels : {1, 2}) {
                layer.sprites.width[0] = size;
                Layer longWay = layer;
                longWay.shading->flow.warp += 1e-9F;
                const Image expected = drawn({longWay}, channels);
                const int covered = pixelsApart(expected, {width, height, background}, 0);
                QCOMPARE_LE(pixelsApart(drawn({layer}, channels), expected, 32), covered / 8);
            }
        }
    }

    void anEmptyMaterialDrawsThePlainPicture() {
        Layer layer = layerWith("");
        const Image shaded = drawn({layer}, 4);
        layer.shading.reset();
        QCOMPARE_LE(largestDifference(shaded, drawn({layer}, 4)), 1);
    }

    void twoFramesAreMixedPremultiplied() {
        Image sheet(2, 1);
        sheet.pixels = {packed({1, 0, 0, 1}), packed({0, 1, 1, 0.2})};
        Layer layer = spriteLayer({{4, 4, 8, 8, 0, 0xffffffff}});
        SpriteColumns& sprites = layer.sprites;
        sprites.hasFrame = sprites.hasFrameBlend = true;
        sprites.frameColumns = 2;
        sprites.frame.reserve(1);
        sprites.nextFrame.reserve(1);
        sprites.frameBlend.reserve(1);
        sprites.nextFrame[0] = 1;
        sprites.frameBlend[0] = 0.25F;
        QCOMPARE(drawnOver({8, 8}, {layer}, sheet).at(3, 3), packed({0.75, 0.05, 0.05, 0.8}));
    }
};

DRIFTLESS_TEST(MaterialReferenceTest)

} // namespace driftless

#include "material_reference_test.moc"
