#include "core/cost/overdraw.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/shown_preview.h"
#include "ui/preview/overdraw_legend.h"
#include "ui/widgets/field_look.h"

#include <QAction>

namespace driftless {

class OverdrawViewTest : public QObject {
    Q_OBJECT

    static QRgb heatOf(int count) { return toQColor(unpacked(heatColor(count))).rgb(); }

private slots:
    void itCountsTheLayersOfWhatIsShown() {
        Effect effect = movingSquare();
        effect.emitters.push_back(effect.emitters[0]);
        effect.emitters[1].name = "twin";
        effect.emitters[1].look.opacity.start = 0;
        ShownPreview preview(effect);
        preview.showPictureOnly();
        const auto& legend = *preview.panel.findChild<OverdrawLegend*>();
        QAction& overdraw = *preview.panel.findChild<QAction*>("overdraw");
        QVERIFY(preview.panel.viewActions().contains(&overdraw));
        QVERIFY(!legend.isVisible());

        overdraw.trigger();
        QCOMPARE(preview.colorAt({0.1, 0.1}).rgb(), heatOf(2));
        QCOMPARE(preview.colorAt({-1, 0}).rgb(), heatOf(0));
        QVERIFY(legend.isVisible());
        QCOMPARE(legend.summary(), "Mean 2.0, most 2");
        preview.document.setHidden(1, true);
        QCOMPARE(preview.colorAt({0.1, 0.1}).rgb(), heatOf(1));

        overdraw.trigger();
        QCOMPARE(preview.colorAt({0.1, 0.1}), QColor(Qt::white));
        QVERIFY(!legend.isVisible());
    }
};

DRIFTLESS_TEST(OverdrawViewTest)

} // namespace driftless

#include "overdraw_view_test.moc"
