#include "ui/charts/export_prompt.h"

#include "ui/style/wording.h"

#include <QFileDialog>
#include <QMessageBox>

namespace driftless {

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
    }
}

} // namespace driftless
