#include "core/math/piecewise_curve.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class CurveTest : public QObject {
    Q_OBJECT

private slots:
    void joinsKeysWithLinesAndHoldsTheEnds() {
        const Curve curve{{{0.2, 1}, {0.6, 3}}};
        QCOMPARE(curve.at(0), 1.0);
        QCOMPARE(curve.at(0.4), 2.0);
        QCOMPARE(curve.at(1), 3.0);
    }

    void twoKeysAtOneTimeAreAStep() {
        const Curve curve{{{0, 1}, {0.5, 1}, {0.5, 4}, {1, 4}}};
        QCOMPARE(curve.at(0.499), 1.0);
        QCOMPARE(curve.at(0.5), 4.0);
    }

    void itsPiecesGiveTheSameBits() {
        for (const Curve& curve :
             {Curve{{{0.2, 1}, {0.6, 3}}}, Curve::constant(0.3), Curve{{{0.5, 2}}},
              Curve{{{0, 5}, {0, 1}, {0.5, 0.1, true}, {0.5, 4}, {0.7, 0.3, true}, {1, 0.7}, {1, 2}}}}) {
            const PiecewiseCurve pieces(curve);
            for (int step = -2; step <= 102; ++step)
                QVERIFY2(pieces.at(step / 100.0) == curve.at(step / 100.0),
                         qPrintable(QString::number(step)));
        }
    }

    void smoothKeysHaveNoCornerAndNoOvershoot() {
        const Curve curve{{{0, 0, true}, {0.1, 0.9, true}, {0.8, 1, true}, {1, 0, true}}};
        for (int step = 0; step <= 1000; ++step) {
            QVERIFY(curve.at(step / 1000.0) >= -1e-15);
            QVERIFY(curve.at(step / 1000.0) <= 1 + 1e-15);
        }
        const double h = 1e-7;
        QVERIFY(std::abs((curve.at(0.1 + h) - curve.at(0.1)) - (curve.at(0.1) - curve.at(0.1 - h))) / h <
                1e-3);
    }
};

DRIFTLESS_TEST(CurveTest)

} // namespace driftless

#include "curve_test.moc"
