#include "ui/help/manual.h"

#include "tests/support/test_registry.h"
#include "ui/help/manual_view.h"
#include "ui/help/manual_window.h"
#include "ui/help/page_layout.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTest>
#include <QTextBlock>
#include <QTreeWidget>

namespace driftless {

class ManualTest : public QObject {
    Q_OBJECT

    static QString textAtTop(const ManualView& view) {
        return view.cursorForPosition({30, 22}).block().text();
    }

private slots:
    void anchorsAreNamedAsOnTheWeb() {
        AnchorNames names;
        QCOMPARE(names.next("Variants, seeds and trimming"), "variants-seeds-and-trimming");
        QCOMPARE(names.next("Godot's SpriteFrames"), "godots-spriteframes");
        QCOMPARE(names.next("Godot's SpriteFrames"), "godots-spriteframes-1");
    }

    void everyHeadingLinkAndPictureIsThere() {
        QMap<QString, QStringList> addresses;
        for (const ManualSection& section : manualSections())
            addresses[section.address.section('#', 0, 0)] << section.address;
        QCOMPARE_GT(addresses.size(), 15);
        const QRegularExpression inManual(R"(\]\((#[^)]+|[\w-]+\.md[^)]*|(?:images|examples)/[^)]+)\))");
        for (const auto& [file, listed] : addresses.asKeyValueRange()) {
            QTextDocument page;
            layOutPage(page, file);
            QStringList laidOut;
            for (const TextPiece& piece : piecesOf(page))
                for (const QString& anchor : piece.format.anchorNames())
                    laidOut << file + '#' + anchor;
            laidOut.removeDuplicates();
            QCOMPARE(laidOut, listed);
            for (const QRegularExpressionMatch& link :
                 inManual.globalMatch(QString::fromUtf8(manualFile(file)))) {
                const QString target = link.captured(1);
                QVERIFY2(manualHas(target.startsWith('#') ? file + target : target),
                         qPrintable(file + ": " + target));
            }
        }
    }

    void aLinkLeadsToItsHeadingAndBackReturns() {
        QWidget owner;
        ManualView& view = ManualWindow::open(owner, "editor.md#timeline").view();
        QCOMPARE(textAtTop(view), "Timeline");
        emit view.anchorClicked(QUrl("exporting.md#alpha"));
        QCOMPARE(textAtTop(view), "Alpha");
        QCOMPARE(owner.findChild<QTreeWidget*>()->currentItem()->text(0), "Alpha");
        view.backward();
        QCOMPARE(textAtTop(view), "Timeline");
        QVERIFY(!view.canGo(-1));
        view.forward();
        QCOMPARE(view.address(), "exporting.md#alpha");
        view.open("examples/minimal.c");
        QVERIFY(view.toPlainText().contains("#include <driftless/driftless.h>"));
    }

    void picturesFitThePage() {
        QWidget owner;
        const ManualView& view = ManualWindow::open(owner, "presets.md").view();
        const std::vector<TextPiece> pieces = piecesOf(*view.document());
        const auto picture =
            std::ranges::find_if(pieces, [](const TextPiece& it) { return it.format.isImageFormat(); });
        QVERIFY(picture != pieces.end());
        QCOMPARE_GT(picture->format.toImageFormat().width(), view.viewport()->width() / 2);
        QCOMPARE_LT(picture->format.toImageFormat().width(), view.viewport()->width());
    }

    void aSearchFindsHeadingsFirstAndMarksItsWords() {
        QWidget owner;
        const ManualView& view = ManualWindow::open(owner, "editor.md").view();
        auto* search = owner.findChild<QLineEdit*>();
        QTest::keyClicks(search, "pixel ART");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(view.address(), "exporting.md#pixel-art");
        QVERIFY(!view.extraSelections().isEmpty());

        QTest::keyClicks(search, " zzzz");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(owner.findChild<QListWidget*>()->item(0)->text(), "Nothing was found.");
        QCOMPARE(view.address(), "exporting.md#pixel-art");
    }
};

DRIFTLESS_TEST(ManualTest)

} // namespace driftless

#include "manual_test.moc"
