#include "core/exchange/export/web_page.h"
#include "core/format/effect_file.h"
#include "tests/support/baked_effects.h"
#include "tests/support/effect_text.h"
#include "tests/support/export_folder.h"
#include "tests/support/foreign_files.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace driftless {

class WebPageTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view player =
        "<!doctype html>\"driftless-effect\"\n{{title}}\n{{effect}}\nend";

    static Result<Problems> write(const ExportFolder& folder, const Effect& effect,
                                  const QString& name = "a.html", const RealFiles& leftOut = {}) {
        return exportWebPage({effect, folder.file(), folder.file(name)}, leftOut, player);
    }
    static QJsonObject dataIn(const ExportFolder& folder) {
        return QJsonDocument::fromJson(folder.read("a.html").split('\n').value(2)).object();
    }
    static Effect effectIn(const ExportFolder& folder) {
        return readEffect(dataIn(folder)["effect"].toString().toStdString()).effect.value();
    }
    static QByteArray png(int side) { return QByteArray::fromStdString(pngOfSize(side, side)); }

private slots:
    void textStaysText() {
        const ExportFolder folder;
        Effect effect = stillSquare();
        effect.name = "</title><b>&amp; {{effect}}";
        effect.description = "</script><!-- {{title}} \\u003c 火";
        QVERIFY(write(folder, effect));
        const QByteArray page = folder.read("a.html");
        QCOMPARE(page.count('<'), 1);
        QCOMPARE(page.split('\n').value(1), "&lt;/title>&lt;b>&amp;amp; {{effect}}");
        QCOMPARE(effectIn(folder).name, effect.name);
        QCOMPARE(effectIn(folder).description, effect.description);
    }

    void holdsTheDrawnImagesAndNoPaths() {
        for (const int side : {1, 2, 3, 4}) {
            const ExportFolder folder;
            folder.write("secret/dot.png", png(side) + "secret");
            folder.write("secret/level.png", png(9));
            Effect effect = stillSquare();
            effect.emitters[0].look.texture = folder.file("secret/dot.png").string();
            effect.background = {.type = BackgroundType::Image, .image = "secret/level.png"};
            QVERIFY(write(folder, effect));
            QVERIFY(!folder.read("a.html").contains("secret"));
            const QJsonObject images = dataIn(folder)["images"].toObject();
            QCOMPARE(images.keys(), QStringList{effectIn(folder).emitters[0].look.texture.c_str()});
            const QByteArray text = images.begin()->toString().toLatin1();
            const QByteArray bytes = QByteArray::fromBase64(text);
            QCOMPARE(bytes.toBase64(), text);
            QVERIFY(!bytes.contains("secret"));
            QCOMPARE(QImage::fromData(bytes).convertToFormat(QImage::Format_ARGB32),
                     folder.image("secret/dot.png"));

            QVERIFY(write(folder, effect, "a.html", {realPathOf(folder.file("secret/dot.png"))}));
            QVERIFY(dataIn(folder)["images"].toObject().isEmpty());
            QCOMPARE(effectIn(folder).emitters[0].look.texture, "");
        }
    }

    void takesTheViewTheBackgroundAndTheInputs() {
        const ExportFolder folder;
        Effect effect = stillSquare();
        effect.exportSettings = {.framing = Framing::Manual,
                                 .viewMin = {-1, -2},
                                 .viewMax = {3, 4},
                                 .background = Color{1, 0, 0.2, 1}};
        effect.parameters = {{.name = "power"}};
        effect.variants = {{.name = "red"}};
        effect.script = {.variant = 0, .changes = {{0, 0, {{0.5}}}, {1, 0, {{2}}}}};
        VERIFY_MENTIONS(linesOf(write(folder, effect).value()), "from the start");
        const QJsonObject data = dataIn(folder);
        QCOMPARE(data["view"].toArray(), QJsonArray({-1, -2, 3, 4}));
        QCOMPARE(data["background"].toString(), "#ff0033");
        QCOMPARE(data["variant"].toString(), "red");
        QCOMPARE(QJsonDocument(data["values"].toArray()).toJson(QJsonDocument::Compact),
                 R"([{"name":"power","parts":[0.5]}])");
    }

    void aRefusalChangesNoFile() {
        const ExportFolder folder;
        Effect effect = stillSquare();
        effect.emitters[0].look.texture = "dot.png";
        const QByteArray source = QByteArray::fromStdString(writeEffect(effect));
        folder.write("a.json", source);
        folder.write("a.html", "old");
        folder.write("dot.png", "no image");
        VERIFY_MENTIONS(linesOf({write(folder, effect).error()}), "emitters[0].look.texture");
        folder.write("dot.png", png(1));
        VERIFY_MENTIONS(linesOf({write(folder, effect, "a.json").error()}), "is an effect file");
        VERIFY_MENTIONS(linesOf({write(folder, effect, "dot.png").error()}), "one of this effect's images");
        VERIFY_MENTIONS(
            linesOf({exportWebPage({effect, folder.file(), folder.file("a.html")}, {}, "").error()}),
            "./run web");
        QCOMPARE(folder.names(), QStringList({"a.html", "a.json", "dot.png"}));
        QCOMPARE(folder.read("a.html"), "old");
        QCOMPARE(folder.read("a.json"), source);
        QCOMPARE(folder.read("dot.png"), png(1));
    }
};

DRIFTLESS_TEST(WebPageTest)

} // namespace driftless

#include "web_page_test.moc"
