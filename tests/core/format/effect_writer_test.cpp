#include "core/effect/node.h"
#include "core/effect/validate.h"
#include "tests/support/effect_text.h"
#include "tests/support/test_registry.h"

#include <QTest>
#include <set>

namespace driftless {

class EffectWriterTest : public QObject {
    Q_OBJECT

    /// Every block is there, and every list has an entry.
    /// No field of these is valid by itself. The tests of tracks save random ones.
    static bool drives(const Field& field) {
        return field.key == "tracks" || field.key == "parameters" || field.key == "values";
    }

    static void fill(const Node& node) {
        for (const Field& field : node.fields())
            if (field.isNested() && !drives(field))
                fill(node.count(field) > 0 ? node.child(field) : node.insert(field));
    }

    static Effect fullEffect() {
        Effect effect;
        fill(Node(effect));
        effect.variants[0].name = "variant";
        effect.groups[0].name = "first";
        effect.groups.push_back({.name = "other"});
        effect.paths[0].name = "first";
        effect.paths[0].nodes.emplace_back();
        effect.paths.push_back({.type = CurvedPathType::Circle, .name = "other"});
        effect.paths.push_back({.type = CurvedPathType::Circle, .name = "used"});
        effect.emitters[0].ride->path = effect.emitters[0].motion.follow->path = "used";
        effect.emitters[0].name = "parent";
        effect.emitters[0].children[0].emitter = "child";
        effect.emitters[0].look.flipbook->columns = 4;
        effect.emitters.push_back({.name = "child"});
        effect.emitters.push_back({.name = "other"});
        return effect;
    }

    /// Values of the field's kind, of which some suit its limits.
    static std::vector<Value> samplesFor(const Field& field) {
        constexpr double odd = 0.1 + 0.2;
        constexpr Color color{odd, 1.0 / 3, 0, 1e-7};
        const std::string text = field.role == FieldRole::ImagePath ? "a b/\u706b.png" : "\"\\\n\x01\u706b";
        switch (field.kind) {
        case FieldKind::Bool:
            return {false, true};
        case FieldKind::Integer:
            return {std::int64_t{3}};
        case FieldKind::Number:
            return {odd, 1 + odd};
        case FieldKind::Text:
            return {text, std::string("other")};
        case FieldKind::Range:
            return {Range(odd, 1), Range(2, 3)};
        case FieldKind::Vector:
            return {Vec2{odd, 1e-300}, Vec2{odd, 2}};
        case FieldKind::Color:
            return {color};
        case FieldKind::Curve:
            return {Curve{{{0, odd}, {odd, 2, true}, {odd, 1.0 / 3}, {1, 2.0 / 3}}}, Curve::line(odd, 1)};
        case FieldKind::Gradient:
            return {Gradient{{{odd, color}, {1, {}}}}};
        case FieldKind::Points:
            return {std::vector<Vec2>{{0, 0}, {1, odd}, {0, 1}}};
        case FieldKind::Path:
            return {std::vector<PathKey>{{0, {1, 2}}, {odd, {3, -4}}}};
        case FieldKind::TextList:
            return {std::vector<std::string>{"other"}, std::vector<std::string>{"#.", ".#"},
                    std::vector<std::string>{"#102030"}};
        default:
            return {ChoiceIndex{0}, ChoiceIndex{1}, ChoiceIndex{field.choices.size() - 1}};
        }
    }

    static void checkField(const Effect& base, const std::string& path) {
        const Field& field = *fieldAt(base, path)->field;
        bool tried = false;
        for (const Value& sample : samplesFor(field)) {
            Effect effect = base;
            const Node owner = editFieldAt(effect, path)->owner;
            if (!owner.has(field))
                owner.set(*owner.find("type"), field.onlyForTypes.front());
            const bool differs = owner.get(field) != sample;
            owner.set(field, sample);
            if (!differs || hasErrors(validate(effect)))
                continue;
            tried = true;
            const std::string saved = writeEffect(effect);
            const ReadEffect read = readEffect(saved);
            QVERIFY2(read.effect == effect, path.c_str());
            QCOMPARE(writeEffect(*read.effect), saved);
            QVERIFY2(readEffect(writeEffect(effect, Defaults::Omit)).effect == effect, path.c_str());
        }
        QVERIFY2(tried, path.c_str());
    }

    static void checkNode(const Effect& base, const ConstNode& node, const std::string& path) {
        std::set<std::string> keys;
        for (const Field& field : node.fields()) {
            QVERIFY2(keys.emplace(field.key).second, pathOf(path, field).c_str());
            if (drives(field))
                continue;
            if (field.isNested())
                checkNode(base, node.child(field), pathOf(path, field, 0));
            else
                checkField(base, pathOf(path, field));
        }
    }

private slots:
    void everyFieldSurvivesASave() {
        const Effect effect = fullEffect();
        QCOMPARE(linesOf(validate(effect)), "");
        checkNode(effect, ConstNode(effect), {});
    }

    void writesEveryValueInItsShortestForm() {
        Effect effect;
        effect.emitters.push_back({.name = "a", .position = {-0.0, 0.1}, .lifetime = endless});
        effect.emitters[0].motion.speed = {1, 2.5};
        const QString text = QString::fromStdString(writeEffect(effect));
        QVERIFY(text.startsWith("{\n  \"format\": \"driftless-effect\",\n  \"version\": 1,\n"));
        for (const char* words :
             {R"("position": [0, 0.1],)", R"("lifetime": "forever",)", R"("length": null,)",
              R"("speed": {"min": 1, "max": 2.5},)", R"("gravity": null,)", R"("tickRate": 120,)"})
            VERIFY_MENTIONS(text, words);
        QVERIFY(!text.contains("arcSweep"));
    }

    void textThatIsNotUtf8StillGivesAFileThatOpens() {
        QCOMPARE(readEffect(writeEffect({.name = "a\xff"})).effect.value().name, "a\ufffd");
    }
};

DRIFTLESS_TEST(EffectWriterTest)

} // namespace driftless

#include "effect_writer_test.moc"
