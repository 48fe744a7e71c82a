#include "ui/export/output_field.h"

#include "core/exchange/export/export.h"
#include "ui/document/document.h"
#include "ui/style/wording.h"

#include <QBoxLayout>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace driftless {

OutputField::OutputField(const Document& document, QWidget* parent)
    : QWidget(parent), document_(document), edit_(new QLineEdit(this)),
      format_(document.effect().exportSettings.format) {
    if (!document.file().empty())
        agreed_ = toPath(QSettings().value(settingsKey()).toString());
    edit_->setObjectName("exportFile");
    edit_->setText(pathText(agreed_.empty() ? suggestion() : agreed_));
    edit_->setText(pathText(file()));
    auto* label = new QLabel(tr("&File"), this);
    label->setBuddy(edit_);
    auto* button = new QPushButton(tr("&Browse…"), this);
    button->setAutoDefault(false);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(edit_, 1);
    row->addWidget(button);
    connect(button, &QPushButton::clicked, this, &OutputField::browse);
    connect(&document, &Document::changed, this, &OutputField::followFormat);
}

std::filesystem::path OutputField::baseFolder() const {
    if (!document_.file().empty())
        return toPath(QFileInfo(pathText(document_.file())).absolutePath());
    const QString pictures = QStandardPaths::writableLocation(QStandardPaths::PicturesLocation);
    return toPath(QFileInfo(pictures).isDir() ? pictures : QDir::homePath());
}

std::filesystem::path OutputField::suggestion() const {
    QString name = pathText(document_.file().stem());
    if (name.isEmpty())
        name = toQString(document_.effect().name)
                   .left(60)
                   .toLower()
                   .replace(QRegularExpression(R"([\s/\\:*?"<>|.]+)"), "-");
    if (name.isEmpty())
        name = "effect";
    // Without this the atlas would have the name of the effect's own file.
    if (format_ == ExportFormat::Sheet)
        name += "-sheet";
    return baseFolder() / (toStdString(name) + extensionOf(format_));
}

std::filesystem::path OutputField::file() const {
    QString text = QDir::fromNativeSeparators(edit_->text().trimmed());
    if (text.isEmpty())
        return {};
    if (text.startsWith("~/"))
        text.replace(0, 1, QDir::homePath());
    if (text.endsWith('/'))
        return baseFolder() / toPath(text) / suggestion().filename();
    text.remove(QRegularExpression(R"(\.(png|gif|webp)$)", QRegularExpression::CaseInsensitiveOption));
    return baseFolder() / toPath(text + toQString(extensionOf(format_)));
}

QString OutputField::settingsKey() const {
    const QByteArray effect = QFileInfo(pathText(document_.file())).absoluteFilePath().toUtf8();
    return "exportedTo/" + QCryptographicHash::hash(effect, QCryptographicHash::Sha1).toHex();
}

void OutputField::remember() {
    agreed_ = file();
    if (!document_.file().empty())
        QSettings().setValue(settingsKey(), pathText(agreed_));
}

void OutputField::followFormat() {
    const bool wasSuggested = file() == suggestion();
    const ExportFormat format = document_.effect().exportSettings.format;
    if (std::exchange(format_, format) == format)
        return;
    // The same name stands for other files in another format.
    agreed_.clear();
    edit_->setText(pathText(wasSuggested ? suggestion() : file()));
}

void OutputField::browse() {
    const QString pattern = "*" + toQString(extensionOf(format_));
    const QString chosen =
        QFileDialog::getSaveFileName(this, tr("Export To"), pathText(file()), tr("Images (%1)").arg(pattern),
                                     nullptr, QFileDialog::DontConfirmOverwrite);
    if (!chosen.isEmpty())
        edit_->setText(chosen);
}

} // namespace driftless
