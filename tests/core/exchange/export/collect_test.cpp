#include "core/exchange/export/collect.h"
#include "core/format/effect_file.h"
#include "tests/support/baked_effects.h"
#include "tests/support/effect_text.h"
#include "tests/support/export_folder.h"
#include "tests/support/foreign_files.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <sys/stat.h>

namespace driftless {

class CollectTest : public QObject {
    Q_OBJECT

    static QByteArray png(int side) { return QByteArray::fromStdString(pngOfSize(side, side)); }

private slots:
    void keepsImagesOfOneNameApart() {
        const ExportFolder source;
        const ExportFolder target;
        source.write("a/dot.png", png(1));
        source.write("b/dot.png", png(2));
        target.write("dot.png", "another's");
        Effect effect = stillSquare();
        effect.emitters[0].look.texture = "a/dot.png";
        effect.emitters[0].look.trail.emplace().texture = source.file("b/dot.png").string();
        effect.emitters[0].look.ribbon.emplace().texture = "b/../a/dot.png";

        for (int time = 0; time < 2; ++time)
            QCOMPARE(collectEffect({effect, source.file(), target.file("fire.json")}).value().files.front(),
                     target.file("fire.json"));
        QCOMPARE(target.names(), QStringList({"dot-2.png", "dot-3.png", "dot.png", "fire.json"}));
        const Look look = loadEffect(target.file("fire.json")).effect->emitters[0].look;
        QCOMPARE(target.read(look.texture.c_str()), png(1));
        QCOMPARE(target.read(look.trail->texture.c_str()), png(2));
        QCOMPARE(look.ribbon->texture, look.texture);
        QCOMPARE(target.read("dot.png"), "another's");
    }

    void copiesNothingButImages() {
        const ExportFolder source;
        source.write("key", "secret");
        source.write("disguised.png", png(1).left(33) + "secret");
        std::filesystem::create_symlink("key", source.file("link.png"));
        QCOMPARE(mkfifo(source.file("pipe.png").c_str(), 0600), 0);
        for (const char* name :
             {"key", "disguised.png", "link.png", "pipe.png", "/dev/zero", "gone.png", "."}) {
            const ExportFolder target;
            Effect effect = stillSquare();
            effect.emitters[0].look.texture = name;
            const Result<Collected> refused =
                collectEffect({effect, source.file(), target.file("new/a.json")});
            VERIFY_MENTIONS(linesOf({refused.error()}), name);
            QCOMPARE(target.names(), QStringList());

            effect.emitters[0].enabled = false;
            effect.background = {.type = BackgroundType::Image, .image = name};
            const Collected collected = collectEffect({effect, source.file(), target.file("a.json")}).value();
            VERIFY_MENTIONS(linesOf(collected.warnings), name + QString(" is not copied"));
            QCOMPARE(target.names(), QStringList{"a.json"});
        }
    }

    void listsAndLeavesOutImagesFromOutside() {
        const ExportFolder folder;
        for (const char* name : {"fx/own.png", "fx-2/near.png", "linked.png"})
            folder.write(name, png(1));
        folder.write("notes", "no image");
        std::filesystem::create_symlink("../linked.png", folder.file("fx/link.png"));
        Effect effect;
        for (const char* name :
             {"../fx/own.png", "../fx-2/near.png", "link.png", "../linked.png", "../notes"})
            effect.emitters.push_back({.name = name, .enabled = false, .look = {.texture = name}});

        const RealFiles outside = imagesOutside(folder.file("fx"), effect, folder.file("fx"));
        QCOMPARE(outside, (RealFiles{realPathOf(folder.file("fx-2/near.png")),
                                     realPathOf(folder.file("linked.png"))}));
        const ExportFolder target;
        QVERIFY(collectEffect({effect, folder.file("fx"), target.file("a.json"), outside}));
        QCOMPARE(target.names(), QStringList({"a.json", "own.png"}));
    }
};

DRIFTLESS_TEST(CollectTest)

} // namespace driftless

#include "collect_test.moc"
