#include "core/effect/node.h"
#include "core/exchange/image/image_file.h"
#include "core/format/files.h"
#include "tests/support/project_paths.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/document/new_items.h"
#include "ui/presets/preset_library.h"
#include "ui/shell/bottom_tabs.h"
#include "ui/shell/language.h"
#include "ui/style/wording.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>
#include <QTranslator>
#include <QXmlStreamReader>

namespace driftless {

class TranslationTest : public QObject {
    Q_OBJECT

    static QStringList untranslatedIn(const Table& table, const QTranslator& catalog) {
        QStringList missing;
        for (const Field& field : table) {
            std::vector<Text> texts{field.label, field.help, field.nullLabel};
            for (const Choice& choice : field.choices)
                texts.push_back(choice.label);
            for (const Text& text : texts)
                if (catalog.translate("core", text.english).isEmpty())
                    missing << text.english;
            missing << untranslatedIn(field.table, catalog);
        }
        return missing;
    }

    /// Placeholders in any order, and the mark of a mnemonic.
    static QStringList marksIn(const QString& text) {
        static const QRegularExpression mark(R"(\{\d\}|%L?[\dn]|&(?=\w))");
        QStringList marks;
        for (const QRegularExpressionMatch& match : mark.globalMatch(text))
            marks << match.captured();
        marks.sort();
        return marks;
    }

    /// Texts below `root` that have a word, and no Chinese.
    static QStringList englishIn(const QWidget& root) {
        QStringList texts;
        for (const QAction* action : root.findChildren<QAction*>())
            texts << action->text() << action->toolTip();
        for (const QWidget* widget : root.findChildren<QWidget*>()) {
            texts << widget->toolTip() << widget->accessibleName() << widget->windowTitle();
            if (const auto* label = qobject_cast<const QLabel*>(widget))
                texts << label->text();
            if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
                texts << button->text();
            if (const auto* line = qobject_cast<const QLineEdit*>(widget))
                texts << line->placeholderText();
            if (const auto* box = qobject_cast<const QComboBox*>(widget);
                box && !box->inherits("QFontComboBox"))
                for (int index = 0; index < box->count(); ++index)
                    texts << box->itemText(index);
        }
        static const QRegularExpression names("<[^>]*>|Driftless|English|Alpha");
        static const QRegularExpression english(R"(^\P{Han}*[a-z]{4}\P{Han}*$)");
        texts.removeIf([](QString text) { return !text.remove(names).contains(english); });
        texts.removeDuplicates();
        return texts;
    }

private slots:
    void cleanup() {
        qDeleteAll(qApp->findChildren<QTranslator*>());
        QLocale::setDefault(QLocale::system());
    }

    void everyLabelHelpAndChoiceIsTranslated() {
        QTranslator catalog;
        QVERIFY(catalog.load(":/translations/driftless_zh_CN.qm"));
        QCOMPARE(untranslatedIn(effectTable(), catalog).join('\n'), "");
    }

    void placeholdersAndMnemonicsMatch() {
        QFile file(sourceDirectory() / "resources/translations/driftless_zh_CN.ts");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QXmlStreamReader xml(&file);
        QString source;
        int compared = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source")
                source = xml.readElementText();
            if (xml.name() != u"translation")
                continue;
            const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
            if (text.isEmpty())
                continue;
            QVERIFY2(marksIn(text) == marksIn(source), qPrintable(source));
            ++compared;
        }
        QVERIFY(!xml.hasError());
        QVERIFY(compared > 1000);
    }

    void aLocaleNamePicksItsCatalog_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("drag");
        QTest::newRow("China") << "zh_CN" << QString("阻力");
        QTest::newRow("Singapore") << "zh-Hans-SG" << QString("阻力");
        QTest::newRow("English") << "en" << QString("Drag");
        QTest::newRow("no catalog") << "fi_FI" << QString("Drag");
    }

    void aLocaleNamePicksItsCatalog() {
        QFETCH(QString, language);
        QFETCH(QString, drag);
        installLanguage(language);
        QCOMPARE(translated(msg("Drag")), drag);
    }

    void aCauseInsideAMessageIsTranslatedButANameIsNot() {
        installLanguage("zh_CN");
        const Message inner{msg("{0} is read as {1}."), {"Drag", "The file is empty."}};
        QCOMPARE(translated(inner), QString("Drag 按 The file is empty. 读取。"));
        const Message outer{msg("{0} is read as {1}."), {"{1}"}, {inner}};
        QCOMPARE(translated(outer), "{1} 按 " + translated(inner) + " 读取。");
    }

    void theCausesOfFailedFilesAreTranslated() {
        installLanguage("zh_CN");
        const Sandbox sandbox;
        const QRegularExpression word("[a-z]{2}");
        for (const Problem& problem :
             {readFile(sandbox.path("absent")).error(), readFile(sandbox.path("folder/")).error(),
              writeFileAtomically(sandbox.path("folder/") / std::string(300, 'n'), "").error(),
              decodeImage(bytesOfFile(sandbox.writeImage("a.png")).left(45).toStdString()).error()})
            QVERIFY2(!translated(problem).contains(word), qPrintable(translated(problem)));
    }

    void theWindowAndItsDialogsShowNoEnglish() {
        installLanguage("zh_CN");
        const Sandbox sandbox;
        EditorDriver editor;
        editor.document.reset(starterEffect());
        QStringList english;
        for (const char* dialog : {"export", "addMask", "generateBodies", "scale"}) {
            editor.willWork([&](QDialog& shown) {
                english << englishIn(shown);
                shown.reject();
            });
            editor.action(dialog).trigger();
        }
        for (const char* command : {"addBody", "addCirclePath", "addRibbon"}) {
            editor.action(command).trigger();
            english << englishIn(editor.window);
        }
        for (const QString& tab : BottomTabs::names())
            editor.window.panels().tabs->showTab(tab);
        editor.action("welcome").trigger();
        editor.action("manual").trigger();
        english << englishIn(editor.window);
        english.removeDuplicates();
        QVERIFY2(english.isEmpty(), qPrintable(english.join('\n')));
    }

    void presetsAreTranslatedAndFoundInBothLanguages() {
        installLanguage("zh_CN");
        const QTemporaryDir folder;
        const PresetLibrary library(toPath(folder.path()));
        const Preset preset = library.find("Braking dust").value_or(Preset{});
        QCOMPARE(preset.name, "减速的尘土");
        QCOMPARE(toQString(preset.copy().name), preset.name);
        QVERIFY(preset.tags().contains("尘土"));
        QVERIFY(preset.matches("阻力"));
        QVERIFY(preset.matches("braking"));
    }
};

DRIFTLESS_TEST(TranslationTest)

} // namespace driftless

#include "translation_test.moc"
