#include "core/render/builtin_sprites.h"
#include "tests/support/drawn_scenes.h"
#include "tests/support/strip_shapes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class RibbonsTest : public QObject {
    Q_OBJECT

    static Effect ribbonWith(const std::string& members, const std::string& effectMembers = "'duration': 5") {
        return effectWith(effectMembers +
                          ", 'emitters': [{'look': {'ribbon': {'widthAlong': 1, 'width': 0.2}}, " + members +
                          "}]");
    }

    /// Goes from (0, 0) to (1, 0), and turns there for another meter.
    static Effect cornerOf(double degrees, double rate) {
        const Vec2 end = Vec2{1, 0} + directionOf(degrees);
        return ribbonWith("'capacity': 2000, 'lifetime': 9, 'emission': {'rate': " + std::to_string(rate) +
                          "}, 'path': [[0, 0, 0], [1, 1, 0], [2, " + std::to_string(end.x) + ", " +
                          std::to_string(end.y) + "]]");
    }

    /// Each point near the corner is covered once if it lies well within a leg, and never twice.
    static void verifyEvenCorner(const Layer& layer, double degrees, double halfWidth,
                                 const QByteArray& which) {
        const auto isWithinLeg = [&](Vec2 point, Vec2 way) {
            return dot(point, way) > 0 && dot(point, way) < 0.7 &&
                   std::abs(cross(point, way)) < 0.85 * halfWidth;
        };
        for (std::uint64_t sample = 0; sample < 800; ++sample) {
            const Vec2 point{uniform(sample, 0) * 1.1 - 0.8, uniform(sample, 1) * 0.8 - 0.4};
            const int covers = trianglesOver(layer, point + Vec2{1, 0});
            QVERIFY2(covers <= 1, which);
            QVERIFY2(covers == 1 ||
                         !(isWithinLeg(point, {-1, 0}) || isWithinLeg(point, directionOf(degrees))),
                     which);
        }
    }

    /// Where each piece of a ribbon begins and ends along x.
    static QString piecesOf(const Simulation& simulation) {
        const Snapshot snapshot = takenSnapshot(simulation);
        QStringList pieces;
        const Strips& strips = snapshot.layers[0].strips;
        for (std::size_t index = 0; index < strips.count; ++index)
            pieces << QString::asprintf("%.1f-%.1f", middleOf(strips[index], strips[index].size() / 2 - 1).x,
                                        middleOf(strips[index], 0).x);
        pieces.sort();
        return pieces.join(' ');
    }

    /// At 2.9 s, moved along x at a meter a second, turned off from 1 to 2 s, and copied after each frame.
    static QString piecesUnderHost(const Effect& effect, const std::function<void(Simulation&, bool)>& turn) {
        Simulation simulation(compile(effect));
        simulation.moveTo({}, 0);
        for (int frame = 0; frame < 29; ++frame) {
            turn(simulation, frame < 10 || frame >= 20);
            simulation.moveTo({{(frame + 1) / 10.0, 0}}, 0.1);
            simulation.advance(0.1);
            simulation = Simulation(simulation);
        }
        return piecesOf(simulation);
    }

