#include "tests/support/project_paths.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace driftless {

/// Keeps out of the sources whatever rounds or orders differently from one machine to the next.
/// tests/portable/check_library.sh looks for the same in the built library.
class SameBitsRulesTest : public QObject {
    Q_OBJECT

    /// Charts only read the state, and an importer's result is a file, which is the same for all who play it.
    static bool makesState(const QString& path) {
        return path.startsWith("app/cli/state_json") || path.startsWith("app/cli/simulate_command") ||
               (path.startsWith("core/") && !path.startsWith("core/analysis/") &&
                !path.startsWith("core/exchange/"));
    }

    static QStringList faultsIn(QString text, bool isMathLayer = false) {
        static const QString libm =
            "(?:a?(?:sin|cos|tan)h?|sincos|atan2|exp(?:2|10|m1)?|log(?:2|10|1p)?|pow|cbrt|"
            "hypot|erfc?|[lt]gamma|fma)[fl]?";
        static const QRegularExpression unqualified("(?<![\\w.>:])(?:::)?" + libm + "(?=\\()");
        static const QRegularExpression forbidden(QStringList{
            "\\b(?:std::|__builtin_)" + libm + "\\b",
            // These are made of the above, or are left to each library.
            "\\bstd::(?:lerp|midpoint|complex|reduce|transform_reduce|\\w+_distribution)\\b",
            "\\bstd::(?:ranges::)?(?:nth_element|partition|partial_sort|shuffle|sample)\\b",
            "\\blong double\\b|\\b__float128\\b|\\b\\d+\\.\\d*(?:e[-+]?\\d+)?L\\b",
            // Highway's fused and estimated operations, its sums across lanes, and its own math.
            "\\b(?:(?:Neg)?Mul(?:Add|Sub)\\w*|Approximate\\w+|SumOfLanes|ReduceSum)(?=\\()|hwy/contrib/math",
        }
                                                      .join('|'));
        text.remove(QRegularExpression("//.*"));
        QStringList faults;
        for (const QRegularExpressionMatch& match : forbidden.globalMatch(text))
            faults << match.captured();
        if (!isMathLayer)
            for (const QRegularExpressionMatch& match : unqualified.globalMatch(text))
                faults << match.captured();
        return faults;
    }

private slots:
    void theRuleTellsRightFromWrong() {
        for (const char* line :
             {"y = std::sin(x);", "y = expf(x);", "y = ::pow(x, 2);", "f = &std::log1p;",
              "__builtin_fma(a, b, c)", "long double sum;", "x * 0.1L", "hn::NegMulAdd(a, b, c)",
              "hn::SumOfLanes(d, v)", "hn::ApproximateReciprocalSqrt(v)", "std::lerp(a, b, t)",
              "std::ranges::nth_element(a, b)", "#include <hwy/contrib/math/math-inl.h>"})
            QVERIFY2(faultsIn(line).size() == 1, line);
        QCOMPARE(
            faultsIn("std::sqrt(x) + std::floor(x) + std::fmod(x, 1) + portable::exp(x) + books.log(event) + "
                     "std::partition_point(a, b, c) + expand(x); // not std::exp(x)"),
            QStringList());
    }

    void whatMakesStateRoundsAlikeEverywhere() {
        const QDir root(sourceDirectory());
        QStringList faults;
        int checked = 0;
        for (const char* folder : {"core", "app"}) {
            for (QDirIterator files(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                const QString path = root.relativeFilePath(file.fileName());
                if (!makesState(path))
                    continue;
                QVERIFY(file.open(QIODevice::ReadOnly));
                ++checked;
                for (const QString& fault :
                     faultsIn(file.readAll(), path.startsWith("core/math/elementary.")))
                    faults << path + " has " + fault;
            }
        }
        QCOMPARE_GT(checked, 100);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n') + "\nSee docs/determinism.md."));
    }
};

DRIFTLESS_TEST(SameBitsRulesTest)

} // namespace driftless

#include "same_bits_rules_test.moc"
