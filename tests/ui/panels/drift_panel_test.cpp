#include "core/sim/output/snapshot.h"
#include "core/sim/simulation.h"
#include "tests/support/analysis_scenes.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/shown_panel.h"
#include "ui/panels/drift/clock_race_page.h"
#include "ui/panels/drift/drift_panel.h"
#include "ui/panels/drift/ghost_source.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace driftless {

class DriftPanelTest : public QObject {
    Q_OBJECT

    using Lab = ShownPanel<DriftPanel>;

    static double areaUnder(const QList<QPointF>& outline) {
        double area = 0;
        for (qsizetype index = 1; index < outline.size(); ++index)
            area += (outline[index].x() - outline[index - 1].x()) *
                    (outline[index].y() + outline[index - 1].y()) / 2;
        return area;
    }

    static bool says(const QWidget& panel, const QString& words) {
        return std::ranges::any_of(panel.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(words);
        });
    }

private slots:
    void theReferenceCaseIsOneClickAway() {
        Lab lab(crowdedDust());
        QCOMPARE_NE(lab.page<ValueTable>("table").textAt(0, 1), "4.323324");
        QTest::mouseClick(&lab.child<QToolButton>("reference"), Qt::LeftButton);
        const ValueTable& table = lab.page<ValueTable>("table");
        const int columns[] = {1, 2, 5};
        for (int method = 0; method < 4; ++method) {
            for (int rate = 0; rate < 3; ++rate)
                QCOMPARE(table.textAt(method, columns[rate]),
                         QString::number(referenceDistances[method][rate], 'f', 6));
        }
        QVERIFY(says(lab.panel, "14.3\u00a0cm"));
        QVERIFY(says(lab.panel, "same place at every rate"));
    }

    void theRectanglesLackTheAreaThatIsMissed() {
        Lab lab(referenceDust());
        const Chart& chart = lab.page("velocity");
        QCOMPARE_GT(chart.plotted("exact").size(), 100);
        for (const QPointF& point : chart.plotted("exact"))
            QCOMPARE_LT(std::abs(point.y() - 10 * std::exp(-2 * point.x())), 1e-12);
        QCOMPARE_LT(std::abs(areaUnder(chart.plotted("endVelocity")) - 4.180814), 5e-7);
        QCOMPARE_LT(std::abs(areaUnder(chart.plotted("startVelocity")) - 4.469035), 5e-7);
        QCOMPARE_LT(std::abs(areaUnder(chart.plotted("fixedFrame")) - 3.160603), 5e-7);
    }

    void displacementFollowsTheClosedForms() {
        Lab lab(referenceDust());
        const Chart& chart = lab.page("displacement");
        QCOMPARE_LT(std::abs(chart.plotted("exact").value(200).y() - 4.323323583816936), 1e-12);
        QCOMPARE(chart.plotted("endVelocity").size(), 31);
        const double decay = std::exp(-2.0 / 30);
        for (const QPointF& point : chart.plotted("endVelocity")) {
            const double geometricSum = decay * (1 - std::exp(-2 * point.x())) / (1 - decay);
            QCOMPARE_LT(std::abs(point.y() - 10.0 / 30 * geometricSum), 1e-9);
        }
    }

    void theBarsAreTheFinalErrors() {
        Lab lab(referenceDust());
        const Chart& chart = lab.page("error");
        QCOMPARE(chart.plotted("exact"), QList<QPointF>({{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}));
        QCOMPARE_LT(std::abs(chart.plotted("endVelocity").value(1).y() - (4.323324 - 4.180814)), 1e-6);
        QCOMPARE_LT(std::abs(chart.plotted("endVelocity").value(4).y() - (4.323324 - 4.293370)), 1e-6);
    }

    void anyRateCanBeTypedAndABadOneChangesNothing() {
        Lab lab(referenceDust());
        auto& rates = lab.child<QLineEdit>("rates");
        rates.selectAll();
        QTest::keyClicks(&rates, "144, 2 x");
        lab.child<QCheckBox>("uneven").click();
        QVERIFY(rates.property("invalid").toBool());
        QCOMPARE(lab.page("error").chartData().categories, QStringList({"2 Hz", "144 Hz", "uneven 60 Hz"}));
        QCOMPARE(lab.page<ValueTable>("table").textAt(0, 3), "4.323324");
    }

    void itFollowsEditsAndSaysWhatItLeavesOut() {
        Lab lab(referenceDust());
        QVERIFY(lab.settles());
        QVERIFY(!says(lab.panel, "Left out"));
        lab.document.edit("", [](Effect& effect) {
            effect.emitters[0].motion.speed = 20;
            effect.fields = {{.type = ForceFieldType::Vortex}};
        });
        QCOMPARE(lab.page<ValueTable>("table").textAt(0, 1), "8.646647");
        QVERIFY(says(lab.panel, "Left out: fields."));
    }

    void withoutAnEmitterItShowsTheReferenceCase() {
        Lab lab(eccentricPair());
        QCOMPARE(lab.page<ValueTable>("table").textAt(1, 2), "4.180814");
        QVERIFY(!lab.child<QCheckBox>("ghosts").isEnabled());
    }

    void aParticleAtRestGivesWayToTheReferenceCase() {
        Effect effect = referenceDust();
        effect.emitters[0].motion.speed = 0;
        Lab lab(effect);
        QCOMPARE(lab.page<ValueTable>("table").textAt(1, 2), "4.180814");
        QVERIFY(says(lab.panel, "This is the reference case."));
        QVERIFY(!lab.child<QCheckBox>("ghosts").isChecked());
    }

    void emissionShowsWhatRoundingLoses() {
        Lab lab(crowdedDust());
        QCOMPARE(lab.page("emission").plotted("Rounded").value(30).y(), 30.0);
        QTest::keyClick(&lab.child<QComboBox>("rate"), Qt::Key_Down);
        QCOMPARE(lab.page("emission").plotted("Rounded").value(60), QPointF(1, 0));
        QCOMPARE(lab.page("emission").plotted("Carried").value(60), QPointF(1, 28));
    }

    void theRaceRunsOnlyWhileItShows() {
        Lab lab(referenceDust());
        const auto& page = lab.page<ClockRacePage>("race");
        QTest::mouseClick(&lab.child<QToolButton>("120"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(page.race()->measuredTotal() > 0.05, playbackTimeout);
        QCOMPARE(page.race()->assumedTotal(), 2 * page.race()->measuredTotal());
        lab.panel.hide();
        const double total = page.race()->realTotal();
        QTest::qWait(60);
        QCOMPARE(page.race()->realTotal(), total);
    }

    void verifyShowsTheHashOfEachRun() {
        Lab lab(referenceDust());
        const ValueTable& table = *lab.page<QWidget>("verify").findChild<ValueTable*>();
        QCOMPARE(table.model()->rowCount(), 6);
        QCOMPARE(table.textAt(0, 3).size(), 16);
        QCOMPARE_NE(table.textAt(0, 1), table.textAt(4, 1));
        for (int row = 1; row < 6; ++row)
            QCOMPARE(table.textAt(row, 3), table.textAt(0, 3));
        QVERIFY(says(lab.panel, "bit for bit"));
    }

    void ghostsAreDrawnWhereTheWrongMethodLands() {
        Effect effect = referenceDust();
        effect.emitters[0].lifetime = 2;
        Simulation simulation(compile(effect));
        simulation.advance(1);
        Snapshot shown;
        Snapshot ghosts;
        simulation.takeSnapshot(shown);
        ghostSource(std::make_shared<Effect>(effect), 0, StepMethod::EndVelocity, {30})(simulation, shown,
                                                                                        ghosts);
        QCOMPARE(ghosts.spriteCount(), 1U);
        QCOMPARE(ghosts.layers[0].sprites[0].x, 4.180814F);
    }
};

DRIFTLESS_TEST(DriftPanelTest)

} // namespace driftless

#include "drift_panel_test.moc"
