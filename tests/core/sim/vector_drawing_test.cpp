// The vector code between a state and its vertices must give the bits of the plain code.

#include "core/math/angle.h"
#include "core/parallel/instruction_sets.h"
#include "core/render/plain/turn_kernel.h"
#include "core/render/triangles.h"
#include "core/sim/look/strip_builder.h"
#include "tests/support/dice.h"
#include "tests/support/playing.h"
#include "tests/support/random_effect.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <numeric>

namespace driftless {

class VectorDrawingTest : public QObject {
    Q_OBJECT

    template <typename Item>
    static QByteArray bytesOf(std::span<Item> items) {
        return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size_bytes())};
    }

    /// Its particles have a motion clock, and some of an orbit, steering and added velocity.
    static Effect curvingEffect(Dice& dice) {
        Effect effect =
            effectWith("'emitters': [{'lifetime': {'min': 0.6, 'max': 2}, 'emission': {'rate': 40}, "
                       "'motion': {'speed': {'min': 1, 'max': 3}, 'spread': 360, 'acceleration': [0, -3]}}]");
        Emitter& emitter = effect.emitters[0];
        emitter.look.blend = Blend::Normal;
        emitter.look.order = DrawOrder::NewestOnTop;
        Motion& motion = emitter.motion;
        motion.drag = dice.oneIn(3) ? Range(0) : dice.range(0, 4);
        motion.speedOverLife = dice.oneIn(2) ? Curve::constant(1.5) : dice.curve(0.2, 2);
        if (dice.oneIn(2))
            motion.orbit = Orbit{dice.range(-400, 400)};
        if (dice.oneIn(2))
            motion.steering =
                Steering{dice.range(-900, 900), dice.oneIn(2) ? Curve::line(0, 1) : dice.curve(-1, 1)};
        if (dice.oneIn(2))
            motion.addedVelocity = AddedVelocity{dice.range(-1, 1), dice.curve(-1, 1), 0, dice.curve(0, 1)};
        return effect;
    }

    /// Smooth or with corners, repeated points and tight turns; now and then longer than a block.
    static std::vector<Vec2> randomLine(Dice& dice) {
        const bool isRough = dice.oneIn(3);
        std::vector<Vec2> points(dice.oneIn(12) ? 700 : dice.below(20));
        Vec2 point = dice.point(5);
        double degrees = dice.between(0, 360);
        for (Vec2& next : points) {
            degrees += isRough && dice.oneIn(4) ? dice.between(-180, 180) : dice.between(-5, 5);
            point += directionOf(degrees) * (isRough && dice.oneIn(5) ? 0 : dice.between(0.1, 0.3));
            next = point;
        }
        return points;
    }

