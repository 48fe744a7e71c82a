#include "core/effect/limits.h"
#include "core/math/random.h"
#include "tests/support/effect_text.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>
#include <QTest>
#include <clocale>

namespace driftless {

class EffectReaderTest : public QObject {
    Q_OBJECT

    static std::string plainFile() {
        return "{\"format\": \"driftless-effect\", \"version\": 1, \"name\": \"caf\u00e9 \U0001F525\",\n"
               " \"emitters\": [{\"name\": \"a//b\", \"capacity\": 48, \"motion\": {\"drag\": 2.5}}]}\n";
    }

    static std::string changed(const char* from, const char* to) {
        return QByteArray::fromStdString(plainFile()).replace(from, to).toStdString();
    }

    static std::string encoded(QStringConverter::Encoding encoding, QStringConverter::Flags flags) {
        return QByteArray(QStringEncoder(encoding, flags)(QString::fromStdString(plainFile()))).toStdString();
    }

private slots:
    void readsFilesAsPeopleSaveThem() {
        const auto mark = QStringConverter::Flag::WriteBom;
        const Effect expected = readEffect(plainFile()).effect.value();
        for (const std::string& bytes :
             {encoded(QStringConverter::Utf8, mark), encoded(QStringConverter::Utf16LE, mark),
              encoded(QStringConverter::Utf16BE, mark), changed("\n", "\r\n"), changed("\n", "\r"),
              changed("48", "48.0"), changed("48", "4.8e1"), changed("}]", ",},]"),
              changed("2.5", "2.5, \"spread\": 1e-400")}) {
            const ReadEffect read = readEffect(bytes);
            QCOMPARE(linesOf(read.problems), "");
            QVERIFY(read.effect == expected);
        }
    }

    void readsSlipsAsMeantWithAWarning() {
        const Effect expected = readEffect(plainFile()).effect.value();
        for (const std::string& bytes :
             {changed("2.5", "\"2.5\""), changed("drag", "Drag"), changed("version", "Version"),
              changed("48", "48, \"space\": \"WORLD\"")}) {
            const ReadEffect read = readEffect(bytes);
            VERIFY_MENTIONS(linesOf(read.problems), "is read as");
            QVERIFY(read.effect == expected);
        }
    }

