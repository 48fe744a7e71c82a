#include "ui/forms/picture_edits.h"

#include "core/effect/flipbook.h"
#include "core/exchange/image/image_file.h"
#include "ui/document/image_paths.h"
#include "ui/widgets/image_files.h"

#include <span>

namespace driftless {
namespace {

using Folder = std::filesystem::path;

/// Height over width of one frame of the look's picture, if it can be read.
std::optional<double> naturalAspectOf(const Look& look, const Folder& folder) {
    if (look.texture.empty())
        return 1;
    const Result<ImageSize> size = measureImage(imageFileOf(look.texture, folder));
    if (!size)
        return std::nullopt;
    const Flipbook grid = look.flipbook.value_or(Flipbook());
    return static_cast<double>(size->height * grid.columns) / static_cast<double>(size->width * grid.rows);
}

/// An aspect that was set by hand gives way to a newly chosen image, but to nothing else.
void keepProportions(Look& look, const Look& before, const Folder& folder) {
    if (look.texture == before.texture && look.flipbook == before.flipbook)
        return;
    const bool newImage = !look.texture.empty() && look.texture != before.texture;
    if (newImage || naturalAspectOf(before, folder) == before.aspect)
        look.aspect = naturalAspectOf(look, folder).value_or(look.aspect);
}

/// All images of a look share one grid, which the first of them decides.
std::string firstImageOf(const Look& look) {
    for (const Picture& picture : picturesOf(look))
        if (!picture.texture.empty())
            return picture.texture;
    return {};
}

bool mayHaveFrames(const Look& look) {
    return std::ranges::any_of(picturesOf(look), [](const Picture& picture) {
        return !picture.texture.empty() || gridOf(picture.sprite) != CellGrid{};
    });
}

std::optional<GridGuess> guessFor(const std::string& image, const Folder& folder) {
    return image.empty() ? std::nullopt : gridGuessOf(imageFileOf(image, folder));
}

void followGrid(Look& look, const Look& before, const Folder& folder) {
    const std::string image = firstImageOf(look);
    const bool switchedOn = look.flipbook && !before.flipbook;
    if (switchedOn && image.empty())
        look.flipbook->mode = flipbookOf(look.sprite).mode;
    if (mayHaveFrames(before) && !mayHaveFrames(look))
        look.flipbook.reset();
    if (image.empty() || (!switchedOn && image == firstImageOf(before)))
        return;

    const std::optional<GridGuess> guess = guessFor(image, folder);
    if (guess && (guess->isSure || look.flipbook)) {
        Flipbook& flipbook = look.flipbook ? *look.flipbook : look.flipbook.emplace();
        const bool sameGrid = flipbook.columns == guess->grid.columns && flipbook.rows == guess->grid.rows;
        // A grid that was typed for the image before is worth more than a weak guess.
        if (sameGrid || (!guess->isSure && flipbook.columns * flipbook.rows > 1))
            return;
        flipbook.columns = guess->grid.columns;
        flipbook.rows = guess->grid.rows;
        flipbook.frames = guess->frames;
    } else if (look.flipbook && !switchedOn) {
        // A grid that was not typed belonged to the picture before.
        const CellGrid grid = guessFor(firstImageOf(before), folder).value_or(GridGuess()).grid;
        if (look.flipbook->columns == grid.columns && look.flipbook->rows == grid.rows &&
            mayHaveFrames(before))
            look.flipbook.reset();
    }
}

void appendPictures(Look& look, std::span<const std::filesystem::path> files, const Folder& folder) {
    for (const std::filesystem::path& file : files)
        look.otherPictures.push_back({.texture = imagePathFrom(folder, file)});
}

} // namespace

void followPictures(Look& look, const Look& before, const Folder& folder) {
    followGrid(look, before, folder);
    // A count of frames that was guessed with a wrong grid must not stand in the way of the right one.
    if (std::optional<Flipbook>& now = look.flipbook;
        now && before.flipbook && now->frames > now->columns * now->rows &&
        now->columns * now->rows < before.flipbook->columns * before.flipbook->rows)
        now->frames.reset();
    keepProportions(look, before, folder);
}

void setPictureFiles(Look& look, const std::vector<std::filesystem::path>& files, const Folder& folder) {
    const Look before = look;
    look.texture = imagePathFrom(folder, files.front());
    if (files.size() > 1)
        look.otherPictures.clear();
    appendPictures(look, std::span(files).subspan(1), folder);
    followPictures(look, before, folder);
}

void addPictureFiles(Look& look, const std::vector<std::filesystem::path>& files, const Folder& folder) {
    if (picturesOf(look) == std::vector{Picture()})
        return setPictureFiles(look, files, folder);
    const Look before = look;
    appendPictures(look, files, folder);
    followPictures(look, before, folder);
}

} // namespace driftless
