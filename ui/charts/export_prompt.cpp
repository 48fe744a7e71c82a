#include "ui/charts/export_prompt.h"

#include "ui/style/wording.h"

#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QTimer>

namespace driftless {
namespace {

/// Over the chart, where the user is looking, and gone by itself.
void confirmExport(QWidget& source, const QString& file) {
    delete source.findChild<QLabel*>("exportNote", Qt::FindDirectChildrenOnly);
    auto* note = new QLabel(&source);
    note->setObjectName("exportNote");
    note->setTextFormat(Qt::PlainText);
    note->setMargin(8);
    note->setAttribute(Qt::WA_TransparentForMouseEvents);
    const QString place =
        note->fontMetrics().elidedText(QDir::toNativeSeparators(file), Qt::ElideLeft, source.width() * 2 / 3);
    note->setText(QObject::tr("Wrote %1").arg(place));
    note->adjustSize();
    note->move((source.width() - note->width()) / 2, 8);
    note->show();
    QTimer::singleShot(std::chrono::seconds(6), note, &QObject::deleteLater);
}

} // namespace

void promptExport(QWidget& source, const QString& suffix,
                  const std::function<Result<void>(const std::filesystem::path&)>& write) {
    QFileDialog dialog(&source, QObject::tr("Export %1").arg(suffix.toUpper()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilter(QObject::tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(source.accessibleName().toLower().replace(' ', '-') + '.' + suffix);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString file = dialog.selectedFiles().value(0);
    if (const Result<void> written = write(toPath(file)); !written) {
        QMessageBox box(QMessageBox::Warning, QObject::tr("Export Failed"),
                        file + '\n' + translated(written.error()), QMessageBox::Ok, &source);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    } else {
        confirmExport(source, file);
    }
}

} // namespace driftless
