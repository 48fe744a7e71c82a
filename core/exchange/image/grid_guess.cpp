#include "core/exchange/image/grid_guess.h"

#include <charconv>
#include <span>

namespace driftless {
namespace {

constexpr int mostCellsAlong = 64;
constexpr int narrowestCell = 4; // pixels

/// The number at the start of the text, or 0.
int leadingNumber(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::max(number, 0);
}

/// Names give the grid, the size of a cell or that of the whole image.
std::optional<CellGrid> gridOfPair(int across, int down, const Image& image) {
    if (across < 1 || down < 1 || (across == image.width && down == image.height))
        return std::nullopt;
    const auto makesCellsOf = [&](int side) {
        return std::max(across, down) <= mostCellsAlong && image.width / across >= side &&
               image.height / down >= side;
    };
    const bool isCellSize = std::min(across, down) >= 8 && image.width % across == 0 &&
                            image.height % down == 0 &&
                            std::max(image.width / across, image.height / down) <= 1024;
    if (isCellSize && (std::max(across, down) > 16 || !makesCellsOf(16)))
        return CellGrid{image.width / across, image.height / down};
    // What was once drawn at 64x64 may have been scaled since.
    return makesCellsOf(narrowestCell) && std::min(across, down) <= 16 ? std::optional(CellGrid{across, down})
                                                                       : std::nullopt;
}

std::optional<CellGrid> gridInName(std::string_view name, const Image& image) {
    constexpr std::string_view strip = "strip";
    if (const std::size_t at = name.rfind(strip); at != std::string_view::npos)
        if (const auto grid = gridOfPair(leadingNumber(name.substr(at + strip.size())), 1, image))
            return grid;
    for (std::size_t at = 1; at < name.size(); ++at) {
        if (name[at] != 'x' && name[at] != 'X')
            continue;
        const std::size_t first = name.find_last_not_of("0123456789", at - 1) + 1;
        if (const auto grid =
                gridOfPair(leadingNumber(name.substr(first)), leadingNumber(name.substr(at + 1)), image))
            return grid;
    }
    return std::nullopt;
}

/// How much each pixel shows, from 0 to 255. An image whose corner is opaque has that color as its
/// background.
class Ink {
public:
    explicit Ink(const Image& image) : image_(image), corner_(image.at(0, 0)) {}

    int at(int x, int y) const {
        const Rgba8 pixel = image_.at(x, y);
        int most = static_cast<int>(pixel >> 24);
        if (corner_ >> 24 == 255) {
            most = 255 - most;
            for (const int shift : {0, 8, 16})
                most = std::max(most, std::abs(static_cast<int>(pixel >> shift & 255) -
                                               static_cast<int>(corner_ >> shift & 255)));
        }
        // Less is the noise of a lossy format.
        return most > 6 ? most : 0;
    }

private:
    const Image& image_;
    Rgba8 corner_;
};

std::size_t cutAt(std::size_t size, int cell, int cells) {
    return size * cell / cells;
}

/// `lines` holds the ink of each column, or of each row. Every cut must be clear on one side at least, and
/// only the first and the last cells may be empty, where an animation fades.
bool cutsThroughGutters(std::span<const double> lines, int cells) {
    const double faint = std::ranges::max(lines) / 100;
    std::vector<int> filled;
    for (int cell = 0; cell < cells; ++cell) {
        const std::size_t begin = cutAt(lines.size(), cell, cells);
        if (cell > 0 && std::min(lines[begin - 1], lines[begin]) > faint)
            return false;
        if (std::ranges::max(lines.subspan(begin, cutAt(lines.size(), cell + 1, cells) - begin)) > 0)
            filled.push_back(cell);
    }
    return 4 * std::ssize(filled) >= 3 * cells && filled.back() - filled.front() + 1 == std::ssize(filled);
}

/// The most cells along a side of this many pixels that pass the test, or 1.
template <typename Test>
int finestCut(int size, const Test& passes) {
    int cells = std::max(1, std::min(mostCellsAlong, size / narrowestCell));
    while (cells > 1 && !passes(cells))
        --cells;
    return cells;
}

CellGrid gridOfGutters(const Image& image) {
    const Ink ink(image);
    std::vector<double> columns(image.width);
    std::vector<double> rows(image.height);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const int amount = ink.at(x, y);
            columns[x] += amount;
            rows[y] += amount;
        }
    }
    return {finestCut(image.width, [&](int cells) { return cutsThroughGutters(columns, cells); }),
            finestCut(image.height, [&](int cells) { return cutsThroughGutters(rows, cells); })};
}

