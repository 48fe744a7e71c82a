#include "tests/support/export_folder.h"
#include "tests/support/playing.h"
#include "tests/support/runtime_effects.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

/// Parameters, variants, and the inputs that thin, tint and shift an instance.
class RuntimeDrivingTest : public QObject {
    Q_OBJECT

    enum : std::uint32_t { Power, Paint, Spot, Lit };

    /// A parameter of each type, each of which drives the one emitter.
    static runtime::Effect lamp() {
        return inRuntime(effectWith(
            "'parameters': [{'name': 'power', 'range': {'min': 0.5, 'max': 3}},"
            "  {'name': 'paint', 'type': 'color', 'default': [1, 0, 0, 1]},"
            "  {'name': 'spot', 'type': 'point', 'default': [1, 2]}, {'name': 'lit', 'type': 'switch'}],"
            "'variants': [{'name': 'green', 'recolor': {'hue': 120},"
            "              'values': [{'parameter': 'power', 'value': 2}]}],"
            "'emitters': [{'lifetime': 100, 'emission': {'rate': 10}, 'tracks': ["
            "  {'property': 'emission.rate', 'parameter': 'power', 'mode': 'multiply'},"
            "  {'property': 'look.tint', 'parameter': 'paint'}, {'property': 'position', 'parameter': "
            "'spot'},"
            "  {'property': 'enabled', 'parameter': 'lit'}]}]"));
    }

    static runtime::Effect shower() {
        return inRuntime(effectWith(
            "'emitters': [{'capacity': 100, 'emission': {'rate': 80}, 'look': {'color': [0.2, 0.4, 0.8, 1]}},"
            "  {'emission': {'bursts': [{'count': 40}]}, 'lifetime': 0.5,"
            "   'children': [{'emitter': 'child', 'count': 4}]},"
            "  {'name': 'child'}, {'emission': {'bursts': [{'count': 1}]}}]"));
    }

    static std::int64_t bornWithin(runtime::Instance& instance, double seconds) {
        const std::int64_t before = instance.counters(0).born;
        instance.advance(seconds);
        return instance.counters(0).born - before;
    }

    static QRgb firstColor(runtime::Instance& instance) {
        const DriftlessColor color = instance.sprites().sprites[0].color;
        return qRgba(color.r, color.g, color.b, color.a);
    }

    template <typename Call>
    static QString refusalOf(const Call& call) {
        try {
            call();
        } catch (const runtime::Error& error) {
            return error.what();
        }
        return "nothing was refused";
    }

private slots:
    void parametersAndVariantsAreListed() {
        const runtime::Effect effect = lamp();
        const std::vector<DriftlessParameter> all = effect.parameters();
        QCOMPARE(all.size(), 4U);
        QCOMPARE(all[Power].name, "power");
        QCOMPARE(all[Power].type, DRIFTLESS_PARAMETER_NUMBER);
        QCOMPARE(all[Power].defaultValue[0], 1);
        QCOMPARE(all[Power].min, 0.5);
        QCOMPARE(all[Power].max, 3);
        QCOMPARE(all[Paint].type, DRIFTLESS_PARAMETER_COLOR);
        QCOMPARE(all[Paint].defaultValue[3], 1);
        QCOMPARE(all[Spot].type, DRIFTLESS_PARAMETER_POINT);
        QCOMPARE(all[Spot].defaultValue[1], 2);
        QCOMPARE(all[Lit].type, DRIFTLESS_PARAMETER_SWITCH);
        QCOMPARE(effect.findParameter("spot"), 2U);
        QVERIFY(effect.variants() == std::vector<std::string>{"green"});
        QCOMPARE(effect.parameters(0)[Power].defaultValue[0], 2);
        QCOMPARE(effect.parameters(0)[Spot].defaultValue[1], 2);
        QVERIFY_THROWS_EXCEPTION(runtime::Error, effect.parameters(1));
    }

