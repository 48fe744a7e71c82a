#include "core/exchange/import/picture_finder.h"
#include "core/effect/limits.h"
#include "core/exchange/image/image_file.h"
#include "core/exchange/import/sprite_sheet.h"
#include "core/format/text.h"
#include "core/format/text_encoding.h"

namespace driftless {
namespace {

constexpr std::int64_t mostDecodedPixels = limits::textureSide * limits::textureSide;

bool hasExtension(std::string_view name, std::initializer_list<std::string_view> extensions) {
    const std::string extension = lowercase(name.substr(withoutExtension(name).size()));
    return std::find(extensions.begin(), extensions.end(), extension) != extensions.end();
}

bool isImageName(std::string_view name) {
    return hasExtension(name, {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp"});
}

tl::unexpected<Problem> tooManyPixels() {
    return failure(msg("The effect's images have too many pixels in all."));
}

tl::unexpected<Problem> noSuchImage() {
    return failure(msg("No such image is in the effect's folder."));
}

/// A URL may end in a query.
std::string_view fileNameInUrl(std::string_view url) {
    return fileNameOf(url.substr(0, url.find('?')));
}

/// 2 for "spark@2x.png".
std::optional<double> resolutionInName(std::string_view name) {
    const std::size_t mark = name.rfind('@');
    const std::size_t end = name.find('x', mark);
    const std::optional<double> stated =
        end == std::string_view::npos ? std::nullopt : parseNumber(name.substr(mark + 1, end - mark - 1));
    return stated > 0 ? stated : std::nullopt;
}

} // namespace

std::string_view fileNameOf(std::string_view path) {
    return trimmed(path.substr(path.find_last_of("/\\") + 1));
}

std::string_view withoutExtension(std::string_view name) {
    return name.substr(0, name.rfind('.'));
}

PictureFinder::Found PictureFinder::findFile(std::string_view path) {
    const std::optional<std::string> file = imageFileFor(fileNameInUrl(path));
    return file ? load(*file) : noSuchImage();
}

PictureFinder::Found PictureFinder::findFileOrFrame(std::string_view path) {
    if (imageFileFor(fileNameInUrl(path)))
        return findFile(path);
    auto frame = frames_.find(path);
    if (frame == frames_.end())
        frame = frames_.emplace(path, findInSheets(path)).first;
    return frame->second;
}

Result<std::string> readFromProject(const SiblingFiles& siblings, const std::string& path) {
    Result<std::string> bytes = siblings.readInProject ? siblings.readInProject(path) : noSuchImage();
    const std::string name(fileNameOf(path));
    return !bytes && std::ranges::count(siblings.names, name) > 0 ? siblings.read(name) : bytes;
}

PictureFinder::Found PictureFinder::findInProject(std::string_view path) {
    auto found = projectFiles_.find(path);
    if (found == projectFiles_.end()) {
        Result<std::string> bytes = readFromProject(siblings_, std::string(path));
        found = projectFiles_.emplace(path, bytes ? decode(path, std::move(*bytes)) : findFile(path)).first;
    }
    // A picture that is no bitmap, such as an SVG, can have one of its name beside the effect.
    return found->second || !imageFileFor(fileNameOf(path)) ? found->second : findFile(path);
}

PictureFinder::Found PictureFinder::make(std::string name, std::int64_t pixels,
                                         const std::function<Image()>& draw) {
    if (decodedPixels_ + pixels > 2 * mostDecodedPixels)
        return tooManyPixels();
    return keep({std::move(name), draw()});
}

PictureFinder::Found PictureFinder::decode(std::string_view name, std::string bytes) {
    if (decodedPixels_ >= mostDecodedPixels)
        return tooManyPixels();
    Result<Image> image = decodeImage(bytes);
    if (!image)
        return tl::unexpected(image.error());
    return keep({std::string(name), std::move(*image),
                 bytes.starts_with("\x89PNG") ? std::move(bytes) : std::string(),
                 resolutionInName(name).value_or(1)});
}

std::optional<std::string> PictureFinder::likelyImage(std::string_view effectName) const {
    for (const std::string& name : {std::string(effectName) + ".png", std::string("particle.png")})
        if (std::optional<std::string> file = imageFileFor(name))
            return file;
    const std::vector<std::string>& names = siblings_.names;
    if (std::count_if(names.begin(), names.end(), isImageName) != 1)
        return std::nullopt;
    return *std::find_if(names.begin(), names.end(), isImageName);
}

std::optional<std::string> PictureFinder::imageFileFor(std::string_view name) const {
    std::optional<std::string> best;
    int bestMatch = 0;
    for (const std::string& file : siblings_.names) {
        const std::string_view stem = withoutExtension(file);
        const bool sameStem =
            equalsIgnoringCase(stem, withoutExtension(name)) || equalsIgnoringCase(stem, name);
        const int match = file == name ? 3 : equalsIgnoringCase(file, name) ? 2 : sameStem ? 1 : 0;
        if (match > bestMatch && isImageName(file)) {
            bestMatch = match;
            best = file;
        }
    }
    return best;
}

PictureFinder::Found PictureFinder::load(const std::string& file) {
    auto loaded = files_.find(file);
    if (loaded == files_.end()) {
        Result<std::string> bytes = siblings_.read(file);
        loaded = files_.emplace(file, bytes ? decode(file, std::move(*bytes)) : tl::unexpected(bytes.error()))
                     .first;
    }
    return loaded->second;
}

void PictureFinder::readSheets() {
    sheets_.emplace();
    std::int64_t bytesRead = 0;
    for (const std::string& file : siblings_.names) {
        if (!hasExtension(file, {".json"}) || bytesRead > limits::fileBytes / 4)
            continue;
        Result<std::string> text = siblings_.read(file).map(decodeTextLeniently);
        bytesRead += text ? static_cast<std::int64_t>(text->size()) : 0;
        if (text && text->find("\"frames\"") != std::string::npos)
            if (Result<JsonDocument> sheet = JsonDocument::parse(std::move(*text)))
                sheets_->push_back(std::move(*sheet));
    }
}

PictureFinder::Found PictureFinder::findInSheets(std::string_view name) {
    if (!sheets_)
        readSheets();
    for (const JsonDocument& sheet : *sheets_) {
        const std::optional<JsonValue> frame = findSheetFrame(sheet.root(), name);
        const std::optional<JsonValue> image = sheet.root().find("meta").value_or(sheet.root()).find("image");
        const std::optional<std::string> file =
            frame && image ? imageFileFor(fileNameOf(image->text())) : std::nullopt;
        if (!file)
            continue;
        Found whole = load(*file);
        if (!whole)
            return whole;
        if (decodedPixels_ >= mostDecodedPixels)
            return tooManyPixels();
        if (std::optional<Image> cut = cutSheetFrame((*whole)->image, *frame))
            return keep({std::string(name),
                         std::move(*cut),
                         {},
                         resolutionInName(*file).value_or(sheetScale(sheet.root()))});
    }
    return noSuchImage();
}

PictureFinder::Found PictureFinder::keep(FoundPicture picture) {
    decodedPixels_ += static_cast<std::int64_t>(picture.image.pixels.size());
    return std::make_shared<const FoundPicture>(std::move(picture));
}

} // namespace driftless
