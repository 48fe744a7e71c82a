#include "core/effect/edits.h"
#include "core/effect/limits.h"
#include "core/effect/node.h"
#include "tests/support/effect_text.h"
#include "tests/support/project_paths.h"
#include "tests/support/random_effect.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

namespace driftless {

class AnnotationsTest : public QObject {
    Q_OBJECT

    static Effect annotated() {
        return loadEffect(sourceDirectory() / "tests/data/annotated.json").effect.value();
    }

    /// Without its layout.
    static QString saved(const Effect& effect) {
        return QString::fromStdString(writeEffect(effect)).replace(QRegularExpression("\n *"), "|");
    }

private slots:
    void everythingStaysWhereItWas() {
        const QString text = saved(annotated());
        for (
            const char* words :
            {"// head|{|\"$schema\": \"effect.schema.json\",|\"format\"",
             R"("pipeline": {"id": 12345678901234567890, /* inner */ "big": 1.50},|"emitters": [ // in drawing order|)",
             "// about dust|{|\"name\": \"dust\"", "/* under 30 */|\"rate\": 28,", "} /* second */|]",
             R"("lifetime": {"min": 2, "max": 2, "unit": "s"},)", "\"radius\": 3|}", "}, # tiny|",
             "[0, [1, 1, 1, 1]], // hot|",
             "// beside the note|\"_trail\": \"optional\",|// about the trail|\"trail\": {",
             "\"trailKey\": true|}", "\"reviewed\": \"twice\"|},", "} // about smoke|// no more|],",
             "}|/* tail */|"})
            QVERIFY2(text.contains(words), qPrintable(words + ("\n" + text)));
    }

    void theyFollowARenameAndAMove() {
        Effect effect = annotated();
        renameEmitter(effect, 0, "sand");
        std::swap(effect.emitters[0], effect.emitters[1]);
        VERIFY_MENTIONS(saved(effect), "}, // about smoke|// about dust|{|\"name\": \"sand\"");
        VERIFY_MENTIONS(saved(effect), "\"reviewed\": \"twice\"|}|// no more");
    }

    void theyGoWithWhatIsDeleted() {
        Effect effect = annotated();
        effect.emitters[0].look.trail.emplace();
        effect.emitters[0].emission.bursts.pop_back();
        QVERIFY(!saved(effect).contains(QRegularExpression("about the trail|trailKey|second")));
        VERIFY_MENTIONS(saved(effect), "_trail");
        removeEmitter(effect, 0);
        QVERIFY(!saved(effect).contains(QRegularExpression("about dust|reviewed|under 30|tiny")));
        VERIFY_MENTIONS(saved(effect), "about smoke");
    }

    void aCommentInACurveGoesAboveItOnceItsKeysChange() {
        Effect effect = annotated();
        effect.emitters[0].look.color.stops.push_back({1, {}});
        VERIFY_MENTIONS(saved(effect), "// hot|\"color\": [");
    }

    void aKeyOfAnotherTypeGivesWayToTheField() {
        Effect effect = annotated();
        effect.emitters[0].shape.type = ShapeType::Disc;
        QCOMPARE(readEffect(writeEffect(effect)).effect.value().emitters[0].shape.radius, 0.5);
    }

    void aCommentBetweenAnyTwoTokensSurvivesAndChangesNothing() {
        const QRegularExpression token("\"(?:[^\"\\\\]|\\\\.)*\"|[\\w.+-]+|\\S");
        const QRegularExpression comment("(/\\*|//|#) note \\d+;( \\*/)?");
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            const std::string plain = writeEffect(randomEffect(seed));
            QRandomGenerator random(seed);
            QString text;
            int count = 0;
            for (const auto& match : token.globalMatch(QString::fromStdString(plain))) {
                const QStringList forms{"/* note %1; */", " // note %1;\n", "\n# note %1;\n"};
                while (random.bounded(5) == 0)
                    text += forms[random.bounded(3)].arg(count++);
                text += match.captured();
            }
            const std::string once = writeEffect(readEffect(text.toStdString()).effect.value());
            QCOMPARE(QString::fromStdString(once).count("note "), count);
            QCOMPARE(writeEffect(readEffect(once).effect.value()), once);
            QCOMPARE(
                writeEffect(
                    readEffect(QString::fromStdString(once).remove(comment).toStdString()).effect.value()),
                plain);
        }
    }

    void tooManyAreRefused() {
        const QByteArray comments = QByteArray("#\n").repeated(limits::annotations + 1);
        VERIFY_MENTIONS(linesOf(readMembers(comments.toStdString()).problems), "limit of 500000 comments");
    }
};

DRIFTLESS_TEST(AnnotationsTest)

} // namespace driftless

#include "annotations_test.moc"
