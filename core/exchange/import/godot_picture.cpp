#include "core/exchange/import/godot_particles.h"

namespace driftless {
namespace {

using GodotPicture = std::shared_ptr<const FoundPicture>;

/// Clear where the rectangle leaves the image.
Image partOfImage(const Image& whole, int left, int top, int width, int height) {
    Image part(width, height);
    for (int y = std::max(0, -top); y < std::min(height, whole.height - top); ++y)
        for (int x = std::max(0, -left); x < std::min(width, whole.width - left); ++x)
            part.at(x, y) = whole.at(left + x, top + y);
    return part;
}

/// Where a point of a GradientTexture2D lies on its gradient.
double godotFillAt(Vec2 point, Vec2 span, int fill, int repeat) {
    if (span == Vec2())
        return 0;
    const auto square = [](Vec2 vector) { return std::max(std::abs(vector.x), std::abs(vector.y)); };
    const double turn = fill == 3 ? (degreesOf(point) - degreesOf(span)) / 360 : 0;
    const double place = fill == 0   ? dot(point, span) / lengthSquared(span)
                         : fill == 1 ? length(point) / length(span)
                         : fill == 2 ? square(point) / square(span)
                                     : turn - std::floor(turn);
    return repeat == 1 ? place - std::floor(place) : repeat == 2 ? std::abs(std::remainder(place, 2)) : place;
}

class GodotPictureConverter {
public:
    GodotPictureConverter(const GodotParticles& particles, Look& look)
        : particles_(particles), finder_(particles.conversion.textures.finder()), look_(look) {
        request_.place = particles.node.name + ".texture";
    }

    Vec2 run(const GodotObject* material) {
        const GodotObject* texture = particles_.node.resource("texture");
        const GodotPicture picture = texture == nullptr ? nullptr : pictureOf(*texture, 0);
        convertFilter();
        const bool isAnimated = material != nullptr && material->flag("particles_animation");
        columns_ = isAnimated ? material->whole("particles_anim_h_frames", 1, 1, 1024) : 1;
        rows_ = isAnimated ? material->whole("particles_anim_v_frames", 1, 1, 1024) : 1;
        const Vec2 share{1.0 / columns_, 1.0 / rows_};
        const std::vector<int> cells = chooseCells(isAnimated && material->flag("particles_anim_loop"));
        if (texture == nullptr) {
            look_.sprite = BuiltinSprite::Square;
            return share;
        }
        constexpr int premultiplied = 4;
        if (material != nullptr && material->number("blend_mode") == premultiplied)
            request_.alpha = AlphaApplied::Never;
        if (picture && !cells.empty())
            cut(*picture, cells);
        const bool isCut = !request_.pictures.empty();
        if (picture && !isCut)
            request_.pictures = {picture};
        // A name makes the store say why there is no picture, and keeps it from guessing at one.
        request_.names = {imageFile_.empty() ? texture->type : imageFile_};
        const Vec2 size = particles_.conversion.textures.apply(request_, look_);
        if (isCut || look_.texture.empty())
            return size;
        if (columns_ * rows_ > 1) {
            look_.flipbook = request_.playback;
            look_.flipbook->columns = columns_;
            look_.flipbook->rows = rows_;
        }
        return {size.x * share.x, size.y * share.y};
    }

private:
    GodotPicture made(int width, int height, const std::function<Image()>& make) {
        return finder_.make(madeName_, std::int64_t{width} * height, make).value_or(nullptr);
    }

    GodotPicture pictureOf(const GodotObject& texture, int depth) {
        constexpr int deepest = 8;
        if (!texture.file.empty())
            madeName_ = texture.file;
        if (!texture.isRead) {
            imageFile_ = texture.file;
            return finder_.findInProject(texture.file).value_or(nullptr);
        }
        if (texture.type.starts_with("GradientTexture"))
            return gradientPicture(texture);
        if (const GodotObject* image = texture.type == "ImageTexture" ? texture.resource("image") : nullptr)
            return savedPicture(image->dictionary("data"));
        const bool isAtlas = texture.type == "AtlasTexture";
        const GodotObject* inner =
            depth < deepest ? texture.resource(isAtlas ? "atlas" : "diffuse_texture") : nullptr;
        const GodotPicture whole = inner == nullptr ? nullptr : pictureOf(*inner, depth + 1);
        if (inner == nullptr)
            particles_.note(
                "texture",
                msg("This resource is missing, or of a kind that cannot be read, and is left out."));
        return whole && isAtlas ? atlasPicture(texture, whole) : whole;
    }

