#include "core/exchange/import/texture_store.h"
#include "core/exchange/image/image_file.h"
#include "core/exchange/import/embedded_image.h"
#include "core/exchange/output/image_copies.h"
#include "core/format/files.h"
#include "core/format/text.h"
#include "core/format/text_encoding.h"
#include "core/render/compositing.h"

namespace driftless {
namespace {

/// The size that a built-in sprite is taken to have, where sizes are factors on the texture's.
constexpr Vec2 builtinSpritePixels{64, 64};

/// No folder, no hidden file, and nothing that any common file system refuses.
std::string safePngName(std::string_view path) {
    constexpr std::size_t longestStem = 100;
    std::string stem(utf8Prefix(validUtf8(withoutExtension(fileNameOf(path))), longestStem));
    for (char& byte : stem) {
        const auto code = static_cast<unsigned char>(byte);
        if (code < 0x20 || code == 0x7f || (byte == '.' && &byte == stem.data()) ||
            std::string_view("<>:\"|?*").find(byte) != std::string_view::npos)
            byte = '_';
    }
    return (stem.empty() ? "texture" : stem) + ".png";
}

/// Games often premultiply a straight image as they load it, so the flag alone does not tell.
bool holdsPremultipliedColors(const Image& image) {
    return std::all_of(image.pixels.begin(), image.pixels.end(), [](Rgba8 pixel) {
        return std::max({pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255}) <= pixel >> 24;
    });
}

Result<std::string> pngOf(const FoundPicture& picture, AlphaApplied alpha) {
    if (alpha == AlphaApplied::Twice)
        return encodePng(premultiplied(picture.image));
    if (alpha == AlphaApplied::Never && holdsPremultipliedColors(picture.image))
        return encodePng(unpremultiplied(picture.image));
    return picture.png.empty() ? encodePng(picture.image) : picture.png;
}

} // namespace

TextureStore::TextureStore(const SiblingFiles& siblings, ForeignFormat::FindImage findImage,
                           std::filesystem::path fallback, std::string effectName, ImportReport& report)
    : finder_(siblings), findImage_(findImage), fallback_(std::move(fallback)),
      effectName_(std::move(effectName)), report_(report) {}

Vec2 TextureStore::apply(const TextureRequest& request, Look& look) {
    const Pictures pictures = request.pictures.empty() ? gather(request) : request.pictures;
    if (pictures.empty())
        return builtinSpritePixels;
    const Stored& stored = storedFor(pictures, request);
    look.texture = stored.name;
    if (stored.columns * stored.rows > 1) {
        look.flipbook = request.playback;
        look.flipbook->columns = stored.columns;
        look.flipbook->rows = stored.rows;
        look.flipbook->frames = pictures.size();
    }
    return stored.frameSize / (request.usesResolution ? pictures.front()->resolution : 1);
}

const TextureStore::Stored& TextureStore::storedFor(const Pictures& pictures, const TextureRequest& request) {
    const auto [entry, isNew] = stored_.try_emplace({pictures, request.alpha});
    if (isNew)
        entry->second = arrange(pictures, request);
    return entry->second;
}

TextureStore::Stored TextureStore::arrange(const Pictures& pictures, const TextureRequest& request) {
    const FoundPicture& first = *pictures.front();
    if (pictures.size() > 1) {
        std::vector<const Image*> frames;
        for (const auto& picture : pictures)
            frames.push_back(&picture->image);
        const bool hasRoom = arrangedPixels_ < limits::textureSide * limits::textureSide;
        if (std::optional<FrameGrid> grid = hasRoom ? arrangeFrames(frames, request.fit) : std::nullopt) {
            arrangedPixels_ += static_cast<std::int64_t>(grid->image.pixels.size());
            const Vec2 size{static_cast<double>(grid->image.width) / grid->columns,
                            static_cast<double>(grid->image.height) / grid->rows};
            return {store({effectName_ + "-frames.png", std::move(grid->image)}, request.alpha), size,
                    grid->columns, grid->rows};
        }
        report_.note(request.place, msg("The images are too large for one flipbook, so only the first is "
                                        "used. Make them smaller and import again."));
        return storedFor({pictures.front()}, request);
    }
    return {store(first, request.alpha),
            {static_cast<double>(first.image.width), static_cast<double>(first.image.height)}};
}

TextureStore::Pictures TextureStore::gather(const TextureRequest& request) {
    Pictures pictures;
    if (request.names.size() > mostFrames)
        report_.note(request.place, msg("Only the first {0} images are used."), {std::to_string(mostFrames)});
    for (std::size_t index = 0; index < std::min(request.names.size(), mostFrames); ++index) {
        const std::string& name = request.names[index];
        const PictureFinder::Found found = findImage_(finder_, name);
        if (found)
            pictures.push_back(*found);
        else if (request.embedded.empty())
            report_.note(request.place, msg("The image {0} cannot be used. {1}"),
                         {inQuotes(fileNameOf(name))}, {found.error().message});
    }
    if (pictures.empty() && !request.embedded.empty()) {
        const std::string name = request.names.empty() ? effectName_ + ".png" : request.names.front();
        const PictureFinder::Found found =
            unpackEmbeddedImage(request.embedded).and_then([&](std::string bytes) {
                return finder_.decode(name, std::move(bytes));
            });
        if (found)
            pictures.push_back(*found);
        else
            report_.note(request.place, msg("The embedded image cannot be used. {0}"), {},
                         {found.error().message});
    }
    if (pictures.empty())
        if (const std::shared_ptr<const FoundPicture> picture = standIn(request))
            pictures.push_back(picture);
    return pictures;
}

std::shared_ptr<const FoundPicture> TextureStore::standIn(const TextureRequest& request) {
    if (!fallback_.empty() && !fallbackPicture_) {
        const PictureFinder::Found found = readFile(fallback_).and_then([&](std::string bytes) {
            return finder_.decode(fallback_.filename().string(), std::move(bytes));
        });
        if (!found)
            report_.fail({found.error().message, fallback_.string()});
        fallbackPicture_ = found.value_or(nullptr);
    }
    if (fallbackPicture_)
        return fallbackPicture_;
    const bool namesNone = request.names.empty() && request.embedded.empty();
    if (const std::optional<std::string> file = namesNone ? finder_.likelyImage(effectName_) : std::nullopt) {
        if (const PictureFinder::Found found = finder_.findFile(*file)) {
            report_.note(request.place,
                         msg("The effect names no image, so {0} from its folder is used. If that is the "
                             "wrong one, choose another Texture and check the Size."),
                         {inQuotes(*file)});
            return *found;
        }
    }
    report_.note(request.place, msg("There is no image to draw with, so a built-in soft disc stands in. Put "
                                    "the image beside the original and import again, or choose a Texture."));
    return nullptr;
}

std::string TextureStore::store(const FoundPicture& picture, AlphaApplied alpha) {
    Result<std::string> bytes = pngOf(picture, alpha);
    if (!bytes) {
        report_.fail(bytes.error());
        return {};
    }
    for (int number = 1;; ++number) {
        std::string name = numberedName(safePngName(picture.name), number);
        const auto same = std::find_if(files_.begin(), files_.end(), [&](const ImportedTexture& file) {
            return equalsIgnoringCase(file.name, name);
        });
        if (same == files_.end()) {
            files_.push_back({name, std::move(*bytes)});
            return name;
        }
        if (same->bytes == *bytes)
            return same->name;
    }
}

} // namespace driftless
