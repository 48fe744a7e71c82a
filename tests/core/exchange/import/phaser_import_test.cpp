#include "core/effect/problem_list.h"
#include "core/sim/simulation.h"
#include "tests/support/effect_text.h"
#include "tests/support/foreign_files.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class PhaserImportTest : public QObject {
    Q_OBJECT

    static Result<ImportedEffect> configWith(const std::string& keys) {
        return importBytes(R"({"texture": "ember", "lifespan": 2000, )" + keys + "}");
    }

    static Emitter emitterWith(const std::string& keys) {
        return configWith(keys).value().effect.emitters.at(0);
    }

    static std::int64_t bornBy(const std::string& keys, double seconds) {
        Simulation simulation(compile(configWith(keys).value().effect));
        simulation.advance(seconds);
        return simulation.counters(0).born;
    }

private slots:
    void flowsAndStopsAsPhaserDoes() {
        QCOMPARE(bornBy(R"("quantity": 2)", 5.001), 600);
        QCOMPARE(bornBy(R"("frequency": 100, "quantity": 3)", 0.05), 0);
        QCOMPARE(bornBy(R"("frequency": 100, "quantity": 3)", 5.05), 150);
        QCOMPARE(bornBy(R"("frequency": 100, "duration": 450)", 9), 4);
        QCOMPARE(bornBy(R"("frequency": 100, "quantity": 3, "stopAfter": 7)", 9), 7);
        QCOMPARE(bornBy(R"("quantity": 3, "stopAfter": 7)", 9), 7);
        QCOMPARE(bornBy(R"("maxParticles": 10)", 9), 10);
        QCOMPARE(bornBy(R"("maxAliveParticles": 10)", 3), 20);
        QCOMPARE(bornBy(R"("frequency": -1, "quantity": 25)", 9), 25);
        QCOMPARE(bornBy(R"("frequency": 100, "advance": 1000, "timeScale": 2)", 0.51), 20);
    }

    void launchesRadiallyOrByAxis() {
        const Motion radial = emitterWith(R"("speed": {"min": -200, "max": -100})").motion;
        QCOMPARE(radial.speed, Range(1, 2));
        QCOMPARE(radial.spread, 360.0);
        const Motion byAxis =
            emitterWith(R"("angle": 5, "speedX": 50, "speedY": {"min": 100, "max": 300})").motion;
        QCOMPARE(byAxis.speed, Range(0));
        QCOMPARE(byAxis.addedVelocity.value().x, Range(0.5));
        QCOMPARE(byAxis.addedVelocity.value().y, Range(-3, -1));
    }

    void readsEachFormOfValue() {
        const Look look =
            emitterWith(
                R"("scaleX": {"start": 2, "end": 1, "random": true}, "alpha": {"values": [0, 1, 0]}, "rotate": {"random": [0, 90]}, "tint": [16711680, 255])")
                .look;
        QCOMPARE(look.size.start, Range(0.16, 0.32));
        QCOMPARE(look.height.value().start, Range(0.08));
        QCOMPARE(look.opacity.curve.at(0.25), 0.5);
        QCOMPARE(look.rotation.start, Range(-90, 0));
        QCOMPARE(look.randomTint.value().at(0.49), (Color{1, 0, 0}));
        QCOMPARE(look.randomTint.value().at(0.51), (Color{0, 0, 1}));
    }

    void knowsEasesByName() {
        for (const auto& [name, atAQuarter] : std::map<std::string, double>{{"Quad", 0.4375},
                                                                            {"Power2.easeIn", 0.015625},
                                                                            {"sine.inout", 0.1464466},
                                                                            {"Bounce", 0.4726563},
                                                                            {"Back.easeIn", -0.0641366}}) {
            const Curve ease =
                emitterWith(R"("scale": {"start": 1, "end": 2, "ease": )" + inQuotes(name) + "}")
                    .look.size.ease;
            QVERIFY2(std::abs(ease.at(0.25) - atAQuarter) < 1e-6, name.c_str());
        }
    }

    void namesWhatItDropsOrCannotRead() {
        QCOMPARE(outcomeOf(importBytes(foreignSample("embers-phaser.json"))), "");
        VERIFY_MENTIONS(outcomeOf(configWith(R"("delay": 50)")), "delay: This setting has no equal");
        VERIFY_MENTIONS(outcomeOf(configWith(R"("angle": [0, 180])")), "one of a few values");
        for (const char* keys : {R"("emitZone": {"type": "edge"})", R"("scale": {"onEmit": "grow"})",
                                 R"("x": {"start": 0, "end": 9})", "speed: 100"}) {
            const Result<ImportedEffect> imported = configWith(keys);
            QVERIFY2(!imported, keys);
            VERIFY_MENTIONS(outcomeOf(imported), "read as Phaser");
        }
    }
};

DRIFTLESS_TEST(PhaserImportTest)

} // namespace driftless

#include "phaser_import_test.moc"
