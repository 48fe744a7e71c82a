#pragma once

#include <QLockFile>
#include <QStringList>

namespace driftless {

/// Deletes the images of imports and of deleted presets from the data folder, once nothing can refer to them.
/// Each running editor has one, which keeps the others from sweeping: its undo steps may need any image.
class ImageSweeper {
public:
    ImageSweeper();

    /// For the editor's start, before it opens anything. It spares what a preset, an autosave, one of these
    /// files or the clipboard names, and what is under a week old. In doubt it deletes nothing.
    void sweep(const QStringList& effectFiles, const QString& clipboardText) const;

private:
    QLockFile presence_;
};

} // namespace driftless
