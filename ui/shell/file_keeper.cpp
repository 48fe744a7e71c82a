#include "ui/shell/file_keeper.h"

#include "core/exchange/export/collect.h"
#include "core/exchange/export/web_page.h"
#include "core/exchange/import/foreign_formats.h"
#include "core/format/files.h"
#include "ui/document/document.h"
#include "ui/document/image_paths.h"
#include "ui/document/outside_images.h"
#include "ui/shell/key_routing.h"
#include "ui/shell/notices.h"
#include "ui/shell/opened_file.h"
#include "ui/shell/preferences.h"
#include "ui/style/prompts.h"
#include "ui/style/wording.h"
#include "ui/threads/awaited_work.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>

namespace driftless {

FileKeeper::FileKeeper(Document& document, Notices& notices, QWidget& window)
    : document_(document), notices_(notices), window_(window),
      autosave_(document, preferences::recoveryFolder()), disk_(document, notices) {
    connect(&autosave_, &Autosave::failed, this, [this](const Problem& problem) {
        notices_.post(Topic::Autosave, {Notice::Tone::Warning,
                                        tr("Autosave is not working, so a crash would lose unsaved changes."),
                                        detailsOf({problem})});
    });
}

QString FileKeeper::title() const {
    if (!document_.file().empty())
        return pathText(document_.file().filename());
    const QString name = toQString(document_.effect().name).simplified().left(80);
    return name.isEmpty() ? tr("Untitled") : tr("%1 (untitled)").arg(name);
}

bool FileKeeper::open(const std::filesystem::path& file) {
    const QString name = pathText(file.filename());
    OpenedFile opened = openAnyFormat(file, &window_);
    if (opened.effect) {
        commitTyping();
        const bool maySave = document_.isModified();
        if (!mayDiscardChanges())
            return false;
        if (maySave && !opened.imported) // perhaps into this very file
            opened = openAnyFormat(file, &window_);
    }
    if (!opened.effect && opened.problems.empty())
        return false;
    if (!opened.effect) {
        if (!QFileInfo(file).exists())
            preferences::forgetRecentFile(pathText(file));
        notices_.post(Topic::Opening, {Notice::Tone::Error, tr("“%1” could not be opened.").arg(name),
                                       detailsOf(opened.problems)});
        return false;
    }

    replaceDocument(std::move(*opened.effect), opened.imported ? "" : file, opened.imported);
    preferences::addRecentFile(QFileInfo(file).absoluteFilePath());
    if (opened.imported)
        notices_.post(Topic::Opening,
                      {Notice::Tone::Information, tr("“%1” was imported as a new, unsaved effect.").arg(name),
                       detailsOf(opened.problems)});
    else if (!opened.problems.empty())
        notices_.post(Topic::Opening, {Notice::Tone::Warning, tr("“%1” was opened, with warnings.").arg(name),
                                       detailsOf(opened.problems)});
    return true;
}

bool FileKeeper::openUntitled(const Effect& effect) {
    if (!mayDiscardChanges())
        return false;
    replaceDocument(effect, {}, false);
    return true;
}

bool FileKeeper::save() {
    if (document_.file().empty())
        return saveAs();
    commitTyping();
    if (disk_.wouldOverwrite() && ask(&window_, tr("“%1” has changed on disk. Save anyway?").arg(title()),
                                      tr("Saving replaces those changes."),
                                      {QMessageBox::Cancel, QMessageBox::Save}) != QMessageBox::Save)
        return false;
    return saveTo(document_.file());
}

bool FileKeeper::saveAs() {
    const std::optional<std::filesystem::path> file = chooseFileToWrite(tr("Save Effect As"));
    return file && saveTo(*file);
}

void FileKeeper::collect() {
    const std::optional<std::filesystem::path> file =
        chooseFileToWrite(tr("Collect the Effect and Its Images"));
    const std::optional<RealFiles> leftOut =
        file ? confirmOutsideImages(&window_, document_, preferences::dataFolder()) : std::nullopt;
    if (!leftOut)
        return;
    const CollectJob job{document_.effect(), document_.folder(), *file, *leftOut};
    if (const Result<Collected> written = awaited([&] { return collectEffect(job); }))
        notices_.post(Topic::Editing,
                      {written->warnings.empty() ? Notice::Tone::Information : Notice::Tone::Warning,
                       tr("A copy of the effect and its images is in %1.").arg(pathText(file->parent_path())),
                       detailsOf(written->warnings)});
    else
        notices_.post(Topic::Editing, {Notice::Tone::Error, tr("The effect could not be collected."),
                                       detailsOf({written.error()})});
}

void FileKeeper::exportPage() {
    const auto refuse = [this](const Problem& problem) {
        notices_.post(Topic::Editing,
                      {Notice::Tone::Error, tr("The web page could not be exported."), detailsOf({problem})});
    };
    if (const Result<void> player = checkWebPlayer(); !player)
        return refuse(player.error());
    const std::optional<std::filesystem::path> file =
        chooseFileToWrite(tr("Export a Web Page"), tr("Web pages"), "html");
    if (!file)
        return;
    const ExportJob job{document_.effect(), document_.folder(), *file};
    const std::filesystem::path home = job.folder.empty() ? preferences::dataFolder() : job.folder;
    const std::optional<RealFiles> leftOut =
        askToCopyImages(&window_, imagesOutside(home, withDrawnImagesOnly(job.effect), job.folder));
    if (!leftOut)
        return;
    if (const Result<Problems> written = awaited([&] { return exportWebPage(job, *leftOut); }); !written)
        return refuse(written.error());
    const QUrl address = QUrl::fromLocalFile(pathText(*file));
    notices_.post(Topic::Editing,
                  {.tone = Notice::Tone::Information,
                   .text = tr("“%1” plays the effect in a browser, and needs no other file.")
                               .arg(pathText(file->filename())),
                   .choices = {{tr("Open in Browser"), [address] { QDesktopServices::openUrl(address); }}}});
}

bool FileKeeper::close() {
    if (!mayDiscardChanges())
        return false;
    autosave_.discard();
    return true;
}

void FileKeeper::chooseAndOpen() {
    const QString filters = tr("Driftless effects") + " (*.json);;" + tr("All files") + " (*)";
    if (const QString file =
            QFileDialog::getOpenFileName(&window_, tr("Open Effect"), startFolder(), filters);
        !file.isEmpty())
        open(toPath(file));
}

void FileKeeper::chooseAndImport() {
    const QString filters = tr("Other tools' effects") + " (" +
                            QString::fromStdString(foreignFilePatterns()) + ");;" + tr("All files") + " (*)";
    if (const QString file =
            QFileDialog::getOpenFileName(&window_, tr("Import Effect"), startFolder(), filters);
        !file.isEmpty())
        open(toPath(file));
}

void FileKeeper::offerRecovery() {
    abandoned_ = RecoverySlot::claimAbandoned(preferences::recoveryFolder());
    offerNextRecovery();
}

bool FileKeeper::mayDiscardChanges() {
    commitTyping();
    if (!document_.isModified())
        return true;
    const QMessageBox::StandardButton answer =
        ask(&window_, tr("Save the changes to “%1”?").arg(title()), tr("If you do not, they will be lost."),
            {QMessageBox::Save, QMessageBox::Discard, QMessageBox::Cancel});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileKeeper::saveTo(const std::filesystem::path& file) {
    if (!confirmStoredImages())
        return false;
    if (const Result<void> saved = writeWithImages(file); !saved) {
        notices_.post(
            Topic::Saving,
            {Notice::Tone::Error,
             tr("“%1” could not be saved. Your changes are still here.").arg(pathText(file.filename())),
             detailsOf({saved.error()}),
             {{tr("Save As…"), [this] { saveAs(); }}}});
        return false;
    }
    disk_.startOver();
    notices_.dismiss(Topic::Saving);
    notices_.dismiss(Topic::Opening);
    preferences::addRecentFile(pathText(document_.file()));
    return true;
}

bool FileKeeper::goesBesideFile(const std::filesystem::path& image) const {
    return liesIn(preferences::dataFolder(), image) && std::ranges::count(declinedImages_, image) == 0;
}

/// An untitled effect has such images from an import or a preset. A file may have named them to get at them.
bool FileKeeper::confirmStoredImages() {
    if (document_.file().empty())
        return true;
    RealFiles images = imagesOutside(document_.folder(), document_.effect(), document_.folder());
    std::erase_if(images, [this](const std::filesystem::path& image) { return !goesBesideFile(image); });
    const std::optional<RealFiles> leftOut = askToCopyImages(&window_, images);
    if (leftOut)
        declinedImages_.insert(declinedImages_.end(), leftOut->begin(), leftOut->end());
    return leftOut.has_value();
}

/// Images from an import or from the user's presets go beside the file, so that its folder can be moved.
Result<void> FileKeeper::writeWithImages(const std::filesystem::path& file) {
    const std::filesystem::path folder = document_.folder();
    const std::filesystem::path destination = document_.folderOnceSavedAs(file);
    StagedFiles files;
    ImageFolder images(files, destination / file.filename());
    RealFiles stored = imagesOutside({}, document_.effect(), folder);
    std::erase_if(stored,
                  [&](const auto& image) { return !goesBesideFile(image) || liesIn(destination, image); });
    if (stored.empty())
        return document_.saveAs(file);

    const ImageCopier copier{[&](const auto& image) { return std::ranges::count(stored, image) > 0; },
                             [&](const std::string& name, const std::string& bytes) {
                                 return images.add(name, bytes).map([&](const std::string& copy) {
                                     return imagePathFrom(folder, destination / copy);
                                 });
                             }};
    Effect portable = document_.effect();
    return checkReplaceable(file)
        .and_then([&] { return awaited([&] { return copyImages(portable, folder, copier); }); })
        .and_then([&](const UncopiedImages&) { return files.commit(); })
        .and_then([&](const auto& /*copies*/) {
            document_.edit(tr("Copy Images"), [&](Effect& effect) { effect = std::move(portable); });
            return document_.saveAs(file);
        });
}

void FileKeeper::replaceDocument(Effect effect, const std::filesystem::path& file, bool modified) {
    document_.reset(std::move(effect), file, modified);
    declinedImages_.clear();
    disk_.startOver();
    notices_.dismiss(Topic::Opening);
    notices_.dismiss(Topic::Saving);
}

void FileKeeper::offerNextRecovery() {
    if (abandoned_.empty())
        return;
    const Notice::Choice discard{tr("Discard"), [this] {
                                     abandoned_.front()->clear();
                                     abandoned_.erase(abandoned_.begin());
                                     offerNextRecovery();
                                 }};
    const Result<UnsavedWork> work = abandoned_.front()->read();
    if (!work)
        return notices_.post(Topic::Recovery, {Notice::Tone::Error,
                                               tr("Unsaved work was found, but it cannot be read."),
                                               detailsOf({work.error()}),
                                               {discard}});

    const QString name = work->file.empty() ? toQString(work->effect.name) : pathText(work->file.filename());
    notices_.post(
        Topic::Recovery,
        {.tone = Notice::Tone::Warning,
         .text = tr("Driftless did not close normally. It kept your unsaved changes to “%1”, from %2.")
                     .arg(name.isEmpty() ? tr("Untitled") : name,
                          QLocale().toString(work->written, QLocale::ShortFormat)),
         .choices = {{tr("Restore"), [this, work] { restore(*work); }}, discard}});
}

void FileKeeper::restore(const UnsavedWork& work) {
    if (mayDiscardChanges()) {
        autosave_.continueIn(std::move(abandoned_.front()));
        abandoned_.erase(abandoned_.begin());
        replaceDocument(work.effect, work.file, true);
        if (QFileInfo(work.file).lastModified() > work.written)
            notices_.post(
                Topic::Disk,
                {Notice::Tone::Warning,
                 tr("“%1” on disk is newer than these changes. Use Save As to keep both.").arg(title())});
    }
    offerNextRecovery();
}

std::optional<std::filesystem::path>
FileKeeper::chooseFileToWrite(const QString& caption, const QString& kind, const QString& suffix) {
    commitTyping();
    const QString name =
        toQString(document_.effect().name).replace(QRegularExpression("[^\\p{L}\\p{N}]+"), "-");
    const QString suggestion = (name.isEmpty() ? "effect" : name.toLower().left(60)) + '.' + suffix;
    const QString ownName = suffix == "json" ? title() : pathText(document_.file().stem()) + '.' + suffix;
    QFileDialog dialog(&window_, caption, startFolder(), kind + " (*." + suffix + ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(document_.file().empty() ? suggestion : ownName);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return toPath(dialog.selectedFiles().front());
}

QString FileKeeper::startFolder() const {
    const QString file =
        document_.file().empty() ? preferences::recentFiles().value(0) : pathText(document_.file());
    if (!file.isEmpty())
        return QFileInfo(file).absolutePath();
    // A double click starts the editor in its own folder, which the next release replaces.
    return QDir::current() == QDir(QCoreApplication::applicationDirPath())
               ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
               : QDir::currentPath();
}

} // namespace driftless
