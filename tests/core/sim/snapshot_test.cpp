#include "core/parallel/instruction_sets.h"
#include "core/render/drawing_order.h"
#include "core/sim/look/look_values.h"
#include "core/sim/output/snapshot.h"
#include "core/sim/particles/launch.h"
#include "tests/support/playing.h"
#include "tests/support/random_effect.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

namespace driftless {

class SnapshotTest : public QObject {
    Q_OBJECT

    static Snapshot snapshotOf(const Simulation& simulation) {
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot);
        return snapshot;
    }

    static std::vector<Sprite> inOrder(const SpriteColumns& columns) {
        SpriteOrder order;
        std::vector<Sprite> sprites;
        for (const std::uint32_t index : order.of(columns))
            sprites.push_back(columns[index]);
        return sprites;
    }

    static std::vector<Vec2> centersOf(std::span<const StripVertex> strip) {
        std::vector<Vec2> centers;
        for (std::size_t index = 0; index < strip.size(); index += 2)
            centers.push_back(
                mix(Vec2{strip[index].x, strip[index].y}, Vec2{strip[index + 1].x, strip[index + 1].y}, 0.5));
        return centers;
    }

private slots:
    void cleanup() { useInstructionSet({}); }

    void everyInstructionSetMatchesTheDoubleState() {
        for (const std::string& set : availableInstructionSets()) {
            QVERIFY(useInstructionSet(set));
            std::size_t compared = 0;
            for (std::uint64_t seed = 0; seed < 40; ++seed) {
                Effect effect = randomEffect(seed);
                for (Emitter& emitter : effect.emitters) {
                    emitter.look.blend = Blend::Normal;
                    emitter.look.order = DrawOrder::NewestOnTop;
                }
                const Simulation simulation = playedTo(effect, 0.9);
                Snapshot snapshot;
                simulation.takeSnapshot(snapshot);
                for (const Layer& layer : snapshot.layers) {
                    if (layer.emitter < 0 || effect.emitters[layer.emitter].body || layer.sprites.count == 0)
                        continue;
                    const std::vector<ParticleState> particles = simulation.particles(layer.emitter);
                    const std::vector<Sprite> sprites = inOrder(layer.sprites);
                    QCOMPARE(sprites.size(), particles.size());
                    for (std::size_t index = 0; index < sprites.size(); ++index, ++compared)
                        QVERIFY(
                            isNear({sprites[index].x, sprites[index].y}, particles[index].position, 1e-5));
                }
            }
            QVERIFY(compared > 300);
        }
    }

    void everyInstructionSetMatchesThePlainLook() {
        for (const std::string& set : availableInstructionSets()) {
            QVERIFY(useInstructionSet(set));
            for (std::uint64_t seed = 0; seed < 40; ++seed) {
                Effect effect = effectWith(
                    "'emitters': [{'seed': 7, 'lifetime': {'min': 1, 'max': 2}, 'emission': {'rate': 45}, "
                    "'motion': {'speed': 2, 'spread': 360, 'acceleration': [0, -3]}}]");
                Look& look = effect.emitters[0].look = randomEffect(seed).emitters[0].look;
                look.blend = Blend::Normal;
                look.order = DrawOrder::NewestOnTop;
                look.align = Alignment::Velocity;
                const Simulation simulation = playedTo(effect, 1.5);
                const std::vector<ParticleState> particles = simulation.particles(0);
                const std::vector<Sprite> sprites = inOrder(snapshotOf(simulation).layers.back().sprites);
                for (std::size_t index = 0; index < particles.size(); ++index) {
                    const ParticleState& p = particles[index];
                    const std::uint32_t key = lookKeyOf(
                        subkey(subkey(sourceKey(subkey(scrambled(1), 7), RequestSource::Rate), p.id), 0));
                    const double life = p.age / p.lifetime;
                    const double width = lifeValueAt(look.size, LookChannel::Size, key, life);
                    const Sprite sprite = sprites.at(index);
                    QVERIFY(isNear(sprite.width, width + look.stretch * length(p.velocity), 1e-5));
                    QVERIFY(isNear(sprite.height,
                                   look.height ? lifeValueAt(*look.height, LookChannel::Height, key, life)
                                               : width,
                                   1e-5));
                    const double degrees = lifeValueAt(look.rotation, LookChannel::Rotation, key, life) +
                                           look.spin.at(lookDraw(key, LookChannel::Spin)) * p.age +
                                           degreesOf(p.velocity);
                    QVERIFY(
                        isNear(directionOf(sprite.rotation / radiansPerDegree), directionOf(degrees), 1e-4));
                    const Rgba8 color =
                        packed(colorAt(look, key, life) *
                               Color{1, 1, 1, lifeValueAt(look.opacity, LookChannel::Opacity, key, life)});
                    for (const int shift : {0, 8, 16, 24})
                        QVERIFY(std::abs(static_cast<int>(sprite.color >> shift & 255) -
                                         static_cast<int>(color >> shift & 255)) <= 1);
                }
            }
        }
    }

    void aSizeDrawnBelowZeroGrowsFromZero() {
        const Snapshot snapshot = snapshotOf(
            playedTo(effectWith("'emitters': [{'lifetime': 1, 'emission': {'bursts': [{'count': 200}]}, "
                                "'look': {'size': {'start': {'min': -9, 'max': 1}, 'end': 2}}}]"),
                     0.25));
        const std::span<const float> widths = snapshot.layers.back().sprites.width.first(200);
        QCOMPARE(*std::min_element(widths.begin(), widths.end()), 0.5F);
        QVERIFY(*std::max_element(widths.begin(), widths.end()) > 1);
    }

