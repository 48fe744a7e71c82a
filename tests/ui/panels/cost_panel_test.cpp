#include "ui/panels/cost_panel.h"

#include "tests/support/test_registry.h"
#include "tests/ui/support/shown_panel.h"
#include "ui/panels/caption.h"
#include "ui/widgets/number_field.h"

#include <QSettings>

namespace driftless {

class CostPanelTest : public QObject {
    Q_OBJECT

    static constexpr int peakVertices = 5;

    static Effect twoBursts() {
        Effect effect = movingSquare();
        effect.emitters.push_back(effect.emitters[0]);
        effect.emitters[1].name = "<b>many";
        effect.emitters[1].capacity = 100;
        effect.emitters[1].emission.bursts = {{.count = 20}};
        return effect;
    }

    static void enterBudget(ShownPanel<CostPanel>& shown, const QString& text) {
        auto& field = shown.child<NumberField>("budget/vertices");
        field.setFocus();
        field.selectAll();
        QTest::keyClick(&field, Qt::Key_Backspace);
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

private slots:
    void cleanup() { QSettings().remove("budget"); }

    void rowsFollowEditsAndAClickSelects() {
        ShownPanel<CostPanel> shown(twoBursts());
        QVERIFY(shown.settles());
        auto& table = shown.child<ValueTable>();
        QCOMPARE(table.textAt(0, peakVertices), "84");
        QCOMPARE(table.textAt(2, 0), "<b>many");
        QCOMPARE(table.textAt(2, peakVertices), "80");

        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(2, 0)).center());
        QCOMPARE(shown.document.selection(), (Selection{ItemKind::Emitter, 1}));
        shown.document.select({ItemKind::Emitter, 0});
        QCOMPARE(table.currentIndex().row(), 1);

        shown.document.edit("Fewer", [](Effect& effect) { effect.emitters[1].emission.bursts[0].count = 2; });
        QVERIFY(shown.settles());
        QCOMPARE(table.textAt(0, peakVertices), "12");
    }

    void hidingItMidwayLosesNoMeasurement() {
        ShownPanel<CostPanel> shown(twoBursts());
        shown.panel.hide();
        shown.panel.show();
        QVERIFY(shown.settles());
        QCOMPARE(shown.child<ValueTable>().textAt(0, peakVertices), "84");
    }

    void aBudgetMarksWhatIsOverItAndIsRemembered() {
        {
            ShownPanel<CostPanel> shown(twoBursts());
            QVERIFY(shown.settles());
            enterBudget(shown, "84");
            QCOMPARE(shown.child<Caption>("verdict").text(), "Within budget");
            enterBudget(shown, "50");
        }
        ShownPanel<CostPanel> shown(twoBursts());
        QVERIFY(shown.settles());
        const auto& table = shown.child<ValueTable>();
        QCOMPARE(shown.child<Caption>("verdict").text(), "Over budget: Vertices");
        QCOMPARE(table.textAt(1, peakVertices), "4");
        QCOMPARE(table.textAt(2, peakVertices), "▲ 80");
        enterBudget(shown, "");
        QCOMPARE(table.textAt(2, peakVertices), "80");
        QCOMPARE(shown.undoSteps(), 0);
    }
};

DRIFTLESS_TEST(CostPanelTest)

} // namespace driftless

#include "cost_panel_test.moc"
