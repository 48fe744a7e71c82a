#pragma once

#include "ui/document/autosave.h"
#include "ui/shell/disk_follower.h"

#include <QObject>

namespace driftless {

class Document;
class Notices;

/// Opens and saves the document so that no work is lost: it asks before unsaved changes go, autosaves them,
/// and offers back what an editor that crashed left behind.
class FileKeeper : public QObject {
    Q_OBJECT

public:
    FileKeeper(Document& document, Notices& notices, QWidget& window);

    /// The file's name, or the effect's while it is untitled.
    QString title() const;

    // Each of these returns false if it failed or the user called it off.

    /// An effect file, or another tool's, which becomes an untitled effect.
    bool open(const std::filesystem::path& file);
    /// `effect` has absolute image paths.
    bool openUntitled(const Effect& effect);
    bool save();
    bool saveAs();
    bool close();

    void chooseAndOpen();
    void chooseAndImport();
    /// Writes a copy of the effect with its images, to hand on. The document stays as it is.
    void collect();
    /// Writes one HTML file that plays the effect.
    void exportPage();
    void offerRecovery();

private:
    bool mayDiscardChanges();
    bool saveTo(const std::filesystem::path& file);
    bool goesBesideFile(const std::filesystem::path& image) const;
    bool confirmStoredImages();
    Result<void> writeWithImages(const std::filesystem::path& file);
    void replaceDocument(Effect effect, const std::filesystem::path& file, bool modified);
    void offerNextRecovery();
    void restore(const UnsavedWork& work);
    std::optional<std::filesystem::path> chooseFileToWrite(const QString& caption,
                                                           const QString& kind = tr("Driftless effects"),
                                                           const QString& suffix = "json");
    QString startFolder() const;

    Document& document_;
    Notices& notices_;
    QWidget& window_;
    Autosave autosave_;
    DiskFollower disk_;
    std::vector<std::unique_ptr<RecoverySlot>> abandoned_;
    std::vector<std::filesystem::path> declinedImages_; ///< those that the user does not want beside the file
};

} // namespace driftless
