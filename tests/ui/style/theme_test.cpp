#include "tests/support/test_registry.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/number_field.h"

#include <QDir>
#include <QTest>
#include <QTextDocument>

namespace driftless {

class ThemeTest : public QObject {
    Q_OBJECT

    static double luminance(const QColor& color) {
        const auto linear = [](double v) {
            return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF());
    }

    static double contrast(const QColor& a, const QColor& b) {
        const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
        return std::max(ratio, 1 / ratio);
    }

    /// Of the pixel that stands out most from a panel.
    static double strongestContrast(QWidget& widget) {
        const QColor panel = Theme::instance().colors().panel;
        QImage picture(widget.size(), QImage::Format_RGB32);
        picture.fill(panel);
        widget.render(&picture, {}, {}, QWidget::DrawChildren);
        double strongest = 1;
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                strongest = std::max(strongest, contrast(picture.pixelColor(x, y), panel));
        return strongest;
    }

private slots:
    void textIsReadableInBothThemes() {
        QTest::failOnWarning(QRegularExpression("style ?sheet", QRegularExpression::CaseInsensitiveOption));
        for (const ThemeKind kind : {ThemeKind::Light, ThemeKind::Dark}) {
            applyTheme(kind);
            const ThemeColors& c = Theme::instance().colors();
            for (const QColor& ink : {c.text, c.mutedText, c.accent, c.error, c.warning, c.success})
                for (const QColor& paper : {c.panel, c.field})
                    QVERIFY2(contrast(ink, paper) >= 4.5, qPrintable(ink.name() + " on " + paper.name()));
            QVERIFY(contrast(c.accentText, c.accent) >= 4.5);
            QVERIFY(contrast(c.text, c.selection) >= 4.5);
        }
    }

    void aDisabledControlIsFainter() {
        for (const ThemeKind kind : {ThemeKind::Light, ThemeKind::Dark}) {
            applyTheme(kind);
            Switch toggle;
            toggle.setChecked(true);
            Swatch swatch([](QPainter& painter, const QRectF& box) {
                Swatch::paintText(painter, box, "None", Theme::instance().colors().text);
            });
            NumberField number;
            number.setUnit("m");
            number.setNullLabel("Auto");
            number.setValue(std::nullopt);
            for (QWidget* control : std::array<QWidget*, 3>{&toggle, &swatch, &number}) {
                const double enabled = strongestContrast(*control);
                control->setEnabled(false);
                QCOMPARE_LT(strongestContrast(*control), 0.75 * enabled);
            }
        }
    }

    void everyIconDrawsSomething() {
        const QFileInfoList files = QDir(":/icons").entryInfoList({"*.svg"});
        QVERIFY(files.size() > 30);
        QImage blank(48, 48, QImage::Format_ARGB32_Premultiplied);
        blank.fill(Qt::transparent);
        for (const QFileInfo& file : files) {
            const QImage drawn = themedIcon(file.baseName()).pixmap(QSize(24, 24), 2).toImage();
            QCOMPARE(drawn.size(), blank.size());
            QVERIFY2(drawn != blank, qPrintable(file.fileName()));
        }
    }

    void anIconFollowsTheTheme() {
        const QIcon icon = themedIcon("solo");
        for (const ThemeKind kind : {ThemeKind::Light, ThemeKind::Dark}) {
            applyTheme(kind);
            QCOMPARE(icon.pixmap(24).toImage().pixelColor(12, 12), Theme::instance().colors().text);
        }
    }

    void aToolTipShowsMarkupAsText() {
        QTextDocument shown;
        shown.setHtml(plainToolTip("<b>x</b> &amp; <img src=y>"));
        QCOMPARE(shown.toPlainText(), "<b>x</b> &amp; <img src=y>");
    }
};

DRIFTLESS_TEST(ThemeTest)

} // namespace driftless

#include "theme_test.moc"
