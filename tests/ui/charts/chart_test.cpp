#include "tests/support/test_registry.h"
#include "tests/ui/support/played_document.h"
#include "ui/charts/chart.h"
#include "ui/charts/chart_legend.h"
#include "ui/charts/chart_surface.h"
#include "ui/style/theme.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTimer>

#include <qcustomplot.h>

namespace driftless {

class ChartTest : public QObject {
    Q_OBJECT

    static ChartData ramp() {
        return {{"Time", "s"},
                {"Speed", "m/s"},
                {{"=ramp", SeriesColor::Orange, SeriesStyle::Line, {{0, 0}, {5, 2}, {10, 8}}}}};
    }

    static std::unique_ptr<Chart> shown(ChartData data = ramp()) {
        QFETCH_GLOBAL(bool, streams);
        auto chart = std::make_unique<Chart>(streams ? ChartKind::Stream : ChartKind::Shapes, "Ramp");
        chart->setData(std::move(data));
        chart->resize(600, 160);
        chart->show();
        QCoreApplication::processEvents();
        return chart;
    }

    static QPointF at(const Chart& chart, double x) { return {chart.surface()->pixelOf(x), 50}; }

    static bool holds(const QImage& image, const QColor& color, QRect part) {
        for (int y = part.top(); y <= part.bottom(); ++y) {
            for (int x = part.left(); x <= part.right(); ++x) {
                const QColor pixel = image.pixelColor(x, y);
                if (std::abs(pixel.red() - color.red()) + std::abs(pixel.blue() - color.blue()) < 40)
                    return true;
            }
        }
        return false;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("streams");
        QTest::newRow("QCustomPlot") << true;
        QTest::newRow("Qt Charts") << false;
    }

    void aDenseLineIsAsThickOnADenseScreen() {
        QFETCH_GLOBAL(bool, streams);
        if (!streams)
            QSKIP("Only streams are drawn as hairlines.");
        ChartData data = ramp();
        data.series[0].points.clear();
        for (int index = 0; index <= 1000; ++index)
            data.series[0].points.append({index / 100.0, index / 125.0});
        const auto chart = shown(data);
        QCustomPlot& plot = *chart->findChild<QCustomPlot*>();
        const auto inkAt = [&](int ratio) {
            QImage image(plot.size() * ratio, QImage::Format_RGB32);
            image.setDevicePixelRatio(ratio);
            QCPPainter painter(&image);
            plot.toPainter(&painter, plot.width(), plot.height());
            double ink = 0;
            for (int y = 0; y < image.height(); ++y)
                for (int x = 0; x < image.width(); ++x)
                    ink += std::max(0, image.pixelColor(x, y).red() - image.pixelColor(x, y).blue());
            return ink / (ratio * ratio);
        };
        QVERIFY(inkAt(1) > 10'000);
        QVERIFY(inkAt(2) > 0.9 * inkAt(1));
    }

    void hoveringReadsValuesAndClickingTellsWhere() {
        const auto chart = shown();
        const QSignalSpy clicks(chart.get(), &Chart::clicked);
        Pointer pointer(chart->surface());
        pointer.click(at(*chart, 5));
        QCOMPARE(chart->surface()->hoverText(), QStringList({"5 s", "=ramp: 2 m/s"}));
        QCOMPARE(clicks.value(0).value(0).toDouble(), 5.0);
    }

    void theWheelZoomsAndDraggingPans() {
        const auto chart = shown();
        const QSignalSpy clicks(chart.get(), &Chart::clicked);
        const ChartView& view = chart->surface()->view();
        Pointer pointer(chart->surface());
        pointer.wheel(at(*chart, 5), 1);
        QCOMPARE(view.x.min, 1.0);
        QCOMPARE(view.x.max, 9.0);
        pointer.drag(at(*chart, 5), at(*chart, 3));
        chart->setData(ramp());
        QCOMPARE(view.x.min, 3.0);
        QVERIFY(clicks.isEmpty());
        pointer.doubleClick(at(*chart, 5));
        QVERIFY(view.x == Range(0, 10));
    }

    void zoomingWithoutEndLeavesAView() {
        const auto chart = shown();
        for (const int notches : {60, 60, 60, -2000, -2000, -2000})
            Pointer(chart->surface()).wheel({300, 50}, notches);
        const Range x = chart->surface()->view().x;
        QVERIFY(x.min < x.max && std::isfinite(x.max - x.min));
    }

    void theLegendHidesASeries() {
        const auto chart = shown();
        QCOMPARE(chart->plotted("=ramp"), ramp().series[0].points);
        QTest::mouseClick(chart->findChild<ChartLegend*>()->findChild<QAbstractButton*>(), Qt::LeftButton);
        QVERIFY(chart->plotted("=ramp").isEmpty());
    }

    void aHiddenChartDrawsNothingUntilItShows() {
        const auto chart = shown();
        chart->hide();
        chart->setData({});
        QCOMPARE(chart->plotted("=ramp").size(), 3);
        chart->show();
        QVERIFY(chart->plotted("=ramp").isEmpty());
    }

    void zerosLieOnTheBottomOfALogarithmicAxis() {
        ChartData data = ramp();
        data.logarithmic = true;
        const Range view = fittedY(data, {0, 10});
        const ChartTick lowest = yTicks(data, view, 100).front();
        QCOMPARE(lowest.label, "0");
        QVERIFY(lowest.position > view.min && lowest.position < std::log10(2));
    }

    void anExportIsConfirmed() {
        const QTemporaryDir folder;
        const auto chart = shown();
        QTimer::singleShot(0, chart.get(), [&] {
            auto* dialog = chart->findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>()->setText(folder.filePath("ramp.csv"));
            static_cast<QDialog*>(dialog)->accept();
        });
        chart->actions().at(1)->trigger();
        QVERIFY(QFile::exists(folder.filePath("ramp.csv")));
        const auto* note = chart->findChild<QLabel*>("exportNote");
        QVERIFY(note != nullptr && note->isVisible() && chart->rect().contains(note->geometry()));
        QVERIFY(note->text().startsWith("Wrote") && note->text().endsWith("ramp.csv"));
    }

    void exportsWhatItShows() {
        const QTemporaryDir folder;
        const auto chart = shown();
        QVERIFY(chart->exportCsv(folder.filePath("a.csv").toStdString()));
        QFile csv(folder.filePath("a.csv"));
        QVERIFY(csv.open(QIODevice::ReadOnly));
        QCOMPARE(csv.readAll(), "Series,Time (s),Speed (m/s)\n'=ramp,0,0\n'=ramp,5,2\n'=ramp,10,8\n");
        QVERIFY(!chart->exportCsv(folder.filePath("missing/a.csv").toStdString()));

        for (const ThemeKind theme : {ThemeKind::Light, ThemeKind::Dark}) {
            applyTheme(theme);
            QVERIFY(chart->exportPng(folder.filePath("a.png").toStdString()));
            const QImage picture(folder.filePath("a.png"));
            QVERIFY(holds(picture, colorOf(SeriesColor::Orange), {60, 0, 400, 120}));
            QCOMPARE(picture.pixelColor(0, 0), Theme::instance().colors().panel);
        }
    }
};

DRIFTLESS_TEST(ChartTest)

} // namespace driftless

#include "chart_test.moc"
