#include "core/effect/tables/tables.h"
#include "core/exchange/image/grid_guess.h"
#include "core/render/builtin_sprites.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class GridGuessTest : public QObject {
    Q_OBJECT

    /// Such as "4x2", "4x2/7" for 7 frames, and "4x2?" if it is not sure.
    static QString guessed(const Image& image, std::string_view name = "image") {
        const std::optional<GridGuess> guess = guessGrid(image, name);
        if (!guess)
            return {};
        return QString("%1x%2").arg(guess->grid.columns).arg(guess->grid.rows) +
               (guess->frames ? '/' + QString::number(*guess->frames) : QString()) +
               (guess->isSure ? "" : "?");
    }

    /// A disc that grows from frame to frame. Its radius is in half cells.
    static Image discs(CellGrid grid, int cell, int frames, Range radius, Rgba8 background = 0) {
        Image image(grid.columns * cell, grid.rows * cell, background);
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                const int frame = y / cell * grid.columns + x / cell;
                const double reach = length(Vec2{x % cell + 0.5, y % cell + 0.5} * (2.0 / cell) - Vec2{1, 1});
                if (frame < frames && reach < radius.at(1.0 * frame / frames))
                    image.at(x, y) = 0xFF40A0FF;
            }
        }
        return image;
    }

private slots:
    void aNameGivesTheGridOrTheCell() {
        QCOMPARE(guessed(Image(512, 512), "smoke_4x4"), "4x4");
        QCOMPARE(guessed(Image(1024, 512), "Explosion-8X4-final"), "8x4");
        QCOMPARE(guessed(Image(1024, 1024), "fx2_1024x1024_5x5"), "5x5");
        QCOMPARE(guessed(Image(256, 32), "coin_32x32"), "8x1");
        QCOMPARE(guessed(Image(96, 16), "16x16 spark"), "6x1");
        QCOMPARE(guessed(Image(32, 32), "tiny4x4"), "4x4");
        QCOMPARE(guessed(Image(140, 30), "fire_strip7"), "7x1");
        for (const char* name :
             {"glow_128x128", "glow@2x", "x", "0x0", "box_256x256", "9999999999x2", "a1x1"})
            QCOMPARE(guessed(Image(128, 128), name), "");
    }

    void guttersGiveTheGrid() {
        for (const CellGrid grid : {CellGrid{4, 4}, {5, 3}, {8, 1}, {1, 6}, {2, 2}, {7, 7}, {12, 2}})
            for (const Rgba8 background : {0U, 0xFF000000U, 0xFFFF00FFU})
                for (const Range radius : {Range{0.1, 0.95}, Range{0.15, 0.3}})
                    QCOMPARE(guessed(discs(grid, 30, 99, radius, background)),
                             QString("%1x%2").arg(grid.columns).arg(grid.rows));
        QCOMPARE(guessed(discs({4, 3}, 30, 10, {0.3, 0.9})), "4x3/10");
    }

    void framesThatTouchAreFoundButNotTrusted() {
        QCOMPARE(guessed(discs({6, 4}, 32, 24, {1.03, 1.15})), "6x4?");
        QCOMPARE(guessed(Image(96, 32, 0xFFFFFFFF)), "3x1?");
    }

    void theBuiltInSpritesAreToldApart() {
        for (std::size_t index = 0; index < spriteChoices().size(); ++index) {
            const auto sprite = static_cast<BuiltinSprite>(index);
            const std::optional<GridGuess> guess = guessGrid(builtinSpriteImage(sprite), "image");
            QVERIFY2((guess && guess->isSure ? guess->grid : CellGrid{}) == gridOf(sprite),
                     std::string(spriteChoices()[index].key).c_str());
        }
    }
};

DRIFTLESS_TEST(GridGuessTest)

} // namespace driftless

#include "grid_guess_test.moc"
