#include "core/effect/validate.h"
#include "tests/support/effect_text.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class ValidateTest : public QObject {
    Q_OBJECT

    static void row(const char* name, const QString& members, const QString& words = {}) {
        QTest::newRow(name) << members << words;
    }

    static QString one(const QString& emitter) { return R"("emitters": [{"name": "a", )" + emitter + "}]"; }

    static void addColumns() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("words");
    }

private slots:
    void refuses_data() {
        addColumns();
        row("negative", one(R"("motion": {"drag": -1})"),
            "emitters[0].motion.drag: Must be at least 0, not -1.");
        row("reversed", one(R"("lifetime": {"min": 2, "max": 1})"),
            "lifetime: The min, 2, must not be above");
        row("half forever", one(R"("lifetime": {"min": 2, "max": "forever"})"), "cannot be one end");
        row("key order", one(R"("emission": {"rateOverTime": [[0.5, 1], [0.2, 1]]})"), "0.2 comes after 0.5");
        row("key time", one("\"look\": {\"color\": [[1.5, \"#ffffff\"]]}"), "from 0 to 1, not 1.5");
        row("no keys", one(R"("motion": {"speedOverLife": []})"), "at least one key");
        row("path order", one(R"("path": [[1, 0, 0], [0, 1, 1]])"), "path: Keys must be in order");
        row("part of a particle", one(R"("emission": {"bursts": [{"count": 1.5}]})"),
            "count: Must be a whole");
        row("late burst", one(R"("emission": {"bursts": [{"time": 5}]})"), "bursts[0].time");
        row("same name", R"("emitters": [{"name": "a"}, {"name": "a"}])", "emitters[1].name");
        row("unknown child", one(R"("children": [{"emitter": "b"}])"), R"(No emitter is named "b")");
        row("unknown target", R"("fields": [{"emitters": ["b"]}])", "fields[0].emitters");
        row("cycle",
            R"("emitters": [{"name": "a", "children": [{"emitter": "b"}]}, {"name": "b", "children": [{"emitter": "a"}]}])",
            R"("b" -> "a" -> "b")");
        row("body alone", one(R"("body": {})"), "emitters[0].body");
        row("crossed", R"("gravity": {"mergeThresholdFactor": 0.9})",
            "mergeThresholdFactor, 0.9, must not be above splitThresholdFactor");
        row("small pool", R"("gravity": {"capacity": 1, "bodies": [{}, {}]})", "gravity.capacity");
        row("no normal", R"("colliders": [{"normal": [0, 0]}])", "colliders[0].normal");
        row("no segment", R"("colliders": [{"type": "segment", "from": [1, 0]}])", "colliders[0].to");
        row("box", R"("colliders": [{"type": "box", "min": [1, 0]}])", "colliders[0].max");
        row("zone", R"("fields": [{"max": [1, -2]}])", "fields[0].max");
        row("flat polygon", one(R"("shape": {"type": "polygon", "points": [[0, 0], [1, 1], [2, 2]]})"),
            "shape.points");
        row("no polyline", one(R"("shape": {"type": "polyline", "points": []})"), "shape.points");
        row("ragged mask", one("\"shape\": {\"type\": \"mask\", \"mask\": [\".#\", \"#\"]}"), "equally long");
        row("empty mask", one(R"("shape": {"type": "mask", "mask": [".."]})"), "must emit");
        row("frames", one(R"("look": {"flipbook": {"columns": 2, "frames": 3}})"), "flipbook.frames");
        row("slots", R"("emitters": [{"capacity": 15e6}, {"capacity": 6e6}, {}])",
            "emitters[1].capacity: This makes 21000000 slots");
        row("waiting",
            R"("emitters": [{"emission": {"whenFull": "defer", "deferLimit": 2e7}}, {"emission": {"whenFull": "defer"}}])",
            "emitters[1].emission.deferLimit");
        row("trails", one(R"("capacity": 1e6, "look": {"trail": {}})"), "trail.segments");
        row("rate curve", one(R"("emission": {"rate": 6e6, "rateOverTime": 2})"),
            "emission.rate: This makes 12000000");
        row("looping burst", R"("duration": 0.001, )" + one(R"("emission": {"bursts": [{"count": 20000}]})"),
            "emission.bursts");
        row("repeats", one(R"("emission": {"bursts": [{"count": 1e5, "repeats": 200, "interval": 0.001}]})"),
            "emission.bursts");
        row("distance", one(R"("path": [[0, 0, 0], [1, 100, 0]], "emission": {"perMeter": 1e6})"),
            "emission.perMeter");
        row("turnover", one(R"("lifetime": 1e-6, "emission": {"minAlive": 100})"), "minAlive: This makes");
        row("no life", one(R"("lifetime": 0, "emission": {"minAlive": 1})"), "lifetime of 0");
        row("grandchildren",
            R"("emitters": [{"name": "c"}, {"name": "b", "children": [{"emitter": "c", "count": 400}]},
            {"name": "a", "emission": {"rate": 100}, "children": [{"emitter": "b", "count": 400}]}])",
            "emitters[1].children[0].count");
        row("flight", R"("emitters": [{"name": "b"}, {"lifetime": "forever", "emission": {"rate": 1},
            "children": [{"on": "flight", "emitter": "b", "rate": 1e5}]}])",
            "emitters[1].children[0].count");
        row("long name", "\"name\": \"" + QString(5000, 'n') + '"', "at most 4096 bytes");
    }

    void refuses() {
        QFETCH(QString, members);
        QFETCH(QString, words);
        const ReadEffect read = readMembers(members.toStdString());
        QVERIFY(!read.effect);
        VERIFY_MENTIONS(linesOf(read.problems), words);
    }

    void accepts_data() {
        addColumns();
        row("all the slots", one(R"("capacity": 2e7, "emission": {"rate": 1e7, "whenFull": "defer"})"));
        row("one short burst",
            R"("duration": 0.001, "loop": false, )" + one(R"("emission": {"bursts": [{"count": 1e6}]})"));
        row("bursts apart", one(R"("emission": {"bursts": [{"count": 1e7}, {"time": 2, "count": 1e7}]})"));
        row("jump", one(R"("path": [[1, 0, 0], [1, 1e9, 0]], "emission": {"perMeter": 1e6})"));
        row("equal thresholds", R"("gravity": {"mergeThresholdFactor": 0.8})");
        row("diamond", R"("emitters": [{"name": "a", "children": [{"emitter": "b"}, {"emitter": "c"}]},
            {"name": "b", "children": [{"emitter": "c"}]}, {"name": "c"}])");
    }

    void accepts() {
        QFETCH(QString, members);
        QCOMPARE(linesOf(readMembers(members.toStdString()).problems), "");
    }

    void refusesNumbersThatNoFileCanHold() {
        for (const double number : {std::nan(""), endless, -endless}) {
            Effect effect;
            effect.emitters.push_back({.name = "a", .position = {0, number}});
            VERIFY_MENTIONS(linesOf(validate(effect)), "error: emitters[0].position");
        }
    }

    void stopsListingAtAHundredErrors() {
        Effect effect;
        effect.gravity.emplace().bodies = std::vector<ListedBody>(100'000, {.mass = 0});
        const Problems problems = validate(effect);
        QCOMPARE(problems.size(), 101U);
        VERIFY_MENTIONS(linesOf({problems.back()}), "more problems");
    }
};

DRIFTLESS_TEST(ValidateTest)

} // namespace driftless

#include "validate_test.moc"
