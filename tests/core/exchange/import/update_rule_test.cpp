#include "core/math/angle.h"
#include "core/sim/output/snapshot.h"
#include "core/sim/simulation.h"
#include "tests/support/foreign_files.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <utility>

namespace driftless {

class UpdateRuleTest : public QObject {
    Q_OBJECT

    // Each test steps a format's own rule for one particle, in pixels and in its own axes, with the numbers
    // of the sample file. Every particle lives for 2 s.
    static constexpr double life = 2;
    static constexpr double step = 1e-4;

    struct Seen {
        Vec2 position;
        double width = 0;
        Color color;
        double rotation = 0; ///< degrees, counterclockwise on the screen
    };
    using Rule = std::function<Seen(double age)>;

    static constexpr Color firstColor{1, 0.5, 0.25, 1};
    static constexpr Color lastColor{0.2, 0, 0.75, 0.1};

    static Seen designerLook(Vec2 position, double age) {
        return {position, mix(24, 6.5, age / life), mix(firstColor, lastColor, age / life),
                -mix(10, 100, age / life)};
    }

    static Rule gravityMode(double stepSign = 1) {
        return [stepSign, position = Vec2(), velocity = directionOf(70) * 120](double age) mutable {
            const Vec2 outward = normalizedOr(position, {});
            velocity += (outward * 25 + perpendicular(outward) * -40 + Vec2{15, -80}) * step;
            position += velocity * step * stepSign;
            return designerLook(position, age);
        };
    }

    static Rule radiusMode(double endRadius = 20.5) {
        return [endRadius, angle = 70.0, radius = 90.0](double age) mutable {
            angle += 135 * step;
            radius += (endRadius - 90) / life * step;
            return designerLook(-directionOf(angle) * radius, age);
        };
    }

    static Seen pixiLook(Vec2 position, double progress, double clockwise) {
        return {position, 16 * mix(2, 0.5, progress), mix(firstColor, lastColor, progress), -clockwise};
    }

    /// The sample's rotation starts at `firstRotation` and turns by 90 degrees.
    static Rule libgdxRule(double firstRotation = 20) {
        return [firstRotation, position = Vec2{12, 0}](double age) mutable {
            const auto scaling = [&](std::vector<CurveKey> keys) {
                return Curve{std::move(keys)}.at(age / life);
            };
            const double speed = 40 + 160 * scaling({{0, 1}, {0.6, 0.2}});
            const double angle = 30 + (150 - 30) * scaling({{0, 0.1}, {0.5, 0.3}, {1, 1}});
            const Vec2 added{10 + (-35 - 10) * age / life, -120 * scaling({{0, 0}, {0.3, 0}, {1, 1}})};
            position += (directionOf(angle) * speed + added) * step;
            Color color = mix(firstColor, lastColor, age / life);
            color.a = scaling({{0, 0.2}, {0.4, 1}, {1, 0}});
            return Seen{position, 8 + (32 - 8) * scaling({{0, 0}, {0.25, 1}, {1, 0.5}}), color,
                        firstRotation + 90 * age / life};
        };
    }

    /// `up` is 1 if the format's y points up, -1 if down. The particle must appear at `startAge`.
    static void follow(const std::string& file, double up, const Rule& rule, double startAge = 0) {
        const Result<ImportedEffect> imported = importBytes(file);
        QVERIFY2(imported, qPrintable(outcomeOf(imported)));
        // With room for one particle, the snapshot's only sprite is the one that is followed.
        Effect effect = imported->effect;
        effect.emitters[0].capacity = 1;
        Simulation simulation(compile(effect));
        simulation.advance(0.1);
        const double birth = 0.1 - simulation.particle(0, 0).value().age;
        QVERIFY(startAge == 0 || std::abs(birth + startAge) < 1e-9);
        Snapshot snapshot;
        Vec2 last = rule(step).position;
        double traveled = 0;
        for (int count = 2; count * step < life; ++count) {
            const Seen expected = rule(count * step);
            traveled += length(expected.position - std::exchange(last, expected.position));
            if (count % 1900 != 0 || count * step < startAge + 0.1)
                continue;
            simulation.advanceTo(nanosOf(birth + count * step));
            simulation.takeSnapshot(snapshot);
            QCOMPARE(snapshot.spriteCount(), 1U);
            const Sprite sprite = snapshot.layers[0].sprites[0];
            const double error = length(Vec2{sprite.x, sprite.y * up} * 100 - expected.position);
            QVERIFY2(error < 0.01 * traveled,
                     qPrintable(QString("%1 px off after %2 px").arg(error).arg(traveled)));
            QVERIFY(std::abs(sprite.width * 100 / expected.width - 1) < 0.01);
            QVERIFY(std::abs(std::remainder(sprite.rotation / radiansPerDegree - expected.rotation, 360)) <
                    1);
            for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a})
                QVERIFY(std::abs(unpacked(sprite.color).*channel - expected.color.*channel) < 0.01);
        }
    }

