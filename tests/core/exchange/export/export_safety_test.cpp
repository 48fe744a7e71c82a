#include "core/analysis/timing.h"
#include "core/effect/limits.h"
#include "core/exchange/output/staged_files.h"
#include "core/format/effect_file.h"
#include "tests/support/baked_effects.h"
#include "tests/support/export_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <csignal>

#include <sys/resource.h>

namespace driftless {

class ExportSafetyTest : public QObject {
    Q_OBJECT

    static bool isRefusedAtOnce(const ExportFolder& folder, const Effect& effect, const QString& name) {
        const QStringList before = folder.names();
        bool began = false;
        const ExportOutcome outcome = folder.run(effect, name, [&](double) { return began = true; });
        return hasErrors(outcome.problems) && !began && folder.names() == before;
    }

private slots:
    void cancelingAtAnyMomentChangesNoFile() {
        Effect effect = glowingSpray();
        for (const ExportFormat format :
             {ExportFormat::Sheet, ExportFormat::Sequence, ExportFormat::Gif, ExportFormat::Webp}) {
            effect.exportSettings.format = format;
            for (const double moment : {0.0, 0.05, 0.6, 1.0}) {
                const ExportFolder folder;
                folder.write("out.png", "old");
                folder.write("out_0000.png", "");
                const ExportOutcome outcome =
                    folder.run(effect, "out.png", [&](double done) { return done < moment; });
                QVERIFY(outcome.files.empty() && !hasErrors(outcome.problems));
                QCOMPARE(folder.names(), QStringList({"out.png", "out_0000.png"}));
                QCOMPARE(folder.read("out.png") + folder.read("out_0000.png"), "old");
            }
        }
    }

    void encodingASheetCanBeCanceled() {
        Effect effect = glowingSpray();
        effect.exportSettings = {.frames = 1, .width = 200, .height = 200};
        const ExportFolder folder;
        // The only frame is drawn at the first report of its stage, so all later ones are the encoder's.
        std::vector<double> reports;
        QVERIFY(!folder.run(effect, "whole.png", [&](double done) { return reports.push_back(done), true; })
                     .files.empty());
        QVERIFY(std::ranges::is_sorted(reports));
        QVERIFY(std::ranges::count_if(reports, [](double done) { return done > 0.75; }) > 50);
        const ExportOutcome outcome = folder.run(effect, "half.png", [](double done) { return done < 0.75; });
        QVERIFY(outcome.files.empty() && !hasErrors(outcome.problems));
        QCOMPARE(folder.names(), QStringList({"whole.json", "whole.png"}));
    }

    void aLongWarmUpOfASeamlessLoopCanBeCanceled() {
        // Hours of work, if it were played to its end.
        Effect effect = glowingSpray();
        effect.seamless = true;
        effect.tickRate = limits::highestTickRate;
        effect.fields = {{.type = ForceFieldType::Noise}};
        effect.emitters[0].lifetime = 3000;
        effect.emitters[0].capacity = 1'000'000;
        int reports = 0;
        const ExportOutcome outcome =
            ExportFolder().run(effect, "loop.png", [&](double) { return ++reports < 3; });
        QVERIFY(outcome.files.empty() && !hasErrors(outcome.problems));
        QCOMPARE(reports, 3);
    }

    void aWriteThatFailsPartWayChangesNoFile() {
        const ExportFolder folder;
        folder.write("out.png", "old");
        Effect effect = stillSquare();
        effect.exportSettings = {.frames = 30, .width = 2, .height = 2};
        // The sheet fits under the limit, and its atlas does not.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{2000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const ExportOutcome outcome = folder.run(effect, "out.png");
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);

        QCOMPARE(outcome.problems.at(0).path, folder.file("out.json").string());
        QCOMPARE(folder.names(), QStringList{"out.png"});
        QCOMPARE(folder.read("out.png"), "old");
    }

    void aCommitThatFailsPartWayIsTakenBack() {
        const ExportFolder folder;
        folder.write("a", "old");
        {
            StagedFiles files;
            for (const char* name : {"a", "b", "c"})
                QVERIFY(files.add(folder.file(name), "new"));
            folder.write("c/inside", "");
            QVERIFY(!files.commit());
        }
        QCOMPARE(folder.names(), QStringList({"a", "c"}));
        QCOMPARE(folder.read("a"), "old");
    }

