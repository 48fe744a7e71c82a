#include "tests/support/test_registry.h"
#include "tests/ui/support/form_driver.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/number_text.h"

#include <QBoxLayout>
#include <QRandomGenerator>
#include <QShortcut>
#include <QSignalSpy>
#include <QTest>

namespace driftless::forms {

class NumberFieldTest : public QObject {
    Q_OBJECT

    struct Rig {
        Rig() {
            auto* column = new QVBoxLayout(&window);
            column->addWidget(other);
            column->addWidget(field);
            field->setFixedWidth(90);
            showAndActivate(window);
        }

        QWidget window;
        QLineEdit* other = new QLineEdit;
        NumberField* field = new NumberField;
        QSignalSpy edits{field, &NumberField::valueEdited};
        QSignalSpy refusals{field, &NumberField::rejected};
    };

private slots:
    void takesWhatPeopleType() {
        Rig rig;
        rig.field->setUnit("m/s");
        const std::vector<std::pair<QString, double>> cases{
            {"1e-20", 1e-20}, {"0,25", 0.25},     {" -1.5 ", -1.5}, {",5", 0.5},
            {"2,5E3", 2500},  {"1/60", 1.0 / 60}, {"3 m/s", 3}};
        for (const auto& [text, value] : cases) {
            type(rig.field, text);
            QVERIFY2(rig.field->value() == value, qPrintable(text));
        }
        QCOMPARE(rig.edits.size(), std::ssize(cases));
    }

    void refusesTheRestAndSaysWhy() {
        Rig rig;
        rig.field->setLimits({0, 10, true});
        rig.field->setValue(2);
        for (const char* text :
             {"", "abc", "nan", "inf", "1e999", "1/0", "1.2.3", "1/2/3", "0", "-1", "10.5"}) {
            type(rig.field, text);
            QCOMPARE(rig.field->value(), 2.0);
            QVERIFY2(!rig.refusals.empty(), text);
            QVERIFY(!rig.refusals.takeLast().front().toString().isEmpty());
        }
        QVERIFY(rig.edits.empty());
    }

    void everyNumberReadsBackExactly() {
        QRandomGenerator random(7);
        for (int trial = 0; trial < 2000; ++trial) {
            const double number = (random.generateDouble() - 0.5) * std::pow(10.0, random.bounded(-100, 100));
            QVERIFY(parseNumber(formatNumber(number)) == number);
        }
        QCOMPARE(formatNumber(1e-20), "1e-20");
        QCOMPARE(formatNumber(2.5e20), "2.5e20");
    }

    void neverRoundsWhatWasNotEdited() {
        Rig rig;
        const double awkward = 0.1234567890123456;
        for (const double scale : {1.0, 37.0}) {
            rig.field->setUnit("px", scale);
            rig.field->setValue(awkward);
            QVERIFY(rig.field->text().size() < 10);
            click(rig.field);
            QVERIFY(rig.field->hasFocus());
            QVERIFY(rig.field->text().size() > 12);
            press(rig.field, Qt::Key_Return);
            type(rig.field, rig.field->text(), Qt::Key_Tab);
            QVERIFY(rig.field->value() == awkward);
        }
        QVERIFY(rig.edits.empty());
    }

    void escapeDropsTypingAndLeavingKeepsIt() {
        Rig rig;
        type(rig.field, "7", Qt::Key_Escape);
        QCOMPARE(rig.field->text(), "0");
        type(rig.field, "8", Qt::Key_Tab);
        QCOMPARE(rig.field->value(), 8.0);
        QCOMPARE(rig.edits.size(), 1);
    }

    void arrowsStepWithoutNoiseAndStopAtTheLimits() {
        Rig rig;
        rig.field->setStep(0.1);
        rig.field->setLimits({0, 1});
        for (int step = 0; step < 3; ++step)
            press(rig.field, Qt::Key_Up);
        QVERIFY(rig.field->value() == 0.3);
        press(rig.field, Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(rig.field->value(), 1.0);
        rig.field->setValue(3e-20);
        press(rig.field, Qt::Key_Down);
        QVERIFY(rig.field->value() == 2e-20);
    }

    void theWheelNeedsTheFocus() {
        Rig rig;
        QVERIFY(!turnWheel(rig.field));
        QVERIFY(rig.edits.empty());
        click(rig.field);
        QVERIFY(turnWheel(rig.field));
        QCOMPARE(rig.field->value(), -0.01);
    }

    void draggingScrubsAsOneGesture() {
        Rig rig;
        const QSignalSpy starts(rig.field, &NumberField::scrubStarted);
        const QSignalSpy ends(rig.field, &NumberField::scrubFinished);
        drag(rig.field, {10, 10}, {50, 10});
        QCOMPARE(rig.field->value(), 0.2);
        QVERIFY(rig.edits.size() > 1);
        QVERIFY(starts.size() == 1 && ends.size() == 1);
        QVERIFY(!rig.field->hasFocus());
    }

    void resetsFromItsMenu() {
        Rig rig;
        rig.field->setDefault(4);
        QVERIFY(openContextMenu(rig.field));
        chooseFromMenu("Reset to Default");
        QCOMPARE(rig.field->value(), 4.0);
    }

    void undoAndSpaceReachTheWindow() {
        Rig rig;
        const QSignalSpy undos(new QShortcut(QKeySequence::Undo, &rig.window), &QShortcut::activated);
        const QSignalSpy plays(new QShortcut(Qt::Key_Space, &rig.window), &QShortcut::activated);
        type(rig.field, "5");
        press(rig.field, Qt::Key_Z, Qt::ControlModifier);
        press(rig.field, Qt::Key_Space);
        QVERIFY(undos.size() == 1 && plays.size() == 1);
        QCOMPARE(rig.field->text(), "5");
    }
};

DRIFTLESS_TEST(NumberFieldTest)

} // namespace driftless::forms

#include "number_field_test.moc"