    void refusesOtherEncodingsWithTheLineAndTheRemedy() {
        const std::string halfACharacter("\xff\xfe{\0\n\0\x3d\xd8}\0", 10);
        for (const std::string& bytes : {changed("a//b", "caf\xe9"), changed("a//b", "\xbb\xf0\xd1\xe6"),
                                         changed("48", "48 /* \xe7\x81 */"), halfACharacter}) {
            const ReadEffect read = readEffect(bytes);
            QVERIFY(!read.effect);
            VERIFY_MENTIONS(linesOf(read.problems), "line 2: error: This is not UTF-8 text.");
            VERIFY_MENTIONS(linesOf(read.problems), "save it as UTF-8");
        }
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf32LE})
            VERIFY_MENTIONS(linesOf(readEffect(encoded(encoding, {})).problems),
                            "line 1: error: This is not UTF-8");
    }

    void suggestsTheNearestKey() {
        VERIFY_MENTIONS(
            linesOf(readEffect(changed("drag", "darg")).problems),
            R"(line 2: warning: emitters[0].motion: The unknown key "darg" is ignored. Did you mean "drag"?)");
        VERIFY_MENTIONS(linesOf(readEffect(changed("capacity", "rate")).problems),
                        R"(Did you mean "emission.rate"?)");
        VERIFY_MENTIONS(linesOf(readMembers(R"("colliders": [{"radius": 1}])").problems),
                        R"(since the type is "plane")");
    }

    void takesShortForms() {
        const ReadEffect read = readMembers(
            "\"emitters\": [{\"lifetime\": \"forever\", \"look\": {\"size\": {\"min\": 1, \"max\": 2}, "
            "\"opacity\": 0.5, \"color\": \"#ff000033\", \"altColor\": [[0, [0, 1, 0]]], \"texture\": "
            "\"art\\\\a.png\"}, "
            "\"motion\": {\"speedOverLife\": [[0, 1, \"smooth\"]]}}] ");
        QCOMPARE(linesOf(read.problems), "");
        const Emitter& emitter = read.effect->emitters[0];
        QCOMPARE(emitter.lifetime, Range(endless));
        QCOMPARE(emitter.look.size.start, Range(1, 2));
        QCOMPARE(emitter.look.opacity.start, Range(0.5));
        QCOMPARE(emitter.look.color.at(0.5), (Color{1, 0, 0, 0.2}));
        QCOMPARE(emitter.look.altColor->at(0), (Color{0, 1, 0, 1}));
        QCOMPARE(emitter.look.texture, "art/a.png");
        QVERIFY(emitter.motion.speedOverLife.keys[0].smooth);
    }

    void namesEmittersAndSeedsThemByName() {
        const Effect effect =
            readMembers(R"("emitters": [{}, {"name": "emitter"}, {"seed": 7}])").effect.value();
        QCOMPARE(effect.emitters[0].name, "emitter 2");
        QCOMPARE(effect.emitters[0].seed, seedFromName("emitter 2"));
        QCOMPARE(effect.emitters[2].name, "emitter 3");
        QCOMPARE(effect.emitters[2].seed, 7);
    }

    void refusesWithThePlaceAndTheCause() {
        const std::vector<std::pair<std::string, const char*>> cases{
            {"", "The file is empty"},
            {"[1]", "format: This is not a Driftless effect"},
            {changed("\"version\": 1", "\"version\": 9"), "version 9, from a newer"},
            {changed("\"version\": 1,", ""), "version: The version must be given"},
            {changed("48", "48, \"Capacity\": 49"),
             "line 2: error: emitters[0].capacity: The key \"Capacity\" is given twice"},
            {changed("2.5", "{\"min\": 1, \"min\": 2, \"max\": 3}"), "given twice"},
            {changed("2.5", "{\"min\": 1}"), "needs both"},
            {changed("2.5", "\"2,5\""), "line 2: error: emitters[0].motion.drag: Must be a number or"},
            {changed("2.5", "null"), "not null"},
            {changed("2.5", "1e999"), "line 2: error: This is not valid JSON"},
            {changed("caf", "c\naf"), "line 1: error: This is not valid JSON"},
            {changed("2.5", "NaN"), "line 2: error: This is not valid JSON"},
            {changed("48", "48.5"), "Must be a whole number, not 48.5"},
            {changed("48", "1e30"), "Must be from 1 to 20000000"},
            {changed("48", "48, \"space\": \"outer\""), R"(one of "world", "local", not "outer")"},
            {changed("48", "48, \"position\": [1, 2, 3]"), "Must be [x, y], not [1, 2, 3]"},
            {changed("48", "48, \"path\": [,]"), "not valid JSON"},
            {plainFile().substr(0, 100), "line 2: error: The file ends too soon"},
            {plainFile() + plainFile(), "line 3: error: This is not valid JSON"},
            {plainFile() + '\0' + "x", "line 3: error: This is not UTF-8"},
            {std::string(65, '['), "limit of 64 levels"},
            {std::string(limits::fileBytes + 1, ' '), "limit of 64 MiB"}};
        for (const auto& [bytes, words] : cases) {
            const ReadEffect read = readEffect(bytes);
            VERIFY_MENTIONS(linesOf(read.problems), words);
            QVERIFY(!read.effect);
        }
    }

    void refusesTooManyEmittersUnread() {
        std::string emitters;
        for (int count = 0; count <= limits::emitters; ++count)
            emitters += "{},";
        VERIFY_MENTIONS(linesOf(readMembers("\"emitters\": [" + emitters + "]").problems),
                        "at most 256 entries, not 257");
    }

    void reportsAllErrorsInTheOrderOfTheFile() {
        const ReadEffect read = readMembers("\"prewarm\": -1,\n\"loop\": 3,\n\"duration\": 0");
        QCOMPARE(read.problems.size(), 3U);
        for (const int line : {1, 2, 3})
            QCOMPARE(read.problems[line - 1].line, line);
    }

    void ignoresTheLocale() {
        const Effect expected = readEffect(plainFile()).effect.value();
        const std::string saved = writeEffect(expected);
        const std::string before = std::setlocale(LC_ALL, nullptr);
        const auto restore = qScopeGuard([&] { std::setlocale(LC_ALL, before.c_str()); });
        if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr)
            QSKIP("No locale with a decimal comma is installed.");
        QVERIFY(readEffect(plainFile()).effect == expected);
        QCOMPARE(writeEffect(expected), saved);
    }
};

DRIFTLESS_TEST(EffectReaderTest)

} // namespace driftless

#include "effect_reader_test.moc"
