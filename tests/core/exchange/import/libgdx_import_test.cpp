#include "core/sim/simulation.h"
#include "tests/support/effect_text.h"
#include "tests/support/foreign_files.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

namespace driftless {

class LibgdxImportTest : public QObject {
    Q_OBJECT

    using Changes = std::vector<std::pair<std::string, std::string>>;

    static std::string sample(const Changes& changes = {}) { return foreignSample("embers.p", changes); }

    static std::int64_t requestedBy(const Effect& effect, std::size_t emitter, double seconds) {
        Simulation simulation(compile(effect));
        simulation.advance(seconds);
        return simulation.counters(emitter).requested;
    }

private slots:
    void readsAllFourLayouts() {
        const Effect newest = importBytes(sample()).value().effect;
        Changes changes;
        for (const Changes& older :
             std::vector<Changes>{{{"independent: false\n", ""}, {"independent: false\n", ""}},
                                  {{"X Scale", "Scale"},
                                   {"- Y Scale -\nactive: false\n", ""},
                                   {"spriteMode: single\n", ""},
                                   {"Paths", "Path"}},
                                  {{"premultipliedAlpha: false\n", ""}}}) {
            changes.insert(changes.end(), older.begin(), older.end());
            const Result<ImportedEffect> imported = importBytes(sample(changes));
            QCOMPARE(outcomeOf(imported), "");
            QVERIFY(imported->effect == newest);
        }
    }

    void aOneShotMakesItsRateAndOneMore() {
        const Effect effect = importBytes(sample()).value().effect;
        QVERIFY(!effect.loop);
        QCOMPARE(requestedBy(effect, 0, 10), 21);
    }

    void emittersKeepTheirOwnCyclesAndGetUniqueNames() {
        const std::pair<std::string, std::string> continuous{"continuous: false", "continuous: true"};
        const auto delayed = [&](const std::string& millis) {
            return sample(
                {continuous, {"active: false", "active: true\nlowMin: " + millis + "\nlowMax: " + millis}});
        };
        const Effect effect =
            importBytes(delayed("500") + "\n\n" + delayed("1000") + "\n\n" + sample({continuous}))
                .value()
                .effect;
        QCOMPARE(effect.duration, 6.0);
        QCOMPARE(effect.emitters[1].name, "Embers 2");
        QCOMPARE(requestedBy(effect, 0, 1.9), 20);
        QCOMPARE(requestedBy(effect, 0, 6.4), 80);
        QCOMPARE(requestedBy(effect, 1, 6.9), 60);
        QCOMPARE(requestedBy(effect, 2, 6.01), 120);
    }

    void aOneShotBesideAContinuousEmitterPlaysOnce() {
        const Effect effect =
            importBytes(sample() + "\n\n" + sample({{"continuous: false", "continuous: true"}}))
                .value()
                .effect;
        QCOMPARE(requestedBy(effect, 0, 30.01), 21);
        QCOMPARE(requestedBy(effect, 1, 30.01), 600);
    }

    void aCycleSharesOneLifeUnlessItIsIndependent() {
        const auto livesOf = [](const std::string& independent) {
            Simulation simulation(
                compile(importBytes(sample({{"highMin: 2000", "highMin: 1500"},
                                            {"independent: false", "independent: " + independent}}))
                            .value()
                            .effect));
            simulation.advance(1);
            std::set<double> lives;
            for (const ParticleState& particle : simulation.particles(0))
                lives.insert(particle.lifetime);
            return lives.size();
        };
        QCOMPARE(livesOf("false"), 1U);
        QCOMPARE(livesOf("true"), 21U);
    }

    void theLeastCountIsKeptAlive() {
        QCOMPARE(requestedBy(importBytes(sample({{"min: 0", "min: 15"}}))->effect, 0, 0), 15);
    }

    void convertsShapes() {
        const auto shapeOf = [](const std::string& shape) {
            const std::string none = " -\nlowMin: 0.0\nlowMax: 0.0\nhighMin: 0.0\nhighMax: 0.0";
            const std::string some = " -\nlowMin: 0.0\nlowMax: 0.0\nhighMin: ";
            return importBytes(sample({{"shape: point", "shape: " + shape},
                                       {"Width" + none, "Width" + some + "200\nhighMax: 200"},
                                       {"Height" + none, "Height" + some + "50\nhighMax: 50"}}))
                .value()
                .effect.emitters[0]
                .shape;
        };
        QCOMPARE(shapeOf("line").to, (Vec2{2, 0.5}));
        QCOMPARE(shapeOf("square").size, (Vec2{2, 0.5}));
        QCOMPARE(shapeOf("ellipse\nedges: false\nside: both").heightRatio, 0.25);
        QCOMPARE(shapeOf("ellipse\nedges: true\nside: top").arcStart, -179.0);
    }

    void severalImagesMakeAFlipbookOfOneWidth() {
        const Result<ImportedEffect> imported =
            importBytes(sample({{"single", "animated"}, {"ember.png", "a.tga\n\\\\host\\art\\B.PNG\nc"}}), {},
                        {{"a.png", pngOfSize(8, 8)}, {"b.png", pngOfSize(4, 8)}, {"c.png", pngOfSize(8, 2)}});
        QCOMPARE(outcomeOf(imported), "");
        const Look& look = imported->effect.emitters[0].look;
        QVERIFY(look.flipbook == (Flipbook{2, 2, 3, FlipbookMode::Life}));
        QCOMPARE(look.aspect, 2.0);
    }

    void namesWhatItDropsOrCannotRead() {
        VERIFY_MENTIONS(outcomeOf(importBytes(sample({{"behind: false", "behind: true\nglow: 3"}}))),
                        R"(unknown key "glow")");
        VERIFY_MENTIONS(outcomeOf(importBytes(sample({{"max: 40", "max: lots"}}))),
                        R"(line 9: error: "Embers" Count max: Must be a number)");
        VERIFY_MENTIONS(outcomeOf(importBytes(sample({{"scalingCount: 1", "scalingCount: 2e9"}}))),
                        "scaling1: This key is missing");
    }
};

DRIFTLESS_TEST(LibgdxImportTest)

} // namespace driftless

#include "libgdx_import_test.moc"