private slots:
    void aCornerIsAnEvenBand() {
        for (const double degrees : {20, 60, 90, -90, 110, 135, -150, 160}) {
            for (const double rate : {60.0, 97.3, 600.0}) {
                for (const double width : {0.05, 0.2}) {
                    Effect effect = cornerOf(degrees, rate);
                    effect.emitters[0].look.ribbon->width = width;
                    // Sparse points cut the corner, so only a wide band covers it.
                    verifyEvenCorner(
                        snapshotAt(effect, 2).layers[0], degrees, rate > 100 || width > 0.1 ? width / 2 : 0,
                        QString::asprintf("%g degrees, %g/s, %g m", degrees, rate, width).toUtf8());
                }
            }
        }
    }

    void aMirroredCornerIsTheMirrorImage() {
        for (const double degrees : {90, 160, 180}) {
            const Simulation simulation = playedTo(cornerOf(degrees, 97), 2);
            const Snapshot plain = takenSnapshot(simulation);
            Snapshot mirrored;
            simulation.takeSnapshot(mirrored, serialExecutor(), Pose::of({.flipY = true}));
            const std::span<const StripVertex> own = plain.layers[0].strips[0];
            const std::span<const StripVertex> other = mirrored.layers[0].strips[0];
            QCOMPARE(other.size(), own.size());
            for (std::size_t index = 0; index < own.size(); ++index)
                QVERIFY(isNear(placeOf(other[index]), {own[index].x, -own[index].y}, 1e-6));
        }
    }

    void aCornersHaloIsEven() {
        Effect effect = cornerOf(90, 240);
        effect.emitters[0].look.ribbon->material = Material{.glow = Glow{.radius = 0.5}};
        verifyEvenCorner(snapshotAt(effect, 2).layers[0], 90, 0.2, "glow");
    }

    void aBouncingTrailIsEven() {
        const Effect effect = oneParticleWith("'motion': {'speed': 1, 'direction': 0}, 'collision': "
                                              "{'response': 'bounce', 'restitution': 1}, 'look': {'trail': "
                                              "{'length': 2, 'segments': 99, 'width': 0.2, 'widthAlong': 1}}",
                                              "'colliders': [{'point': [1, 0], 'normal': [-1, 1]}]");
        verifyEvenCorner(snapshotAt(effect, 2).layers[0], 90, 0.1, "trail");
    }

    void noPixelOfACornerIsDrawnTwice() {
        for (const double degrees : {45, 90, 135}) {
            Effect effect = cornerOf(degrees, 240);
            effect.emitters[0].look.ribbon->colorAlong = Gradient::line({1, 1, 1, 0.25}, {1, 1, 1, 0.25});
            Snapshot snapshot;
            playedTo(effect, 2).takeSnapshot(snapshot, serialExecutor(), Pose::of({{30, 50}, 0, 150}));
            snapshot.layers[0].material.texture = 0;
            const Image picture =
                drawnOver(Image(320, 220), {snapshot.layers[0]}, builtinSpriteImage(BuiltinSprite::Square));
            const auto isBright = [](Rgba8 pixel) { return pixel >> 24 > 80; };
            QVERIFY(channelSum(picture, 3) > 1500);
            QVERIFY(std::ranges::count_if(picture.pixels, isBright) <= 2);
        }
    }

    void aBandThatTurnsInPlaceStaysThere() {
        const Snapshot snapshot = snapshotAt(
            ribbonWith("'lifetime': 9, 'emission': {'rate': 200}, 'shape': {'type': 'disc', 'radius': 0.01}"),
            1);
        for (const StripVertex& vertex : snapshot.layers[0].strips[0])
            QVERIFY(length(placeOf(vertex)) < 0.18);
    }

    void chanceDoesNotStripeIt() {
        const auto ribbonOf = [](const std::string& life) {
            Effect effect = ribbonWith(life + ", 'emission': {'rate': 100}, 'path': [[0, 0, 0], [3, 3, 0]]");
            effect.emitters[0].look.color = Gradient::line({1, 1, 0, 1}, {1, 0, 0, 0});
            return snapshotAt(effect, 3);
        };
        for (const char* life :
             {"'lifetime': {'min': 1, 'max': 2}", "'lifetime': 2, 'startAge': {'min': 0, 'max': 1}"}) {
            const Snapshot snapshot = ribbonOf(life);
            QVERIFY(snapshot.layers[0].strips[0].size() > 250);
            for (const StripVertex& vertex : snapshot.layers[0].strips[0]) {
                const double along = (3 - vertex.x) / 2;
                QVERIFY(isNear(vertex.u, along, 1e-5));
                QVERIFY(isNear(unpacked(vertex.color).g, 1 - along, 0.005));
                QVERIFY(isNear(unpacked(vertex.color).a, (1 - along) * (1 - along), 0.005));
            }
        }
    }

    void itBreaksWhereAHostPausedIt() {
        const Effect effect = ribbonWith("'lifetime': 9, 'emission': {'rate': 100}, 'tracks': [{'property': "
                                         "'emission.rate', 'parameter': 'flow', 'mode': 'multiply'}]",
                                         "'parameters': [{'name': 'flow'}]");
        const QString broken = "0.0-1.0 2.0-2.9";
        QCOMPARE(piecesUnderHost(effect, [](Simulation& it, bool on) { it.setEmitting(on); }), broken);
        QCOMPARE(piecesUnderHost(effect, [](Simulation& it, bool on) { it.setEmitterOn(0, on); }), broken);
        QCOMPARE(piecesUnderHost(effect, [](Simulation& it, bool on) { it.setRateMultiplier(on ? 1 : 0); }),
                 broken);
        QCOMPARE(
            piecesUnderHost(effect, [](Simulation& it, bool on) { it.setParameter(0, {{on ? 1.0 : 0.0}}); }),
            broken);
        QCOMPARE(piecesUnderHost(effect, [](Simulation& it, bool on) { it.setRateMultiplier(on ? 1 : 0.5); }),
                 "0.0-2.9");
        const auto flick = [](Simulation& it, bool) {
            it.setEmitting(false);
            it.setEmitting(true);
        };
        QCOMPARE(piecesUnderHost(effect, flick), "0.0-2.9");
    }

    void itBreaksWhereItsSchedulePauses() {
        const auto pieces = [](const std::string& emission, const std::string& effect = "'duration': 3") {
            return piecesUnderHost(ribbonWith("'lifetime': 9, " + emission, effect),
                                   [](Simulation&, bool) {});
        };
        const auto track = [](const std::string& property, const std::string& on, const std::string& off) {
            const auto key = [](const std::string& at, const std::string& value) {
                return "{'at': " + at + ", 'value': " + value + ", 'ease': 'hold'}";
            };
            return "'emission': {'rate': 100}, 'tracks': [{'property': '" + property + "', 'keys': [" +
                   key("0", on) + ", " + key("1", off) + ", " + key("2", on) + "]}]";
        };
        const QString broken = "0.0-1.0 2.0-2.9";
        QCOMPARE(pieces(track("emission.rate", "100", "0")), broken);
        QCOMPARE(pieces(track("enabled", "true", "false")), broken);
        QCOMPARE(
            pieces("'emission': {'rate': 100, 'rateOverTime': [[0.25, 1], [0.25, 0], [0.5, 0], [0.5, 1]]}",
                   "'duration': 4"),
            broken);
        QCOMPARE(pieces("'emission': {'rate': 100, 'length': 1}", "'duration': 2"), broken);
        QCOMPARE(pieces("'emission': {'perMeter': 100, 'length': 1}", "'duration': 2"), broken);
        QCOMPARE(pieces("'emission': {'bursts': [{'count': 1, 'repeats': 100, 'interval': 0.01}]}",
                        "'duration': 2"),
                 broken);
        QCOMPARE(pieces("'emission': {'rate': 100, 'delay': 1}", "'duration': 1.5"), "1.0-1.5 2.5-2.9");
        QCOMPARE(pieces("'emission': {'rate': 100}", "'duration': 0.7"), "0.0-2.9");
        QCOMPARE(pieces("'emission': {'rate': 200, 'rateOverTime': [[0, 1], [0.5, 0], [1, 1]]}"), "0.0-2.9");
    }

    void itBreaksWhereItsGroupJumps() {
        const auto strips = [](const std::string& track) {
            return snapshotAt(
                ribbonWith("'group': 'arm', 'position': [1, 0], 'lifetime': 9, 'emission': {'rate': 60}",
                           "'duration': 1, 'groups': [{'name': 'arm', 'tracks': [" + track + "]}]"),
                1.5);
        };
        const Snapshot swept = strips(
            "{'property': 'position', 'keys': [{'at': 0, 'value': [0, 0]}, {'at': 1, 'value': [3, 0]}]}");
        QCOMPARE(swept.layers[0].strips.count, 2U);
        QCOMPARE(trianglesOver(swept.layers[0], {3.01, 0.01}), 1);
        QCOMPARE(strips("{'property': 'rotation', 'keys': [{'at': 0, 'value': 0}, {'at': 1, 'value': 120}]}")
                     .layers[0]
                     .strips.count,
                 2U);
        QCOMPARE(strips("{'property': 'rotation', 'keys': [{'at': 0, 'value': 0}, {'at': 1, 'value': 360}]}")
                     .layers[0]
                     .strips.count,
                 1U);
    }

    void eachEvenBurstIsAFigureOfItsOwn() {
        const Effect effect =
            ribbonWith("'lifetime': 9, 'shape': {'type': 'line', 'evenly': true}, 'emission': "
                       "{'bursts': [{'count': 5, 'repeats': 2, 'interval': 0.5}]}",
                       "'duration': 1");
        QCOMPARE(snapshotAt(effect, 1.2).layers[0].strips.count, 3U);
    }

    void itsPointsCarryTheMaterial() {
        Effect effect = cornerOf(150, 20);
        effect.emitters[0].look.ribbon->material = Material{.erosion = Erosion{.along = 0.5}};
        const Snapshot snapshot = snapshotAt(effect, 2);
        const Strips& strips = snapshot.layers[0].strips;
        QCOMPARE(strips.vertexCount(), 82U);
        for (std::size_t vertex = 0; vertex < strips.vertexCount(); ++vertex) {
            QVERIFY(isNear(strips.shadeAt(vertex).erosion, 1.5 * strips.vertices[vertex].u, 1e-6));
            QCOMPARE(strips.shadeAt(vertex).age, 2.0F);
        }
    }
};

DRIFTLESS_TEST(RibbonsTest)

} // namespace driftless

#include "ribbons_test.moc"
