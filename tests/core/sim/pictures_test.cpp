#include "core/effect/textures.h"
#include "core/effect/validate.h"
#include "core/exchange/export/frames.h"
#include "core/sim/output/snapshot.h"
#include "tests/support/playing.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <map>

namespace driftless {

class PicturesTest : public QObject {
    Q_OBJECT

    using Cells = QList<int>;

    static Snapshot snapshotAt(const Effect& effect, double seconds) {
        Snapshot snapshot;
        playedTo(effect, seconds).takeSnapshot(snapshot);
        return snapshot;
    }

    /// A burst whose particles can be told apart by their x.
    static Effect crowdWith(const std::string& look) {
        return effectWith("'emitters': [{'lifetime': 1, 'capacity': 1200, 'emission': {'bursts': [{'count': "
                          "1200}]}, 'shape': {'type': 'disc', 'radius': 9}, 'look': {" +
                          look + "}}]");
    }

    /// The only particle's, or -1.
    static int cellIn(const Snapshot& snapshot) {
        const SpriteColumns& sprites = snapshot.layers[0].sprites;
        return sprites.count == 1 ? static_cast<int>(sprites.frame[0]) : -1;
    }

    static Cells inTurn(int first, int count) {
        Cells cells;
        for (int step = 0; step < count; ++step)
            cells << (first + step) % 16;
        return cells;
    }

    static Effect sixteenCellsAt(double rate, double birth, const std::string& options) {
        Effect effect = oneParticleWith("'look': {'flipbook': {'columns': 16, " + options + "}}");
        effect.duration = birth + 1;
        effect.emitters[0].lifetime = 16 / rate;
        effect.emitters[0].emission.bursts[0].time = birth;
        effect.emitters[0].look.flipbook->frameRate = rate;
        return effect;
    }

    static Cells exportedCells(Effect effect, double rate, double start, int frames) {
        effect.exportSettings = {.start = start, .length = frames / rate, .frames = frames};
        Cells cells;
        playMoments(effect, *planExport(effect), serialExecutor(), {},
                    [&](const Snapshot& snapshot, std::int64_t, bool) {
                        cells << cellIn(snapshot);
                        return true;
                    });
        return cells;
    }

    static constexpr std::array rates{7.0, 12.0, 24.0, 25.0, 29.97, 30.0, 50.0, 60.0, 144.0};

private slots:
    void anExportAtTheFlipbooksRateShowsEachCellOnce() {
        for (const double rate : rates) {
            for (const std::string mode : {"'mode': 'frameRate'", "'mode': 'life'"}) {
                for (int late = 0; late < 9; ++late)
                    QCOMPARE(exportedCells(sixteenCellsAt(rate, late / rate, mode), rate, 0, late + 17),
                             Cells(late, -1) + inTurn(0, 16) + Cells{-1});
                QCOMPARE(exportedCells(sixteenCellsAt(rate, 20002 / rate, mode), rate, 20000 / rate, 18),
                         Cells(2, -1) + inTurn(0, 16));
            }
        }
    }

    void aLoopKeepsItsStepForDays() {
        for (const double rate : rates) {
            Effect effect = sixteenCellsAt(rate, 0, "'mode': 'frameRate', 'loop': true, 'randomStart': true");
            effect.emitters[0].lifetime = endless;
            const int first = cellIn(snapshotAt(effect, 0));
            Simulation simulation(compile(effect));
            Snapshot snapshot;
            Cells cells;
            for (int frame = 0; frame < 40; ++frame) {
                simulation.advanceTo(nanosOf((16e5 + frame) / rate));
                simulation.takeSnapshot(snapshot);
                cells << cellIn(snapshot);
            }
            QCOMPARE(cells, inTurn(first, 40));
        }
    }

    void aGameThatStepsAtTheFlipbooksRateShowsEachCellOnce() {
        for (const double rate : rates) {
            for (const double step : {1 / rate, double{static_cast<float>(1 / rate)}}) {
                Effect effect = sixteenCellsAt(rate, 0, "'mode': 'frameRate', 'loop': true");
                effect.emitters[0].lifetime = endless;
                Simulation simulation(compile(effect));
                Snapshot snapshot;
                for (int frame = 1; frame < 3000; ++frame) {
                    simulation.advance(step);
                    simulation.takeSnapshot(snapshot);
                    QCOMPARE(cellIn(snapshot), frame % 16);
                }
            }
        }
    }

