#include "core/render/builtin_sprites.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class BuiltinSpritesTest : public QObject {
    Q_OBJECT

    using enum BuiltinSprite;

    static double lightOf(Rgba8 texel) { return unpacked(texel).r * unpacked(texel).a; }

    static std::vector<Image> cellsOf(BuiltinSprite sprite) {
        const Image image = builtinSpriteImage(sprite);
        const CellGrid grid = gridOf(sprite);
        const int side = image.width / grid.columns;
        std::vector<Image> cells(static_cast<std::size_t>(grid.columns * grid.rows), Image(side, side));
        for (int y = 0; y < image.height; ++y)
            for (int x = 0; x < image.width; ++x)
                cells[y / side * grid.columns + x / side].at(x % side, y % side) = image.at(x, y);
        return cells;
    }

    static double difference(const Image& a, const Image& b) {
        double sum = 0;
        for (std::size_t texel = 0; texel < a.pixels.size(); ++texel)
            sum += std::abs(lightOf(a.pixels[texel]) - lightOf(b.pixels[texel]));
        return sum;
    }

    static Image lineOf(const Image& image, int index, bool row) {
        Image line(image.width, 1);
        for (int along = 0; along < image.width; ++along)
            line.at(along, 0) = row ? image.at(along, index) : image.at(index, along);
        return line;
    }

    /// The step from the last picture back to the first, over the largest other step.
    static double seamOf(const std::vector<Image>& pictures) {
        double largest = 0;
        for (std::size_t index = 1; index < pictures.size(); ++index)
            largest = std::max(largest, difference(pictures[index - 1], pictures[index]));
        return difference(pictures.back(), pictures.front()) / largest;
    }

    static double seamOf(BuiltinSprite sprite, bool rows) {
        const Image image = builtinSpriteImage(sprite);
        std::vector<Image> lines(image.width);
        for (int index = 0; index < image.width; ++index)
            lines[index] = lineOf(image, index, rows);
        return seamOf(lines);
    }

private slots:
    void eachCellIsGrayAndEndsInsideItsSquare() {
        for (int index = 0; index <= static_cast<int>(CracklingBolt); ++index) {
            const auto sprite = static_cast<BuiltinSprite>(index);
            const QByteArray which = QByteArray::number(index);
            const std::vector<Image> cells = cellsOf(sprite);
            const int last = cells[0].width - 1;
            QVERIFY2(difference(cells[0], Image(last + 1, last + 1)) > 0.02 * last * last, which);
            const bool tiles = sprite == Beam || sprite == Slash || sprite == Bolt;
            for (const Image& cell : cells) {
                const auto isGray = [](Rgba8 texel) { return (texel & 0xffffff) == (texel & 255) * 0x10101; };
                QVERIFY2(std::all_of(cell.pixels.begin(), cell.pixels.end(), isGray), which);
                for (int along = 0; along <= last && sprite != Square && sprite != Noise; ++along) {
                    QVERIFY2((cell.at(along, 0) | cell.at(along, last)) >> 24 < 8, which);
                    QVERIFY2(tiles || (cell.at(0, along) | cell.at(last, along)) >> 24 < 8, which);
                }
            }
        }
    }

    void stripsAndNoiseTileWithoutASeam() {
        for (const BuiltinSprite sprite : {Slash, Bolt, Noise})
            QCOMPARE_LE(seamOf(sprite, false), 1.0);
        QCOMPARE_LE(seamOf(Noise, true), 1.0);
    }

    void theFlameAndTheCoinLoop() {
        QCOMPARE_LE(seamOf(cellsOf(BurningFlame)), 1.0);
        QCOMPARE_LE(seamOf(cellsOf(SpinningCoin)), 1.0);
    }

    void noTwoFramesOfAFlipbookAreAlike() {
        for (const BuiltinSprite sprite : {Runes, BurningFlame, BillowingPuff, SpinningCoin, CracklingBolt}) {
            const std::vector<Image> cells = cellsOf(sprite);
            for (std::size_t frame = 0; frame < cells.size(); ++frame)
                for (std::size_t earlier = 0; earlier < frame; ++earlier)
                    QCOMPARE_GT(difference(cells[earlier], cells[frame]), 20.0);
        }
    }
};

DRIFTLESS_TEST(BuiltinSpritesTest)

} // namespace driftless

#include "builtin_sprites_test.moc"