    void eachTypeOfParameterDrivesItsTrack() {
        runtime::Instance instance(lamp());
        instance.move(10, 0);
        instance.advance(0.05);
        QCOMPARE(bornWithin(instance, 1), 10);
        QCOMPARE(instance.particles(0).back().x, 11);
        instance.setNumber(Power, 99);
        QCOMPARE(bornWithin(instance, 1), 30);

        instance.setColor(Paint, 0, 0.2, 1, 0.6);
        QCOMPARE(firstColor(instance), qRgba(0, 51, 255, 153));

        instance.setPoint(Spot, -4, 5);
        instance.advance(0.2);
        QCOMPARE(instance.particles(0).back().x, -4);
        QCOMPARE(instance.particles(0).back().y, 5);
        QCOMPARE(instance.particles(0).front().x, 11);

        instance.setSwitch(Lit, false);
        QCOMPARE(bornWithin(instance, 1), 0);
        instance.setSwitch(Lit, true);
        QCOMPARE(bornWithin(instance, 1), 30);
    }

    void aVariantRecolorsLiveParticlesAndSetsParameters() {
        runtime::Instance instance(lamp());
        instance.advance(0.52);
        instance.setVariant("green");
        QCOMPARE(firstColor(instance), qRgb(0, 255, 0));
        QCOMPARE(bornWithin(instance, 1), 20);
        instance.setVariant(nullptr);
        QCOMPARE(firstColor(instance), qRgb(255, 0, 0));
        QCOMPARE(bornWithin(instance, 1), 10);
    }

    void oneSeekKeepsTheInputsAndTheOtherDropsThem() {
        const runtime::Effect effect = lamp();
        const auto drive = [](runtime::Instance& instance) {
            instance.setTransform({3, 4, 30, 2, true, false});
            instance.setNumber(Power, 2.5);
            instance.setQuality(0.5);
        };
        runtime::Instance always(effect);
        drive(always);
        always.advance(1.3);
        runtime::Instance sought(effect);
        sought.advance(2);
        drive(sought);
        sought.advance(1);
        sought.seekKeepingInputs(1.3);
        QCOMPARE(sought.hash(), always.hash());

        runtime::Instance plain(effect);
        plain.advance(1.3);
        sought.seek(1.3);
        QCOMPARE(sought.hash(), plain.hash());
        QVERIFY(plain.hash() != always.hash());
    }

    void qualityThinsRatesBurstsAndChildren() {
        runtime::Instance instance(shower());
        instance.setQuality(0.25);
        instance.advance(0.01);
        QCOMPARE(bornWithin(instance, 1), 20);
        QCOMPARE(instance.counters(1).born, 10);
        QCOMPARE(instance.counters(2).born, 10);
        QCOMPARE(instance.counters(3).born, 1);
    }

    void headroomMakesRoomForARaisedRate() {
        for (const double headroom : {0.0, 3.0}) {
            runtime::Options options;
            options.headroom = headroom;
            runtime::Instance instance(shower(), options);
            instance.setRateMultiplier(3);
            instance.advance(2);
            QCOMPARE(instance.counters(0).alive, headroom > 0 ? 240 : 100);
            QCOMPARE(instance.counters(0).skipped == 0, headroom > 0);
        }
    }

    void anEmitterThatIsOffMakesNothingInAnyWay() {
        runtime::Instance instance(shower());
        instance.setEmitterOn(0, false);
        instance.setEmitterOn(2, false);
        instance.burst(0, 5);
        instance.advance(1.001);
        QCOMPARE(instance.counters(0).requested, 0);
        QCOMPARE(instance.counters(1).born, 40);
        QCOMPARE(instance.counters(2).requested, 0);
        instance.setEmitterOn(0, true);
        instance.advance(0.001);
        QCOMPARE(bornWithin(instance, 0.5), 40);
    }

    void aTintAboveOneBrightensUpToFull() {
        runtime::Instance instance(shower());
        instance.advance(0.1);
        instance.setTint(3, 2, 2, 5);
        QCOMPARE(firstColor(instance), qRgba(153, 204, 255, 255));
    }