    void aCellDoesNotComeEarly() {
        QCOMPARE(cellIn(snapshotAt(sixteenCellsAt(30, 0, "'mode': 'frameRate'"), 2.999 / 30)), 2);
    }

    void framesBlendIntoTheNextButNotPastTheEnd() {
        const auto blendAt = [](const std::string& options, double frames) {
            const Snapshot snapshot =
                snapshotAt(sixteenCellsAt(30, 0, "'blendFrames': true, " + options), frames / 30);
            const SpriteColumns& sprites = snapshot.layers[0].sprites;
            return sprites.hasFrameBlend
                       ? Cells{static_cast<int>(sprites.frame[0]), static_cast<int>(sprites.nextFrame[0]),
                               qRound(100 * sprites.frameBlend[0])}
                       : Cells();
        };
        QCOMPARE(blendAt("'mode': 'life'", 3.25), (Cells{3, 4, 25}));
        QCOMPARE(blendAt("'mode': 'life'", 15.5), (Cells{15, 15, 50}));
        QCOMPARE(blendAt("'mode': 'frameRate', 'frames': 5, 'loop': true", 9.75), (Cells{4, 0, 75}));
        QCOMPARE(blendAt("'mode': 'random'", 3.25), Cells());
    }

    void builtInFlipbooksPlayByThemselves() {
        const auto cellOf = [](const std::string& look, double seconds) {
            return cellIn(snapshotAt(oneParticleWith("'lifetime': 1, 'look': {" + look + "}"), seconds));
        };
        QCOMPARE(cellOf("'sprite': 'spinningCoin'", 0.51), 8);
        QCOMPARE(cellOf("'sprite': 'spinningCoin', 'flipbook': {'frames': 8}", 0.51), 4);
        QCOMPARE(cellOf("'sprite': 'spinningCoin', 'flipbook': {'columns': 2, 'mode': 'frameRate', "
                        "'frameRate': 40, 'loop': true}",
                        0.51),
                 4);
        QCOMPARE(cellOf("'sprite': 'runes'", 0.1), cellOf("'sprite': 'runes'", 0.9));

        const Snapshot runes = snapshotAt(crowdWith("'sprite': 'runes'"), 0.1);
        const SpriteColumns& sprites = runes.layers[0].sprites;
        QCOMPARE(sprites.frameColumns, 4U);
        QCOMPARE(sprites.frameRows, 4U);
        QCOMPARE(QSet(sprites.frame.data(), sprites.frame.data() + sprites.count).size(), 16);

        Effect tooMany = crowdWith("'sprite': 'runes'");
        tooMany.emitters[0].look.flipbook = {.frames = 17};
        QCOMPARE(validate(tooMany).at(0).path, "emitters[0].look.flipbook.frames");
    }

    void flipsHaveTheirChancesAndAreIndependent() {
        const Snapshot snapshot = snapshotAt(crowdWith("'flipChance': [0.5, 0.25], 'aspect': 2"), 0.1);
        std::map<std::pair<float, float>, int> counts;
        for (std::size_t index = 0; index < 1200; ++index)
            ++counts[{snapshot.layers[0].sprites[index].width, snapshot.layers[0].sprites[index].height}];
        QCOMPARE(counts.size(), 4U);
        for (const auto& [size, count] : counts)
            QCOMPARE_LT(std::abs(count - (size.second == -0.2F ? 150 : 450)), 50);
    }