private slots:
    void cocosGravityMode() { follow(foreignSample("embers.plist"), 1, gravityMode()); }

    void cocosFlipReversesBothAxes() {
        follow(foreignSample("embers.plist",
                             {{"<dict>", "<dict><key>yCoordFlipped</key><integer>-1</integer>"}}),
               1, gravityMode(-1));
    }

    void cocosRadiusMode() {
        follow(
            foreignSample("embers.plist", {{"emitterType</key><integer>0", "emitterType</key><integer>1"}}),
            1, radiusMode());
    }

    void cocosRadiusModePastTheCenter() {
        follow(foreignSample("embers.plist", {{"emitterType</key><integer>0", "emitterType</key><integer>1"},
                                              {"</dict>", "<key>minRadius</key><real>-50</real></dict>"}}),
               1, radiusMode(-50));
    }

    void starlingGravityMode() { follow(foreignSample("embers.pex"), -1, gravityMode()); }

    void starlingRadiusMode() {
        follow(foreignSample("embers.pex", {{"emitterType value=\"0", "emitterType value=\"1"}}), -1,
               radiusMode());
    }

    void starlingAuthoredWithYUp() {
        follow(foreignSample("embers.pex", {{"<speed ", "<yCoordFlipped value=\"1\"/><speed "}}), 1,
               gravityMode());
    }

    void solar2dGravityMode() { follow(foreignSample("embers-solar2d.json"), -1, gravityMode()); }

    void solar2dRadiusMode() {
        follow(foreignSample("embers-solar2d.json", {{R"(emitterType": 0)", R"(emitterType": 1)"}}), -1,
               radiusMode());
    }

    void egret() {
        follow(foreignSample("embers-egret.json"), -1, [rule = gravityMode()](double age) {
            Seen seen = rule(age);
            seen.color = {1, 1, 1, seen.color.a};
            return seen;
        });
    }

    void phaser() {
        follow(foreignSample("embers-phaser.json"), -1,
               [position = Vec2{5, 10}, velocity = directionOf(290) * 150](double age) mutable {
                   velocity += Vec2{20, 200} * step;
                   position += velocity * step;
                   return pixiLook(position, age / life, mix(10, 100, age * age / (life * life)));
               });
    }

    void libgdx() { follow(foreignSample("embers.p"), 1, libgdxRule()); }

    void libgdxLifeOffset() {
        const std::string offset =
            "Life Offset -\nactive: true\nlowMin: 0\nlowMax: 0\nhighMin: 700\nhighMax: 700";
        follow(foreignSample("embers.p", {{"Life Offset -\nactive: false", offset}}), 1, libgdxRule(), 0.7);
    }

    void libgdxRotationRelativeToADrawnStart() {
        const std::string file = foreignSample("embers.p", {{"lowMax: 20.0", "lowMax: 300.0"}});
        Simulation simulation(compile(importBytes(file).value().effect));
        simulation.advance(0);
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot);
        const double drawn = snapshot.layers.at(0).sprites[0].rotation / radiansPerDegree;
        QVERIFY(drawn > 21 && drawn < 300);
        follow(file, 1, libgdxRule(drawn));
    }

    void pixiBehaviorsWithAnEase() {
        follow(foreignSample("embers-behaviors.json"), -1,
               [position = Vec2{5, 10}, rotation = 290.0, spin = 30.0](double age) mutable {
                   const double t = age / life;
                   const double progress = 2 * t * (1 - t) * 0.8 + t * t;
                   position += directionOf(290) * mix(150, 10, progress) * step;
                   spin += 10 * step;
                   rotation += spin * step;
                   return pixiLook(position, progress, rotation);
               });
    }

    void pixiSpeedThatTurnsNegativeStops() {
        const std::string file =
            foreignSample("embers-behaviors.json", {{R"("value": 10})", R"("value": -90})"},
                                                    {R"("ease": [{"s": 0, "cp": 0.8, "e": 1}],)", ""}});
        follow(file, -1, [position = Vec2{5, 10}](double age) mutable {
            position += directionOf(290) * std::max(0.0, mix(150, -90, age / life)) * step;
            return pixiLook(position, age / life, 290 + 30 * age + 5 * age * age);
        });
    }

    void pixiFlatWithAccelerationAndATopSpeed() {
        follow(foreignSample("embers-flat.json"), -1,
               [position = Vec2{5, 10}, velocity = directionOf(290) * 150](double age) mutable {
                   velocity += Vec2{20, 200} * step;
                   velocity = velocity * std::min(1.0, 180 / length(velocity));
                   position += velocity * step;
                   return pixiLook(position, age / life, degreesOf(velocity));
               });
    }

    void pixiFlatSpinsWhileItAccelerates() {
        follow(foreignSample("embers-flat.json",
                             {{R"("maxSpeed": 180)", R"("rotationSpeed": {"min": 70, "max": 70})"}}),
               -1, [position = Vec2{5, 10}, velocity = directionOf(290) * 150](double age) mutable {
                   velocity += Vec2{20, 200} * step;
                   position += velocity * step;
                   return pixiLook(position, age / life, 290 + 70 * age);
               });
    }

    void pixiPath() {
        const std::string file = foreignSample(
            "embers-behaviors.json",
            {{R"("moveSpeed", "config": {)", R"json("movePath", "config": {"path": "sin(x/20) * 15", )json"},
             {R"("ease": [{"s": 0, "cp": 0.8, "e": 1}],)", ""}});
        follow(file, -1, [x = 0.0](double age) mutable {
            x += mix(150, 10, age / life) * step;
            const Vec2 position = Vec2{5, 10} + rotated({x, std::sin(x / 20) * 15}, directionOf(290));
            return pixiLook(position, age / life, 290 + 30 * age + 5 * age * age);
        });
    }
};

DRIFTLESS_TEST(UpdateRuleTest)

} // namespace driftless

#include "update_rule_test.moc"
