#include "core/exchange/image/image_file.h"
#include "core/format/files.h"
#include "tests/support/effect_text.h"
#include "tests/support/foreign_files.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <array>

namespace driftless {

class ImportTest : public QObject {
    Q_OBJECT

    static constexpr std::array samples{
        "embers.plist",          "embers.pex",          "embers.p",          "embers-flat.json",
        "embers-behaviors.json", "embers-solar2d.json", "embers-egret.json", "embers-phaser.json"};

    static std::string deflated(const std::string& bytes) {
        return qCompress(QByteArray::fromStdString(bytes)).mid(4).toStdString();
    }

    static Result<ImportedEffect> withEmbedded(const std::string& name, const std::string& data) {
        const std::string base64 = QByteArray::fromStdString(data).toBase64().insert(8, "\n\t").toStdString();
        return importBytes(
            foreignSample("embers.pex", {{"ember.png\"", name + "\" data=\"" + base64 + '"'}, {"770", "1"}}),
            {}, {});
    }

    /// One pixel, as Particle Designer embeds them: big-endian, uncompressed, straight alpha.
    static std::string tiff() {
        return QByteArray::fromHex(
                   "4d4d002a0000000c 10203080 0009"
                   "010000030000000100010000 010100030000000100010000 010200030000000100080000"
                   "010300030000000100010000 010600030000000100020000 011100040000000100000008"
                   "011500030000000100040000 011700040000000100000004 015200030000000100020000 00000000")
            .toStdString();
    }

private slots:
    void readsFilesAsPeopleHaveThem() {
        for (const char* name : samples) {
            const QString text = QString::fromStdString(foreignSample(name));
            const Effect expected = importBytes(text.toStdString()).value().effect;
            QList<QByteArray> variants{
                QString(text).replace("\n", "\r\n").toUtf8(), "\xef\xbb\xbf" + text.toUtf8(),
                QStringEncoder(QStringConverter::Utf16, QStringConverter::Flag::WriteBom)(text),
                text.toUpper().replace("EMBERS", "Embers").replace("<?XML", "<?xml").toUtf8()};
            if (!text.startsWith('{'))
                variants << QString(text).replace(QRegularExpression(R"((\d)\.(\d))"), R"(\1,\2)").toUtf8();
            for (const QByteArray& variant : variants) {
                const Result<ImportedEffect> imported = importBytes(variant.toStdString());
                QVERIFY2(imported && imported->effect == expected, qPrintable(name + outcomeOf(imported)));
            }
        }
        QCOMPARE(importBytes(foreignSample("embers.p", {{"Embers", "Fum\xe9"
                                                                   "e"}}))
                     ->effect.emitters[0]
                     .name,
                 "Fum\ufffde");
    }

    void aCutFileGivesAnErrorWithItsLine() {
        for (const char* name : samples) {
            const std::string text = foreignSample(name);
            for (const std::size_t percent : {30, 60, 90}) {
                const Result<ImportedEffect> imported =
                    importBytes(text.substr(0, text.size() * percent / 100));
                QVERIFY2(!imported && imported.error().line > 1, qPrintable(name + outcomeOf(imported)));
            }
        }
    }

    void eachFormatKnowsItsOwnFilesAndNamesItselfInARefusal() {
        const std::array names{"cocos2d", "Starling", "libGDX", "pixi", "pixi", "Solar2D", "Egret", "Phaser"};
        for (std::size_t index = 0; index < samples.size(); ++index) {
            const std::string text = foreignSample(samples[index]);
            QCOMPARE(importBytes(text).value().format->name, std::string_view(names[index]));
            VERIFY_MENTIONS(outcomeOf(importBytes(text.substr(0, text.size() * 9 / 10))), names[index]);
        }
        QCOMPARE(foreignFilePatterns(), "*.json *.p *.party *.pe *.pex *.plist *.tscn");
    }

    void otherJsonIsNotTakenForAnEffect() {
        for (const char* text : {R"({"name": "hero", "speed": 3, "health": 9, "armor": 2})",
                                 R"({"x": 1, "y": 2, "scale": 2})", "[1, 2]", "[section]"})
            QVERIFY2(!looksForeign(text), text);
    }

