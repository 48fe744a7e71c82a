#include "tests/shader/shown_effect.h"

#include "core/exchange/image/image_file.h"
#include "core/format/files.h"
#include "core/render/renderer.h"
#include "core/sim/simulation.h"
#include "tests/support/effect_text.h"
#include "tests/support/project_paths.h"

#include <QFile>

#include <cstring>

namespace driftless {
namespace {

Image testImage(const std::string& name) {
    const bool isTiles = name == "tiles.png";
    const CellGrid grid = isTiles ? CellGrid{4, 2} : CellGrid{3, 3};
    Image image = isTiles ? Image(32, 16) : name == "uneven.png" ? Image(50, 41) : Image(600, 450);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Vec2 place{(x + 0.5) * grid.columns / image.width, (y + 0.5) * grid.rows / image.height};
            const int cell = static_cast<int>(place.y) * grid.columns + static_cast<int>(place.x);
            const Vec2 within{place.x - std::floor(place.x), place.y - std::floor(place.y)};
            // A dark corner shows any flip.
            const double light = within.x < 0.4 && within.y < 0.3 ? 0.2 : 1;
            const double alpha = isTiles ? 1 : 5 - 10 * length(within - Vec2{0.5, 0.5});
            image.at(x, y) =
                packed({light * (cell % 2), light * (cell / 2 % 2 + 0.3), light * (cell > 3), alpha});
        }
    }
    return image;
}

} // namespace

QString PictureDifference::text() const {
    return QString("%1 pixels, mean %2, %3% strays")
        .arg(shown)
        .arg(mean, 0, 'f', 2)
        .arg(100 * strays, 0, 'f', 2);
}

PictureDifference differenceOf(const Image& a, const Image& b, Rgba8 background) {
    const auto apart = [](Rgba8 first, Rgba8 second) {
        int most = 0;
        for (const int shift : {0, 8, 16})
            most = std::max(most, std::abs(static_cast<int>(first >> shift & 255) -
                                           static_cast<int>(second >> shift & 255)));
        return most;
    };
    PictureDifference difference;
    for (std::size_t index = 0; index < a.pixels.size(); ++index) {
        if (std::max(apart(a.pixels[index], background), apart(b.pixels[index], background)) <= 2)
            continue;
        const int own = apart(a.pixels[index], b.pixels[index]);
        ++difference.shown;
        difference.mean += own;
        difference.strays += own > 32 ? 1 : 0;
    }
    difference.mean /= std::max(difference.shown, 1);
    difference.strays /= std::max(difference.shown, 1);
    return difference;
}

void keepPictures(const QString& name, const std::vector<Image>& pictures) {
    constexpr int side = ShownEffect::side;
    Image row(side * static_cast<int>(pictures.size()), side);
    for (int y = 0; y < row.height; ++y)
        for (int x = 0; x < row.width; ++x)
            row.at(x, y) = pictures[x / side].at(x % side, y) | 0xff000000;
    const std::filesystem::path folder = buildDirectory() / "shader_pictures";
    create_directories(folder);
    QFile file(folder / (name + ".png").toStdString());
    if (file.open(QIODevice::WriteOnly))
        file.write(QByteArray::fromStdString(encodePng(row).value()));
}

ShownEffect::ShownEffect(Effect effect)
    : effect_(std::move(effect)), loaded_(runtime::Effect::fromMemory(writeEffect(effect_))) {
    for (std::uint32_t index = 0; index < loaded_.info().textureCount; ++index) {
        const DriftlessTexture texture = loaded_.texture(index);
        if (texture.path != nullptr) {
            textures_.push_back(testImage(texture.path));
            loaded_.setTextureSize(index, textures_.back().width, textures_.back().height);
            continue;
        }
        Image& image = textures_.emplace_back(texture.width, texture.height);
        std::memcpy(image.pixels.data(), texture.pixels, image.pixels.size() * sizeof(Rgba8));
    }
}

Effect ShownEffect::fewParticles(const std::string& members) {
    const ReadEffect read = readMembers(R"("variants": [{"name": "cold", "recolor": {"hue": 170}}],
        "emitters": [{"name": "few", "capacity": 100, "lifetime": 1, )" +
                                        members + "}]");
    if (!read.problems.empty())
        throw std::runtime_error(linesOf(read.problems).toStdString());
    return read.effect.value();
}

ShownEffect ShownEffect::preset(const QString& name, double time) {
    ShownEffect shown(
        loadEffect(sourceDirectory() / "resources/presets" / (name + ".json").toStdString()).effect.value());
    shown.time = time;
    const DriftlessBounds bounds = shown.play().bounds();
    const Vec2 middle = Vec2{bounds.minX + bounds.maxX, bounds.minY + bounds.maxY} / 2;
    const double reach = std::max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY) / 2;
    shown.view = {middle - Vec2{reach, reach}, middle + Vec2{reach, reach}};
    return shown;
}

runtime::Instance ShownEffect::play() const {
    runtime::Instance instance(loaded_);
    if (variant)
        instance.setVariant(effect_.variants.at(*variant).name.c_str());
    instance.advance(time);
    return instance;
}

Image ShownEffect::byRenderer() const {
    Simulation simulation(compile(effect_), {.seed = effect_.seed});
    if (variant)
        simulation.setVariant(variant);
    simulation.advance(time);
    Snapshot snapshot;
    simulation.takeSnapshot(snapshot);
    TextureSet textures;
    std::ranges::transform(textures_, std::back_inserter(textures), makeTexture);
    Image canvas(side, side, background);
    Renderer().draw(snapshot, textures, view, canvas);
    return canvas;
}

Image ShownEffect::byShader(runtime::Atlas atlas) const {
    std::vector<DriftlessTexture> files;
    for (std::uint32_t index = 0; index < textures_.size(); ++index)
        if (const Image& image = textures_[index]; loaded_.texture(index).path != nullptr)
            files.push_back(
                {loaded_.texture(index).path, reinterpret_cast<const std::uint8_t*>(image.pixels.data()),
                 static_cast<std::uint32_t>(image.width), static_cast<std::uint32_t>(image.height)});
    atlas.add(loaded_, files);
    runtime::Instance instance = play();
    const DriftlessMesh mesh = instance.mesh(atlas, (view.max.x - view.min.x) / side);
    return SoftwareCanvas::shared().drawMesh(atlas, mesh, view, background);
}

Image ShownEffect::withoutShader() const {
    runtime::Instance instance = play();
    return SoftwareCanvas::shared().drawTriangles(textures_, instance.triangles(), view, background);
}

} // namespace driftless