    void theTenthHourIsAsExactAsTheFirst() {
        Simulation simulation(
            compile(effectWith("'emitters': [{'lifetime': 2, 'emission': {'rate': 97}, 'motion': {'speed': "
                               "10, 'spread': 360, 'drag': {'min': 0, 'max': 9}}}]")));
        simulation.seek(nanosOf(36'000.123));
        const std::vector<ParticleState> particles = simulation.particles(0);
        const std::vector<Sprite> sprites = inOrder(snapshotOf(simulation).layers[0].sprites);
        QCOMPARE(sprites.size(), 194U);
        for (std::size_t index = 0; index < sprites.size(); ++index)
            QVERIFY(isNear({sprites[index].x, sprites[index].y}, particles[index].position, 1e-5));
    }

    void flipbooksNeverPassTheirLastFrame() {
        const auto frameAt = [](const std::string& options, double seconds) {
            const Effect effect = oneParticleWith(
                "'lifetime': 1, 'look': {'flipbook': {'columns': 4, 'rows': 2, 'frames': 6, " + options +
                "}}");
            return snapshotOf(playedTo(effect, seconds)).layers[0].sprites.frame[0];
        };
        QCOMPARE(frameAt("'mode': 'life'", 0.51), 3U);
        QCOMPARE(frameAt("'mode': 'life'", 1 - 1e-9), 5U);
        QCOMPARE(frameAt("'mode': 'frameRate', 'frameRate': 10", 0.85), 5U);
        QCOMPARE(frameAt("'mode': 'frameRate', 'frameRate': 10, 'loop': true", 0.85), 2U);
        QCOMPARE(frameAt("'mode': 'random'", 0.1), frameAt("'mode': 'random'", 0.9));
    }

    void eachParticleKeepsToOneAnimation() {
        const Effect effect =
            effectWith("'emitters': [{'lifetime': 1, 'emission': {'bursts': [{'count': 90}]}, 'look': "
                       "{'flipbook': {'columns': 4, 'rows': 4, 'frames': 14, 'animations': 3}}}]");
        const Snapshot early = snapshotOf(playedTo(effect, 0.1));
        const Snapshot late = snapshotOf(playedTo(effect, 0.9));
        std::set<std::uint32_t> firstFrames;
        for (std::size_t index = 0; index < 90; ++index) {
            firstFrames.insert(early.layers[0].sprites.frame[index]);
            QCOMPARE(late.layers[0].sprites.frame[index], early.layers[0].sprites.frame[index] + 3);
        }
        QVERIFY((firstFrames == std::set<std::uint32_t>{0, 4, 8}));
    }

    void aColorThatOvershootsStaysAtItsLimit() {
        const auto fullRedsWith = [](const std::string& overshoot) {
            const Snapshot snapshot =
                snapshotOf(playedTo(effectWith("'emitters': [{'lifetime': 1, 'emission': {'bursts': "
                                               "[{'count': 1000}]}, 'look': {'color': "
                                               "[[0, [1, 0, 0]], [1, [0, 0, 0]]], 'colorVariance': {'start': "
                                               "[1, 0, 0, 0], 'overshoot': " +
                                               overshoot + "}}}]"),
                                    0.2));
            const std::span<const Rgba8> colors = snapshot.layers[0].sprites.color.first(1000);
            return std::count_if(colors.begin(), colors.end(),
                                 [](Rgba8 color) { return (color & 255) == 255; });
        };
        QCOMPARE(fullRedsWith("false"), 0);
        // Those that start above 1.25, of the ones from 0 to 2.
        QVERIFY(std::abs(fullRedsWith("true") - 375) < 50);
    }

    void aTrailLiesOnTheRealPathAndBendsAtABounce() {
        for (const char* ticks : {"", ", 'maxSpeed': 99"}) {
            const Effect effect = oneParticleWith(
                std::string(
                    "'position': [0, 1.03], 'motion': {'speed': 1.4142135623730951, 'direction': -45") +
                    ticks +
                    "}, 'collision': {'response': 'bounce', 'restitution': 1}, 'look': {'trail': {'length': "
                    "1, 'segments': 4}}",
                "'colliders': [{'type': 'plane'}]");
            const std::vector<Vec2> points =
                centersOf(snapshotOf(playedTo(effect, 1.5, 0.1)).layers[0].strips[0]);
            QCOMPARE(points.size(), 6U);
            for (const Vec2 point : points)
                QVERIFY(isNear(point.y, std::abs(point.x - 1.03), 1e-5));
            QVERIFY(isNear(points.front().x, 1.5, 1e-5) && isNear(points[2], {1.03, 0}, 1e-5) &&
                    isNear(points.back().x, 0.5, 1e-5));
        }
    }

    void aRibbonRunsFromTheNewestAndBreaksAtAJump() {
        const Snapshot snapshot = snapshotOf(
            playedTo(effectWith("'emitters': [{'lifetime': 9, 'path': [[0, 0, 0], [1, 1, 0], [1, 50, 0], [2, "
                                "51, 0]], 'emission': {'rate': 4}, 'look': {'ribbon': {}}}]"),
                     2));
        const Strips& strips = snapshot.layers[0].strips;
        QCOMPARE(strips.count, 2U);
        QVERIFY(isNear(centersOf(strips[0]).front(), {1, 0}, 1e-6) &&
                isNear(centersOf(strips[0]).back(), {0.25, 0}, 1e-6));
        QVERIFY(isNear(centersOf(strips[1]).front(), {51, 0}, 1e-6));
    }
};

DRIFTLESS_TEST(SnapshotTest)

} // namespace driftless

#include "snapshot_test.moc"