    void anOriginKeepsFarVerticesFine() {
        const runtime::Effect effect = shower();
        runtime::Instance near(effect);
        runtime::Instance far(effect);
        far.move(1e8, -1e8);
        near.advance(0.1);
        far.advance(0.1);
        far.triangles();
        far.setOrigin(1e8, -1e8);
        const DriftlessTriangles expected = near.triangles();
        const DriftlessTriangles found = far.triangles();
        QCOMPARE(found.vertexCount, expected.vertexCount);
        QCOMPARE_GT(found.vertexCount, 0U);
        for (std::uint32_t index = 0; index < found.vertexCount; ++index)
            QVERIFY(isNear({found.vertices[index].x, found.vertices[index].y},
                           {expected.vertices[index].x, expected.vertices[index].y}, 1e-6));
        QVERIFY(isNear(far.sprites().sprites[0].x, 0, 1e-6));
        QVERIFY(isNear(far.bounds().maxX - 1e8, near.bounds().maxX, 1e-6));
    }

    void aRefusalNamesTheArgumentAndChangesNothing() {
        const runtime::Effect effect = lamp();
        runtime::Instance it(effect, withEverything());
        it.advance(1);
        std::vector<unsigned char> before;
        it.save(before);
        runtime::Options greedy;
        greedy.headroom = 0.5;
        const std::vector<double> twoPoints{0, 0, 1, 1};
        const DriftlessOutline plane{.y1 = 1};
        const DriftlessOutline flat{
            .type = DRIFTLESS_COLLIDER_POLYGON, .points = twoPoints.data(), .pointCount = 2};
        const std::vector<std::pair<QString, const char*>> refusals{
            {refusalOf([&] { it.setQuality(0); }), "`quality` must be from 0.001 to 1, not 0."},
            {refusalOf([&] { it.setNumber(4, 1); }), "`parameter` must be from 0 to 3, not 4."},
            {refusalOf([&] { it.setNumber(Power, NAN); }), "`value`"},
            {refusalOf([&] { it.setNumber(Spot, 1); }), "`parameter` is of another type."},
            {refusalOf([&] { it.setColor(Paint, 1, 2, 1); }), "`green`"},
            {refusalOf([&] { it.setPoint(Spot, 0, INFINITY); }), "`y`"},
            {refusalOf([&] { it.setVariant("blue"); }), "`name` \"blue\""},
            {refusalOf([&] { effect.findParameter("pwoer"); }), "\"pwoer\""},
            {refusalOf([&] { it.setEmitterOn(1, true); }), "`emitter`"},
            {refusalOf([&] { it.filterEvents(1, -3); }), "`emitter`"},
            {refusalOf([&] { it.setTint(1, 1, -1); }), "`blue`"},
            {refusalOf([&] { it.setTransform({}); }), "`scale`"},
            {refusalOf([&] { it.move(1, 1, -1); }), "`seconds`"},
            {refusalOf([&] { it.setOrigin(NAN, 0); }), "`x`"},
            {refusalOf([&] { it.seekKeepingInputs(-1); }), "`time`"},
            {refusalOf([&] {
                 it.moveColliders({plane, flat}, 0);
             }),
             "`colliders[1]` has too few points"},
            {refusalOf([&] { it.moveColliders(std::vector(5, plane), 0); }), "`colliderCapacity`"},
            {refusalOf([&] { runtime::Instance(effect, greedy).hash(); }), "`headroom`"},
            {refusalOf([&] { runtime::InstanceView(nullptr).hash(); }), "`instance` is null."}};
        for (const auto& [refusal, words] : refusals)
            QVERIFY2(refusal.contains(words), qPrintable(refusal + " lacks " + words));
        std::vector<unsigned char> after;
        it.save(after);
        QVERIFY(after == before);
    }

    void texturePathsAreNormalized() {
        const ExportFolder folder;
        folder.write("art/puff.png", "");
        folder.write("effects/smoke.json", QByteArray::fromStdString(writeEffect(effectWith(
                                               "'emitters': [{'look': {'texture': '../art/./puff.png'}}]"))));
        const auto effect = runtime::Effect::fromFile(folder.file("art/../effects/smoke.json"));
        QCOMPARE(QString(effect.texture(0).path), folder.path("art/puff.png"));
        const auto held =
            runtime::Effect::fromMemory(folder.read("effects/smoke.json").toStdString(), "assets//effects/");
        QCOMPARE(held.texture(0).path, "assets/art/puff.png");
    }
};

DRIFTLESS_TEST(RuntimeDrivingTest)

} // namespace driftless

#include "runtime_driving_test.moc"