/// The mean difference between the image and itself, moved by this much.
double changeOver(const Image& image, int right, int down) {
    constexpr int samples = 4000;
    const Ink ink(image);
    double sum = 0;
    for (int sample = 0; sample < samples; ++sample) {
        // Steps by the golden ratio fall in with no grid.
        const double turns = sample * 0.6180339887;
        const auto x = static_cast<int>((turns - static_cast<int>(turns)) * (image.width - right));
        const int y = sample * (image.height - down) / samples;
        sum += std::abs(ink.at(x, y) - ink.at(x + right, y + down));
    }
    return sum / samples;
}

/// Frames that touch are still much more alike a whole cell apart than a part of one.
CellGrid gridOfRepeats(const Image& image) {
    const auto repeats = [&](int across, int down) {
        const auto changeAt = [&](int quarters) {
            return changeOver(image, across > 0 ? image.width * quarters / (4 * across) : 0,
                              down > 0 ? image.height * quarters / (4 * down) : 0);
        };
        return changeAt(4) < 0.6 * std::min(changeAt(2), changeAt(3));
    };
    return {finestCut(image.width, [&](int cells) { return repeats(cells, 0); }),
            finestCut(image.height, [&](int cells) { return repeats(0, cells); })};
}

/// Only a last row can be left unfilled. In a single row, an empty cell is a frame that has faded.
std::optional<std::int64_t> framesIn(const Image& image, CellGrid grid) {
    const Ink ink(image);
    int right = -1;
    for (auto y = static_cast<int>(cutAt(image.height, grid.rows - 1, grid.rows)); y < image.height; ++y)
        for (int x = right + 1; x < image.width; ++x)
            right = ink.at(x, y) > 0 ? x : right;
    const int used = right * grid.columns / image.width + 1;
    if (grid.rows == 1 || right < 0 || used == grid.columns)
        return std::nullopt;
    return (grid.rows - 1) * grid.columns + used;
}

} // namespace

std::optional<GridGuess> guessGrid(const Image& image, std::string_view name) {
    const auto guess = [&](CellGrid grid, bool isSure) {
        return grid == CellGrid{} ? std::nullopt
                                  : std::optional(GridGuess{grid, framesIn(image, grid), isSure});
    };
    const auto elongation = [&](CellGrid grid) {
        const double aspect = 1.0 * image.height * grid.columns / (image.width * grid.rows);
        return std::max(aspect, 1 / aspect);
    };
    if (const std::optional<CellGrid> named = gridInName(name, image))
        return guess(*named, true);

    // Two or three strokes side by side are one picture, and so are the letters of a word.
    const CellGrid gutters = gridOfGutters(image);
    const bool isSheet = std::min(gutters.columns, gutters.rows) > 1;
    if (gutters != CellGrid{} && elongation(gutters) <= (isSheet ? 4 : 1.05))
        return guess(gutters, true);
    const CellGrid repeats = gridOfRepeats(image);
    if (repeats != CellGrid{} && elongation(repeats) <= 4)
        return guess(repeats, false);
    if (gutters != CellGrid{})
        return guess(gutters, false);
    const int side = std::min(image.width, image.height);
    if (side < narrowestCell || image.width % side != 0 || image.height % side != 0 ||
        std::max(image.width, image.height) / side > mostCellsAlong)
        return std::nullopt;
    return guess({image.width / side, image.height / side}, false);
}

} // namespace driftless