    GodotPicture atlasPicture(const GodotObject& texture, const GodotPicture& whole) {
        const std::vector<double> region = texture.numbers("region", 4);
        if (std::ranges::any_of(texture.numbers("margin", 4), [](double side) { return side != 0; }))
            particles_.noteDropped("texture.margin");
        if (region.empty() || region[2] < 1 || region[3] < 1)
            return whole;
        const auto pixels = [&](std::size_t index) {
            return static_cast<int>(
                std::clamp<double>(region[index], -limits::textureSide, limits::textureSide));
        };
        return made(pixels(2), pixels(3),
                    [&] { return partOfImage(whole->image, pixels(0), pixels(1), pixels(2), pixels(3)); });
    }

    GodotPicture gradientPicture(const GodotObject& texture) {
        const bool isPlane = texture.type == "GradientTexture2D";
        const int standardWidth = isPlane ? 64 : particles_.isVersion3() ? 2048 : 256;
        const int width = texture.whole("width", standardWidth, 1, limits::textureSide);
        const int height = isPlane ? texture.whole("height", 64, 1, limits::textureSide) : 1;
        const Gradient gradient = particles_.gradient(texture, "gradient").value_or(Gradient());
        const Vec2 from = texture.vector("fill_from");
        const Vec2 span = texture.vector("fill_to", {1, 0}) - from;
        const int fill = texture.whole("fill", 0, 0, 3);
        const int repeat = texture.whole("repeat", 0, 0, 2);
        return made(width, height, [&] {
            Image image(width, height);
            for (int y = 0; y < height; ++y) {
                for (int x = 0; x < width; ++x) {
                    const Vec2 point{x / std::max(1.0, width - 1.0), y / std::max(1.0, height - 1.0)};
                    const double place = godotFillAt(point - from, span, fill, repeat);
                    image.at(x, y) = packed(gradient.at(std::isfinite(place) ? place : 0));
                }
            }
            return image;
        });
    }

    GodotPicture savedPicture(const GodotObject& data) {
        constexpr std::array<std::string_view, 4> formats{"Lum8", "LumAlpha8", "RGB8", "RGBA8"};
        const auto channels = static_cast<std::size_t>(
            std::ranges::find(formats, godotTextOf(data.written("format"))) - formats.begin() + 1);
        const int width = data.whole("width", 1, 1, limits::textureSide);
        const int height = data.whole("height", 1, 1, limits::textureSide);
        const std::string bytes = godotImageBytes(data);
        if (channels > formats.size() || bytes.size() < channels * width * height) {
            particles_.note(
                "texture",
                msg("This resource is missing, or of a kind that cannot be read, and is left out."));
            return nullptr;
        }
        return made(width, height, [&] {
            Image image(width, height);
            for (std::size_t index = 0; index < image.pixels.size(); ++index) {
                const auto byte = [&](std::size_t channel) -> Rgba8 {
                    return static_cast<unsigned char>(bytes[index * channels + channel]);
                };
                const Rgba8 color =
                    channels < 3 ? byte(0) * 0x010101 : byte(0) | byte(1) << 8 | byte(2) << 16;
                image.pixels[index] = color | (channels % 2 == 0 ? byte(channels - 1) : 255) << 24;
            }
            return image;
        });
    }

    /// Godot 3 keeps the filter with the image, and Godot 4 with the node, its parents or the project.
    void convertFilter() {
        int filter = 0;
        for (const GodotObject* node = &particles_.node; node != nullptr && filter == 0;
             node = godotCanvasParentOf(*node))
            filter = node->whole("texture_filter", 0, 0, 6);
        GodotScene& scene = particles_.scene;
        bool isNearest = filter % 2 == 1;
        if (particles_.isVersion3()) {
            isNearest =
                !imageFile_.empty() && scene.setting(imageFile_ + ".import", "flags/filter") == "false";
        } else if (filter == 0) {
            const std::string standard =
                scene.setting("res://project.godot", "textures/canvas_textures/default_texture_filter");
            isNearest = standard == "0" || standard == "3";
        }
        look_.filter = isNearest ? Filter::Nearest : Filter::Linear;
    }

