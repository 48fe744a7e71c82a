#include "ui/style/prompts.h"

#include "ui/style/wording.h"

#include <QAbstractButton>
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

std::optional<std::vector<std::filesystem::path>> askToCopyImages(QWidget* parent,
                                                                  std::vector<std::filesystem::path> images) {
    if (images.empty())
        return images;
    constexpr qsizetype mostShown = 12;
    QStringList names;
    for (const std::filesystem::path& image : images)
        names << pathText(image).simplified();
    QMessageBox box(
        QMessageBox::Question, {},
        QCoreApplication::translate("driftless::Prompts",
                                    "These images are from outside the effect's folder. Copy them too? "
                                    "Whoever gets the copies can see them.") +
            "\n\n" + names.mid(0, mostShown).join('\n') + (names.size() > mostShown ? "\n…" : ""),
        QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    if (names.size() > mostShown)
        box.setDetailedText(names.join('\n'));
    box.button(QMessageBox::Yes)->setText(QCoreApplication::translate("driftless::Prompts", "&Copy Them"));
    box.button(QMessageBox::No)
        ->setText(QCoreApplication::translate("driftless::Prompts", "&Leave Them Out"));
    box.setDefaultButton(QMessageBox::Cancel);
    const int answer = box.exec();
    if (answer == QMessageBox::Yes)
        images.clear();
    return answer == QMessageBox::Cancel ? std::nullopt : std::optional(std::move(images));
}

std::optional<QString> askForName(QWidget* parent, const QString& title, const QString& suggestion) {
    const QString label = QCoreApplication::translate("driftless::Prompts", "Name");
    const QString name = QInputDialog::getText(parent, title, label, QLineEdit::Normal, suggestion).trimmed();
    return name.isEmpty() ? std::nullopt : std::optional(name);
}

} // namespace driftless
