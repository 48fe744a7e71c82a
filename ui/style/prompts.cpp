#include "ui/style/prompts.h"

#include <QCoreApplication>
#include <QInputDialog>

namespace driftless {

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& consequence,
                                std::initializer_list<QMessageBox::StandardButton> buttons) {
    QMessageBox box(QMessageBox::Warning, {}, question + "\n\n" + consequence, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    for (const QMessageBox::StandardButton button : buttons)
        box.addButton(button);
    box.setDefaultButton(*buttons.begin());
    box.setEscapeButton(QMessageBox::Cancel);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

std::optional<QString> askForName(QWidget* parent, const QString& title, const QString& suggestion) {
    const QString label = QCoreApplication::translate("driftless::Prompts", "Name");
    const QString name = QInputDialog::getText(parent, title, label, QLineEdit::Normal, suggestion).trimmed();
    return name.isEmpty() ? std::nullopt : std::optional(name);
}

} // namespace driftless