    /// Godot shows the cell at offset + speed x life, as a share of all cells. This sets the playback, and
    /// gives the cells to play, or none if those are all of them in their order.
    std::vector<int> chooseCells(bool loops) {
        const GodotParameter offset = particles_.parameter("anim_offset");
        const GodotParameter speed = particles_.parameter("anim_speed");
        const int count = columns_ * rows_;
        if (count == 1)
            return {};
        const auto cellAt = [&](double place) {
            const double cell = std::floor(place);
            return static_cast<int>(
                std::clamp(loops ? cell - count * std::floor(cell / count) : cell, 0.0, count - 1.0));
        };
        const Range start = scaledRange(offset.range, offset.curve.at(0) * count);
        const double pace = speed.at(0.5, 0);
        Flipbook& playback = request_.playback;
        std::vector<int> cells;
        if (speed.isZero() && !offset.changes()) {
            playback.mode = FlipbookMode::Random;
            for (int cell = 0; cell < count && (cell == 0 || std::floor(start.min) + cell < start.max);
                 ++cell)
                cells.push_back(cellAt(start.min + cell));
        } else if (speed.changes() || offset.changes()) {
            const int samples = std::clamp(2 * count, 32, 256);
            for (int sample = 0; sample < samples; ++sample) {
                const double life = (sample + 0.5) / samples;
                cells.push_back(cellAt((offset.at(0.5, life) + life * speed.at(0.5, life)) * count));
            }
        } else {
            playback.loop = loops;
            playback.randomStart = start.max - start.min > count / 2.0;
            if (std::abs(pace) != 1) {
                playback.mode = FlipbookMode::FrameRate;
                playback.frameRate = std::max(std::abs(pace), 1e-3) * count / particles_.lifetime;
            }
            const double first = playback.randomStart ? 0 : start.at(0.5);
            for (int cell = 0; cell < count; ++cell)
                cells.push_back(cellAt(pace < 0 ? first - cell - 1e-6 : first + cell));
        }
        const bool startsAnywhere = playback.randomStart && start.max - start.min >= count;
        if (playback.mode != FlipbookMode::Random &&
            (speed.range.varies() || (start.varies() && !startsAnywhere)))
            particles_.note("anim_speed",
                            msg("All particles play the flipbook at the mean speed, from the mean "
                                "frame or from any."));
        const bool isWhole = std::ssize(cells) == count && std::ranges::is_sorted(cells) &&
                             std::ranges::adjacent_find(cells) == cells.end();
        return isWhole ? std::vector<int>() : cells;
    }

    void cut(const FoundPicture& sheet, const std::vector<int>& cells) {
        const int width = std::max(1, sheet.image.width / columns_);
        const int height = std::max(1, sheet.image.height / rows_);
        std::map<int, GodotPicture> pictures;
        for (std::size_t index = 0; index < std::min(cells.size(), TextureStore::mostFrames); ++index) {
            const int cell = cells[index];
            GodotPicture& picture = pictures[cell];
            if (!picture)
                picture = made(width, height, [&] {
                    return partOfImage(sheet.image, cell % columns_ * width, cell / columns_ * height, width,
                                       height);
                });
            if (picture)
                request_.pictures.push_back(picture);
        }
    }

    const GodotParticles& particles_;
    PictureFinder& finder_;
    Look& look_;
    TextureRequest request_;
    std::string imageFile_;
    /// Pictures of one name and the same pixels become one file.
    std::string madeName_ = "particle";
    int columns_ = 1;
    int rows_ = 1;
};

} // namespace

Vec2 convertGodotPicture(const GodotParticles& particles, const GodotObject* material, Look& look) {
    return GodotPictureConverter(particles, look).run(material);
}

} // namespace driftless