    void saysWhatOtherFilesAre() {
        VERIFY_MENTIONS(outcomeOf(importBytes("<plist><dict><key>frames</key><dict/></dict></plist>")),
                        "sprite sheet");
        VERIFY_MENTIONS(outcomeOf(importBytes(R"({"frames": {}})")), "sprite sheet");
        VERIFY_MENTIONS(
            outcomeOf(importBytes("{unique:{},assets:[{type:com.badlogic.gdx.graphics.Texture}]}")),
            "libGDX 3D");
        VERIFY_MENTIONS(outcomeOf(importBytes(writeEffect({}))), "Driftless effect already");
        VERIFY_MENTIONS(outcomeOf(importBytes(pngOfSize(1, 1))),
                        "can be imported: Godot, Egret, Solar2D, cocos2d, ");
        QVERIFY(!looksForeign(writeEffect({})) && looksForeign(foreignSample("embers.p")));
    }

    void scalesAndFlips() {
        const Effect effect =
            importBytes(foreignSample("embers.plist"), {.pixelsPerMeter = 10, .flip = true}).value().effect;
        QCOMPARE(effect.pixelsPerMeter, 10.0);
        QCOMPARE(effect.emitters[0].motion.acceleration, (Vec2{1.5, 8}));
        QCOMPARE(effect.emitters[0].motion.direction, -70.0);
    }

    void decodesEmbeddedImagesByContent() {
        const std::string png = pngOfSize(1, 1, 0x80302010);
        for (const std::string& data : {png, deflated(png), tiff(), deflated(tiff())}) {
            const Result<ImportedEffect> imported = withEmbedded("a.tiff", data);
            QCOMPARE(outcomeOf(imported), "");
            QCOMPARE(imported->effect.emitters[0].look.texture, "a.png");
            QCOMPARE(decodeImage(imported->textures.at(0).bytes).value().at(0, 0), 0x80302010);
        }
    }

    void aBadImageGivesWayToABuiltInSprite() {
        const std::string bomb = deflated(std::string(limits::fileBytes + 1, '\0'));
        const std::vector<std::pair<Result<ImportedEffect>, const char*>> cases{
            {withEmbedded("a", deflated(tiff()).substr(0, 20)), "damaged"},
            {withEmbedded("a", bomb), "more than 64 MiB"},
            {importBytes(foreignSample("embers.p"), {}, {}), R"("ember.png" cannot be used)"}};
        for (const auto& [imported, words] : cases) {
            VERIFY_MENTIONS(outcomeOf(imported), words);
            VERIFY_MENTIONS(outcomeOf(imported), "built-in");
            QVERIFY(imported->textures.empty() && imported->effect.emitters[0].look.texture.empty());
        }
    }

    void aTexturesNameCannotLeaveTheFolder() {
        for (const auto& [name, safe] :
             std::map<std::string, std::string>{{"../../up.png", "up.png"},
                                                {"C:\\art\\my spark.tif", "my spark.png"},
                                                {"..", "_.png"},
                                                {"dir/", "texture.png"},
                                                {"C:x", "C_x.png"}})
            QCOMPARE(withEmbedded(name, pngOfSize(1, 1)).value().textures.at(0).name, safe);
    }

    void placingTexturesOverwritesNothing() {
        const QTemporaryDir scratch;
        const std::filesystem::path folder = scratch.path().toStdString();
        QVERIFY(writeFileAtomically(folder / "ember.png", "someone's"));
        std::filesystem::create_symlink("elsewhere", folder / "ember-2.png");
        for (int run = 0; run < 2; ++run) {
            ImportedEffect imported = importBytes(foreignSample("embers.p")).value();
            StagedFiles files;
            QVERIFY(placeTextures(imported, {files, folder / "effect.json"}));
            QVERIFY(files.commit());
            QCOMPARE(imported.effect.emitters[0].look.texture, "ember-3.png");
        }
        QCOMPARE(readFile(folder / "ember.png").value(), "someone's");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder), {}), 3);
    }
};

DRIFTLESS_TEST(ImportTest)

} // namespace driftless

#include "import_test.moc"
