#include "tests/support/test_registry.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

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