    void refusalsComeBeforeTheWork() {
        const ExportFolder folder;
        Effect effect = stillSquare();
        QVERIFY(saveEffect(effect, folder.file("fire.json")));
        QVERIFY(isRefusedAtOnce(folder, effect, "fire.png"));
        QVERIFY(isRefusedAtOnce(folder, effect, "atlas.json"));
        QVERIFY(isRefusedAtOnce(folder, effect, "nowhere/out.png"));
        folder.write("folder.json/inside", "");
        QVERIFY(isRefusedAtOnce(folder, effect, "folder.png"));
        folder.write("locked.png", "old");
        QFile::setPermissions(folder.path("locked.png"), QFile::ReadOwner);
        QVERIFY(isRefusedAtOnce(folder, effect, "locked.png"));

        effect.emitters[0].look.texture = "dot.png";
        QVERIFY(isRefusedAtOnce(folder, effect, "out.png"));
        QVERIFY(!folder.run(stillSquare(), "dot.png").files.empty());
        QVERIFY(isRefusedAtOnce(folder, effect, "dot.png"));
        QVERIFY(!isRefusedAtOnce(folder, effect, "out.png"));
        effect.exportSettings = {.frames = 400, .width = 2048, .height = 2048};
        QVERIFY(isRefusedAtOnce(folder, effect, "out.png"));
    }

    void anExportReplacesItsOwnFilesAndFollowsLinks() {
        const ExportFolder folder;
        folder.write("real.png", "old");
        std::filesystem::create_symlink("real.png", folder.file("link.png"));
        for (int time = 0; time < 2; ++time)
            QCOMPARE(folder.run(stillSquare(), "link.png").files.size(), 2U);
        QVERIFY(std::filesystem::is_symlink(folder.file("link.png")));
        QCOMPARE(folder.image("real.png").width(), 32);
        QCOMPARE(folder.names(), QStringList({"link.json", "link.png", "real.png"}));
    }

    void framesLeftFromALongerSequenceAreReported() {
        const ExportFolder folder;
        Effect effect = stillSquare();
        effect.exportSettings.format = ExportFormat::Sequence;
        folder.write("out_0001.png", "old");
        QCOMPARE(folder.run(effect, "out.png").problems.at(0).severity, Severity::Warning);
        QCOMPARE(folder.read("out_0001.png"), "old");
    }

    void aSideFileReplacesOnlyOneOfItsOwnKind() {
        const ExportFolder folder;
        Effect effect = stillSquare();
        folder.write("player.json", R"({"health": 3})");
        QVERIFY(isRefusedAtOnce(folder, effect, "player.png"));
        folder.write("packed.json", R"({"frames": {}, "meta": {"app": "another packer"}})");
        QVERIFY(isRefusedAtOnce(folder, effect, "packed.png"));

        QVERIFY(!folder.run(effect, "walk_0001.png").files.empty());
        effect.exportSettings = {.format = ExportFormat::Sequence, .frames = 3, .width = 4, .height = 4};
        QVERIFY(isRefusedAtOnce(folder, effect, "walk.png"));
        for (int time = 0; time < 2; ++time)
            QCOMPARE(folder.run(effect, "run.png").files.size(), 3U);
    }

    void anImageThatNothingIsDrawnWithMayBeMissing() {
        const ExportFolder folder;
        Effect effect = stillSquare();
        const QImage alone = folder.sheetOf(effect);
        QVERIFY(!alone.isNull());
        effect.emitters.insert(effect.emitters.begin(), {.name = "off", .enabled = false});
        effect.emitters[0].look.texture = effect.emitters[0].look.trail.emplace().texture = "gone.png";
        QCOMPARE(folder.sheetOf(effect), alone);
        effect.emitters[0].enabled = true;
        QVERIFY(folder.sheetOf(effect).isNull());
    }
};

DRIFTLESS_TEST(ExportSafetyTest)

} // namespace driftless

#include "export_safety_test.moc"