private slots:
    void cleanup() { useInstructionSet({}); }

    void curvingParticlesAreWhereTheirStateIs() {
        for (const std::string& set : availableInstructionSets()) {
            QVERIFY(useInstructionSet(set));
            for (std::uint64_t seed = 0; seed < 60; ++seed) {
                Dice dice(seed);
                const Simulation simulation = playedTo(curvingEffect(dice), 1.7);
                Snapshot snapshot;
                simulation.takeSnapshot(snapshot);
                const SpriteColumns& sprites = snapshot.layers.back().sprites;
                const std::vector<ParticleState> particles = simulation.particles(0);
                QVERIFY(particles.size() > 20);
                SpriteOrder order;
                std::vector<float> drawn;
                std::vector<float> stated;
                for (const std::uint32_t index : order.of(sprites))
                    drawn.insert(drawn.end(), {sprites.x[index], sprites.y[index]});
                for (const ParticleState& particle : particles)
                    stated.insert(stated.end(), {static_cast<float>(particle.position.x),
                                                 static_cast<float>(particle.position.y)});
                QCOMPARE(bytesOf(std::span(drawn)), bytesOf(std::span(stated)));
            }
        }
    }

    void blocksOfStripsMatchThoseMadeJointByJoint() {
        for (const std::string& set : availableInstructionSets()) {
            QVERIFY(useInstructionSet(set));
            for (std::uint64_t seed = 0; seed < 30; ++seed) {
                Dice dice(seed);
                const StripLook look{dice.between(0.01, 0.5), dice.curve(0, 1), dice.gradient(),
                                     !dice.oneIn(3)};
                const StripProgram program(look, Filter::Linear, {});
                const Color tint = dice.color();
                std::array<Layer, 2> layers;
                if (dice.oneIn(2))
                    layers[0].shading = layers[1].shading = Shading{.margin = {0, 0.3F}};
                const StripRoom room{40, 40 * 700, 700};
                StripBuilder builder(layers[0], room, StripPaint{program, tint});
                JointedStrip plain(layers[1], room);
                for (std::size_t strip = 0; strip < room.strips; ++strip) {
                    const std::vector<Vec2> points = randomLine(dice);
                    const auto tileLength = dice.oneIn(3) ? std::optional(0.7) : std::nullopt;
                    const double scale = dice.between(-2, 2);
                    builder.begin(points.size(), tileLength);
                    for (std::size_t index = 0; index < points.size(); ++index) {
                        const double along = static_cast<double>(index) /
                                             std::max(1.0, static_cast<double>(points.size()) - 1);
                        const Rgba8 color = packed(dice.color());
                        const ShadeValues shade{static_cast<float>(along)};
                        builder.add(points[index], along, scale, color);
                        builder.shade(shade);
                        plain.add(
                            {static_cast<float>(points[index].x), static_cast<float>(points[index].y)}, along,
                            look.width * look.widthAlong.at(along) * scale,
                            packed((look.inheritColor ? unpacked(color) : tint) * look.colorAlong.at(along)),
                            shade);
                    }
                    plain.finish(tileLength);
                }
                builder.finish();
                const Strips& quick = layers[0].strips;
                const Strips& slow = layers[1].strips;
                QVERIFY(slow.count > 25);
                QCOMPARE(bytesOf(quick.ends.first(quick.count)), bytesOf(slow.ends.first(slow.count)));
                QCOMPARE(bytesOf(quick.vertices.first(quick.vertexCount())),
                         bytesOf(slow.vertices.first(slow.vertexCount())));
                const std::size_t shades = slow.hasShade ? slow.vertexCount() / 2 : 0;
                QCOMPARE(bytesOf(quick.shade.first(shades)), bytesOf(slow.shade.first(shades)));
            }
        }
    }

    void turnsMatchThePlainDirection() {
        constexpr std::size_t count = 2000;
        Buffer<float> radians(count);
        Dice dice(1);
        for (std::size_t index = 2; index < count; ++index)
            radians[index] = static_cast<float>(dice.between(-1, 1) * (dice.oneIn(50)  ? 1e9
                                                                       : dice.oneIn(2) ? 1e3
                                                                                       : 7));
        radians[1] = -0.0F;
        std::array plain{Buffer<float>(count), Buffer<float>(count)};
        for (std::size_t index = 0; index < count; ++index) {
            plain[0][index] = static_cast<float>(directionOfRadians(radians[index]).x);
            plain[1][index] = static_cast<float>(directionOfRadians(radians[index]).y);
        }
        for (const std::string& set : availableInstructionSets()) {
            QVERIFY(useInstructionSet(set));
            std::array found{Buffer<float>(count), Buffer<float>(count)};
            findTurns(radians.data(), count, found[0].data(), found[1].data());
            QCOMPARE(bytesOf(found[0].first(count)), bytesOf(plain[0].first(count)));
            QCOMPARE(bytesOf(found[1].first(count)), bytesOf(plain[1].first(count)));
        }
    }

    void ranksAreSortedWhetherCloseOrFarApart() {
        RankOrder order;
        Dice dice(2);
        for (const double widestGap : {1.0, 3.0, 40.0, 1e6}) {
            std::vector<std::uint32_t> ranks;
            for (std::uint32_t rank = 12345; ranks.size() < 1500;
                 rank += static_cast<std::uint32_t>(dice.between(1, widestGap + 1)))
                ranks.insert(ranks.begin() + dice.below(static_cast<int>(ranks.size()) + 1), rank);
            std::vector<std::uint32_t> expected(ranks.size());
            std::iota(expected.begin(), expected.end(), 0);
            std::ranges::sort(expected, {}, [&](std::uint32_t index) { return ranks[index]; });
            QCOMPARE(bytesOf(order.of(ranks)), bytesOf(std::span(expected)));
        }
        const std::array<std::uint32_t, 3> repeated{7, 5, 7};
        const std::array<std::uint32_t, 3> inTheirOrder{1, 0, 2};
        QCOMPARE(bytesOf(order.of(repeated)), bytesOf(std::span<const std::uint32_t>(inTheirOrder)));
    }

    void aListThatIsUsedAgainGivesWhatANewOneDoes() {
        TriangleList kept;
        std::size_t indices = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Simulation simulation(compile(randomEffect(seed)));
            Snapshot snapshot;
            const TriangleSource source{&snapshot};
            for (int frame = 0; frame < 6; ++frame) {
                simulation.advance(0.15);
                simulation.takeSnapshot(snapshot);
                TriangleList fresh;
                fresh.build({&source, 1});
                kept.build({&source, 1});
                QCOMPARE(bytesOf(kept.indices()), bytesOf(fresh.indices()));
                QCOMPARE(bytesOf(kept.vertices()), bytesOf(fresh.vertices()));
                indices += fresh.indices().size();
            }
        }
        QVERIFY(indices > 10'000);
    }
};

DRIFTLESS_TEST(VectorDrawingTest)

} // namespace driftless

#include "vector_drawing_test.moc"
