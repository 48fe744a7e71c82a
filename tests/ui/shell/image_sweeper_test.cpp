#include "tests/support/test_registry.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/document/recovery.h"
#include "ui/shell/image_sweeper.h"
#include "ui/shell/preferences.h"
#include "ui/style/wording.h"

#include <QTest>

namespace driftless {

class ImageSweeperTest : public QObject {
    Q_OBJECT

    using Path = std::filesystem::path;

    static Path aged(const Path& file) {
        last_write_time(file, last_write_time(file) - std::chrono::days(8));
        return file;
    }

    static Effect textured(const Path& image) {
        Effect effect;
        effect.emitters = {{.name = "a"}};
        effect.emitters[0].look.texture = image.string();
        return effect;
    }

private slots:
    void onlyWhatNothingNamesGoes() {
        const Sandbox box;
        const auto imported = [&](const QString& name) { return box.writeImage("profile/imported/" + name); };
        const Path unused = aged(imported("unused.png"));
        const std::vector<Path> spared{aged(imported("autosaved.png")), aged(imported("opened.png")),
                                       aged(imported("copied.png")), imported("young.png"),
                                       aged(box.write("profile/imported/notes.txt", "mine"))};
        QVERIFY(RecoverySlot::create(preferences::recoveryFolder())->write(textured(spared[0]), {}));
        const Path opened = box.writeEffect("work/a.json", "../profile/imported/opened.png");

        ImageSweeper().sweep({pathText(opened), "gone.json"}, pathText(spared[2]));
        QVERIFY(!exists(unused));
        for (const Path& file : spared)
            QVERIFY2(exists(file), qPrintable(pathText(file)));
    }

    void theImageOfAPresetGoesWithTheLastThatUsesIt() {
        const Sandbox box;
        PresetLibrary library(preferences::presetFolder());
        for (const char* name : {"One", "Other"})
            QVERIFY(library.add(textured(box.writeImage("dot.png")), {}, name));
        const Path copy = aged(library.find("One")->effect->emitters[0].look.texture);
        for (const char* name : {"One", "Other"}) {
            ImageSweeper().sweep({}, {});
            QVERIFY(exists(copy));
            QVERIFY(library.remove(*library.find(name)));
        }
        ImageSweeper().sweep({}, {});
        QVERIFY(!exists(copy.parent_path()) && exists(box.path("dot.png")));
    }

    void nothingGoesBesideAnotherEditorOrADamagedFile() {
        const Sandbox box;
        const Path image = aged(box.writeImage("profile/imported/a.png"));
        {
            const ImageSweeper other;
            ImageSweeper().sweep({}, {});
        }
        const Path damaged = box.write("profile/presets/half.json", "{");
        ImageSweeper().sweep({}, {});
        QVERIFY(exists(image));
        std::filesystem::remove(damaged);
        ImageSweeper().sweep({}, {});
        QVERIFY(!exists(image));
    }
};

DRIFTLESS_TEST(ImageSweeperTest)

} // namespace driftless

#include "image_sweeper_test.moc"
