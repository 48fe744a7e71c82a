#include "ui/shell/disk_follower.h"

#include "core/effect/edits.h"
#include "core/format/effect_file.h"
#include "ui/document/document.h"
#include "ui/shell/notices.h"
#include "ui/style/wording.h"

namespace driftless {

DiskFollower::DiskFollower(Document& document, Notices& notices) : document_(document), notices_(notices) {
    connect(&watcher_, &DiskWatcher::changed, this, &DiskFollower::followChange);
    connect(&watcher_, &DiskWatcher::removed, this, &DiskFollower::followRemoval);
}

void DiskFollower::startOver() {
    watcher_.watch(document_.file());
    lastInStep_ = document_.isModified() ? nullptr : document_.sharedEffect();
    notices_.dismiss(Topic::Disk);
}

void DiskFollower::followChange() {
    if (lastInStep_ && *lastInStep_ == document_.effect())
        return reload();
    // Undoing no longer leads back to what the file holds.
    document_.setModified(true);
    notices_.post(
        Topic::Disk,
        {.tone = Notice::Tone::Warning,
         .text = tr("“%1” has changed on disk, and you have unsaved changes.").arg(fileName()),
         .choices = {{tr("Reload"), [this] { reload(); }}, {tr("Keep Mine"), [this] { startOver(); }}}});
}

void DiskFollower::followRemoval() {
    document_.setModified(true);
    notices_.post(Topic::Disk, {Notice::Tone::Warning,
                                tr("“%1” is no longer on disk. Save to keep this effect.").arg(fileName())});
}

void DiskFollower::reload() {
    ReadEffect read = loadEffect(document_.file());
    if (!read.effect) {
        document_.setModified(true);
        return notices_.post(
            Topic::Disk,
            {Notice::Tone::Error,
             tr("“%1” has changed on disk and cannot be read. The open effect is as it was.").arg(fileName()),
             detailsOf(read.problems)});
    }
    identifyItemsByName(*read.effect, document_.effect());
    document_.endGesture();
    document_.edit(tr("Reload"), [&](Effect& effect) { effect = std::move(*read.effect); });
    document_.setModified(false);
    startOver();
    if (!read.problems.empty())
        notices_.post(Topic::Disk,
                      {Notice::Tone::Warning, tr("“%1” was reloaded, with warnings.").arg(fileName()),
                       detailsOf(read.problems)});
}

QString DiskFollower::fileName() const {
    return pathText(document_.file().filename());
}

} // namespace driftless