    void eachParticleKeepsOneOfThePictures() {
        const std::string look = "'size': {'start': {'min': 1, 'max': 2}}, 'spin': {'min': 0, 'max': 90}";
        const Effect effect =
            crowdWith(look + ", 'otherPictures': [{'sprite': 'spinningCoin'}, {'texture': 'a.png'}], "
                             "'flipbook': {'columns': 2}");
        const Snapshot early = snapshotAt(effect, 0.1);
        const Snapshot late = snapshotAt(effect, 0.6);
        const Snapshot single = snapshotAt(crowdWith(look), 0.6);
        std::map<std::uint32_t, Sprite> byRank;
        for (std::size_t index = 0; index < 1200; ++index)
            byRank[single.layers[0].sprites.rank[index]] = single.layers[0].sprites[index];

        const std::array<TextureSource, 3> textures{{{}, {BuiltinSprite::SpinningCoin}, {.path = "a.png"}}};
        QCOMPARE(late.layers.size(), 3U);
        QCOMPARE(late.spriteCount(), 1200U);
        for (std::size_t picture = 0; picture < 3; ++picture) {
            const SpriteColumns& sprites = late.layers[picture].sprites;
            QVERIFY(texturesOf(effect).at(late.layers[picture].material.texture) == textures[picture]);
            QCOMPARE(sprites.frameColumns, (std::array{1U, 4U, 2U}[picture]));
            QCOMPARE_LT(std::abs(static_cast<int>(sprites.count) - 400), 50);
            for (std::size_t index = 0; index < sprites.count; ++index) {
                QCOMPARE(sprites.rank[index], early.layers[picture].sprites.rank[index]);
                QCOMPARE(sprites.hasFrame ? sprites.frame[index] : 0, (std::array{0U, 9U, 1U}[picture]));
                const Sprite& alone = byRank.at(sprites.rank[index]);
                QCOMPARE(sprites[index].x, alone.x);
                QCOMPARE(sprites[index].width, alone.width);
                QCOMPARE(sprites[index].rotation, alone.rotation);
            }
        }
    }

    void aBuiltInFlipbookLoopsOnTrailsAndRibbons() {
        const Effect effect = effectWith(
            "'emitters': [{'lifetime': 9, 'emission': {'bursts': [{'count': 2}]}, 'motion': {'speed': 1, "
            "'spread': 90}, 'look': {'trail': {'sprite': 'cracklingBolt'}, 'ribbon': {'sprite': "
            "'cracklingBolt'}}}], 'duration': 9");
        for (const std::size_t layer : {0, 1}) {
            const auto cellAt = [&](int frame) {
                const Snapshot snapshot = snapshotAt(effect, frame / 15.0);
                const Strips& strips = snapshot.layers[layer].strips;
                return strips.hasFrame && strips.frameRows == 4 ? static_cast<int>(strips.frame[0]) : -1;
            };
            Cells cells;
            for (int frame = 1; frame <= 20; ++frame)
                cells << cellAt(frame);
            QCOMPARE(cells, inTurn(cells.first(), 20));
        }
    }

    void arcsPickPicturesAndPlayThem() {
        const Snapshot snapshot =
            snapshotAt(crowdWith("'arc': {}, 'otherPictures': [{'sprite': 'cracklingBolt'}]"), 0.51);
        const Strips& bolts = snapshot.layers.at(1).strips;
        QCOMPARE(snapshot.layers[0].strips.count + bolts.count, 1200U);
        QCOMPARE_GT(bolts.count, 500U);
        QVERIFY(!snapshot.layers[0].strips.hasFrame);
        QCOMPARE(bolts.frameColumns, 4U);
        QCOMPARE(bolts.frame[bolts.count - 1], 8U);
    }

    void bodiesPickPicturesAndFlipToo() {
        const Snapshot snapshot = snapshotAt(
            effectWith("'gravity': {}, 'emitters': [{'body': {}, 'emission': {'bursts': [{'count': 30}]}, "
                       "'shape': {'type': 'disc', 'radius': 900}, 'look': {'flipChance': [1, 0], "
                       "'otherPictures': [{'sprite': 'runes'}]}}]"),
            0.01);
        const SpriteColumns& runes = snapshot.layers.at(3).sprites;
        QCOMPARE(snapshot.layers[2].sprites.count + runes.count, 30U);
        QCOMPARE_GT(runes.count, 5U);
        QCOMPARE(runes.frameColumns, 4U);
        QCOMPARE_LT(runes[0].width, 0);
        QCOMPARE(runes[0].height, -runes[0].width);
    }
};

DRIFTLESS_TEST(PicturesTest)

} // namespace driftless

#include "pictures_test.moc"
